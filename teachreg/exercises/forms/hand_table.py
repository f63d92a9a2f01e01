"""Show a hand table with an input box in each computed cell, and check what is typed there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal, localcontext
from typing import NamedTuple

from teachreg.core.arithmetic import EXACT
from teachreg.exercises.engine import rendering
from teachreg.exercises.engine.base import Question
from teachreg.exercises.engine.feedback import Verdict
from teachreg.exercises.engine.reading import UnreadableAnswer, is_blank, read_number
from teachreg.formatting.rich_text import RichText, attribute, joined, plain
from teachreg.views.form import Values
from teachreg.working.expressions import Node
from teachreg.working.hand_table import HandTable

# A cell may be rounded to two decimal places, and so may those that it comes from.
_ROUNDING_ERROR = Decimal("0.0051")


class _FillableColumn(NamedTuple):
    cells: Sequence[RichText]
    total: RichText
    is_given: bool
    nodes: list[Node]


class InputCell(NamedTuple):
    """A cell to fill in. `place` says where it is in words, and it may be off by `tolerance`."""

    name: str
    table: int
    row: int
    column: int
    place: RichText
    value: float
    tolerance: float


class TableVerdict(NamedTuple):
    """The verdict on a table. `wrong` is the name of its first wrong cell, if any."""

    verdict: Verdict
    words: RichText
    wrong: str = ""


def tables_to_fill(question: Question) -> list[HandTable]:
    """Return the question's hand tables. `by_hand` joins them and its data into one."""
    tables, data = rendering.hand_tables(question), rendering.table_of(question)
    if not (question.by_hand and tables and data):
        return tables
    columns: dict[str, _FillableColumn] = {}
    for table in tables:
        totals = table.totals or [plain("")] * len(table.headings)
        for each in map(
            _FillableColumn, zip(table.headings, *table.rows), totals, table.given, table.nodes
        ):
            if each.total.text or each.cells[0].text not in columns:
                columns[each.cells[0].text] = each
    first = [columns.pop(tables[0].headings[0].text)]
    for name, cells in zip(question.table, zip(*data.rows)):
        same = columns.pop(f"{name}_i", _FillableColumn([], plain(""), True, []))
        first.append(same._replace(cells=list(map(plain, cells)), is_given=True))
    all_cells, all_totals, given, nodes = map(list, zip(*first, *columns.values()))
    headings, *rows = map(list, zip(*all_cells, strict=True))
    last = all_totals if all_totals[0].text else None
    return [HandTable(headings, rows, last, None, False, given, nodes)]


def cells_of(tables: Sequence[HandTable]) -> Iterator[InputCell]:
    """Yield the cells column by column, as done by hand, so the first wrong one is the cause."""
    for number, table in enumerate(tables):
        rows = [*table.rows, *filter(None, [table.totals])]
        for column, heading in enumerate(table.headings[1:], start=1):
            for at, row in enumerate(rows):
                is_total = at == len(table.rows)
                if row[column].text and (is_total or not table.given[column]):
                    where = "the total of " if is_total else f"row {row[0].text} of "
                    value = read_number(row[column].text.replace(",", "").rstrip("…"))
                    name = f"cell {number} {at} {column}"
                    nodes = table.nodes[column] if is_total else table.nodes[column][at : at + 1]
                    with localcontext(EXACT):
                        tolerance = float(_ROUNDING_ERROR + sum(map(_rounding_error_bound, nodes)))
                    yield InputCell(name, number, at, column, where + heading, value, tolerance)


def check_tables(tables: Sequence[HandTable], typed: Values) -> TableVerdict:
    """Check the cells that have been filled in, and stop at the first wrong one."""
    cells = list(cells_of(tables))
    filled = [cell for cell in cells if not is_blank(typed.get(cell.name))]
    for cell in filled:
        try:
            given = read_number(typed[cell.name])
        except UnreadableAnswer as problem:
            words = joined("", ["Look at ", cell.place, ". ", str(problem).replace("`", "")])
            return TableVerdict(Verdict.UNREADABLE, words, cell.name)
        if abs(given - cell.value) > cell.tolerance:
            sign = " Look at its sign." if abs(given + cell.value) <= cell.tolerance else ""
            words = "The first wrong cell is " + cell.place + f".{sign}"
            return TableVerdict(Verdict.WRONG, words, cell.name)
    if not filled:
        return TableVerdict(Verdict.BLANK, plain("Fill in a cell or two first."))
    if len(filled) < len(cells):
        return TableVerdict(
            Verdict.RIGHT, plain(f"That is {len(filled)} of the {len(cells)} cells.")
        )
    return TableVerdict(Verdict.RIGHT, plain("Every cell is right. Now answer the question below."))


def _rounding_error_bound(node: Node) -> Decimal:
    """Return how far off a value can be, if every step is rounded to two decimal places."""
    values, carried = [part.value for part in node.parts], Decimal(0)
    for at, part in enumerate(node.parts):
        if drift := _rounding_error_bound(part):
            moved = ([*values[:at], part.value + by, *values[at + 1 :]] for by in (drift, -drift))
            changes = (node.combine(each) - node.value for each in moved)
            carried += max((abs(change) for change in changes if change.is_finite()), default=0)
    is_short = round(float(node.value), 2) == round(float(node.value), 10)
    return carried + _ROUNDING_ERROR if carried or not is_short else carried


def tables_html(tables: Sequence[HandTable], typed: Values, wrong: str) -> str:
    """Render the tables with an input box in each cell to fill."""
    grids = [[list(row) for row in (*t.rows, t.totals or [])] for t in tables]
    for cell in cells_of(tables):
        grids[cell.table][cell.row][cell.column] = RichText(
            "",
            f'<input type="text" name="{cell.name}" value="{attribute(typed.get(cell.name, ""))}" '
            f'aria-label="{attribute(cell.place.text)}" data-enter="table" '
            f'aria-invalid="{str(cell.name == wrong).lower()}">',
        )
    return "".join(
        replace(table, rows=grid[:-1], totals=grid[-1] or None, focus=None).table().html()
        for table, grid in zip(tables, grids)
    )
