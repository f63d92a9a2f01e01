"""From a file's cells to a table, with a record of what was decided on the way."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.core.numerals import is_value
from teachreg.data.decisions import Decisions
from teachreg.data.files import grids
from teachreg.data.files.cells import ColumnParser
from teachreg.data.files.declared import as_list, blank_codes, columns_named, level, recoded
from teachreg.data.files.headings import take_names
from teachreg.data.files.total_rows import summary_lines
from teachreg.errors import DataError, PythonOnly
from teachreg.formatting.dataframes import AnnotatedDataFrame
from teachreg.formatting.phrases import listed, unknown_name_message
from teachreg.progress_bar import progress

_ID = re.compile(r"(.*[ _])?(id|no\.?|number|#|case|row|obs|subject|participant)|column 1", re.I)


def table_from(
    path: Any, missing: Any, recode: Any, categories: Any, numbers: Any, **layout: Any
) -> Any:
    file, decided = grids.checked_path(path), Decisions()
    missing, categories, numbers = map(as_list, (missing, categories, numbers))
    declared = [*categories, *numbers, *columns_named(missing, recode)]
    if file.suffix.lower() in grids.PACKAGES:
        from teachreg.data.files import spss_stata

        if as_list(layout["names"]):
            raise DataError(f"{file.name} names its own columns. Give no names for it.")
        table, labels, nominal = spss_stata.read(file)
        table.index += 1
        if (is_empty := table.isna().all(axis=1)).any():
            _note_empty(list(table.index[is_empty]), decided)
            table = table[~is_empty]
        recoded(table, recode, decided)
    else:
        table = _from_cells(file, missing, recode, categories, numbers, decided, **layout)
        labels, nominal = {}, []
    table = AnnotatedDataFrame(table)
    for name in declared:
        if name not in table.columns:
            raise DataError(unknown_name_message("column", name, table))
    blank_codes(table, missing, decided, None)
    for name in list(table.columns):
        column = table[name]
        is_labelled = name in labels and column.dropna().isin(list(labels[name])).all()
        if name in categories:
            table[name] = _as_groups(column, labels.get(name, {}))
        elif is_labelled and name in nominal and name not in numbers:
            table[name] = _as_groups(column, labels[name])
            decided.add(name, "In {}, the codes were taken as groups, as the file declares.")
            decided.codes[name] = dict(zip(table[name].dropna(), column.dropna()))
        elif is_labelled and column.dtype.kind in "if":
            decided.add(name, "In {}, the labelled codes were taken as numbers.")
    table.attrs.update(notes=decided.about(list(table)), decisions=vars(decided), numbers=numbers)
    return table


def _note_empty(rows: list[int], decided: Decisions) -> None:
    which = f"rows {listed(rows)}, which are" if rows[1:] else f"row {rows[0]}, which is"
    decided.general.append(f"Left out {which} empty in the file. The others keep their numbers.")


def _from_cells(
    file: Path,
    missing: list[Any],
    recode: Any,
    categories: list[str],
    numbers: list[str],
    decided: Decisions,
    **layout: Any,
) -> pd.DataFrame:
    if layout["decimal"] not in (None, ".", ","):
        raise DataError(f'decimal should be "." or ",", not {layout["decimal"]!r}.')
    if (mark := layout["separator"]) is not None and not (isinstance(mark, str) and len(mark) == 1):
        raise DataError(f'separator should be one character, such as ";" or "\\t", not {mark!r}.')
    grid = grids.read_cells(file, layout["sheet"], layout["separator"], layout["encoding"])
    keep, skip = _lines(layout["keep_lines"]), _lines(layout["skip_lines"])
    grid.leave_out(skip, "as asked")
    names = take_names(grid, layout["header_row"], keep, as_list(layout["names"]))
    cells = pd.DataFrame.from_dict(grid.rows, orient="index", columns=names, dtype=object)
    decided.empty = [name for name in cells.columns if (cells[name] == "").all()]
    cells = cells.drop(columns=decided.empty)
    as_written = cells.copy() if missing or recode else cells
    # Before the columns are read, so that a code such as ? does not make one a column of words.
    real = recoded(cells, recode, decided, blank="")
    blank_codes(cells, missing, decided, "")

    def read(cells: pd.DataFrame) -> tuple[pd.DataFrame, ColumnParser]:
        lists = {name: cells[name].tolist() for name in cells.columns}
        reading = ColumnParser(
            lists, grid.separator, layout["decimal"], layout["day_first"], grid.text, real
        )
        names = progress(cells.columns, f"Reading {file.name}", "columns")
        columns = {
            name: reading.column(name, name in categories, name in numbers) for name in names
        }
        return pd.DataFrame(columns).set_axis(cells.index), reading

    table, reading = read(cells)
    if summaries := _summaries(as_written, table, keep, skip):
        grid.leave_out(summaries, "as a total or summary of other rows")
        table, reading = read(cells.drop(index=summaries))
    decided.general, decided.sheets = grid.notes, grid.sheets
    for name, notes in reading.notes.items():
        for note in notes:
            decided.add(name, note)
    decided.doubtful, decided.unknown_units = reading.doubtful, reading.unknown_units
    if not (empty := grid.empty_cases()) or _numbers_its_cases(table):
        return table.set_axis(pd.RangeIndex(1, len(table) + 1))
    rows = pd.Series(range(1, len(table) + len(empty) + 1), sorted([*table.index, *empty]))
    _note_empty(list(rows[empty]), decided)
    return table.set_axis(rows[table.index].to_numpy())


def _numbers_its_cases(table: pd.DataFrame) -> bool:
    """Whether a first column of IDs counts on past the empty lines, which are then no cases."""
    is_id = _ID.fullmatch(table.columns[0])
    return bool(is_id) and table.iloc[:, 0].tolist() == list(range(1, len(table) + 1))


def _summaries(cells: pd.DataFrame, table: Any, keep: set[int], skip: set[int]) -> list[int]:
    """`table` is what the `cells` were read as. Both are indexed by line."""
    amounts = table.select_dtypes(exclude=["datetime", "timedelta", "boolean"])
    values = amounts.apply(pd.to_numeric, errors="coerce").to_numpy(dtype=float)
    is_text = [pd.api.types.is_string_dtype(kind) for kind in table.dtypes]
    return summary_lines(cells.index.to_numpy(), cells.to_numpy(), values, is_text, keep, skip)


def _as_groups(column: pd.Series, labels: Mapping[Any, str]) -> pd.Series:
    """In the order of their codes, under their labels. Words are categorical already."""
    if not labels and not any(map(is_value, column.dropna().unique())):
        return column
    groups = column.astype("category")
    names = [labels.get(code, level(code)) for code in groups.cat.categories]
    if len(set(names)) < len(names):
        names = [f"{name} ({level(code)})" for name, code in zip(names, groups.cat.categories)]
    return groups.cat.rename_categories(names)


def _lines(given: Any) -> set[int]:
    if not all(str(line).isdecimal() for line in as_list(given)):
        typed = ", ".join(map(repr, as_list(given)))
        raise DataError(
            "Give lines by their numbers, such as ",
            PythonOnly(f"[12, 13], not {given!r}.", f"12, 13, and not {typed}."),
        )
    return set(map(int, as_list(given)))
