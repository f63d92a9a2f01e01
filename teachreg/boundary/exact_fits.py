"""Fits that are exact but for the rounding in the user's floats. Noise is not data."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from teachreg.boundary.arithmetic import ZERO, is_constant, is_noise, sum

Parts = Sequence[tuple[Decimal, Sequence[Decimal]]]


def zero_if_constant(value: Decimal, *data: Any) -> Decimal:
    """A y that does not vary has no slope and no sum of squares. y is the last argument."""
    return ZERO if is_constant(data[-1]) else value


def exact_if_perfect(parts: Callable[[Any, Any], Parts]) -> Callable[..., list[Decimal]]:
    """Fitted values that miss only by rounding become y itself.

    `parts` gives each slope with its predictor.
    """

    def settle(y_hat: list[Decimal], x: Any, y: Sequence[Decimal]) -> list[Decimal]:
        misses = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
        perfect = is_noise(misses, [(Decimal(1), y), *parts(x, y)])
        return [+y_i for y_i in y] if perfect else y_hat

    return settle
