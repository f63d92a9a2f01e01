"""Read a sheet that has a row for each student, with every cell as a spreadsheet displays it."""

import io
import re
from collections.abc import Container
from itertools import zip_longest
from pathlib import Path

from teachreg.data.files.grids import TEXT, Grid, checked_path, read_cells, text_cells
from teachreg.errors import CourseError

_NEEDED = {"id", "name"}
_REAL_XLS = b"\xd0\xcf\x11\xe0"


def is_text(file: Path) -> bool:
    """Whether the file is delimited text. Blackboard names its tab-separated text .xls."""
    ending = file.suffix.lower()
    return ending in TEXT or (ending == ".xls" and not file.read_bytes().startswith(_REAL_XLS))


def read_as_displayed(path: Path) -> Grid:
    """Read every cell as text. A 7 that a workbook displays as 007 is read as 007."""
    file = checked_path(path)
    name, content = file.name, file.read_bytes()
    grid = text_cells(name, content, None, None) if is_text(file) else read_cells(name, content)
    if file.suffix.lower() in (".xlsx", ".xlsm"):
        import openpyxl  # Calamine does not report formats.

        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for cell in (cell for row in book[grid.sheets[0]].iter_rows() for cell in row):
            if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
                shown = str(cell.value).zfill(len(cell.number_format))
                grid.rows[cell.row][cell.column - 1] = shown
    grid.rows = {n: [str(cell).strip() for cell in row] for n, row in grid.rows.items()}
    return grid


def rows_under(grid: Grid, top: int) -> dict[int, list[str]]:
    """Return the rows below the headings on line `top`, by line number, padded to full length."""
    headings = grid.rows[top]
    rows = {n: row for n, row in grid.rows.items() if n > top and row != headings}
    for n, row in rows.items():
        if len(row) > len(headings):
            raise CourseError(
                f"Line {n} of {grid.name} has more values than there are headings. "
                "Give every column a heading, and put quotes round a name with a comma in it."
            )
    return {n: row + [""] * (len(headings) - len(row)) for n, row in rows.items()}


def student_rows(path: Path, ours: Container[str] = ()) -> dict[int, list[tuple[str, str]]]:
    """Return the rows below the headings id and name, as (heading, text) pairs, by line number.

    Those two headings, and any in `ours`, may be in either letter case.
    """
    grid = read_as_displayed(path)
    top = next((n for n, row in grid.rows.items() if {c.casefold() for c in row} >= _NEEDED), None)
    if top is None:
        raise CourseError(f"{path.name} needs a row with the headings id and name. Add one.")
    header = []
    for cell in grid.rows[top]:
        lower = cell.casefold()
        is_ours = (lower in _NEEDED or lower in ours) and lower not in grid.rows[top]
        header.append(lower if is_ours else cell)
    return {n: list(zip_longest(header, row)) for n, row in rows_under(grid, top).items()}
