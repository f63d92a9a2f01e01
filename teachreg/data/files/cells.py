"""Deciding what each column of cells holds: numbers, dates, yes and no, or text."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

import pandas as pd

from teachreg.data.files import calendars, numerals
from teachreg.errors import DataError
from teachreg.progress import Progress

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "#null!", "."}
# In a column of words these may be real answers.
MISSING_AMONG_NUMBERS = MISSING | {
    "none",
    "missing",
    "n.a.",
    "nat",
    "-",
    "--",
    "–",
    "—",
    "..",
    "\\n",
}
_TRUTHS = {"true": True, "false": False}


def looks_like_a_value(cell: Any) -> bool:
    return not isinstance(cell, str) or bool(numerals.readings(cell)) or calendars.is_date(cell)


class Reading:
    """One file's columns. They are read together, because one can show the others' decimal mark."""

    def __init__(
        self,
        cells: Mapping[str, list[Any]],
        missing: list[Any],
        decimal: str | None,
        day_first: bool | None,
        separator: str,
        notes: list[str],
    ) -> None:
        self.cells, self.decimal, self.day_first = cells, decimal, day_first
        self.separator, self.notes = separator, notes
        self.codes = {str(code).strip().casefold() for code in missing}
        self.number_codes = {numerals.readings(code).get(".") for code in self.codes} - {None}
        self.spelt = {}
        with Progress("Reading") as progress:
            for name, column in cells.items():
                progress.say(f"column {name}")
                self.spelt[name] = {
                    c: numerals.readings(c) for c in dict.fromkeys(column) if isinstance(c, str)
                }
        self.marks = {name: _marks_shown(found.values()) for name, found in self.spelt.items()}

    def column(self, name: str) -> pd.Series:
        cells, spelt = self.cells[name], self.spelt[name]
        absent = self.codes | MISSING_AMONG_NUMBERS
        texts = [text for text in spelt if text.casefold() not in absent]
        numbers = [text for text in texts if spelt[text]]
        dates = [text for text in texts if not spelt[text] and calendars.is_date(text)]
        native = {cell for cell in cells if not isinstance(cell, str)}
        values: dict[Any, Any]
        if texts and all(text.casefold() in _TRUTHS for text in texts):
            values = {text: _TRUTHS[text.casefold()] for text in texts}
        elif 2 * (len(numbers) + len(dates)) + len(native) < len(texts) - len(native):
            absent = self.codes | MISSING
            return pd.Series([None if str(c).casefold() in absent else str(c) for c in cells])
        else:
            values = {
                **self._numbers(name, numbers),
                **calendars.dates(name, dates, self.day_first),
            }
        values |= {text: None for text in spelt if text.casefold() in absent}
        read = (values.get(cell, cell) for cell in cells)
        return _typed([None if value in self.number_codes else value for value in read])

    def _numbers(self, name: str, texts: list[str]) -> dict[str, Any]:
        spelt = self.spelt[name]
        mark = self._mark(name, [text for text in texts if len(set(spelt[text].values())) > 1])
        units = Counter(map(numerals.unit, texts))
        usual = units.most_common(1)[0][0] if units else ""
        if usual == "%":
            self.notes.append(
                f"{name} holds percentages, which were read as proportions: 5% is 0.05."
            )
        # A value in another style stays text, and a model that uses the column will point to it.
        allowed = {usual} if usual in ("", "%") else {usual, ""}
        return {
            t: spelt[t][mark] for t in texts if mark in spelt[t] and numerals.unit(t) in allowed
        }

    def _mark(self, name: str, doubtful: list[str]) -> str:
        own = self.marks[name]
        if own and not (self.decimal and doubtful):
            return own.most_common(1)[0][0]
        if self.decimal or not doubtful:
            return self.decimal or "."
        elsewhere = set().union(*self.marks.values())
        if len(elsewhere) == 1:
            return elsewhere.pop()
        if not elsewhere and self.separator != ";" and not any("," in text for text in doubtful):
            return "."
        both = self.spelt[name][doubtful[0]]
        raise DataError(
            f"In {name}, {doubtful[0]} could be {both['.']} or {both[',']}. Say which with "
            f'decimal="." for the first, or decimal="," for the second.'
        )


def _marks_shown(readings: Iterable[dict[str, Any]]) -> Counter[str]:
    """How many values can be read with only one of the two marks. Words show nothing."""
    readings = list(readings)
    if 2 * sum(map(bool, readings)) < len(readings):
        return Counter()
    return Counter(next(iter(found)) for found in readings if len(found) == 1)


def _typed(values: list[Any]) -> pd.Series:
    present = [value for value in values if value is not None]
    if present and all(isinstance(value, date) for value in present):
        return pd.Series(pd.to_datetime(values)).dt.as_unit("us")
    if present and all(isinstance(value, bool) for value in present):
        return pd.Series(values, dtype="boolean")
    column = pd.Series(values, dtype=None if present else float)
    # A spreadsheet may write 62 as 62.0.
    is_whole = column.dtype == float and (column % 1 == 0).all() and column.abs().max() < 2**53
    return column.astype("int64") if is_whole else column
