"""The few words that formulas use besides arithmetic.

Inside a formula every number is a `Decimal` with 60 digits, so 0.1 + 0.2 is 0.3, as on paper.
A name reads as its symbol: `x_bar` is x̄, `y_hat` is ŷ, `x_i` is the x of case i, `R2` is R²,
and `s_out_i` is s with case i left out. The index i runs over cases; j and m over predictors;
g over groups.

The plain functions here are helpers: they are not formulas, and the working does not open them.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal, getcontext
from typing import Any

from teachreg.core.argument_kinds import *
from teachreg.core.arithmetic import ZERO, sum
from teachreg.core.columns import ExactColumn, PredictorColumns, each
from teachreg.core.elimination import solve
from teachreg.core.evaluator import ModelType
from teachreg.core.formula import formula

SEVERAL, WEIGHTED, NO_INTERCEPT = ModelType.SEVERAL, ModelType.WEIGHTED, ModelType.NO_INTERCEPT
ANY_MODEL, ROBUST = WEIGHTED | NO_INTERCEPT, ModelType.ROBUST
ONE = Decimal(1)
pi = Decimal("3.14159265358979323846264338327950288419716939937510582097494")


def count(values: Predictors) -> Number:
    """The number of cases."""
    return Decimal(values.n if isinstance(values, PredictorColumns) else len(values))


def count_predictors(x: Predictors) -> Number:
    """The number of predictors."""
    return Decimal(len(each(x)))


def sqrt(value: Number) -> Number:
    return getcontext().sqrt(value)


def ln(value: Number) -> Number:
    """The natural logarithm."""
    return getcontext().ln(value)


def exp(value: Number) -> Number:
    """e to this power, which undoes `ln`."""
    return getcontext().exp(value)


def places(x: Predictors) -> list[Which]:
    """The predictors' numbers: 1, 2 and so on."""
    return [CoefficientIndex.of(j, x) for j in range(1, len(each(x)) + 1)]


def rows(columns: Sequence[Column], n: Number) -> Iterable[PerPredictor]:
    """The same numbers case by case."""
    return zip(*columns) if columns else [()] * int(n)


def predictor(x: Predictors, j: Which) -> ExactColumn:
    return each(x)[j - 1]


def others(x: Predictors, j: Which) -> Predictors:
    """Every predictor but number j."""
    return PredictorColumns.of([*each(x)[: j - 1], *each(x)[j:]], int(count(x)))


def origin(x: Predictors) -> Point:
    """The place where every predictor is 0."""
    return (ZERO,) * len(x) if isinstance(x, tuple) else ZERO


def in_order(values: Column) -> ExactColumn:
    """From the smallest to the largest."""
    return ExactColumn(sorted(values), None)


def repeats(x: Predictors, y: Any) -> list[ExactColumn]:
    """The outcomes of each group of two or more cases that have the very same predictors."""
    sets: dict[PerPredictor, list[Number]] = {}
    for x_i, y_i in zip(rows(each(x), count(y)), y):
        sets.setdefault(x_i, []).append(y_i)
    groups = enumerate((ys for ys in sets.values() if ys[1:]), start=1)
    return [ExactColumn(ys, f"{y.name} in group {g}", (x.key, y.key, g)) for g, ys in groups]
