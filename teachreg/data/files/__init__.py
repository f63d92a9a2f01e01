"""`read_data`: a table from a file as people really save it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.boundary.columns import is_sequence
from teachreg.data.files import spss
from teachreg.data.files.cells import Reading
from teachreg.data.files.grids import checked_path, read_grid
from teachreg.data.files.headings import columns_of
from teachreg.errors import DataError
from teachreg.markup import suggestion
from teachreg.tables import NotedTable


def read_data(
    path: str | Path,
    missing: Any = (),
    *,
    sheet: str | int | None = None,
    categories: Any = (),
    decimal: str | None = None,
    day_first: bool | None = None,
    header_row: int | None = None,
) -> pd.DataFrame:
    """Read a CSV, text, Excel or SPSS file. Rows are numbered from 1.

    missing: more codes that mean "no answer", such as ["?", -99].
    sheet: a workbook's sheet, by name or by number from 1.
    categories: columns whose values are groups, even if they are written as numbers.
    decimal: "." or ",", for when 1,234 could be either.
    day_first: whether 03/04/2024 is the 3rd of April.
    header_row: the line that holds the column names, counted from 1.
    """
    if decimal not in (None, ".", ","):
        raise DataError(f'decimal should be "." or ",", not {decimal!r}.')
    file = checked_path(path)
    codes, labels = _as_list(missing), dict[str, Mapping[Any, str]]()
    if file.suffix.lower() in spss.SUFFIXES:
        table, labels = spss.read(file, codes)
    else:
        grid = read_grid(file, sheet)
        cells = columns_of(grid, header_row)
        reading = Reading(cells, codes, decimal, day_first, grid.separator, grid.notes)
        table = NotedTable({name: reading.column(name) for name in cells})
        table.attrs = {"notes": grid.notes, "sheets": grid.sheets}
    table.index = pd.RangeIndex(1, len(table) + 1)
    for name in _as_list(categories):
        if name not in table.columns:
            raise DataError(
                f"There is no column called {name!r}. {suggestion(name, table.columns)}"
            )
        table[name] = as_categories(table[name], labels.get(name, {}))
    return table


def as_categories(column: pd.Series, labels: Mapping[Any, str]) -> pd.Series:
    """In the order of their codes, under their labels. Text is categorical already."""
    if pd.api.types.infer_dtype(column) == "string":
        return column
    if pd.api.types.infer_dtype(column).startswith("mixed"):
        column = column.map(_level, na_action="ignore")
    groups = column.astype("category")
    names = [labels.get(code, _level(code)) for code in groups.cat.categories]
    if len(set(names)) < len(names):
        names = [f"{name} ({_level(code)})" for name, code in zip(names, groups.cat.categories)]
    return groups.cat.rename_categories(names)


def _level(code: Any) -> str:
    return str(code).removesuffix(".0")


def _as_list(values: Any) -> list[Any]:
    return list(values) if is_sequence(values) or isinstance(values, set) else [values]
