"""`postprocess` functions, which make a result exact where only rounding error spoils it."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from teachreg.core.arithmetic import FLOAT_NOISE, NOISE, ZERO, is_constant, is_noise, max_abs, sum
from teachreg.core.columns import each

Parts = Sequence[tuple[Decimal, Sequence[Decimal]]]

_FAR_SMALLER = Decimal("1e-10")
_NEARLY_ONE = Decimal("0." + "9" * 24)


def zero_if_constant(value: Decimal, *data: Any) -> Decimal:
    """Return 0 if y, the last argument, is constant but for rounding."""
    return ZERO if is_constant(data[-1]) else value


def exact_if_perfect(parts: Callable[[Any, Any], Parts]) -> Callable[..., list[Decimal]]:
    """Make a function that replaces fitted values by y, if they miss it only by rounding.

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
    """Set leverages that are nearly 1 to 1. Such a case alone fixes part of the fit."""
    return [Decimal(1) if h_i > _NEARLY_ONE else h_i for h_i in h]


def zero_if_central(h_c: list[Decimal], *data: Any) -> list[Decimal]:
    """Set negligible centred leverages to 0. Such a case stands at the means."""
    return [ZERO if h_c_i < NOISE else h_c_i for h_c_i in h_c]


def zero_if_rest_fit(left: list[Decimal], x: Any, y: Sequence[Decimal]) -> list[Decimal]:
    """Set the residual sum of squares without a case to 0, if the others fit exactly."""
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
