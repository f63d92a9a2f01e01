"""A hand table with a box in each cell that a pencil would fill."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from teachreg.exercises.engine.feedback import Verdict
from teachreg.exercises.engine.reading import Unreadable, is_blank, read_number
from teachreg.present.ink import Ink, attribute, joined, plain
from teachreg.views.form import Values
from teachreg.working.hand_table import HandTable

# A cell may be rounded to two decimal places, and so may those that it comes from.
_EXACT, _ROUNDED, _SHARE = 0.0051, 0.02, 0.01


class Cell(NamedTuple):
    name: str
    table: int
    row: int
    column: int
    place: Ink
    value: float


class Judged(NamedTuple):
    verdict: Verdict
    words: Ink
    wrong: str = ""


def cells_of(tables: Sequence[HandTable]) -> Iterator[Cell]:
    """A column at a time, as one works by hand, so that the first wrong cell is the cause."""
    for number, table in enumerate(tables):
        rows = [*table.rows, *filter(None, [table.totals])]
        for column, heading in enumerate(table.headings[1:], start=1):
            for at, row in enumerate(rows):
                is_total = at == len(table.rows)
                if row[column].text and (is_total or not table.given[column]):
                    where = "the total of " if is_total else f"row {row[0].text} of "
                    value = read_number(row[column].text.replace(",", "").rstrip("…"))
                    name = f"cell {number} {at} {column}"
                    yield Cell(name, number, at, column, where + heading, value)


def judged(tables: Sequence[HandTable], typed: Values) -> Judged:
    cells = list(cells_of(tables))
    filled = [cell for cell in cells if not is_blank(typed.get(cell.name))]
    for cell in filled:
        try:
            given = read_number(typed[cell.name])
        except Unreadable as problem:
            words = joined("", ["Look at ", cell.place, ". ", str(problem).replace("`", "")])
            return Judged(Verdict.UNREADABLE, words, cell.name)
        is_rounded = tables[cell.table].rounded
        room = max(_ROUNDED, _SHARE * abs(cell.value)) if is_rounded else _EXACT
        if abs(given - cell.value) > room:
            sign = " Look at its sign." if abs(given + cell.value) <= room else ""
            words = "The first wrong cell is " + cell.place + f".{sign}"
            return Judged(Verdict.WRONG, words, cell.name)
    if not filled:
        return Judged(Verdict.BLANK, plain("Fill in a cell or two first."))
    if len(filled) < len(cells):
        return Judged(Verdict.RIGHT, plain(f"That is {len(filled)} of the {len(cells)} cells."))
    return Judged(Verdict.RIGHT, plain("Every cell is right. Now answer the question below."))


def with_boxes(tables: Sequence[HandTable], typed: Values, wrong: str) -> str:
    grids = [[list(row) for row in (*t.rows, t.totals or [])] for t in tables]
    for cell in cells_of(tables):
        grids[cell.table][cell.row][cell.column] = Ink(
            "",
            f'<input type="text" name="{cell.name}" value="{attribute(typed.get(cell.name, ""))}" '
            f'aria-label="{attribute(cell.place.text)}" data-enter="table" '
            f'aria-invalid="{str(cell.name == wrong).lower()}">',
        )
    return "".join(
        replace(table, rows=grid[:-1], totals=grid[-1] or None, focus=None).table().html()
        for table, grid in zip(tables, grids)
    )
