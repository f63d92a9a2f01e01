"""The slope at one place, in a model with powers or interactions."""

from teachreg.formulas.describing import cross_products
from teachreg.formulas.goodness_of_fit import se_estimate
from teachreg.formulas.least_squares import slopes
from teachreg.formulas.notation import *
from teachreg.formulas.robust import robust_variance
from teachreg.formulas.sums_of_squares import df_residual
from teachreg.formulas.tables import t_critical, t_tails


@formula(cases=2, holds_for=ANY_MODEL)
def simple_slope(x: Predictors, y: Column, g: Point) -> Number:
    """At the chosen values, the predicted `y` changes at a rate of `B`."""
    b = slopes(x, y)
    B = sum(g_j * b_j for g_j, b_j in zip(each(g), b))
    return B


@formula(cases=3, holds_for=ANY_MODEL, title="standard error of the slope")
def se_simple_slope(x: Predictors, y: Column, g: Point) -> Number:
    """From sample to sample, this slope would stray by about `SE`."""
    s = se_estimate(x, y)
    S = cross_products(x)
    v = solve(S, each(g))
    SE = s * sqrt(sum(g_j * v_j for g_j, v_j in zip(each(g), v)))
    return SE


@se_simple_slope.edition(ROBUST, title="robust standard error")
def robust_se_simple_slope(x: Predictors, y: Column, g: Point) -> Number:
    """Allowing for unequal spread, this slope would stray by about `SE`."""
    V = robust_variance(x, y, ZERO, g)
    SE = sqrt(V)
    return SE


@formula(cases=3, holds_for=ANY_MODEL, title="t statistic")
def t_of_simple_slope(x: Predictors, y: Column, g: Point) -> Number:
    """Measured in standard errors from 0, this slope stands at `t`."""
    B = simple_slope(x, y, g)
    SE = se_simple_slope(x, y, g)
    t = B / SE
    return t


@formula(cases=3, holds_for=ANY_MODEL, title="p-value")
def p_of_simple_slope(x: Predictors, y: Column, g: Point) -> Number:
    """If the true slope here were 0, the chance of a t as far from 0 as `t` would be `p`."""
    t = t_of_simple_slope(x, y, g)
    df_Res = df_residual(x, y)
    p = t_tails(t, df_Res)
    return p


@formula(cases=3, holds_for=ANY_MODEL, title="confidence interval")
def simple_slope_interval(x: Predictors, y: Column, g: Point, level: Level = 0.95) -> Interval:
    """The `level`% confidence interval for this slope is `low` to `high`."""
    B = simple_slope(x, y, g)
    SE = se_simple_slope(x, y, g)
    df_Res = df_residual(x, y)
    t_star = t_critical(level, df_Res)
    low = B - t_star * SE
    high = B + t_star * SE
    return low, high
