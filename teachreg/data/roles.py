"""Which of a table's columns to offer first as the outcome and the predictors."""

import re
from datetime import date
from typing import NamedTuple

from teachreg.data.table import DataTable

_LETTER = r"(?:x(?:_?\d\d?|[₀-₉]|_?i|ᵢ)?|y(?:_?i|ᵢ)?)"
# As in "y", "Sales (y)", "Sales, y", "Sales y ($)" and "y = sales", but not "x y" or "x²".
_MARKS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"({_LETTER})",
        rf".*\w.*[(\[]({_LETTER})[)\]].*",
        rf"({_LETTER}) ?[=:,(\[].*\w.*",
        rf".*[^\W\d]{{2}}.*[\w)\]][,:=]? ({_LETTER})(?: ?[(\[].*[)\]])?",
        rf"({_LETTER}) [^\W\d]{{3}}.*",
    )
]


class Roles(NamedTuple):
    """`is_marked` says that the headings chose them, and not the columns' order."""

    outcome: str | None
    predictors: list[str]
    is_marked: bool


def mark_of(heading: str) -> str:
    """Return "x" or "y" if the heading marks its column as one, and otherwise ""."""
    found = (mark.fullmatch(heading) for mark in _MARKS if len(heading) < 100)
    return next((each[1][0].lower() for each in found if each), "")


def roles(table: DataTable) -> Roles:
    """Follow headings such as `Sales (y)`. Failing those, take the first two columns of numbers."""
    names = table.numeric
    if len(names) == 1:
        dated = [n for n, cells in table.columns.items() if any(isinstance(c, date) for c in cells)]
        names = [name for name in dated if name not in names][:1] + names
    x, y = ([name for name in names if mark_of(name) == letter] for letter in "xy")
    # Age (y) beside Height (y) gives a unit, and marks neither.
    x, y = (x, y) if len(y) < 2 else (x, [])
    others = [name for name in names if name not in (*x, *y)]
    needed = (not x) + (not y)
    if len(others) > needed and _are_case_numbers(table.columns[others[0]]):
        others = others[1:]
    if len(others) < needed:
        return Roles(names[-1], names[:1], False) if names[1:] else Roles(None, names, False)
    return Roles(y[0] if y else others[needed - 1], x or others[:1], bool(x or y))


def _are_case_numbers(column: list[object]) -> bool:
    numbers = [cell for cell in column if isinstance(cell, int | float)]
    return sorted(numbers) == list(range(1, len(numbers) + 1))
