"""Convert dates and durations to numbers of days."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from teachreg.core.columns import ExactColumn, RawColumn
from teachreg.errors import DataError

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class DayScale:
    """Converts between dates and days. `start` is day 0, and is None for durations."""

    start: datetime | None

    @classmethod
    def of(cls, column: RawColumn) -> "DayScale | None":
        if column.holds(date):
            return cls(min(map(_to_datetime, column.values)))
        return cls(None) if column.holds(timedelta) else None

    def note(self, name: object) -> str:
        if self.start is None:
            return f"{name} holds durations, which are counted in days."
        start = self.start.date() if self.start.time() == time() else self.start
        return f"{name} holds dates, which are counted in days from the earliest, {start}."

    def moment(self, days: float) -> datetime | timedelta:
        """Convert a number of days back to a date or a duration."""
        return days * _DAY if self.start is None else self.start + days * _DAY

    def days(self, column: RawColumn) -> RawColumn:
        if not column.holds(timedelta if self.start is None else date):
            kind, remedy = ("dates", "datetime") if self.start else ("durations", "timedelta")
            raise DataError(f"{column.name} should hold {kind} here too. Use pd.to_{remedy} on it.")
        spans = (
            [_to_datetime(v) - self.start for v in column.values] if self.start else column.values
        )
        # As floats, so that an hour is not written out to 60 digits.
        return replace(column, values=[span / _DAY for span in spans])


def numeric_values(column: RawColumn, notes: list[str]) -> tuple[ExactColumn, DayScale | None]:
    """Convert a complete column to decimals. If it holds dates, add a note to `notes`."""
    if scale := DayScale.of(column):
        notes.append(scale.note(column.name))
    return (scale.days(column) if scale else column).numbers(), scale


def _to_datetime(value: Any) -> datetime:
    if not isinstance(value, datetime):
        return datetime.combine(value, time())
    in_utc = value.astimezone(UTC) if value.tzinfo else value
    return datetime.combine(in_utc.date(), in_utc.time())
