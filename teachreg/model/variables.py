"""A column of the user's table, as numbers or as categories, now and for new rows later."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import normalize

import pandas as pd

from teachreg.boundary.arithmetic import Given
from teachreg.boundary.columns import Named, brief, numbers, remedy_for
from teachreg.boundary.dates import Clock
from teachreg.boundary.limits import MOST_COLUMNS
from teachreg.boundary.numerals import is_value
from teachreg.errors import DataError
from teachreg.markup import listed, suggestion

_NO, _YES = Given(0), Given(1)


@dataclass(frozen=True)
class Measured:
    name: str
    clock: Clock | None
    low: Decimal
    high: Decimal

    def values(self, column: pd.Series) -> Named:
        return numbers(self.clock.days(column) if self.clock else column)


@dataclass(frozen=True)
class Categorical:
    """`spellings` maps each way of writing a level to the level. The first is the baseline."""

    name: str
    levels: list[Hashable]
    spellings: dict[Hashable, Hashable]

    def dummies(self, column: pd.Series, with_baseline: bool) -> list[Named]:
        found = [self._level(cell) for cell in column.tolist()]
        return [
            Named([_YES if each == level else _NO for each in found], f"{self.name}[{level}]")
            for level in self.levels[0 if with_baseline else 1 :]
        ]

    def _level(self, cell: Hashable) -> Hashable:
        for spelling in (cell, _loosely(cell)):
            if spelling in self.spellings:
                return self.spellings[spelling]
        raise DataError(
            f"{self.name} has no level {brief(cell)} in the data that the model was fitted to. "
            + suggestion(cell, self.levels)
        )


Variable = Measured | Categorical


def read_variable(column: pd.Series, notes: list[str]) -> tuple[Variable, Named | None]:
    """What kind of variable a column with no gaps is and, if it is measured, its numbers."""
    name = str(column.name)
    if isinstance(column.dtype, pd.CategoricalDtype):
        return _declared_categories(name, column, notes), None
    if pd.api.types.infer_dtype(column) == "string":
        _refuse_numbers_as_text(name, column)
        return _text_categories(name, column, notes), None
    if clock := Clock.of(column):
        notes.append(clock.note(name))
    values = numbers(clock.days(column) if clock else column)
    return Measured(name, clock, min(values), max(values)), values


def _refuse_numbers_as_text(name: str, column: pd.Series) -> None:
    is_number = {text: is_value(text) for text in column.unique()}
    numeric = column.map(is_number).astype(bool)
    # Counting distinct values too catches a column in which one code for missing fills most rows.
    if 2 * numeric.sum() < len(column) and 2 * sum(is_number.values()) <= len(is_number):
        return
    as_groups = (
        f"If they are groups, read the file with categories={[name]}, "
        f'or use data[{name!r}].astype("category").'
    )
    if numeric.all():
        raise DataError(
            f"{name} holds numbers, dates or times stored as text, such as "
            f"{brief(column.iloc[0])}. Write them plainly and in one unit, or convert them with "
            f"pd.to_numeric or pd.to_datetime. {as_groups}"
        )
    position = int(numeric.to_numpy().argmin())
    text = column.iloc[position]
    raise DataError(
        f"{name} holds the text {brief(text)} in row {column.index[position]}, among numbers. "
        f"{remedy_for(text)} {as_groups}"
    )


def _declared_categories(name: str, column: pd.Series, notes: list[str]) -> Categorical:
    levels = list(column.cat.remove_unused_categories().cat.categories)
    _refuse_level_count(name, levels)
    for alike in _alike(levels):
        if len(alike) > 1:
            notes.append(f"In {name}, {listed(map(repr, alike))} are separate levels, as declared.")
    return Categorical(name, levels, {level: level for level in levels})


def _text_categories(name: str, column: pd.Series, notes: list[str]) -> Categorical:
    counts = Counter(column.tolist())
    groups = _alike([text for text, _ in counts.most_common()])
    _refuse_level_count(name, groups)
    spellings: dict[Hashable, Hashable] = {}
    for alike in groups:
        level = " ".join(str(alike[0]).split())
        if not level:
            raise DataError(
                f"{name} is blank text in row {(column == alike[0]).idxmax()}. "
                "Fill it in, or make it missing."
            )
        # Short codes such as Aa and AA can differ by case on purpose.
        if len(level) <= 2 and len({str(text).strip() for text in alike}) > 1:
            raise DataError(
                f"{name} has the levels {listed(map(repr, alike))}, which differ only in case. "
                "Spell them alike or, if they are different, "
                f'use data[{name!r}].astype("category").'
            )
        if len(alike) > 1:
            notes.append(f"In {name}, {listed(map(repr, alike))} were counted as one level.")
        spellings[_loosely(level)] = level
    return Categorical(name, sorted(spellings.values(), key=lambda s: str(_loosely(s))), spellings)


def _refuse_level_count(name: str, levels: list) -> None:
    if len(levels) > MOST_COLUMNS:
        raise DataError(
            f"{name} has {len(levels):,} different values, and each would need a column; the limit "
            f"is {MOST_COLUMNS}. If it is a name or an ID, leave it out of the model."
        )
    if len(levels) < 2:
        raise DataError(f"{name} is the same for every case, so it cannot predict. Leave it out.")


def _alike(levels: list[Hashable]) -> list[list[Hashable]]:
    groups: dict[Hashable, list[Hashable]] = {}
    for level in levels:
        groups.setdefault(_loosely(level), []).append(level)
    return list(groups.values())


def _loosely(level: Hashable) -> Hashable:
    return (
        level
        if not isinstance(level, str)
        else " ".join(normalize("NFKC", level).split()).casefold().removesuffix(".")
    )
