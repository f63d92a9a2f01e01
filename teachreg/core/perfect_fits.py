"""Fits that are exact but for the rounding in the user's floats. Noise is not data."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from teachreg.core.arithmetic import FLOAT_NOISE, NOISE, ZERO, is_constant, is_noise, max_abs, sum
from teachreg.core.columns import each

Parts = Sequence[tuple[Decimal, Sequence[Decimal]]]

_FAR_SMALLER = Decimal("1e-10")
_NEARLY_ONE = Decimal("0." + "9" * 24)


def zero_if_constant(value: Decimal, *data: Any) -> Decimal:
    """A y that does not vary has no slope and no sum of squares. y is the last argument."""
    return ZERO if is_constant(data[-1]) else value


def exact_if_perfect(parts: Callable[[Any, Any], Parts]) -> Callable[..., list[Decimal]]:
    """Fitted values that miss only by rounding become y itself.

    `parts` gives each slope with its predictor.
    """

    def postprocess(y_hat: list[Decimal], x: Any, y: Sequence[Decimal]) -> list[Decimal]:
        pieces = [(Decimal(1), y), *parts(x, y)]
        # Nearly always the first miss alone is far too large, which saves a pass through the data.
        bound = len(y) * sum((g * max_abs(column)) ** 2 for g, column in pieces)
        if (y[0] - y_hat[0]) ** 2 > FLOAT_NOISE * bound:
            return y_hat
        perfect = is_noise(sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat)), pieces)
        return [+y_i for y_i in y] if perfect else y_hat

    return postprocess


def one_if_alone(h: list[Decimal], *data: Any) -> list[Decimal]:
    """A case that alone fixes part of the fit has a leverage of exactly 1."""
    return [Decimal(1) if h_i > _NEARLY_ONE else h_i for h_i in h]


def zero_if_central(h_c: list[Decimal], *data: Any) -> list[Decimal]:
    """A case that stands at the means has a centred leverage of exactly 0."""
    return [ZERO if h_c_i < NOISE else h_c_i for h_c_i in h_c]


def zero_if_rest_fit(left: list[Decimal], x: Any, y: Sequence[Decimal]) -> list[Decimal]:
    """When the other cases lie exactly on a line, no sum of squares is left without this one."""
    largest = max(filter(Decimal.is_finite, left), default=ZERO)
    doubtful = _FAR_SMALLER * largest
    if not any(squares <= doubtful for squares in left):
        return left
    # The slopes without each case are not known, but the spans say how steep they can be.
    columns = [column for column in each(x) if _span(column)]
    parts = [(Decimal(1), y), *((_span(y) / _span(column), column) for column in columns)]

    def is_zero(squares: Decimal) -> bool:
        return squares <= 1000 * NOISE * largest or is_noise(squares, parts)

    return [ZERO if squares <= doubtful and is_zero(squares) else squares for squares in left]


def _span(column: Sequence[Decimal]) -> Decimal:
    return max(column) - min(column)
