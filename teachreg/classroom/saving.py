"""Writing files so that a reader finds the old one or the new one, and never a part of either."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path


class AsTyped(str):
    """The instructor's own text, which goes back to their spreadsheet unchanged."""


def save(file: Path, content: bytes) -> None:
    """Only one process may be saving in a folder, because its files share a draft.

    That way a draft left by a power cut is cleared away by the next save.
    """
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(".draft")
    try:
        if file.exists() and file.read_bytes() == content:
            return
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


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
