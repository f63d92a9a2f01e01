"""Chapter 3. The line with the smallest sum of squared misses."""

from teachreg.boundary.exact_fits import exact_if_perfect, zero_if_constant
from teachreg.formulas.describing import correlation, mean, standard_deviation
from teachreg.formulas.notation import (
    Column,
    Number,
    Point,
    Predictors,
    Varying,
    count,
    formula,
    sum,
)


@formula(cases=2, settle=zero_if_constant)
def slope(x: Varying, y: Column) -> Number:
    """For each extra unit of `x`, the predicted `y` changes by `b`."""
    x_bar = mean(x)
    y_bar = mean(y)
    S_xy = sum((x_i - x_bar) * (y_i - y_bar) for x_i, y_i in zip(x, y))
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    b = S_xy / S_xx
    return b


@formula(cases=2)
def slope_from_raw_sums(x: Varying, y: Column) -> Number:
    """The calculator's short cut gives the same slope of `y` on `x`, `b`."""
    n = count(x)
    T_x = sum(x_i for x_i in x)
    T_y = sum(y_i for y_i in y)
    T_xy = sum(x_i * y_i for x_i, y_i in zip(x, y))
    T_xx = sum(x_i**2 for x_i in x)
    b = (n * T_xy - T_x * T_y) / (n * T_xx - T_x**2)
    return b


@formula(cases=2)
def slope_from_r(x: Varying, y: Varying) -> Number:
    """The correlation, put back into the units of `y` per unit of `x`, is the slope `b`."""
    r = correlation(x, y)
    s_x = standard_deviation(x)
    s_y = standard_deviation(y)
    b = r * (s_y / s_x)
    return b


@formula(cases=2, units="y")
def intercept(x: Predictors, y: Column) -> Number:
    """Where `x` is 0, the predicted `y` is `a`."""
    x_bar = mean(x)
    y_bar = mean(y)
    b = slope(x, y)
    a = y_bar - b * x_bar
    return a


@formula(cases=2, units="y")
def predict(x: Predictors, y: Column, x_0: Point) -> Number:
    """Where `x` is `x_0`, the predicted `y` is `y_hat_0`."""
    a = intercept(x, y)
    b = slope(x, y)
    y_hat_0 = a + b * x_0
    return y_hat_0


@formula(cases=2, units="y", settle=exact_if_perfect(lambda x, y: [(slope(x, y), x)]))
def fitted_values(x: Predictors, y: Column) -> Column:
    """A fitted value `y_hat` is the `y` that the line predicts from a case's `x`."""
    a = intercept(x, y)
    b = slope(x, y)
    y_hat = [a + b * x_i for x_i in x]
    return y_hat


@formula(cases=2, units="y")
def residuals(x: Predictors, y: Column) -> Column:
    """A residual `e` says how far a case's `y` is above (+) or below (-) its fitted value."""
    y_hat = fitted_values(x, y)
    e = [y_i - y_hat_i for y_i, y_hat_i in zip(y, y_hat)]
    return e
