"""Chapter 10. Several predictors: the same sums, and one equation for each slope.

An edition stands in for the one-predictor formula that it is attached to. Every formula without
one, from the residuals to the F test, holds as it is.
"""

from collections.abc import Sequence

from teachreg.boundary.exact_fits import exact_if_perfect
from teachreg.formulas.describing import mean, sum_of_products
from teachreg.formulas.goodness_of_fit import se_estimate
from teachreg.formulas.least_squares import fitted_values, intercept, predict, residuals
from teachreg.formulas.notation import (
    NO_INTERCEPT,
    SEVERAL,
    WEIGHTED,
    Coefficient,
    Column,
    Number,
    PerPredictor,
    Point,
    Predictors,
    Which,
    count,
    each,
    formula,
    origin,
    others,
    predictor,
    rows,
    solve,
    sqrt,
    sum,
)
from teachreg.formulas.prediction import leverage_at
from teachreg.formulas.sampling import coefficient, se_intercept, standard_error
from teachreg.formulas.sums_of_squares import ss_residual


@formula
def centres(x: Predictors) -> PerPredictor:
    """These are the means of `x`."""
    x_bar = [mean(x_j) for x_j in each(x)]
    return x_bar


@formula(cases=2)
def cross_products(x: Predictors) -> Sequence[PerPredictor]:
    """These sums say how far `x` vary, alone and in pairs."""
    S = [[sum_of_products(x_j, x_m) for x_m in each(x)] for x_j in each(x)]
    return S


@formula(cases=2)
def slopes(x: Predictors, y: Column) -> PerPredictor:
    """The slopes of `y` on `x` solve the normal equations, which have one line for each slope."""
    S = cross_products(x)
    S_y = [sum_of_products(x_j, y) for x_j in each(x)]
    b = solve(S, S_y)
    return b


@intercept.edition(SEVERAL, units="y")
def intercept_of_several(x: Predictors, y: Column) -> Number:
    """Where `x` are all 0, the predicted `y` is `a`."""
    x_bar = centres(x)
    y_bar = mean(y)
    b = slopes(x, y)
    a = y_bar - sum(b_j * x_bar_j for b_j, x_bar_j in zip(b, x_bar))
    return a


@predict.edition(SEVERAL, units="y")
def prediction_from_several(x: Predictors, y: Column, x_0: Point) -> Number:
    """Where `x` are `x_0`, the predicted `y` is `y_hat_0`."""
    a = intercept(x, y)
    b = slopes(x, y)
    y_hat_0 = a + sum(b_j * x_0j for b_j, x_0j in zip(b, x_0))
    return y_hat_0


@fitted_values.edition(
    SEVERAL, units="y", settle=exact_if_perfect(lambda x, y: list(zip(slopes(x, y), x)))
)
def fitted_from_several(x: Predictors, y: Column) -> Column:
    """A fitted value `y_hat` is the `y` that the model predicts from a case's `x`."""
    n = count(y)
    a = intercept(x, y)
    b = slopes(x, y)
    y_hat = [a + sum(b_j * x_ij for b_j, x_ij in zip(b, x_i)) for x_i in rows(x, n)]
    return y_hat


@formula(cases=2)
def partial_slope(x: Predictors, y: Column, j: Which) -> Number:
    """With the other predictors held fixed, one more unit of `x_j` goes with `b_j` more `y`."""
    b = slopes(x, y)
    b_j = b[j - 1]
    return b_j


@formula(cases=2)
def unique_part(x: Predictors, j: Which) -> Column:
    """`u` is the part of `x_j` that a fit to the other columns leaves over."""
    u = residuals(others(x, j), predictor(x, j))
    return u


@formula(cases=3)
def se_partial_slope(x: Predictors, y: Column, j: Which) -> Number:
    """From sample to sample, the estimate of `j` would stray by about `SE`."""
    x_j = predictor(x, j)
    s = se_estimate(x, y)
    S_uu = ss_residual(others(x, j), x_j)
    SE = s / sqrt(S_uu)
    return SE


@coefficient.edition(SEVERAL)
def coefficient_of_several(x: Predictors, y: Column, j: Coefficient) -> Number:
    """The estimate of `j` is `b`."""
    b = intercept(x, y) if j == 0 else partial_slope(x, y, j)
    return b


@standard_error.edition(SEVERAL)
def standard_error_of_several(x: Predictors, y: Column, j: Coefficient) -> Number:
    """From sample to sample, the estimate of `j` would stray by about `SE`."""
    SE = se_intercept(x, y) if j == 0 else se_partial_slope(x, y, j)
    return SE


@formula
def leverage_at_centre(x: Predictors) -> Number:
    """At the means of `x`, the fit's own variance is `h_c` times that of one error."""
    n = count(x)
    h_c = 1 / n
    return h_c


@leverage_at.edition(SEVERAL, WEIGHTED, NO_INTERCEPT)
def leverage_at_point(x: Predictors, x_0: Point) -> Number:
    """At `x_0`, the fit's own variance is `h_0` times that of one error.

    Weighted: At `x_0`, the fit's own variance is `h_0` times that of an error of weight 1.
    """
    h_c = leverage_at_centre(x)
    x_bar = centres(x)
    d = [x_0j - x_bar_j for x_0j, x_bar_j in zip(each(x_0), x_bar)]
    S = cross_products(x)
    v = solve(S, d)
    h_0 = h_c + sum(d_j * v_j for d_j, v_j in zip(d, v))
    return h_0


@se_intercept.edition(SEVERAL, WEIGHTED)
def se_intercept_at_origin(x: Predictors, y: Column) -> Number:
    """From sample to sample, the intercept of `y` on `x` would stray by about `SE_a`."""
    s = se_estimate(x, y)
    h_0 = leverage_at(x, origin(x))
    SE_a = s * sqrt(h_0)
    return SE_a
