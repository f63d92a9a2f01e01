"""Dates and durations, counted in days."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import pandas as pd

from teachreg.boundary.arithmetic import EXACT
from teachreg.errors import DataError

_DATES = ("datetime64", "datetime", "date", "period")
_DURATIONS = ("timedelta64", "timedelta")
_MICROSECONDS_A_DAY = 86_400_000_000


@dataclass(frozen=True)
class Clock:
    """`start` is day 0. Durations need none."""

    start: pd.Timestamp | None

    @classmethod
    def of(cls, column: pd.Series) -> "Clock | None":
        kind = pd.api.types.infer_dtype(column)
        if kind in _DATES:
            return cls(_moments(column).min())
        return cls(None) if kind in _DURATIONS else None

    def note(self, name: object) -> str:
        if self.start is None:
            return f"{name} holds durations, which are counted in days."
        start = self.start.date() if self.start == self.start.normalize() else self.start
        return f"{name} holds dates, which are counted in days from the earliest, {start}."

    def moments(self, days: Any) -> Any:
        """The way back from days."""
        spans = pd.to_timedelta(days, unit="D").round("us")
        return spans if self.start is None else self.start + spans

    def days(self, column: pd.Series) -> pd.Series:
        if self.start is None:
            spans = pd.to_timedelta(column)
        elif pd.api.types.infer_dtype(column) in _DATES:
            spans = _moments(column) - self.start
        else:
            raise DataError(f"{column.name} should hold dates here too. Use pd.to_datetime on it.")
        ticks = (spans // pd.Timedelta(microseconds=1)).tolist()
        days = [EXACT.divide(Decimal(tick), _MICROSECONDS_A_DAY) for tick in ticks]
        # As floats, so that an hour is not written out to 60 digits.
        return pd.Series([float(day) for day in days], index=column.index, name=column.name)


def _moments(column: pd.Series) -> pd.Series:
    if pd.api.types.infer_dtype(column) == "period":
        column = column.map(lambda period: period.start_time)
    return pd.to_datetime(column, utc=True).dt.tz_localize(None)
