"""Write CSV in which a student's text cannot run as a spreadsheet formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence


class Unescaped(str):
    """Text that the instructor typed, which is written back without escaping."""


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Return rows as the bytes of a CSV file, with formulas escaped."""
    stream = io.StringIO()
    csv.writer(stream).writerows([_cell(value) for value in row] for row in rows)
    text = stream.getvalue()
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def escape_formulas(text: str) -> str:
    """Put an apostrophe before anything that a spreadsheet would run as a formula."""
    # In much of Europe a spreadsheet starts a new cell at each semicolon.
    return re.sub(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@])', r"\1'", text)


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.12g}"
    return (
        escape_formulas(value)
        if isinstance(value, str) and not isinstance(value, Unescaped)
        else value
    )
