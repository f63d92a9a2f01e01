"""Finding the names of the columns, and the lines under them."""

import re
from itertools import islice
from typing import Any

from teachreg.core.numerals import is_value
from teachreg.data.files.cells import MISSING_AMONG_NUMBERS
from teachreg.data.files.grids import Grid, refuse_oversized
from teachreg.errors import DataError
from teachreg.present.words import listed

Rows = dict[int, list[Any]]
_LETTER = re.compile(r"[a-df-z]")  # An e may be an exponent.
# A dash also stands for "no unit".
_NO_ANSWER = (MISSING_AMONG_NUMBERS | {"?", "absent"}) - {"", "-"}


def names_and_body(grid: Grid, header_row: int | None, keep: set[int]) -> tuple[list[str], Rows]:
    """Every row of the body has a cell for each name."""
    if header_row is not None and header_row not in grid.rows:
        raise DataError(f"Line {header_row!r} of {grid.name} is empty or absent. Check header_row.")
    top = dict(islice(((n, r) for n, r in grid.rows.items() if n >= (header_row or 0)), 200))
    data = [row for n, row in top.items() if n != header_row and any(map(is_value, row))]
    numeric = [
        at
        for at in range(max(map(len, data), default=0))
        if 2 * sum(map(is_value, cells := _filled(_cell(row, at) for row in data))) > len(cells)
    ]
    line = header_row or _line_of_names(top, numeric, grid)
    header, body = [grid.rows[line]], {n: row for n, row in grid.rows.items() if n > line}
    for n, row in list(islice(body.items(), 20)):
        if n in keep or not _is_heading(row, numeric) or _is_case(row, numeric):
            break
        header.append(body.pop(n))
        grid.notes.append(f"Line {n} of the file holds only text, and was taken as a heading.")
    above = top.get(line - 1, [])
    if len(set(_filled(above))) > 1 and _is_heading(above, numeric) and grid.separator != " ":
        header.append(above)
    if repeats := [n for n, row in body.items() if row == header[0]]:
        body = {n: row for n, row in body.items() if row != header[0]}
        grid.notes.append(f"Left out the names where they recur, on line {listed(repeats)}.")
    _drop_remarks(body, header[0], numeric, keep, grid)
    if not body:
        raise DataError(f"{grid.name} has a header but no rows of data. Check the file.")
    if _has_row_names(header[0], body, grid):
        header = [["row", *header[0]]]
        grid.notes.append("The first value on each line was taken as the name of its row.")
    width = max(map(len, header[:2] if grid.separator else [*header, *body.values()]))
    refuse_oversized(grid.name, len(body), width)
    for n, row in body.items():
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
    return _names(header, width, grid), body


def _cell(row: list[Any], at: int) -> Any:
    return row[at] if at < len(row) else ""


def _filled(cells: Any) -> list[Any]:
    return [cell for cell in cells if cell != ""]


def _is_heading(row: list[Any], numeric: list[int]) -> bool:
    """Text where the numbers go."""
    return not any(map(is_value, row)) and any(_cell(row, at) for at in numeric)


def _is_case(row: list[Any], numeric: list[int]) -> bool:
    """`Bob, NA, NA` and `Ann, ill, ill` are cases that have no numbers."""
    words = [str(_cell(row, at)).casefold() for at in numeric]
    is_named = len(_filled(row)) > len(_filled(words))
    is_one_word = len(words) > 1 and len(set(words)) == 1 and words[0][:1] not in "(["
    return (any(words) and set(_filled(words)) <= _NO_ANSWER) or (is_named and is_one_word)


def _line_of_names(top: Rows, numeric: list[int], grid: Grid) -> int:
    """Of the lines of words above the numbers, the one with the most names."""
    usual = sorted(len(_filled(row)) for row in top.values())[len(top) * 3 // 4]
    wide = {n: row for n, row in top.items() if 2 * len(_filled(row)) > usual}
    ranks: dict[int, tuple[int, int]] = {}
    # Above numbers that have no unit, 100m and 5 min are names.
    bare = [at for at in numeric if not _LETTER.search(str(_cell(wide[max(wide)], at)))]
    for n, row in wide.items():
        texts = ((at, str(cell)) for at, cell in enumerate(row) if is_value(cell))
        values = [text for at, text in texts if not (at in bare and _LETTER.search(text))]
        is_apart = n - 1 not in wide
        names = len(set(_filled(row)))
        if grid.separator == " ":  # Prose can have any number of words.
            names = usual if usual - 1 <= len(row) <= usual else 0
        # In a tie, a line that starts a block beats those under it, and a title further up.
        rank = (names, n if is_apart else -n)
        if not values and not (ranks and (not numeric or _is_case(row, numeric))):
            ranks[n] = rank
        elif _are_years(values) and n - 1 not in ranks:
            ranks[n] = (names, -n)
            break
        elif 2 * sum(is_value(_cell(row, at)) for at in numeric) > len(numeric):
            break
    if not ranks:
        raise DataError(
            f"Line {min(wide)} of {grid.name} looks like data, and no line of column names comes "
            "before it. Add one or, if the line was cut in the wrong places, use separator=. "
            f"If it does hold the names, use header_row={min(wide)}."
        )
    return max(ranks, key=ranks.__getitem__)


def _are_years(values: list[str]) -> bool:
    in_order = sorted(set(values)) in (values, values[::-1])
    return len(values) > 1 and in_order and all(re.fullmatch(r"(1[6-9]|20)\d\d", v) for v in values)


def _drop_remarks(
    body: Rows, names: list[Any], numeric: list[int], keep: set[int], grid: Grid
) -> None:
    """Words under the table, such as its source."""
    for line, row in reversed(list(body.items())[1:]):
        text = _filled(row)[0]
        is_prose = len(set(_filled(row))) == 1 < len(names) and (
            not str(text).isalnum() or 0 in numeric
        )
        is_remark = re.match(r"(sources?|notes?) ?:|[*†#] ", str(text), re.IGNORECASE)
        if line in keep or is_value(text) or not (is_prose or is_remark):
            break
        del body[line]
        grid.notes.append(f"Left out line {line} of the file, a remark under the table.")


def _has_row_names(names: list[Any], body: Rows, grid: Grid) -> bool:
    """R writes each row's name or number first, under no heading."""
    if grid.separator in ("", ",") or any(len(row) != len(names) + 1 for row in body.values()):
        return False
    labels = [row[0] for row in body.values()]
    if all(label.isdecimal() for label in labels):
        return labels == sorted(set(labels), key=int)
    return len(set(labels)) == len(labels) and not any(map(is_value, labels))


def _names(header: list[list[Any]], width: int, grid: Grid) -> list[str]:
    """A name that is blank or shared is completed from the next line of the header."""
    first, second = ([str(_cell(r, at)) for at in range(width)] for r in [*header, []][:2])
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
