"""Finding the table in a grid: its header, its body, and the titles and totals around it."""

import re
from itertools import islice
from typing import Any

from teachreg.data.files.cells import MISSING_AMONG_NUMBERS, looks_like_a_value
from teachreg.data.files.grids import Grid
from teachreg.errors import DataError
from teachreg.markup import listed

_SEARCHED = 100
_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average)\s*:?", re.IGNORECASE)
# Max and SD can be a name and a state, so these count only below a total or a mean.
_FURTHER_SUMMARY = re.compile(
    r"(s\.?d\.?|st.*dev.*|variance|median|min(imum)?|max(imum)?|count|n)\s*:?", re.IGNORECASE
)


def columns_of(grid: Grid, header_row: int | None = None) -> dict[str, list[Any]]:
    """Each column's cells, under its name."""
    if header_row is not None and header_row not in grid.rows:
        raise DataError(f"Line {header_row!r} of {grid.name} is empty or absent. Check header_row.")
    line = header_row or _header_line(grid)
    header = grid.rows[line]
    body = {n: row for n, row in grid.rows.items() if n > line and row != header}
    _drop_footer(body, header, grid)
    _drop_units(body, grid)
    if not body:
        raise DataError(f"{grid.name} has a header but no rows of data. Check the file.")
    _refuse_overlong(body, header, grid)
    columns: dict[str, list[Any]] = {}
    for at in range(max(len(header), *map(len, body.values()))):
        cells = [row[at] if at < len(row) else "" for row in body.values()]
        if any(cell != "" for cell in cells):
            name = " ".join(str(header[at]).split()) if at < len(header) else ""
            columns[_unused(name or f"column {at + 1}", columns, grid)] = cells
    return columns


def _filled(row: list[Any]) -> int:
    return sum(cell != "" for cell in row)


def _is_words(row: list[Any], is_first: bool) -> bool:
    """`Bob, NA` is a case with a gap, but a first line may well name a column Na or Missing."""
    if any(map(looks_like_a_value, row)):
        return False
    return is_first or not any(cell and cell.casefold() in MISSING_AMONG_NUMBERS for cell in row)


def _header_line(grid: Grid) -> int:
    rows = dict(islice(grid.rows.items(), _SEARCHED))
    counts = sorted(map(_filled, rows.values()))
    usual = counts[len(counts) * 3 // 4]
    # A header may leave one column unnamed, as pandas and R do for the row labels.
    wide = {n: row for n, row in rows.items() if _filled(row) >= max(usual - 1, min(usual, 2))}
    first, before_data = next(iter(wide)), []
    for n, row in wide.items():
        if _is_words(row, n == first):
            before_data.append(n)
        elif before_data and n - 1 in wide:
            break
    else:
        before_data = before_data[:1]
    if (
        before_data
        and sum(n < before_data[0] for n in wide) <= len(wide) // 2
        and not _years(wide[first])
    ):
        widest = max(_filled(rows[n]) for n in before_data)
        full = [n for n in before_data if _filled(rows[n]) == widest]
        return next(n for n in reversed(full) if n - 1 not in full)
    if _years(wide[first]):
        return first
    raise DataError(
        f"Line {first} of {grid.name} looks like data, and no line of column names comes before "
        f"it. Add one. If that line does hold the names, use header_row={first}."
    )


def _years(row: list[Any]) -> bool:
    """Names such as `state, 2019, 2020`."""
    values = [str(cell) for cell in row if looks_like_a_value(cell)]
    return (
        len(values) > 1
        and all(re.fullmatch(r"(19|20)\d\d", v) for v in values)
        and values == sorted(set(values))
    )


def _drop_footer(body: dict[int, list[Any]], header: list[Any], grid: Grid) -> None:
    """Totals, and notes under the table, are not cases."""
    labels = {line: next(cell for cell in row if cell != "") for line, row in body.items()}
    lines, end = list(body), len(body)
    cases_start_with_values = bool(lines) and looks_like_a_value(labels[lines[0]])
    for position in reversed(range(1, len(lines))):
        label = labels[lines[position]]
        if looks_like_a_value(label):
            break
        is_no_name = cases_start_with_values or " " in label or not label[0].isalnum()
        is_remark = is_no_name and _filled(body[lines[position]]) == 1 < _filled(header)
        if _SUMMARY.fullmatch(label) or (is_remark and end == position + 1):
            end = position
        elif not is_remark and not _FURTHER_SUMMARY.fullmatch(label):
            break
    dropped = [f"line {line} ({labels[line][:30]!r})" for line in lines[end:]]
    for line in lines[end:]:
        del body[line]
    if dropped:
        grid.notes.append(f"Left out what stands under the table: {listed(dropped)}.")


def _drop_units(body: dict[int, list[Any]], grid: Grid) -> None:
    """A line such as `(kg), (cm)` belongs to the header."""
    for line, row in list(body.items())[:1]:
        if all(re.fullmatch(r"|-|\(\D.*\)|\[.*\]", str(cell)) for cell in row):
            del body[line]
            grid.notes.append(f"Left out line {line}, which holds units.")


def _refuse_overlong(body: dict[int, list[Any]], header: list[Any], grid: Grid) -> None:
    """In a text file, an extra separator pushes every later value into the wrong column."""
    long = [n for n, row in body.items() if len(row) > len(header)]
    if long and grid.separator:
        raise DataError(
            f"Line {long[0]} of {grid.name} has {len(body[long[0]])} values, but the header names "
            f"{len(header)} columns. Name every column, and look for a stray {grid.separator!r}."
        )


def _unused(name: str, taken: dict[str, Any], grid: Grid) -> str:
    new, copy = name, 1
    while new in taken:
        copy += 1
        new = f"{name} ({copy})"
    if copy > 1:
        grid.notes.append(f"Two columns are called {name!r}, so the later one is now {new!r}.")
    return new
