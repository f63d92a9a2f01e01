"""Finding the names of the columns, and the lines under them."""

import re
from itertools import islice, takewhile
from typing import Any

from teachreg.core.numerals import is_value
from teachreg.data.files.amounts import MISSING_AMONG_NUMBERS
from teachreg.data.files.grids import Grid, refuse_oversized
from teachreg.errors import DataError

Line = dict[int, str]  # The filled cells, by position.
_LETTER = re.compile(r"[a-df-z]")  # An e may be an exponent.
_NO_ANSWER = (MISSING_AMONG_NUMBERS | {"?", "absent"}) - {"-"}  # A dash also means "no unit".


class NoNames(DataError):
    """The data start with no line of names."""


def take_names(grid: Grid, header_row: int | None, keep: set[int]) -> list[str]:
    """The columns' names. The grid keeps the lines under them, each with a cell for every name."""
    if not grid.rows or header_row not in (None, *grid.rows):
        raise DataError(f"{grid.name} has no such line of names. Check header_row and skip_lines.")
    lines = islice((n for n in grid.rows if n >= (header_row or 0)), 200)
    top = {n: {at: str(c) for at, c in enumerate(grid.rows[n]) if c != ""} for n in lines}
    data = [row for n, row in top.items() if n != header_row and any(map(is_value, row.values()))]
    columns = {at: [row[at] for row in data if at in row] for at in set().union(*data)}
    numeric = {at for at, cells in columns.items() if 2 * sum(map(is_value, cells)) > len(cells)}
    line = header_row or _line_of_names(top, numeric, grid)

    def is_heading(n: int) -> bool:
        is_words = n in top and not any(map(is_value, top[n].values()))
        return is_words and n not in keep and _has_words_for_numbers(top[n], numeric)

    under = list(takewhile(is_heading, [n for n in top if n > line][:20]))
    header = [grid.rows[n] for n in (line, *under)]
    if is_heading(line - 1) and len(set(top[line - 1].values())) > 1 and grid.separator != " ":
        header.append(grid.rows[line - 1])
    grid.rows = {n: row for n, row in grid.rows.items() if n > line}
    grid.leave_out(under, "as part of the header")
    grid.leave_out((n for n, row in grid.rows.items() if row == header[0]), "as the names again")
    foot = reversed([n for n in grid.rows if n > max(keep, default=0)])
    remarks = takewhile(lambda n: _is_remark(grid.rows[n], header[0], numeric), foot)
    grid.leave_out(remarks, "as a remark under the table")
    if not grid.rows:
        raise DataError(f"{grid.name} has a header but no rows of data. Check the file.")
    if _has_row_names(header[0], grid):
        header = [["row", *header[0]]]
        grid.notes.append("The first value on each line was taken as the name of its row.")
    width = max(map(len, header[:2] if grid.separator else [*header, *grid.rows.values()]))
    refuse_oversized(grid.name, len(grid.rows), width)
    for n, row in grid.rows.items():
        # One value too many or, between spaces, too few puts the rest in the wrong columns.
        if len(row) > width or (len(row) < width and grid.separator == " "):
            remedy = "Name every column, and look for a stray separator or use separator=."
            if grid.separator == " ":
                remedy = "Spaces separate its values, so put NA in a gap and quotes round words."
            raise DataError(
                f"Line {n} of {grid.name} has {len(row)} values, but the header names {width} "
                f"columns. {remedy}"
            )
        row += [""] * (width - len(row))
    return _names(header, width, grid)


def _line_of_names(top: dict[int, Line], numeric: set[int], grid: Grid) -> int:
    """Of the lines of words above the numbers, the one with the most names."""
    usual = sorted(map(len, top.values()))[len(top) * 3 // 4]
    wide = {n: row for n, row in top.items() if 2 * len(row) > usual}
    # Above numbers that have no unit, 100m and 5 min are names.
    bare = {at for at in numeric if not _LETTER.search(wide[max(wide)].get(at, ""))}
    ranks: dict[int, tuple[int, int]] = {}
    for n, row in wide.items():
        named = {at for at in bare if _LETTER.search(row.get(at, ""))}
        values = {at: text for at, text in row.items() if is_value(text) and at not in named}
        is_prose = grid.separator == " " and len(row) > usual
        if values:
            is_names = n - 1 not in ranks and _are_years(list(values.values()))
        else:
            is_names = not ranks or _has_words_for_numbers(row, numeric)
        if is_names:
            # In a tie, a line that starts a block beats those under it, and a title further up.
            starts_block = n - 1 not in wide and not values
            ranks[n] = (0 if is_prose else len(set(row.values())), n if starts_block else -n)
        if 2 * len(numeric & values.keys()) > len(numeric):
            break
    if not ranks:
        raise NoNames(
            f"Line {min(wide)} of {grid.name} looks like data, and no line of column names comes "
            "before it. Add one or, if the line was cut in the wrong places, use separator=. "
            f"If it does hold the names, use header_row={min(wide)}."
        )
    return max(ranks, key=ranks.__getitem__)


def _are_years(values: list[str]) -> bool:
    in_order = sorted(set(values)) in (values, values[::-1])
    return len(values) > 1 and in_order and all(re.fullmatch(r"(1[6-9]|20)\d\d", v) for v in values)


def _has_words_for_numbers(row: Line, numeric: set[int]) -> bool:
    """As a heading has. `Bob, NA, NA` and `Ann, ill, ill` are cases."""
    words = [row[at].casefold() for at in numeric & row.keys()]
    is_named = len(row) > len(words) == len(numeric)
    is_one_word = len(words) > 1 and len(set(words)) == 1 and words[0][0] not in "(["
    return not (is_named and is_one_word) and not set(words) <= _NO_ANSWER


def _is_remark(row: list[Any], names: list[Any], numeric: set[int]) -> bool:
    """Words that stand alone on their line, or that begin as a note does."""
    text, *others = (str(cell) for cell in dict.fromkeys(row) if cell != "")
    is_prose = not others and len(names) > 1 and (not text.isalnum() or 0 in numeric)
    is_note = bool(re.match(r"(sources?|notes?) ?:|[*†#] ", text, re.IGNORECASE))
    return (is_prose or is_note) and not is_value(text)


def _has_row_names(names: list[Any], grid: Grid) -> bool:
    """R writes each row's name or number first, under no heading."""
    if grid.separator in ("", ",") or set(map(len, grid.rows.values())) != {len(names) + 1}:
        return False
    labels = [row[0] for row in grid.rows.values()]
    if all(label.isdecimal() for label in labels):
        return labels == sorted(set(labels), key=int)
    return len(set(labels)) == len(labels) and not any(map(is_value, labels))


def _names(header: list[list[Any]], width: int, grid: Grid) -> list[str]:
    """A name that is blank or shared is completed from the next line of the header."""
    first, second = (list(map(str, row)) + [""] * (width - len(row)) for row in [*header, []][:2])
    names: list[str] = []
    for at, name in enumerate(first):
        if not name or first.count(name) > 1:
            name = " ".join(dict.fromkeys([name, second[at]]))
        name = wanted = " ".join(name.split()) or f"column {at + 1}"
        copy = 1
        while name in names:
            name = f"{wanted} ({(copy := copy + 1)})"
        if copy > 1:
            grid.notes.append(f"Two columns are called {wanted!r}, so the later one is {name!r}.")
        names.append(name)
    return names
