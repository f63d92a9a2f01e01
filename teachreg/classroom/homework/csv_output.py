"""Writing a homework's files whole, and its sheets so that students' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence


class AsTyped(str):
    """The instructor's own text, which goes back to their spreadsheet unchanged."""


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
