"""Tables with a row for each student: the class list, and marks.csv."""

import io
import re
from collections.abc import Container
from itertools import zip_longest
from pathlib import Path

from teachreg.data.files.grids import Grid, checked_path, read_cells
from teachreg.errors import CourseError

MOST_STUDENTS = 2000
_NEEDED = {"id", "name"}
# An ID becomes a file name, on any system.
_ID = re.compile(
    r"(?!(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))[^\W_](?:[\w.@-]{0,62}\w)?", re.IGNORECASE
)
_ROUNDED = re.compile(r"\d[.,]\d+e\+\d+", re.IGNORECASE)


def _as_displayed(file: Path) -> Grid:
    """An ID such as 007 is often 7, formatted with zeros."""
    grid = read_cells(file)
    if file.suffix.lower() in (".xlsx", ".xlsm"):
        import openpyxl  # Calamine does not report formats.

        book = openpyxl.load_workbook(io.BytesIO(file.read_bytes()), read_only=True, data_only=True)
        for cell in (cell for row in book[grid.sheets[0]].iter_rows() for cell in row):
            if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
                shown = str(cell.value).zfill(len(cell.number_format))
                grid.rows[cell.row][cell.column - 1] = shown
    return grid


def student_rows(path: Path, ours: Container[str] = ()) -> dict[int, list[tuple[str, str]]]:
    """The rows below the headings id and name, as pairs of heading and text, by line number.

    Those two headings, and any in `ours`, may be in either letter case.
    """
    grid = _as_displayed(checked_path(path))
    lines = {n: [str(cell).strip() for cell in row] for n, row in grid.rows.items()}
    found = next((n for n, row in lines.items() if {c.casefold() for c in row} >= _NEEDED), None)
    if found is None:
        raise CourseError(f"{path.name} needs a row with the headings id and name. Add one.")
    header = []
    for cell in lines[found]:
        lower = cell.casefold()
        is_ours = (lower in _NEEDED or lower in ours) and lower not in lines[found]
        header.append(lower if is_ours else cell)
    for n, row in lines.items():
        if n > found and len(row) > len(header):
            raise CourseError(
                f"Line {n} of {path.name} has more values than there are headings. "
                "Give every column a heading, and put quotes round a name with a comma in it."
            )
    return {
        n: list(zip_longest(header, row, fillvalue=""))
        for n, row in lines.items()
        if n > found and row != lines[found]
    }


def read_roster(path: Path) -> dict[str, str]:
    """Each student's name, by ID."""
    students, first_lines = {}, dict[str, int]()
    for line, cells in student_rows(path).items():
        row = dict(cells)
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
