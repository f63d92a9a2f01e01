"""Writing a homework's files whole, and its sheets so that students' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from teachreg.saving import write_atomically


class AsTyped(str):
    """The instructor's own text, which goes back to their spreadsheet unchanged."""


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


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV in which nobody else's text can run as a formula."""
    stream = io.StringIO()
    csv.writer(stream).writerows([_cell(value) for value in row] for row in rows)
    text = stream.getvalue()
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def inert(text: str) -> str:
    # In much of Europe a spreadsheet starts a new cell at each semicolon.
    return re.sub(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@])', r"\1'", text)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.12g}"
    return inert(value) if isinstance(value, str) and not isinstance(value, AsTyped) else value
