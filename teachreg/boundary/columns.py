"""Lists, arrays and Series become columns of exact numbers, or a DataError says why not."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
import pandas as pd

from teachreg.boundary.arithmetic import EXACT, Given
from teachreg.boundary.dates import Clock
from teachreg.boundary.numerals import holds_a_value
from teachreg.errors import DataError
from teachreg.markup import counted, listed

_WITH_DECIMALS, _WHOLE = (float, np.floating, Decimal), (int, np.integer, np.bool_)


class Named(list[Any]):
    """A column that remembers what the user calls it."""

    def __init__(self, values: Iterable[Any], name: str, place: int | None = None) -> None:
        super().__init__(values)
        self.name = name
        self.place = place


class Several(tuple[Named, ...]):
    """Predictors side by side, each `n` long. There may be none."""

    n: int

    @staticmethod
    def of(columns: Sequence[Named], n: int) -> "Several | Named":
        """One predictor stands alone, so that it gets the one-predictor formulas."""
        if len(columns) == 1:
            return columns[0]
        several = Several(columns)
        several.n = n
        return several


@dataclass
class Cases:
    """Which of the user's rows are in use, and what they should be told."""

    rows: pd.Index
    used: np.ndarray
    notes: list[str] = field(default_factory=list)

    @classmethod
    def complete(cls, columns: Sequence[pd.Series]) -> "Cases":
        """The rows that have a value in every column."""
        cases = cls(columns[0].index, np.ones(len(columns[0]), dtype=bool))
        gaps = {str(column.name): column.isna().to_numpy() for column in columns}
        names = [name for name, gap in gaps.items() if gap.any()]
        cases.leave_out(np.any(list(gaps.values()), axis=0), f"a missing value in {listed(names)}")
        return cases

    @property
    def labels(self) -> pd.Index:
        return self.rows if self.used.all() else self.rows[self.used]

    def leave_out(self, unwanted: np.ndarray, reason: str) -> None:
        if (dropped := unwanted & self.used).any():
            rows = self.rows[dropped]
            self.notes.append(
                f"Left out {counted(len(rows), 'row')} with {reason}: {listed(rows)}."
            )
            self.used = self.used & ~dropped

    def keep(self, column: pd.Series) -> pd.Series:
        return column if self.used.all() else column[self.used]

    def numbers(self, column: pd.Series) -> Named:
        """The rows in use as exact numbers, with dates counted in days."""
        column = self.keep(column)
        if clock := Clock.of(column):
            self.notes.append(clock.note(column.name))
            column = clock.days(column)
        return numbers(column)


def aligned(sequences: Sequence[tuple[str, Any]]) -> list[pd.Series]:
    """Series with one index: that of the user's own Series, or else numbered from 1."""
    columns = [_series(values, name) for name, values in sequences]
    first = columns[0]
    for column in columns[1:]:
        if len(column) != len(first):
            raise DataError(
                f"{first.name} has {counted(len(first), 'value')} but {column.name} has "
                f"{len(column):,}. Give one value of each for every case."
            )
    labelled = [
        column for column, (_, values) in zip(columns, sequences) if isinstance(values, pd.Series)
    ]
    for column in labelled[1:]:
        if not column.index.equals(labelled[0].index):
            raise DataError(
                f"{labelled[0].name} and {column.name} have different row labels, so it is not "
                "clear which values belong together. Take both from one table, or pass lists."
            )
    rows = labelled[0].index if labelled else pd.RangeIndex(1, len(first) + 1)
    for column in columns:
        column.index = rows
    return columns


def position_of(case: Any, labels: pd.Index) -> int:
    """Where the row with this label stands."""
    found = [position for position, label in enumerate(labels) if label == case]
    if len(found) > 1:
        raise DataError(f"Several rows are labelled {brief(case)}. Give each row its own label.")
    if not found:
        raise DataError(f"No row in use is labelled {brief(case)}. The rows are {listed(labels)}.")
    return found[0]


def side_by_side(table: Any) -> dict[str, Any] | None:
    """The columns of a table, or of a list of columns. None for anything else."""
    if isinstance(table, pd.DataFrame):
        return {f"x{j}": table.iloc[:, j - 1] for j in range(1, table.shape[1] + 1)}
    if isinstance(table, np.ndarray) and table.ndim == 2:
        table = list(table.T)
    if isinstance(table, list | tuple) and table and all(map(is_sequence, table)):
        return {f"x{j}": column for j, column in enumerate(table, start=1)}
    return None


def is_sequence(values: Any) -> bool:
    unordered_or_text = isinstance(values, str | bytes | Mapping | Set)
    return isinstance(values, Iterable) and not unordered_or_text and getattr(values, "ndim", 1) > 0


def _series(values: Any, name: str) -> pd.Series:
    if not is_sequence(values):
        raise DataError(
            f"{name} should be a column of numbers, such as [1, 2, 3], not {brief(values)}."
        )
    if getattr(values, "ndim", 1) > 1:
        raise DataError(f"{name} should be one column of numbers, not a table. Choose a column.")
    if getattr(values, "name", None) is not None:
        name = str(values.name)
    if hasattr(values, "dtype"):
        return pd.Series(values, name=name)
    # As objects, so that a gap does not turn large whole numbers into floats.
    return pd.Series(list(values), name=name, dtype=object)


def brief(value: object) -> str:
    text = repr(value.item() if isinstance(value, np.generic) else value)
    return text if len(text) <= 40 else text[:37] + "..."


def exact(value: Any) -> Given | None:
    """The number that a value's shortest text spells, or None if it is no number."""
    if isinstance(value, _WITH_DECIMALS):
        return Given(str(value))
    if isinstance(value, _WHOLE):
        return Given(int(value))
    if isinstance(value, Fraction):
        return Given(EXACT.divide(value.numerator, value.denominator))
    return None


def numbers(column: pd.Series) -> Named:
    """A column with no gaps, as exact numbers."""
    # tolist() would widen a 32-bit 0.1 to 0.10000000149.
    narrow = column.dtype.kind == "f" and getattr(column.dtype, "itemsize", 8) < 8
    cells = list(column.to_numpy()) if narrow else column.tolist()
    if column.dtype == float and np.isfinite(column.to_numpy()).all():
        return Named(map(Given, map(repr, cells)), str(column.name))
    values = Named(map(exact, cells), str(column.name))
    for position, value in enumerate(values):
        if value is None or not value.is_finite():
            raise _not_a_number(column.name, column.index[position], cells[position])
    return values


def _not_a_number(name: Hashable, row: Hashable, cell: object) -> DataError:
    if exact(cell) is not None:
        return DataError(
            f"{name} is infinite in row {row}. Correct that value, or make it missing."
        )
    held = f"the text {brief(cell)}" if isinstance(cell, str) else brief(cell)
    return DataError(
        f"{name} holds {held} in row {row}, where a number should be. {remedy_for(cell)}"
    )


def remedy_for(cell: object) -> str:
    """A cell such as <5 or 3 kg is somebody's answer, so it must not be declared missing."""
    if holds_a_value(cell):
        return "Write it as a plain number, in the same unit as the rest."
    return f"Correct it or, if it means no answer, read the file with missing=[{brief(cell)}]."
