"""The options that settle how pasted text is laid out, and the questions that ask for them."""

from dataclasses import dataclass
from typing import Any

from teachreg.data.files.grids import Grid
from teachreg.data.files.header import extract_header
from teachreg.data.files.reading import ReadOptions
from teachreg.errors import DataError, DataFix, Remedy

SOURCE = "the pasted text"
HOW_TO_PASTE = "Put one case on each line: its x, and then its y."
Layout = tuple[Grid, list[str]]  # A row for each case, and the columns' names.


@dataclass
class PasteOptions(ReadOptions):
    """The options of `read_data`, and three more.

    across: whether each line is a variable, and not a case.
    variables: how many variables there are, in a table that wraps or has halves side by side.
    spaced_thousands: whether 1 200 is one number, where spaces also separate the values.
    """

    across: bool | None = None
    variables: int | None = None
    spaced_thousands: bool | None = None


def question(asking: str, answers: dict[str, dict[str, Any]]) -> DataError:
    """Make the error that asks about a layout. `answers` has the options for each answer."""
    python = "; ".join(f"{label}: {options}" for label, options in answers.items())
    return DataError(asking, " ", Remedy(DataFix.LAYOUT, f"{python}.").offering(answers))


def with_names(grid: Grid, names: list[str], asked: PasteOptions) -> Layout:
    """Check a grid of cases against its names. A blank name becomes "column 2", or the like."""
    if names == ["", ""]:
        names = ["x", "y"]  # As a textbook calls them.
    header_line, cases = grid.header_line, list(grid.rows.values())
    # A book prints a currency sign only at the top of a column.
    for at, cell in enumerate(cases[0] if cases else []):
        below = [row[at] for row in cases[1:] if row[at:]]
        if cell[:1] in ("$", "£", "€") and below and all(map(str.isascii, below)):
            cases[0][at] = cell if "$" in "".join(below) else cell[1:]
    grid.rows = {0: list(map(str, asked.names or names)), **grid.rows}
    grid.rows[0] = [name or f"column {at}" for at, name in enumerate(grid.rows[0], start=1)]
    names = extract_header(grid, 0, asked.keep_lines)
    grid.header_line = max(header_line, grid.header_line)
    return grid, names


def rearranged(old: Grid, cases: list[list[str]], note: str, asked: PasteOptions) -> Grid:
    """Make a grid whose rows are numbered as cases, since they no longer match the text's lines."""
    rows = dict(enumerate(filter(any, cases), start=1))
    grid = Grid(SOURCE, rows, old.separator, notes=[*old.notes, note], is_file=False)
    grid.row_word = "case"
    grid.leave_out(asked.skip_lines, "as asked")
    return grid
