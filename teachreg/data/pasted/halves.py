"""Stack the halves of a table that a book prints side by side, to save space."""

from teachreg.core.numerals import parse_numeral
from teachreg.data.files.grids import Grid
from teachreg.data.pasted.headings import is_total, repeat_length
from teachreg.data.pasted.options import Layout, PasteOptions, question, rearranged, with_names
from teachreg.errors import DataError
from teachreg.formatting.phrases import counted

_MOST_PARTS = 5


def _part_sizes(width: int) -> list[int]:
    return [width // n for n in range(_MOST_PARTS, 1, -1) if width % n == 0 and width >= 2 * n]


def variable_count(grid: Grid, names: list[str], above: list[str]) -> int:
    """Decide how many variables the columns hold, or ask. `above` is the line over the names."""
    width = len(names)
    if any(names):
        size = repeat_length(names)
        parts = width // size
        # A heading over each half, such as Men and Women, may make them two sets of data.
        has_own_headings = len(above) in (parts, 2 * parts, width) and parts > 1
        if not has_own_headings:
            return size
        sizes, doubt = [size], f"The headings repeat, under “{' '.join(above)[:60]}”."
    else:
        rows = list(grid.rows.values())[:200]
        columns = [[row[at] for row in rows if row[at:] and row[at]] for at in range(width)]
        sizes = [n for n in _part_sizes(width) if all(map(_are_alike, columns, columns[n:]))]
        doubt = f"There are {width} columns, with no headings."
        if not sizes:
            return width
    raise question(
        f"{doubt} Is each column its own variable, or is this one table in parts, side by side?",
        {f"{width} variables": {"variables": width}}
        | {f"{n} variables, in {width // n} parts": {"variables": n} for n in sizes},
    )


def _are_alike(these: list[str], those: list[str]) -> bool:
    """Whether two columns could be parts of one: both are words, or their numbers are near."""
    a, b = ([min(n.values.values()) for n in map(parse_numeral, c) if n] for c in (these, those))
    if not a or not b:
        return not a and not b
    gap = max(min(a) - max(b), min(b) - max(a))
    return gap <= 5 * max(max(a) - min(a), max(b) - min(b))


def stacked(grid: Grid, names: list[str], size: int, asked: PasteOptions) -> Layout:
    """Put each part of `size` columns under the one to its left."""
    totals = [n for n, row in list(grid.rows.items())[-3:] if is_total(row)]
    grid.leave_out(totals, "as a total or summary of other rows")
    grid.leave_out([n for n, row in grid.rows.items() if row == names], "as the names again")
    width, last = len(names), len(names)
    for line, row in grid.rows.items():
        # With spaces, only the parts on the right can end early. Any other gap shifts the values.
        is_shifted = grid.separator == " " and (len(row) % size or len(row) > last)
        if is_shifted or len(row) > width:
            raise DataError(
                f"Line {line} has {counted(len(row), 'value')}, but the table has {width} "
                "columns. Put NA in any gap."
            )
        last = len(row)
    cases = [row[at : at + size] for at in range(0, width, size) for row in grid.rows.values()]
    note = f"The table's {width // size} parts, side by side, were joined from left to right."
    return with_names(rearranged(grid, cases, note, asked), names[:size], asked)
