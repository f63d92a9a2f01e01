"""Turn a file's bytes into a `DataTable`, and record the decisions that were made on the way."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePath
from types import NoneType
from typing import Any

from teachreg.core.numerals import is_value
from teachreg.data.decisions import Decisions
from teachreg.data.files import grids, spss_stata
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
from teachreg.data.table import DataTable
from teachreg.errors import DataError, PythonOnly
from teachreg.formatting.phrases import listed, unknown_name_message
from teachreg.progress_bar import progress

_ID = re.compile(r"(.*[ _])?(id|no\.?|number|#|case|row|obs|subject|participant)|column 1", re.I)
Columns = dict[str, list[Any]]


@dataclass
class ReadOptions:
    """The arguments of `read_data`, checked, with a list wherever one value may stand for one."""

    missing: Any = ()
    recode: Any = None
    names: Any = ()
    categories: Any = ()
    numbers: Any = ()
    sheet: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    day_first: bool | None = None
    header_row: int | None = None
    skip_lines: Any = ()
    keep_lines: Any = ()

    def __post_init__(self) -> None:
        self.missing, self.names = as_list(self.missing), as_list(self.names)
        self.categories, self.numbers = as_list(self.categories), as_list(self.numbers)
        self.declared = [*self.categories, *self.numbers, *columns_named(self.missing, self.recode)]
        if self.decimal not in (None, ".", ","):
            raise DataError(f'decimal should be "." or ",", not {self.decimal!r}.')
        if (mark := self.separator) is not None and not (isinstance(mark, str) and len(mark) == 1):
            raise DataError(
                f'separator should be one character, such as ";" or "\\t", not {mark!r}.'
            )
        self.keep_lines = _line_numbers(self.keep_lines)
        self.skip_lines = _line_numbers(self.skip_lines)


def read_table(name: str, content: bytes, **options: Any) -> DataTable:
    """Read a file's bytes. Its name gives its kind, and the options are those of `read_data`."""
    asked = ReadOptions(**options)
    grids.refuse_too_many_bytes(name, len(content))
    if PurePath(name).suffix.lower() in grids.STATISTICS_FILES:
        return _from_statistics_file(name, content, asked)
    grid = grids.read_cells(name, content, asked.sheet, asked.separator, asked.encoding)
    grid.leave_out(asked.skip_lines, "as asked")
    names = extract_header(grid, asked.header_row, asked.keep_lines, asked.names)
    return table_from_grid(grid, names, asked)


def table_from_grid(grid: grids.Grid, names: list[str], asked: ReadOptions) -> DataTable:
    """Convert a grid whose header has been removed, leaving out its totals."""
    decisions = Decisions()
    written = dict(zip(names, map(list, zip(*grid.rows.values()))))
    decisions.empty = [name for name, cells in written.items() if all(c == "" for c in cells)]
    written = {name: cells for name, cells in written.items() if name not in decisions.empty}
    # Before the columns are read, so that a code such as ? does not make one a column of words.
    cells = dict(written)
    recoded_values = apply_recode(cells, asked.recode, decisions, blank="")
    apply_missing(cells, asked.missing, decisions, "")

    def read(cells: Columns) -> tuple[Columns, ColumnParser]:
        parser = ColumnParser(
            cells, grid.separator, asked.decimal, asked.day_first, grid.text, recoded_values
        )
        names = progress(cells, f"Reading {grid.name}", "columns")
        return {
            n: parser.column(n, n in asked.categories, n in asked.numbers) for n in names
        }, parser

    columns, parser = read(cells)
    if summaries := summary_lines(grid, written, columns, asked.keep_lines, asked.skip_lines):
        cases = [at for at, line in enumerate(grid.rows) if line not in summaries]
        grid.leave_out(summaries, "as a total or summary of other rows")
        columns, parser = read({name: [each[at] for at in cases] for name, each in cells.items()})
    decisions.general, decisions.sheets = grid.notes, grid.sheets
    for name, notes in parser.notes.items():
        for note in notes:
            decisions.add(name, note)
    decisions.doubtful, decisions.unknown_units = parser.doubtful, parser.unknown_units
    labels: Any = range(1, len(grid.rows) + 1)
    if (empty := grid.empty_cases()) and not _has_consecutive_ids(columns):
        rows = {line: row for row, line in enumerate(sorted([*grid.rows, *empty]), start=1)}
        _note_empty([rows[line] for line in empty], decisions, grid.is_file)
        labels = [rows[line] for line in grid.rows]
    return _as_declared(DataTable(columns, labels, decisions=decisions), asked, {}, [])


