"""Convert the text of a date, perhaps with a time and an offset, to a datetime in UTC."""

import re
from datetime import datetime, timedelta

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {"sept": 9} | {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), start=1)
    for spelling in (name, name[:3])
}
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?")
_TIME = re.compile(
    r"[ T,]+(\d\d?):(\d\d)(?::(\d\d?(?:\.\d*)?))?\s*([ap]m)?\s*(?:z|utc|gmt)?"
    r"(?:([-+])(\d\d?):?(\d\d)?)?$",
    re.IGNORECASE,
)


def parse_date(text: str, day_first: bool = False) -> datetime | None:
    """Parse text that `CLEAR_DATE` or `EITHER_WAY_DATE` matches. 31 February gives None."""
    try:
        if _ISO.fullmatch(text):
            return datetime.fromisoformat(text)
        if clock := _TIME.search(text):
            return _day(text[: clock.start()], day_first) + _time_of_day(clock)
        return _day(text, day_first)
    except (ValueError, KeyError, OverflowError):
        return None


def _day(text: str, day_first: bool) -> datetime:
    numbers = re.findall(r"\d+", text)
    # The last word is the month: any before it is the day of the week.
    if words := re.findall(r"[a-z]{3,}", text.lower()):
        month = _MONTHS[words[-1]]
        day, year = numbers if numbers[1:] else ["1", *numbers]
    elif len(numbers[0]) == 4:
        year, digits, day = numbers if numbers[2:] else [*numbers, "1"]
        month = int(digits)
    else:
        first, second, year = numbers
        day, month = (first, int(second)) if day_first else (second, int(first))
    if len(year) == 2:  # The nearest year that ends so.
        earliest = datetime.now().year - 50
        return datetime(earliest + (int(year) - earliest) % 100, month, int(day))
    return datetime(int(year), month, int(day))


def _time_of_day(clock: re.Match[str]) -> timedelta:
    hours, minutes, seconds = int(clock[1]), int(clock[2]), float(clock[3] or 0)
    if hours > (12 if clock[4] else 23) or minutes > 59 or seconds >= 60:
        raise ValueError(clock[0])
    if clock[4]:
        hours = hours % 12 + (12 if clock[4].lower() == "pm" else 0)
    ahead = timedelta(hours=int(clock[6] or 0), minutes=int(clock[7] or 0))
    local = timedelta(hours=hours, minutes=minutes, seconds=seconds)
    return local + ahead if clock[5] == "-" else local - ahead
