"""Each predictor among several has a part of its own, which sets its slope."""

from teachreg.formulas.describing import sum_of_products
from teachreg.formulas.goodness_of_fit import se_estimate
from teachreg.formulas.least_squares import residuals, slopes
from teachreg.formulas.notation import *
from teachreg.formulas.sums_of_squares import ss_predicted


@formula(cases=2, holds_for=ANY_MODEL)
def partial_slope(x: Predictors, y: Column, j: Which) -> Number:
    """With any others held fixed, the predicted `y` changes by `b_j` per extra unit of `x_j`.

    Indicator: With any others held fixed, the predicted `y` differs by `b_j` where `x_j` is 1 and
    not 0.
    """
    b = slopes(x, y)
    b_j = b[j - 1]
    return b_j


@formula(cases=2, holds_for=ANY_MODEL)
def unique_part(x: Predictors, j: Which) -> Column:
    """`u` is the part of `x_j` that no other column of the model can predict."""
    u = residuals(others(x, j), predictor(x, j))
    return u


@formula(cases=2, holds_for=ANY_MODEL, title="sum of squares of the unique part")
def ss_unique(x: Predictors, j: Which) -> Number:
    """The part of `x_j` that no other column can predict has a sum of squares of `S_uu`.

    Weighted: The part of `x_j` that no other column can predict has a weighted sum of squares of
    `S_uu`.
    """
    x_j = predictor(x, j)
    S_jj = sum_of_products(x_j, x_j)
    SS_M = ss_predicted(others(x, j), x_j)
    S_uu = S_jj - SS_M
    return S_uu


@formula(cases=3, holds_for=ANY_MODEL, classical=True, title="standard error of the slope")
def se_partial_slope(x: Predictors, y: Column, j: Which) -> Number:
    """From sample to sample, `j` would stray by about `SE`."""
    s = se_estimate(x, y)
    S_uu = ss_unique(x, j)
    SE = s / sqrt(S_uu)
    return SE
