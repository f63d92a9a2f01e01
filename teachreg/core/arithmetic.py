"""Decimal arithmetic: the precisions in use, and the thresholds below which a number is 0."""

import builtins
from collections.abc import Callable, Iterable, Sequence
from decimal import Context, Decimal, getcontext, setcontext
from operator import mul
from typing import Any

# No traps: a division by zero gives a value that `remove_noise` turns into NaN, "does not exist".
EXACT = Context(prec=60, traps=[])
# One machine word of digits: three times as fast, and still more than a float holds.
ONE_WORD = Context(prec=19, traps=[])
# A root is worked to one spare digit, and takes half the time if that fits in the word too.
LOW_PRECISION = Context(prec=18, traps=[])
NAN = Decimal("NaN")
ZERO = Decimal(0)

# A result this small, relative to the numbers that it came from, is rounding error and counts as 0.
NOISE = Decimal("1e-32")
_round_to_19, _round_to_32 = ONE_WORD.plus, Context(prec=32).plus

# A sum of squares this small, relative to the data's own, may be the rounding error of floats.
FLOAT_NOISE = Decimal("1e-26")
_round_to_13 = Context(prec=13).plus
_CLEARLY_APART = Decimal("1e-6")
_WHOLE_FLOATS = 2**53

LONG_COLUMN = 500
_MOST_CANCELLATION = Decimal("1e-12")


class InputDecimal(Decimal):
    """A number from the user's data. The working prints it whole, if it has at most 12 digits."""

    __slots__ = ()


def call_in_context(context: Context, work: Callable[..., Any], *arguments: Any) -> Any:
    """Call a function with this very decimal context.

    `localcontext` would set a copy, and `is` could then not tell which context is in use.
    """
    outer = getcontext()
    setcontext(context)
    try:
        return work(*arguments)
    finally:
        setcontext(outer)


def sum(terms: Iterable[Any]) -> Decimal:
    """Add up the terms. Where they cancel, return 0 and not a rounding error such as 1e-60."""
    total = largest = ZERO
    for term in terms:
        total += term
        if term > largest:
            largest = term
    return ZERO if total.copy_abs() <= NOISE * largest else total


def remove_noise(value: Any, size: Decimal = ZERO) -> Any:
    """Remove rounding error from a result.

    0.999…9 becomes 1, a value that is negligible beside `size` becomes 0, and infinity NaN.
    """
    if type(value) is Decimal:
        if not value.is_finite():
            return NAN
        if not value or (size and abs(value) <= NOISE * size):
            return ZERO
        short = _round_to_19(value)
        return short if short == _round_to_32(value) else value
    if type(value) not in (list, tuple):
        return value
    # A long column keeps its 0.999…9s: they are rounded away in floats and in print.
    is_column = type(value) is list and value and isinstance(value[0], Decimal)
    if not is_column or not all(map(Decimal.is_finite, value)):
        return type(value)(remove_noise(item, size) for item in value)
    noise = NOISE * size
    if not size or min(map(Decimal.copy_abs, value)) > noise:
        return value
    return [item if item.copy_abs() > noise else ZERO for item in value]


def max_abs(column: Sequence[Decimal]) -> Decimal:
    """Find the largest absolute value in a column."""
    return _cached(column, "max_abs", lambda: max(max(column), -min(column)))


def _cached(column: Sequence[Decimal], name: str, compute: Callable[[], Decimal]) -> Decimal:
    """Compute a summary of a column once, and store it on the column unless it is a plain list."""
    known = getattr(column, "__dict__", {})
    if name not in known:
        known[name] = compute()
    return known[name]


def products_from_raw_sums(x: Sequence[Decimal], y: Sequence[Decimal]) -> Decimal | None:
    """Compute Σ(x − x̄)(y − ȳ) as Σxy − ΣxΣy / n, which is three to five times as fast.

    Returns None for short columns, and where the subtraction would lose more than 12 digits.
    """
    if (n := len(x)) < LONG_COLUMN:
        return None
    total_x = _cached(x, "total", lambda: builtins.sum(x, ZERO))
    total_y = _cached(y, "total", lambda: builtins.sum(y, ZERO))
    products = builtins.sum(map(mul, x, y), ZERO) - total_x * total_y / n
    return products if abs(products) > _MOST_CANCELLATION * n * max_abs(x) * max_abs(y) else None


def to_floats(value: Any) -> Any:
    """Convert a decimal, or nested lists and tuples of them, to floats."""
    if isinstance(value, Decimal):
        return float(value) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    if isinstance(value, tuple):
        return tuple(map(to_floats, value))
    if value and isinstance(value[0], Decimal):
        # A short number converts twice as fast. The rounding also turns -0 into 0.
        return list(map(float, map(_round_to_19, value)))
    return list(map(to_floats, value))


def is_noise(squares: Decimal, parts: Iterable[tuple[Decimal, Sequence[Decimal]]]) -> bool:
    """Is this residual sum of squares only rounding error?

    It was left by adding up multiples of columns, and each part is a multiplier and a column.
    Columns of whole numbers, or of numbers short enough to have been typed, carry no rounding from
    floats, so a huge offset cannot hide their spread.
    """
    sizes = [(g * g * builtins.sum(v * v for v in column), column) for g, column in parts]
    total = builtins.sum(size for size, _ in sizes)
    if squares > FLOAT_NOISE * total:
        return False
    computed = builtins.sum(size for size, column in sizes if not all(map(_is_typed, column)))
    return squares <= FLOAT_NOISE * computed + NOISE * NOISE * total


def is_constant(column: Sequence[Decimal]) -> bool:
    """Are all the values equal but for rounding, as 0.3 and 0.1 + 0.2 are?"""
    # The two ends nearly always differ, which saves a pass through the data.
    if abs(column[-1] - column[0]) > _CLEARLY_APART * abs(column[0]):
        return False
    low, high = min(column), max(column)
    return low == high or is_noise((high - low) ** 2, [(Decimal(1), (low, high))])


def _is_typed(value: Decimal) -> bool:
    """Is it a whole number, or short enough that no float can have rounded it?"""
    # Past 2^53 a float is whole by accident, and its shortest text then has an exponent.
    is_exact = abs(value) <= _WHOLE_FLOATS or value.as_tuple().exponent == 0
    return (is_exact and value == value.to_integral_value()) or _round_to_13(value) == value
