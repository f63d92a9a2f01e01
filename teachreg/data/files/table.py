"""Turn a file into a DataFrame, and record the decisions that were made in reading it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.core.numerals import is_value
from teachreg.data.decisions import Decisions
from teachreg.data.files import grids
from teachreg.data.files.column_parser import ColumnParser
from teachreg.data.files.header import extract_header
from teachreg.data.files.recoding import (
    apply_missing,
    apply_recode,
    as_list,
    code_text,
    columns_named,
)
from teachreg.data.files.total_rows import summary_lines
from teachreg.errors import DataError, PythonOnly
from teachreg.formatting.dataframes import AnnotatedDataFrame
from teachreg.formatting.phrases import listed, unknown_name_message
from teachreg.progress_bar import progress

_ID = re.compile(r"(.*[ _])?(id|no\.?|number|#|case|row|obs|subject|participant)|column 1", re.I)


def read_table(
    path: Any, missing: Any, recode: Any, categories: Any, numbers: Any, **layout: Any
) -> Any:
    """Do the work of `read_data`. `layout` holds its other arguments."""
    file, decisions = grids.checked_path(path), Decisions()
    missing, categories, numbers = map(as_list, (missing, categories, numbers))
    declared = [*categories, *numbers, *columns_named(missing, recode)]
    if file.suffix.lower() in grids.STATISTICS_FILES:
        from teachreg.data.files import spss_stata

        if as_list(layout["names"]):
            raise DataError(f"{file.name} names its own columns. Give no names for it.")
        table, labels, nominal = spss_stata.read(file)
        table.index += 1
        if (is_empty := table.isna().all(axis=1)).any():
            _note_empty(list(table.index[is_empty]), decisions)
            table = table[~is_empty]
        apply_recode(table, recode, decisions)
    else:
        table = _from_cells(file, missing, recode, categories, numbers, decisions, **layout)
        labels, nominal = {}, []
    table = AnnotatedDataFrame(table)
    for name in declared:
        if name not in table.columns:
            raise DataError(unknown_name_message("column", name, table))
    apply_missing(table, missing, decisions, None)
    for name in list(table.columns):
        column = table[name]
        is_labelled = name in labels and column.dropna().isin(list(labels[name])).all()
        if name in categories:
            table[name] = _as_groups(column, labels.get(name, {}))
        elif is_labelled and name in nominal and name not in numbers:
            table[name] = _as_groups(column, labels[name])
            decisions.add(name, "In {}, the codes were taken as groups, as the file declares.")
            decisions.codes[name] = dict(zip(table[name].dropna(), column.dropna()))
        elif is_labelled and column.dtype.kind in "if":
            decisions.add(name, "In {}, the labelled codes were taken as numbers.")
    table.attrs.update(
        notes=decisions.about(list(table)), decisions=vars(decisions), numbers=numbers
    )
    return table


def _note_empty(rows: list[int], decisions: Decisions) -> None:
    which = f"rows {listed(rows)}, which are" if rows[1:] else f"row {rows[0]}, which is"
    decisions.general.append(f"Left out {which} empty in the file. The others keep their numbers.")


def _from_cells(
    file: Path,
    missing: list[Any],
    recode: Any,
    categories: list[str],
    numbers: list[str],
    decisions: Decisions,
    **layout: Any,
) -> pd.DataFrame:
    """Read a text file or a workbook, leaving out titles, remarks and totals."""
    if layout["decimal"] not in (None, ".", ","):
        raise DataError(f'decimal should be "." or ",", not {layout["decimal"]!r}.')
    if (mark := layout["separator"]) is not None and not (isinstance(mark, str) and len(mark) == 1):
        raise DataError(f'separator should be one character, such as ";" or "\\t", not {mark!r}.')
    grid = grids.read_cells(file, layout["sheet"], layout["separator"], layout["encoding"])
    keep, skip = _line_numbers(layout["keep_lines"]), _line_numbers(layout["skip_lines"])
    grid.leave_out(skip, "as asked")
    names = extract_header(grid, layout["header_row"], keep, as_list(layout["names"]))
    cells = pd.DataFrame.from_dict(grid.rows, orient="index", columns=names, dtype=object)
    decisions.empty = [name for name in cells.columns if (cells[name] == "").all()]
    cells = cells.drop(columns=decisions.empty)
    as_written = cells.copy() if missing or recode else cells
    # Before the columns are read, so that a code such as ? does not make one a column of words.
    recoded_values = apply_recode(cells, recode, decisions, blank="")
    apply_missing(cells, missing, decisions, "")

    def read(cells: pd.DataFrame) -> tuple[pd.DataFrame, ColumnParser]:
        lists = {name: cells[name].tolist() for name in cells.columns}
        parser = ColumnParser(
            lists, grid.separator, layout["decimal"], layout["day_first"], grid.text, recoded_values
        )
        names = progress(cells.columns, f"Reading {file.name}", "columns")
        columns = {name: parser.column(name, name in categories, name in numbers) for name in names}
        return pd.DataFrame(columns).set_axis(cells.index), parser

    table, parser = read(cells)
    if summaries := _summaries(as_written, table, keep, skip):
        grid.leave_out(summaries, "as a total or summary of other rows")
        table, parser = read(cells.drop(index=summaries))
    decisions.general, decisions.sheets = grid.notes, grid.sheets
    for name, notes in parser.notes.items():
        for note in notes:
            decisions.add(name, note)
    decisions.doubtful, decisions.unknown_units = parser.doubtful, parser.unknown_units
    if not (empty := grid.empty_cases()) or _has_consecutive_ids(table):
        return table.set_axis(pd.RangeIndex(1, len(table) + 1))
    rows = pd.Series(range(1, len(table) + len(empty) + 1), sorted([*table.index, *empty]))
    _note_empty(list(rows[empty]), decisions)
    return table.set_axis(rows[table.index].to_numpy())


def _has_consecutive_ids(table: pd.DataFrame) -> bool:
    """Whether the first column is an ID that runs 1, 2, 3, so that no empty line is a case."""
    is_id = _ID.fullmatch(table.columns[0])
    return bool(is_id) and table.iloc[:, 0].tolist() == list(range(1, len(table) + 1))


def _summaries(cells: pd.DataFrame, table: Any, keep: set[int], skip: set[int]) -> list[int]:
    """Return the lines that are totals. `table` is `cells` converted, and both index by line."""
    amounts = table.select_dtypes(exclude=["datetime", "timedelta", "boolean"])
    values = amounts.apply(pd.to_numeric, errors="coerce").to_numpy(dtype=float)
    is_text = [pd.api.types.is_string_dtype(kind) for kind in table.dtypes]
    return summary_lines(cells.index.to_numpy(), cells.to_numpy(), values, is_text, keep, skip)


def _as_groups(column: pd.Series, labels: Mapping[Any, str]) -> pd.Series:
    """Make a column of codes categorical, named by their labels. Words are left as they are."""
    if not labels and not any(map(is_value, column.dropna().unique())):
        return column
    groups = column.astype("category")
    names = [labels.get(code, code_text(code)) for code in groups.cat.categories]
    if len(set(names)) < len(names):
        names = [f"{name} ({code_text(code)})" for name, code in zip(names, groups.cat.categories)]
    return groups.cat.rename_categories(names)


def _line_numbers(given: Any) -> set[int]:
    """Check the value of `skip_lines` or `keep_lines`, and return it as a set."""
    if not all(str(line).isdecimal() for line in as_list(given)):
        typed = ", ".join(map(repr, as_list(given)))
        raise DataError(
            "Give lines by their numbers, such as ",
            PythonOnly(f"[12, 13], not {given!r}.", f"12, 13, and not {typed}."),
        )
    return set(map(int, as_list(given)))
