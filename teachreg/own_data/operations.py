"""The arithmetic, comparisons and functions of a typed calculation, done for each row.

A missing value is None, and whatever depends on it is missing too. Numbers are decimals, so that
0.1 + 0.2 is equal to 0.3.
"""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Context, Decimal, localcontext
from enum import Enum
from functools import cached_property
from typing import Any

from teachreg.core.columns import Cases, RawColumn
from teachreg.core.dates import DayScale
from teachreg.core.numerals import is_value
from teachreg.errors import DataError
from teachreg.model.specification.terms import Source
from teachreg.model.specification.variables import read_variable

# With no traps, a step that has no answer gives NaN or infinity. Emax keeps it within a float.
_ARITHMETIC = Context(prec=34, Emax=300, Emin=-300, traps=[])
_DAYS = DayScale(datetime(1900, 1, 1))


class Kind(Enum):
    NUMBER = "numbers"
    DATE = "dates"
    WORD = "words"
    CONDITION = "a condition"


@dataclass
class Operand:
    """A value for each row. Dates are in days, and a condition is 1 where it holds, or else 0."""

    kind: Kind
    values: list[Any]
    name: str = "the calculation"
    # The user's groups can differ by case alone, as Aa and AA do.
    keeps_case: bool = False
    # The word for each row's number, in a column of labelled codes.
    labels: list[Any] | None = None

    @classmethod
    def of(cls, column: RawColumn) -> "Operand":
        cases = Cases.complete([column])
        present = cases.keep(column)
        if column.holds(str):
            if not column.levels and 2 * sum(map(is_value, present.values)) >= len(present):
                # A model refuses numbers with a stray word among them, and names the remedy.
                read_variable(Source(column.name), present, [])
            return cls(Kind.WORD, column.values, column.name, bool(column.levels))
        if column.holds(date, timedelta):
            present = (_DAYS if column.holds(date) else DayScale(None)).days(present)
        values = cases.spread_over_rows(list(map(Decimal, present.numbers())), None)
        return cls(Kind.DATE if column.holds(date) else Kind.NUMBER, values, column.name)

    @cached_property
    def words(self) -> list[str]:
        return [word for word in dict.fromkeys(self.values) if word is not None]


def in_days(day: date) -> Decimal:
    return _DAYS.days(RawColumn("", [day], [1])).numbers()[0]


COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
}
_ACROSS_COLUMNS: dict[str, Callable[..., Any]] = {
    "sum": lambda *row: sum(row),
    "mean": lambda *row: sum(row) / len(row),
    "min": min,
    "max": max,
}
FUNCTIONS = _ACROSS_COLUMNS | {
    "log": Decimal.ln,
    "log10": Decimal.log10,
    "exp": Decimal.exp,
    "sqrt": Decimal.sqrt,
    "abs": abs,
}
_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}


def apply(name: str, operands: Sequence[Operand], undefined: dict[str, set[int]]) -> Operand:
    """Apply an operator or a function. A row with no answer is missing, and joins `undefined`."""
    if name in _ACROSS_COLUMNS and len(operands) < 2:
        raise DataError(
            f"{name} works along each row, so it needs two or more columns, as in {name}(a, b)."
        )
    if name in FUNCTIONS and name not in _ACROSS_COLUMNS and len(operands) > 1:
        raise DataError(f"{name} takes one value, as in {name}(a).")
    if name != "-" or {each.kind for each in operands} != {Kind.DATE}:
        for each in operands:
            if each.kind in (Kind.WORD, Kind.DATE):
                hint = " One date can be taken from another." if each.kind is Kind.DATE else ""
                raise DataError(f"{each.name} holds {each.kind.value}, and not numbers.{hint}")
    function: Any = (FUNCTIONS | _OPERATORS)[name]
    values: list[Decimal | None] = []
    with localcontext(_ARITHMETIC):
        for at, row in enumerate(zip(*(each.values for each in operands))):
            value = None if any(cell is None for cell in row) else function(*row)
            if value is not None and not value.is_finite():
                undefined.setdefault(_reason(name, row, value), set()).add(at)
                value = None
            values.append(value)
    return Operand(Kind.NUMBER, values)


def _reason(name: str, row: tuple[Decimal, ...], value: Decimal) -> str:
    if (name == "/" and not row[1]) or (name == "^" and not row[0] and row[1]):
        return "a division by zero"
    if name.startswith("log"):
        return "the log of zero or of a negative number"
    if value.is_nan():
        return "the root of a negative number" if row[0] else "zero to the power zero"
    return "a number too large to hold"


def _condition(values: Any) -> Operand:
    return Operand(Kind.CONDITION, [None if v is None else Decimal(bool(v)) for v in values])


def require_condition(operand: Operand) -> None:
    if operand.kind is not Kind.CONDITION:
        raise DataError(
            "Each part of a condition needs its own column and comparison, as in "
            "age >= 18 and age < 65."
        )


def compared(test: Callable[[Any, Any], bool], left: Operand, right: Operand) -> Operand:
    kinds = [Kind.NUMBER if each.kind is Kind.CONDITION else each.kind for each in (left, right)]
    if Kind.WORD in kinds and test not in (operator.eq, operator.ne):
        name = (left if left.kind is Kind.WORD else right).name
        raise DataError(f"{name} holds words, which have no order. Compare it with = or !=.")
    if kinds[0] is not kinds[1]:
        hint = " Write a date as in 2024-03-14." if Kind.DATE in kinds else ""
        raise DataError(f"That compares {kinds[0].value} with {kinds[1].value}.{hint}")
    pairs = zip(left.values, right.values)
    return _condition(None if a is None or b is None else test(a, b) for a, b in pairs)


def is_among(column: Operand, words: Sequence[str]) -> Operand:
    """Test for any of these words. Spellings that a model takes for one group count as one."""

    def key(word: str) -> str:
        is_exact = column.keeps_case or len(word.strip()) <= 2
        return word.strip() if is_exact else " ".join(word.split()).casefold().removesuffix(".")

    wanted = set(map(key, words))
    matches = {word: key(word) in wanted for word in column.words}
    return _condition(map(matches.get, column.values))


def is_missing(operand: Operand) -> Operand:
    return _condition(value is None for value in operand.values)


def negated(operand: Operand) -> Operand:
    require_condition(operand)
    return _condition(None if value is None else not value for value in operand.values)


def joined(left: Operand, right: Operand, decided_by: bool) -> Operand:
    """Join by "or", which one True decides even beside a missing value, or by "and", one False."""
    require_condition(left)
    require_condition(right)
    return _condition(
        decided_by if decided_by in pair else None if None in pair else not decided_by
        for pair in zip(left.values, right.values)
    )
