"""Write marks into a gradebook's CSV file, and change no other byte of it."""

import re
from collections.abc import Iterator, Mapping

from bs4.dammit import UnicodeDammit

from teachreg.classroom.gradebooks.roster import RosterSheet


def with_marks(
    content: bytes, sheet: RosterSheet, column: int, marks: Mapping[int, float]
) -> bytes:
    """Return the file's bytes with `marks`, which are by line number, written into one column."""
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"])
    text, encoding = str(decoded.unicode_markup), str(decoded.original_encoding)
    separator = sheet.grid.separator
    others = (cell for person in sheet.others + sheet.people for cell in person.cells)
    has_commas = any(re.fullmatch(r"\d+,\d\d?", cell) for cell in others)
    pieces = []
    for line, cells, ending in _records(text, separator):
        if line in marks:
            cells += [""] * (column + 1 - len(cells))
            mark = f"{marks[line]:.10g}".replace(".", "," if has_commas else ".")
            is_quoted = separator in mark or cells[column].startswith('"')
            cells[column] = f'"{mark}"' if is_quoted else mark
        pieces.append(separator.join(cells) + ending)
    byte_order_mark = content[: len(content) - len(text.encode(encoding))]
    return byte_order_mark + "".join(pieces).encode(encoding)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str], str]]:
    """Yield each row's first line number, its cells with their quotes, and its line ending."""
    mark = re.escape(separator)
    cell = re.compile(rf'((?: *"(?:[^"]|"")*")?[^{mark}\r\n]*)({mark}|\r*\n|\r|\Z)')
    line, cells = 1, []
    for found in cell.finditer(text):
        cells.append(found[1])
        if found[2] != separator:
            yield line, cells, found[2]
            line += 1 + len(re.findall(r"\r+\n?|\n", "".join(cells)))
            cells = []
