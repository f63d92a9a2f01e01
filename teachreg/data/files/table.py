"""From a file's cells to a table, with a record of what was decided on the way."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.core.columns import is_sequence
from teachreg.core.numerals import is_value, numeral
from teachreg.data.decisions import Decisions
from teachreg.data.files import grids
from teachreg.data.files.cells import Reading
from teachreg.data.files.headings import names_and_body
from teachreg.data.files.summaries import summary_lines
from teachreg.errors import DataError
from teachreg.present.frames import NotedTable
from teachreg.present.words import listed, not_among
from teachreg.progress import progress


def table_from(path: Any, missing: Any, categories: Any, numbers: Any, **layout: Any) -> Any:
    file, decided = grids.checked_path(path), Decisions()
    labels: dict[str, dict[Any, str]] = {}
    nominal: list[str] = []
    if file.suffix.lower() in grids.PACKAGES:
        from teachreg.data.files import packages

        table, labels, nominal = packages.read(file)
    else:
        table = _from_cells(file, missing, _as_list(categories), decided, **layout)
    table = NotedTable(table).set_axis(pd.RangeIndex(1, len(table) + 1))
    categories, numbers = _as_list(categories), _as_list(numbers)
    with_codes = [name for each in _as_list(missing) if isinstance(each, Mapping) for name in each]
    for name in (*categories, *numbers, *with_codes):
        if name not in table.columns:
            raise DataError(not_among("column", name, table))
    for name in list(table.columns):
        column = table[name]
        if (is_code := _is_code(column, _codes(missing, name))).any():
            decided.add(name, _code_note(column[is_code]))
            table[name] = column = column.mask(is_code)
        is_labelled = name in labels and column.dropna().isin(list(labels[name])).all()
        if name in categories:
            table[name] = _as_groups(column, labels.get(name, {}))
        elif is_labelled and name in nominal and name not in numbers:
            table[name] = _as_groups(column, labels[name])
            decided.add(name, "In {}, the codes were taken as groups, as the file declares.")
            decided.codes[name] = dict(zip(table[name].dropna(), column.dropna()))
        elif is_labelled and column.dtype.kind in "if":
            decided.add(name, "In {}, the labelled codes were taken as numbers.")
    table.attrs = {
        "notes": decided.about(list(table)),
        "decisions": vars(decided),
        "numbers": numbers,
    }
    return table


def _from_cells(
    file: Path, missing: Any, categories: list[str], decided: Decisions, **layout: Any
) -> pd.DataFrame:
    if layout["decimal"] not in (None, ".", ","):
        raise DataError(f'decimal should be "." or ",", not {layout["decimal"]!r}.')
    if (mark := layout["separator"]) is not None and not (isinstance(mark, str) and len(mark) == 1):
        raise DataError(f'separator should be one character, such as ";" or "\\t", not {mark!r}.')
    grid = grids.read_cells(file, layout["sheet"], layout["separator"], layout["encoding"])
    keep, skip = _lines(layout["keep_lines"]), _lines(layout["skip_lines"]) & set(grid.rows)
    if skip == set(grid.rows):
        raise DataError("skip_lines leaves nothing to read. Skip fewer lines.")
    grid.rows = {line: row for line, row in grid.rows.items() if line not in skip}
    names, body = names_and_body(grid, layout["header_row"], keep)
    cells = pd.DataFrame(list(body.values()), index=list(body), columns=names, dtype=object)
    decided.empty = [name for name in names if (cells[name] == "").all()]
    cells = cells.drop(columns=decided.empty)
    for name in cells.columns:
        # Before the column is read, so that a code such as ? does not make it a column of words.
        if (is_code := _is_code(cells[name], _codes(missing, name))).any():
            decided.add(name, _code_note(cells[name][is_code]))
            cells[name] = cells[name].mask(is_code, "")

    def read(cells: pd.DataFrame) -> tuple[pd.DataFrame, Reading]:
        reading = Reading(cells, grid.separator, layout["decimal"], layout["day_first"])
        names = progress(cells.columns, f"Reading {file.name}", "columns")
        columns = {name: reading.column(name, name in categories) for name in names}
        return pd.DataFrame(columns).set_axis(cells.index), reading

    table, reading = read(cells)
    if summaries := summary_lines(cells, table, keep):
        table, reading = read(cells.drop(index=summaries))
    for lines, why in (
        (sorted(skip), "as asked"),
        (summaries, "as a total or summary of other rows"),
    ):
        if lines:
            which = f"{'lines' if lines[1:] else 'line'} {listed(lines)}"
            grid.notes.append(f"Left out {which} of the file, {why}.")
    decided.general, decided.sheets = grid.notes, grid.sheets
    for name, notes in reading.notes.items():
        for note in notes:
            decided.add(name, note)
    return table


def _codes(missing: Any, name: str) -> set[Any]:
    """The codes for this column, as text and as numbers."""
    lists = (
        each.get(name, ()) if isinstance(each, Mapping) else each for each in _as_list(missing)
    )
    texts = {str(code).strip().casefold() for codes in lists for code in _as_list(codes)} - {""}
    read = (numeral(text) for text in texts)
    return texts | {each.values.get(".", "") for each in read if each and not each.unit} - {""}


def _is_code(column: pd.Series, codes: set[Any]) -> pd.Series:
    cells = column.dropna().unique() if codes and column.dtype != "boolean" else []
    return column.isin([c for c in cells if (c.casefold() if isinstance(c, str) else c) in codes])


def _code_note(cells: pd.Series) -> str:
    return f"In {{}}, {listed(map(_level, cells.unique()))} stood for no answer."


def _as_groups(column: pd.Series, labels: Mapping[Any, str]) -> pd.Series:
    """In the order of their codes, under their labels. Words are categorical already."""
    is_text = pd.api.types.infer_dtype(column) == "string"
    if is_text and not labels and not any(map(is_value, column.dropna().unique())):
        return column
    groups = column.astype("category")
    names = [labels.get(code, _level(code)) for code in groups.cat.categories]
    if len(set(names)) < len(names):
        names = [f"{name} ({_level(code)})" for name, code in zip(names, groups.cat.categories)]
    return groups.cat.rename_categories(names)


def _level(code: Any) -> str:
    return str(code).removesuffix(".0")


def _lines(given: Any) -> set[int]:
    if not all(str(line).isdecimal() for line in _as_list(given)):
        raise DataError(f"Give lines by their numbers, such as [12, 13], not {given!r}.")
    return set(map(int, _as_list(given)))


def _as_list(values: Any) -> list[Any]:
    return list(values) if is_sequence(values) or isinstance(values, set) else [values]
