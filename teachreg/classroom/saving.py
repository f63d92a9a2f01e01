"""Write files whole or not at all, making their folders as needed."""

from collections.abc import Mapping
from pathlib import Path

from teachreg.saving import write_atomically


def save(file: Path, content: bytes) -> None:
    """Write a file whole, and make its folder if need be."""
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, content)


def save_all(files: Mapping[Path, bytes]) -> None:
    """Write files that belong together. If one fails, those that were new are removed."""
    new = [file for file in files if not file.exists()]
    try:
        for file, content in files.items():
            save(file, content)
    except BaseException:
        for file in filter(Path.exists, new):
            file.unlink()
        raise
