"""The few words that formulas use besides arithmetic.

Inside a formula every number is a `Decimal` with 60 digits, so 0.1 + 0.2 is 0.3, as on paper.
A name reads as its symbol: `x_bar` is x̄, `y_hat` is ŷ, `x_i` is the x of case i, `R2` is R².
"""

from collections.abc import Sized
from decimal import Decimal

from teachreg.boundary.arithmetic import sum
from teachreg.boundary.formula import formula
from teachreg.boundary.kinds import (
    Coefficient,
    Column,
    Correlation,
    Count,
    Interval,
    Level,
    Number,
    SampleSize,
    Share,
    Spread,
    Varying,
)

__all__ = [
    "Coefficient", "Column", "Correlation", "Count", "Interval", "Level", "Number", "SampleSize",
    "Share", "Spread", "Varying", "formula", "sum",
]  # fmt: skip

NINETY_FIVE = Decimal("0.95")
ZERO = Decimal(0)


def count(values: Sized) -> Number:
    """The number of cases."""
    return Decimal(len(values))


def count_predictors(x: Column) -> Number:
    """The number of predictors."""
    return Decimal(len(x) if isinstance(x[0], list) else 1)


def sqrt(value: Number) -> Number:
    return value.sqrt()
