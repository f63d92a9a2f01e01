"""The few words that formulas use besides arithmetic.

Inside a formula every number is a `Decimal` with 60 digits, so 0.1 + 0.2 is 0.3, as on paper.
A name reads as its symbol: `x_bar` is x̄, `y_hat` is ŷ, `x_i` is the x of case i, `R2` is R²,
and `s_out_i` is s with case i left out. The index i runs over cases; j and m over predictors.
"""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Any, TypeVar

from teachreg.boundary.arithmetic import sum
from teachreg.boundary.columns import Named, Several
from teachreg.boundary.elimination import solve
from teachreg.boundary.formula import formula
from teachreg.boundary.kinds import (
    Coefficient,
    Column,
    Correlation,
    Count,
    Interval,
    Level,
    Number,
    PerPredictor,
    Place,
    Point,
    Predictors,
    SampleSize,
    Share,
    Spread,
    Varying,
    Which,
)
from teachreg.boundary.worksheet import Setting

__all__ = [
    "Coefficient", "Column", "Correlation", "Count", "Interval", "Level", "Number", "PerPredictor",
    "Point", "Predictors", "SampleSize", "Share", "Spread", "Varying", "Which", "formula", "solve",
    "sum",
]  # fmt: skip

SEVERAL, WEIGHTED, NO_INTERCEPT = Setting.SEVERAL, Setting.WEIGHTED, Setting.NO_INTERCEPT
NINETY_FIVE = Decimal("0.95")
ZERO = Decimal(0)

Function = TypeVar("Function", bound=Callable[..., Any])


def look_up(function: Function) -> Function:
    """The working writes a call to this as it stands, and says that it came from tables."""
    function.__dict__["is_look_up"] = True
    return function


def selects(function: Function) -> Function:
    """This only picks among the data, so the working has no step for it."""
    function.__dict__["only_selects"] = True
    return function


def count(values: Predictors) -> Number:
    """The number of cases."""
    return Decimal(values.n if isinstance(values, Several) else len(values))


def count_predictors(x: Predictors) -> Number:
    """The number of predictors."""
    return Decimal(len(each(x)))


sqrt = Decimal.sqrt


def each(x: Predictors) -> Sequence[Any]:
    """The predictors one by one, whether there are several or only one."""
    return x if isinstance(x, tuple) else (x,)


def places(x: Predictors) -> list[Which]:
    """The predictors' numbers: 1, 2 and so on."""
    names = [x_j.name for x_j in each(x)]
    return [Place.among(j, names, least=1) for j in range(1, len(names) + 1)]


def rows(columns: Sequence[Column], n: Number) -> Iterable[PerPredictor]:
    """The same numbers case by case."""
    return zip(*columns) if columns else [()] * int(n)


@selects
def predictor(x: Predictors, j: Which) -> Named:
    return each(x)[j - 1]


@selects
def others(x: Predictors, j: Which) -> Predictors:
    """Every predictor but number j."""
    return Several.of([*each(x)[: j - 1], *each(x)[j:]], int(count(x)))


@selects
def origin(x: Predictors) -> Point:
    """The place where every predictor is 0."""
    return (ZERO,) * len(x) if isinstance(x, tuple) else ZERO
