"""Decimal arithmetic good enough for the textbook's sums, and what counts as zero in it."""

import builtins
from collections.abc import Iterable, Sequence
from decimal import Context, Decimal
from typing import Any

# No traps: a division by zero gives a value that `tidy` turns into NaN, "does not exist".
EXACT = Context(prec=60, traps=[])
NAN = Decimal("NaN")
ZERO = Decimal(0)

# Beside the numbers it came from, anything this small is what 60 digits left of a true zero.
NOISE = Decimal("1e-32")
_SHORT, _LONG = Context(prec=20).plus, Context(prec=32).plus

# A sum of squares this small beside the data's own is what floats leave of an exact relation.
_FLOAT_NOISE = Decimal("1e-26")
_TYPED = Context(prec=13).plus
_WHOLE_FLOATS = 2**53


class Given(Decimal):
    """A number from the user's data. The working never rounds one."""

    __slots__ = ()


def sum(terms: Iterable[Any]) -> Decimal:
    """Σ. Terms that cancel give 0, not 1e-60."""
    terms = list(terms)
    total = builtins.sum(terms, ZERO)
    return ZERO if terms and abs(total) <= NOISE * max(terms) else total


def tidy(value: Any, size: Decimal = ZERO) -> Any:
    """A result without its noise: 0.999…9 is 1, a speck beside `size` is 0, infinity is NaN."""
    noise = NOISE * size

    def tidied(item: Any) -> Any:
        if type(item) is Decimal:
            if not item.is_finite():
                return NAN
            if abs(item) <= noise:
                return ZERO
            short = _SHORT(item)
            return short if short == _LONG(item) else item
        if type(item) in (list, tuple):
            return type(item)(map(tidied, item))
        return item

    return tidied(value)


def is_noise(squares: Decimal, parts: Iterable[tuple[Decimal, Sequence[Decimal]]]) -> bool:
    """Is this sum of squares, left by adding up multiples of columns, only rounding?

    Each part is a multiplier and a column. Columns of whole numbers, or of numbers short enough
    to have been typed, carry no rounding from floats, so a huge offset cannot hide their spread.
    """
    sizes = [(g * g * builtins.sum(v * v for v in column), column) for g, column in parts]
    total = builtins.sum(size for size, _ in sizes)
    if squares > _FLOAT_NOISE * total:
        return False
    computed = builtins.sum(size for size, column in sizes if not all(map(_is_typed, column)))
    return squares <= _FLOAT_NOISE * computed + NOISE * NOISE * total


def is_constant(column: Sequence[Decimal]) -> bool:
    """Do all the values agree, as 0.3 and 0.1 + 0.2 do?"""
    low, high = min(column), max(column)
    return low == high or is_noise((high - low) ** 2, [(Decimal(1), (low, high))])


def _is_typed(value: Decimal) -> bool:
    if value == value.to_integral_value():
        # Past 2^53 a float is whole by accident, and its shortest text then has an exponent.
        if abs(value) <= _WHOLE_FLOATS or value.as_tuple().exponent == 0:
            return True
    return _TYPED(value) == value
