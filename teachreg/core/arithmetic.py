"""Decimal arithmetic good enough for the textbook's sums, and what counts as zero in it."""

import builtins
from collections.abc import Callable, Iterable, Sequence
from decimal import Context, Decimal, getcontext, setcontext
from operator import mul
from typing import Any

# No traps: a division by zero gives a value that `tidy` turns into NaN, "does not exist".
EXACT = Context(prec=60, traps=[])
# One machine word of digits: three times as fast, and still more than a float holds.
ONE_WORD = Context(prec=19, traps=[])
# A root is worked to one spare digit, and takes half the time if that fits in the word too.
LOW_PRECISION = Context(prec=18, traps=[])
NAN = Decimal("NaN")
ZERO = Decimal(0)

# Beside the numbers it came from, anything this small is what 60 digits left of a true zero.
NOISE = Decimal("1e-32")
_SHORT, _LONG = ONE_WORD.plus, Context(prec=32).plus

# A sum of squares this small beside the data's own is what floats leave of an exact relation.
FLOAT_NOISE = Decimal("1e-26")
_TYPED = Context(prec=13).plus
_CLEARLY_APART = Decimal("1e-6")
_WHOLE_FLOATS = 2**53

LONG_COLUMN = 500
_MOST_CANCELLATION = Decimal("1e-12")


class InputDecimal(Decimal):
    """A number from the user's data. The working prints it whole, if it has at most 12 digits."""

    __slots__ = ()


def call_in_context(context: Context, work: Callable[..., Any], *arguments: Any) -> Any:
    """`localcontext` would set a copy, and `is` could not tell which context is in use."""
    outer = getcontext()
    setcontext(context)
    try:
        return work(*arguments)
    finally:
        setcontext(outer)


def sum(terms: Iterable[Any]) -> Decimal:
    """Σ. Terms that cancel give 0, not 1e-60."""
    total = largest = ZERO
    for term in terms:
        total += term
        if term > largest:
            largest = term
    return ZERO if total.copy_abs() <= NOISE * largest else total


def remove_noise(value: Any, size: Decimal = ZERO) -> Any:
    """A result without its noise: 0.999…9 is 1, a speck beside `size` is 0, infinity is NaN."""
    if type(value) is Decimal:
        if not value.is_finite():
            return NAN
        if not value or (size and abs(value) <= NOISE * size):
            return ZERO
        short = _SHORT(value)
        return short if short == _LONG(value) else value
    if type(value) not in (list, tuple):
        return value
    # A long column keeps its 0.999…9s: they vanish on the way to floats, and to the page.
    is_column = type(value) is list and value and isinstance(value[0], Decimal)
    if not is_column or not all(map(Decimal.is_finite, value)):
        return type(value)(remove_noise(item, size) for item in value)
    noise = NOISE * size
    if not size or min(map(Decimal.copy_abs, value)) > noise:
        return value
    return [item if item.copy_abs() > noise else ZERO for item in value]


def max_abs(column: Sequence[Decimal]) -> Decimal:
    """The largest absolute value in a column."""
    return _cached(column, "reach", lambda: max(max(column), -min(column)))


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
    """A number, or lists and tuples of them."""
    if isinstance(value, Decimal):
        return float(value) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    if isinstance(value, tuple):
        return tuple(map(to_floats, value))
    if value and isinstance(value[0], Decimal):
        # A short number converts twice as fast. The rounding also turns -0 into 0.
        return list(map(float, map(_SHORT, value)))
    return list(map(to_floats, value))


def is_noise(squares: Decimal, parts: Iterable[tuple[Decimal, Sequence[Decimal]]]) -> bool:
    """Is this sum of squares, left by adding up multiples of columns, only rounding?

    Each part is a multiplier and a column. Columns of whole numbers, or of numbers short enough
    to have been typed, carry no rounding from floats, so a huge offset cannot hide their spread.
    """
    sizes = [(g * g * builtins.sum(v * v for v in column), column) for g, column in parts]
    total = builtins.sum(size for size, _ in sizes)
    if squares > FLOAT_NOISE * total:
        return False
    computed = builtins.sum(size for size, column in sizes if not all(map(_is_typed, column)))
    return squares <= FLOAT_NOISE * computed + NOISE * NOISE * total


def is_constant(column: Sequence[Decimal]) -> bool:
    """Do all the values agree, as 0.3 and 0.1 + 0.2 do?"""
    # The two ends nearly always settle it, which saves a pass through the data.
    if abs(column[-1] - column[0]) > _CLEARLY_APART * abs(column[0]):
        return False
    low, high = min(column), max(column)
    return low == high or is_noise((high - low) ** 2, [(Decimal(1), (low, high))])


def _is_typed(value: Decimal) -> bool:
    # Past 2^53 a float is whole by accident, and its shortest text then has an exponent.
    is_exact = abs(value) <= _WHOLE_FLOATS or value.as_tuple().exponent == 0
    return (is_exact and value == value.to_integral_value()) or _TYPED(value) == value
