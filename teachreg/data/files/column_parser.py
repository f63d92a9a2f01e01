"""Convert each column of cells to numbers, dates, times, booleans or text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from types import NoneType
from typing import Any

from teachreg.core.numerals import CLEAR_DATE, CLOCK, EITHER_WAY_DATE
from teachreg.data.files.date_parser import parse_date
from teachreg.data.files.number_parser import (
    MISSING,
    MISSING_AMONG_NUMBERS,
    NumberParser,
    unknown_unit,
)
from teachreg.errors import DataError, DataFix, Remedy

_TRUTHS = {"true": True, "false": False}
# Sodium, a person, and a genotype or a hypothesis.
_ALSO_WORDS = {"Na", "Nan", "Null", "null"}
# The codes and regions among which NA may be Namibia or North America.
_REGIONS = "emea|apac|apj|latam|mena|anz|eur?|europe|asia|africa|oceania"
_CODES = {"NA": rf"[A-Z]{{2}}|(?i:{_REGIONS})", "na": rf"[a-z]{{2}}|{_REGIONS}"}


@dataclass
class ColumnParser(NumberParser):
    """Converts a file's columns to lists of values, with None for a gap.

    `source` is a text file's whole text. `recoded_values` has, by column, what `recode=` put
    in, which are never read as missing.
    """

    day_first: bool | None
    source: str
    recoded_values: dict[str, set[Any]]
    doubtful: dict[str, list[str]] = field(default_factory=dict, kw_only=True)
    unknown_units: dict[str, str] = field(default_factory=dict, kw_only=True)

    def column(self, name: str, is_groups: bool, is_numbers: bool) -> list[Any]:
        """Convert one column. The flags say whether `categories=` or `numbers=` names it."""
        self.notes[name] = []
        cells = [str(c) if isinstance(c, time) else c for c in self.cells[name]]
        distinct, recoded_values = dict.fromkeys(cells), self.recoded_values.get(name, ())
        gaps = {c: None for c in distinct if str(c).casefold() in MISSING_AMONG_NUMBERS}
        gaps = {c: None for c in gaps if c not in recoded_values}
        texts = [cell for cell in distinct if isinstance(cell, str) and cell not in gaps]
        values = (
            self.numbers(name, texts, unknown_unit(texts) if is_numbers else "")
            or self._dates(name, texts)
            or self._times(name, texts)
        )
        unparsed = len(texts) - len(values)
        if all(text.casefold() in _TRUTHS for text in texts):
            values = {text: _TRUTHS[text.casefold()] for text in texts}
        elif 2 * unparsed > len(distinct) - len(gaps) or (unparsed and is_groups):
            self.notes[name] = []
            if not is_groups and (word := unknown_unit(texts)):
                self.unknown_units[name] = word
            missing = self._missing_among_words(name, list(gaps), texts)
            return [None if cell in missing else str(cell) for cell in cells]
        if name in self.scaled:
            _refuse_bare_numbers(name, recoded_values, max(values, key=len))
        self.note_missing(name, gaps)
        values |= gaps
        return _of_one_type(list(map(values.get, cells, cells)))

    def _missing_among_words(self, name: str, gaps: list[Any], words: list[str]) -> set[Any]:
        """Return the cells of a text column that mean missing.

        One that could also be a real value stays in the table, and a model that uses it asks.
        """
        gaps = [gap for gap in gaps if str(gap).casefold() in MISSING]
        if doubtful := [gap for gap in gaps if self._could_be_a_value(gap, words)]:
            self.doubtful[name] = doubtful
        missing = [gap for gap in gaps if gap not in doubtful]
        self.note_missing(name, missing)
        return set(missing)

    def _could_be_a_value(self, gap: Any, words: list[str]) -> bool:
        if gap not in _CODES and gap not in _ALSO_WORDS:
            return False
        # R, like many programs, puts quotes round every word and none round a missing value.
        are_quoted = all(f'"{word}"' in self.source for word in (words[0], words[-1]))
        if are_quoted and f'"{gap}"' not in self.source:
            return False
        codes = [word for word in words if re.fullmatch(_CODES.get(gap, ".*"), word)]
        is_yes_or_no = any(word.casefold() == "yes" for word in words)
        return 2 * len(codes) >= len(words) and not is_yes_or_no

    def _dates(self, name: str, texts: list[str]) -> dict[Any, Any]:
        dates = {text: parse_date(text) for text in texts if CLEAR_DATE.fullmatch(text)}
        if unclear := [match for text in texts if (match := EITHER_WAY_DATE.fullmatch(text))]:
            day_first = _is_day_first(name, unclear) if self.day_first is None else self.day_first
            first = "day" if day_first else "month"
            self.notes[name].append(f"In {{}}, dates have the {first} first.")
            dates |= {match[0]: parse_date(match[0], day_first) for match in unclear}
        return {text: moment for text, moment in dates.items() if moment}

    def _times(self, name: str, texts: list[str]) -> dict[Any, Any]:
        clocks = [match for text in texts if (match := CLOCK.fullmatch(text))]
        if clocks and not any(match[3] or match[4] for match in clocks):
            # Hours and minutes, or minutes and seconds: this reading is right for both.
            self.notes[name].append("In {}, times count in their first unit: 4:30 is 4.5.")
            return {match[0]: int(match[1]) + int(match[2]) / 60 for match in clocks}
        return {match[0]: _duration(match) for match in clocks if match[3] or match[4]}


def _refuse_bare_numbers(name: str, recoded: Iterable[Any], example: str) -> None:
    """Refuse a recoding to a number with no unit, since among percentages 5 may be 5% or 500%."""
    for value in recoded:
        if value and not isinstance(value, str):
            raise DataError(
                f"{name} holds values such as {example!r}, so {value} could be read in two ways. "
                "Write what the word stands for as the file would, with its unit."
            )


def _duration(clock: re.Match[str]) -> timedelta:
    hours = int(clock[1])
    if clock[4]:
        hours = hours % 12 + (12 if clock[4] in "pP" else 0)
    return timedelta(hours=hours, minutes=int(clock[2]), seconds=float(clock[3] or 0))


def _is_day_first(name: str, matches: list[re.Match[str]]) -> bool:
    # Nobody writes the month first with full stops.
    days = [m[0] for m in matches if int(m[1]) > 12 or m[2] == "."]
    months = [m[0] for m in matches if int(m[3]) > 12]
    if days and months:
        raise DataError(f"{name} has dates both ways, {days[0]} and {months[0]}. Make them alike.")
    differing = [m[0] for m in matches if int(m[1]) != int(m[3])]
    if differing and not days and not months:
        raise DataError(
            f"In {name}, {differing[0]} could have the day or the month first. ",
            Remedy(
                DataFix.DATE_ORDER, "Say which with day_first=True or day_first=False."
            ).offering(
                {
                    "The day is first": {"day_first": True},
                    "The month is first": {"day_first": False},
                }
            ),
        )
    return bool(days)


def _of_one_type(values: list[Any]) -> list[Any]:
    """Make dates all datetimes. Make numbers all ints if whole and complete, or else all floats."""
    kinds = set(map(type, values))
    if date in kinds and kinds <= {date, datetime, NoneType}:
        return [datetime.combine(v, time()) if type(v) is date else v for v in values]
    if kinds == {int} or not kinds <= {int, float, NoneType}:
        return values
    if int in kinds:
        values = [value if value is None else float(value) for value in values]
    is_whole = NoneType not in kinds and all(map(float.is_integer, values))
    return list(map(int, values)) if is_whole and max(map(abs, values)) < 2**53 else values
