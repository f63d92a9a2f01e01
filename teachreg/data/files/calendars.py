"""Dates as they are written."""

import re
from collections.abc import Iterable

import pandas as pd

from teachreg.errors import DataError

_TIME = r"(?:[ T,]+\d{1,2}:\d\d[\d:.]*\s*(?:[ap]m|z|utc|[-+]\d\d:?\d\d)?)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_EITHER_WAY = re.compile(rf"(\d{{1,2}})([-/.])(\d{{1,2}})\2(?:\d{{4}}|\d\d){_TIME}", re.IGNORECASE)
_CLEAR = re.compile(
    rf"(?:\d{{4}}([-/.])\d{{1,2}}\1\d{{1,2}}|\d{{4}}-(?:0\d|1[0-2])|{_MONTH}[ -]\d{{4}}"
    rf"|(?:[a-z]+, )?(?:{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY}),?[ -](?:\d{{4}}|\d\d)){_TIME}",
    re.IGNORECASE,
)


def is_date(text: str) -> bool:
    return bool(_CLEAR.fullmatch(text) or _EITHER_WAY.fullmatch(text))


def dates(name: str, texts: Iterable[str], day_first: bool | None) -> dict[str, pd.Timestamp]:
    """Each text that is a real date, and its date."""
    texts = list(texts)
    unclear = [match for text in texts if (match := _EITHER_WAY.fullmatch(text))]
    if unclear and day_first is None:
        day_first = _order(name, unclear)
    # A month above 12 is a mistake, which pandas would quietly turn into a day.
    possible = [m[0] for m in unclear if int(m[3 if day_first else 1]) <= 12]
    found: dict[str, pd.Timestamp] = {}
    for group, first in (([t for t in texts if _CLEAR.fullmatch(t)], False), (possible, day_first)):
        read = pd.to_datetime(
            group, format="mixed", dayfirst=bool(first), errors="coerce", utc=True
        )
        found |= {t: date for t, date in zip(group, read.tz_localize(None)) if pd.notna(date)}
    return found


def _order(name: str, matches: list[re.Match[str]]) -> bool:
    # Nobody writes the month first with full stops.
    days = [m[0] for m in matches if int(m[1]) > 12 or m[2] == "."]
    months = [m[0] for m in matches if int(m[3]) > 12]
    if days and months:
        raise DataError(
            f"{name} has dates written both ways, {days[0]} and {months[0]}. Make them alike."
        )
    differing = [m[0] for m in matches if int(m[1]) != int(m[3])]
    if differing and not days and not months:
        raise DataError(
            f"In {name}, {differing[0]} could have the day or the month first. "
            "Say which with day_first=True or day_first=False."
        )
    return bool(days)