def _from_statistics_file(name: str, content: bytes, asked: ReadOptions) -> DataTable:
    if asked.names:
        raise DataError(f"{name} names its own columns. Give no names for it.")
    columns, value_labels, nominal = spss_stata.read(name, content)
    table = DataTable(columns, range(1, max(map(len, columns.values()), default=0) + 1))
    empty = list(range(len(table)))
    for cells in columns.values():
        empty = [at for at in empty if cells[at] is None]
    if empty:
        _note_empty([at + 1 for at in empty], table.decisions, True)
        table = table.at(sorted(set(range(len(table))).difference(empty)))
    apply_recode(table.columns, asked.recode, table.decisions)
    return _as_declared(table, asked, value_labels, nominal)


def _as_declared(
    table: DataTable, asked: ReadOptions, value_labels: Mapping[str, Any], nominal: list[str]
) -> DataTable:
    """Apply the codes for missing and the groupings that the user or the file declares."""
    columns, decisions = table.columns, table.decisions
    for name in asked.declared:
        if name not in columns:
            raise DataError(unknown_name_message("column", name, columns))
    apply_missing(columns, asked.missing, decisions, None)
    for name, column in columns.items():
        labels = value_labels.get(name, {})
        is_labelled = name in value_labels and {None, *labels}.issuperset(column)
        is_nominal = is_labelled and name in nominal and name not in asked.numbers
        if name in asked.categories or is_nominal:
            if groups := _group_names(column, labels):
                columns[name] = list(map(groups.get, column))
                table.levels[name] = list(groups.values())
            if name not in asked.categories:
                decisions.add(name, "In {}, the codes were taken as groups, as the file declares.")
                decisions.codes[name] = {str(level): code for code, level in groups.items()}
        elif is_labelled and {int, float, NoneType}.issuperset(map(type, column)):
            decisions.add(name, "In {}, the labelled codes were taken as numbers.")
    return replace(table, numbers=asked.numbers)


def _note_empty(rows: list[int], decisions: Decisions, is_file: bool) -> None:
    which = f"rows {listed(rows)}, which are" if rows[1:] else f"row {rows[0]}, which is"
    where = " in the file" if is_file else ""
    decisions.general.append(f"Left out {which} empty{where}. The others keep their numbers.")


def _has_consecutive_ids(columns: Columns) -> bool:
    """Whether the first column is an ID that runs 1, 2, 3, so that no empty line is a case."""
    name, cells = next(iter(columns.items()))
    return bool(_ID.fullmatch(name)) and cells == list(range(1, len(cells) + 1))


def _group_names(column: list[Any], labels: Mapping[Any, str]) -> dict[Any, Hashable]:
    """Name each of a column's codes, in rising order. A column of words needs no names."""
    codes = sorted(set(column) - {None}, key=lambda code: (isinstance(code, str), code))
    if not labels and not any(map(is_value, codes)):
        return {}
    names = [labels.get(code, code_text(code)) for code in codes]
    if len(set(names)) < len(names):
        names = [f"{name} ({code_text(code)})" for name, code in zip(names, codes)]
    return dict(zip(codes, names))


def _line_numbers(given: Any) -> set[int]:
    """Check the value of `skip_lines` or `keep_lines`, and return it as a set."""
    if not all(str(line).isdecimal() for line in as_list(given)):
        typed = ", ".join(map(repr, as_list(given)))
        raise DataError(
            "Give lines by their numbers, such as ",
            PythonOnly(f"[12, 13], not {given!r}.", f"12, 13, and not {typed}."),
        )
    return set(map(int, as_list(given)))
