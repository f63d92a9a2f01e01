"""Chapter 9. How sure a prediction is: for the mean at some x, and for one new case."""

from teachreg.formulas.describing import mean, sum_of_squares
from teachreg.formulas.goodness_of_fit import se_estimate
from teachreg.formulas.least_squares import predict
from teachreg.formulas.notation import (
    NINETY_FIVE,
    Column,
    Interval,
    Level,
    Number,
    Point,
    Predictors,
    count,
    formula,
    sqrt,
)
from teachreg.formulas.sums_of_squares import df_residual
from teachreg.formulas.tables import t_critical


@formula(cases=2)
def leverage_at(x: Predictors, x_0: Point) -> Number:
    """Where `x` is `x_0`, the line's own variance is `h_0` times that of one error."""
    n = count(x)
    x_bar = mean(x)
    S_xx = sum_of_squares(x)
    h_0 = 1 / n + (x_0 - x_bar) ** 2 / S_xx
    return h_0


@formula(cases=3)
def se_mean(x: Predictors, y: Column, x_0: Point) -> Number:
    """Where `x` is `x_0`, the fitted `y` would stray by about `SE_mean` from sample to sample."""
    s = se_estimate(x, y)
    h_0 = leverage_at(x, x_0)
    SE_mean = s * sqrt(h_0)
    return SE_mean


@formula(cases=3)
def se_new_case(x: Predictors, y: Column, x_0: Point) -> Number:
    """Where `x` is `x_0`, the typical miss in predicting one new case's `y` is `SE_new`."""
    s = se_estimate(x, y)
    h_0 = leverage_at(x, x_0)
    SE_new = s * sqrt(1 + h_0)
    return SE_new


@formula(cases=3)
def mean_interval(x: Predictors, y: Column, x_0: Point, level: Level = NINETY_FIVE) -> Interval:
    """Where `x` is `x_0`, the confidence interval for the mean `y` is `low` to `high`."""
    y_hat_0 = predict(x, y, x_0)
    SE_mean = se_mean(x, y, x_0)
    df_Res = df_residual(x, y)
    t_star = t_critical(level, df_Res)
    low = y_hat_0 - t_star * SE_mean
    high = y_hat_0 + t_star * SE_mean
    return low, high


@formula(cases=3)
def prediction_interval(
    x: Predictors, y: Column, x_0: Point, level: Level = NINETY_FIVE
) -> Interval:
    """Where `x` is `x_0`, the prediction interval for one new case's `y` is `low` to `high`."""
    y_hat_0 = predict(x, y, x_0)
    SE_new = se_new_case(x, y, x_0)
    df_Res = df_residual(x, y)
    t_star = t_critical(level, df_Res)
    low = y_hat_0 - t_star * SE_new
    high = y_hat_0 + t_star * SE_new
    return low, high
