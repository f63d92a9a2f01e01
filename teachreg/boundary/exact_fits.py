"""Fits that are exact but for the rounding in the user's floats. Noise is not data."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from teachreg.boundary.arithmetic import NOISE, ZERO, is_constant, is_noise, sum

Parts = Sequence[tuple[Decimal, Sequence[Decimal]]]

_NEARLY_ONE = Decimal("0." + "9" * 24)
_DOUBTFUL = Decimal("1e-26")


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


def one_if_alone(h: list[Decimal], *data: Any) -> list[Decimal]:
    """A case that alone fixes part of the fit has a leverage of exactly 1."""
    return [Decimal(1) if h_i > _NEARLY_ONE else h_i for h_i in h]


def zero_if_rest_fit(left: list[Decimal], x: Any, y: Sequence[Decimal]) -> list[Decimal]:
    """When the other cases lie exactly on a line, no sum of squares is left without this one."""
    largest = max((squares for squares in left if squares.is_finite()), default=ZERO)
    doubtful = _DOUBTFUL * len(y) * max(max(y), -min(y)) ** 2

    def is_zero(squares: Decimal) -> bool:
        return squares <= NOISE * largest or is_noise(squares, [(Decimal(1), y)])

    return [ZERO if squares <= doubtful and is_zero(squares) else squares for squares in left]
