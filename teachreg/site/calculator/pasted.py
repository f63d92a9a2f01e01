"""The columns of numbers in pasted text, read by the same rules as a file's."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from teachreg.data.files.grids import Grid, TableTooLarge
from teachreg.data.files.header import NoDataRows
from teachreg.data.files.number_parser import MISSING_AMONG_NUMBERS, NumberParser, unknown_unit
from teachreg.data.files.total_rows import summary_lines
from teachreg.errors import DataError, DataFix, Words, in_words
from teachreg.formatting.phrases import listed, short_repr
from teachreg.model.plots.figure_data import MOST_CASES
from teachreg.own_data.wording import FORM_WORDS, typed_list
from teachreg.site.calculator.layouts import KEEP, named_grid

DECIMAL = "Decimal mark"
MOST_CHARACTERS, MOST_COLUMNS = 200_000, 30
_ROOM_FOR_TITLES = 50
# Their squares, and ratios of those, must still fit in a float.
_SIZES = (1e-50, 1e50)
_LIMITS = (
    f"The calculator takes up to {MOST_CASES:,} cases, in up to {MOST_COLUMNS} columns and "
    f"{MOST_CHARACTERS:,} characters. Paste less, or use lesson 22's notebook."
)
# The box has only two of the workbench's controls for reading.
PASTE_WORDS: Words = {
    **FORM_WORDS,
    DataFix.DECIMAL_MARK: f"Choose the “{DECIMAL}”.",
    DataFix.SKIP_OR_KEEP: lambda lines: (
        f"If it is a total, delete it. If it is a case, type {typed_list(lines)} in “{KEEP}”."
    ),
}


@dataclass
class Pasted:
    """`columns` hold numbers, None for a gap, and any text that could not be read."""

    columns: dict[str, list[Any]]
    lines: list[int]
    has_names: bool
    notes: list[str]
    column_notes: dict[str, list[str]]

    def numbers(self, name: str) -> list[Any]:
        for line, cell in zip(self.lines, self.columns[name]):
            if isinstance(cell, str):
                raise DataError(
                    f"Line {line} has {short_repr(cell)} where a number should be. Write it as a "
                    "plain number, in the same unit as the rest, or as NA if it is missing."
                )
            if cell and not _SIZES[0] < abs(cell) < _SIZES[1]:
                raise DataError(
                    f"Line {line} has a number too large or too small. Change its unit."
                )
        return self.columns[name]

    def about(self, names: list[str]) -> list[str]:
        said = (note.replace("{}", name, 1) for name in names for note in self.column_notes[name])
        return [*self.notes, *said]


def read_pasted(text: str, decimal: str | None = None, keep: set[int] | None = None) -> Pasted:
    """`keep` has lines that are cases, however much they look like something else."""
    most_lines = MOST_CASES + _ROOM_FOR_TITLES
    if len(text) > MOST_CHARACTERS or len(re.findall(r"\S.*", text)) > most_lines:
        raise DataError(f"That is too much. {_LIMITS}")
    try:
        return _read(text, decimal, keep or set())
    except TableTooLarge:
        raise DataError(f"That is too much. {_LIMITS}") from None
    except NoDataRows:
        raise DataError("There are names, but no cases under them.") from None
    except DataError as error:
        raise DataError(in_words(error.message, PASTE_WORDS)) from None


def _read(text: str, decimal: str | None, keep: set[int]) -> Pasted:
    grid, given = named_grid(text, keep)
    width = len(next(iter(grid.rows.values())))
    if width > MOST_COLUMNS:
        raise DataError(f"There are {width:,} columns. {_LIMITS}")
    names = given or [f"column {at + 1}" for at in range(width)]
    amounts, columns = _columns(grid, names, decimal)
    if totals := _totals(grid, names, columns, keep):
        grid.leave_out(totals, "as a total or summary of other rows")
        amounts, columns = _columns(grid, names, decimal)
    if len(grid.rows) > MOST_CASES:
        raise DataError(f"There are {len(grid.rows):,} cases. {_LIMITS}")
    notes = list(grid.notes)
    if others := [name for name in amounts.cells if name not in columns]:
        notes.append(f"Left out {listed(others)}, as words, dates or times, and not numbers.")
    for name in others:
        if unit := unknown_unit(list(dict.fromkeys(amounts.cells[name]))):
            notes.append(f"{unit!r} is not a known unit. To use {name}, paste its numbers alone.")
    if len(columns) < 2:
        found = "Only one column" if columns else "No column"
        advice = "Put one case on each line: its x, and then its y."
        raise DataError(" ".join([f"{found} of numbers was found.", *notes, advice]))
    # An empty case keeps its place, so that the later ones keep their numbers.
    lines = sorted([*grid.rows, *grid.empty_cases()])
    columns = {n: list(map(dict(zip(grid.rows, c)).get, lines)) for n, c in columns.items()}
    return Pasted(columns, lines, given is not None, notes, amounts.notes)


def _columns(
    grid: Grid, names: list[str], decimal: str | None
) -> tuple[NumberParser, dict[str, Any]]:
    """Those that mostly hold numbers."""
    cells = {name: list(c) for name, c in zip(names, zip(*grid.rows.values())) if any(c)}
    amounts, columns = NumberParser(cells, grid.separator, decimal), {}
    for name, column in cells.items():
        amounts.notes[name] = []
        gaps = {cell: None for cell in column if cell.casefold() in MISSING_AMONG_NUMBERS}
        texts = [cell for cell in dict.fromkeys(column) if cell not in gaps]
        values = amounts.numbers(name, texts)
        if values and 2 * len(values) >= len(texts):
            amounts.note_missing(name, gaps)
            values |= gaps
            columns[name] = [values.get(cell, cell) for cell in column]
    return amounts, columns


def _totals(grid: Grid, names: list[str], columns: dict[str, Any], keep: set[int]) -> list[int]:
    if len(columns) < 2:
        return []
    values = [[None if isinstance(v, str) else v for v in column] for column in columns.values()]
    lines, cells = np.array(list(grid.rows)), np.array(list(grid.rows.values()), dtype=object)
    is_text = [name not in columns for name in names]
    return summary_lines(lines, cells, np.array(values, dtype=float).T, is_text, keep, set())
