"""For each lesson, its figures and its questions. Its text is in notebooks/source/."""

import re
from functools import cache
from pathlib import Path


@cache
def defined_in(part: str, pattern: str) -> dict[str, str]:
    """The module for each name that a lesson's `figures` or `questions` defines.

    The files are searched and not imported, so that one lesson loads without the others.
    """
    return {
        name: f"{__name__}.{file.parent.name}.{part}"
        for file in sorted(Path(__file__).parent.glob(f"*/{part}.py"))
        for name in re.findall(pattern, file.read_text(encoding="utf-8"), re.MULTILINE)
    }
