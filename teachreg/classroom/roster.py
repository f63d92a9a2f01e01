"""The class list, and the tables that go back to a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from teachreg.data.files.grids import checked_path, read_grid
from teachreg.errors import CourseError

MOST_STUDENTS = 2000
# An ID becomes a file name, on any system.
_ID = re.compile(
    r"(?!(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))[^\W_](?:[\w.@-]{0,62}\w)?", re.IGNORECASE
)
_ROUNDED = re.compile(r"\d[.,]\d+e\+\d+", re.IGNORECASE)


def rows_under(path: Path, *needed: str) -> dict[int, dict[str, str]]:
    """The rows below the first line that has these headings, as text, by line number."""
    grid = read_grid(checked_path(path))
    lines = {n: [str(cell).strip() for cell in row] for n, row in grid.rows.items()}
    found = next(
        (n for n, row in lines.items() if set(needed) <= {c.casefold() for c in row}), None
    )
    if found is None:
        raise CourseError(
            f"{path.name} needs a row with the headings {' and '.join(needed)}. Add one."
        )
    header = [cell.casefold() if cell.casefold() in needed else cell for cell in lines[found]]
    for n, row in lines.items():
        if n > found and len(row) > len(header):
            raise CourseError(
                f"Line {n} of {path.name} has more values than there are headings. "
                "Give every column a heading, and put quotes round a name with a comma in it."
            )
    return {
        n: dict(zip(header, [*row, *[""] * len(header)]))
        for n, row in lines.items()
        if n > found and row != lines[found]
    }


def read_roster(path: Path) -> dict[str, str]:
    """Each student's name, by ID."""
    students, first_lines = {}, dict[str, int]()
    for line, row in rows_under(path, "id", "name").items():
        id_, where = row["id"], f"Line {line} of {path.name}"
        if _ROUNDED.fullmatch(id_):
            raise CourseError(
                f"{where} has the ID {id_}, which a spreadsheet has rounded. "
                "Format that column as text."
            )
        if not _ID.fullmatch(id_):
            raise CourseError(
                f"{where} has the ID {id_!r}. An ID names a file, "
                "so use letters, digits and . - _ @ only."
            )
        if not row["name"]:
            raise CourseError(f"{where} has no name. Fill it in, or remove the line.")
        if (first := first_lines.setdefault(id_.casefold(), line)) != line:
            raise CourseError(
                f"{where} repeats the ID {id_} from line {first}. Give each student one line."
            )
        students[id_] = " ".join(row["name"].split())
    if not 0 < len(students) <= MOST_STUDENTS:
        raise CourseError(
            f"{path.name} has {len(students):,} students. It needs from 1 to {MOST_STUDENTS:,}."
        )
    return students


def write_table(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """CSV in which no text can run as a formula. It replaces the old file only once complete."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    draft = path.with_name(f".{path.name}")
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    draft.write_bytes(text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig"))
    draft.replace(path)


def _inert(cell: object) -> object:
    if isinstance(cell, float):
        return f"{cell:.12g}"
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]", cell) else cell
