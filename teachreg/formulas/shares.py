"""Every coefficient is a sum of the outcomes, each times a share: b = Σ c y.

The shares depend on the predictors alone. Leverage and influence use them in place of matrices.
"""

from teachreg.formulas.describing import centres
from teachreg.formulas.notation import *
from teachreg.formulas.several_predictors import ss_unique, unique_part


@formula
def mean_shares(x: Predictors) -> Column:
    """Every case has the same share `v` in a mean."""
    n = count(x)
    v = [1 / n for x_i in rows(each(x), n)]
    return v


@mean_shares.edition(WEIGHTED)
def weighted_mean_shares(x: Predictors, w: Column) -> Column:
    """A case's share `v` in a mean is its share of the weight."""
    W = sum(w_i for w_i in w)
    v = [w_i / W for w_i in w]
    return v


@mean_shares.edition(NO_INTERCEPT, NO_INTERCEPT | WEIGHTED)
def no_mean_shares(x: Predictors) -> Column:
    """With no intercept, no mean is estimated, so each case's share `v` in one is 0."""
    n = count(x)
    v = [ZERO for x_i in rows(each(x), n)]
    return v


@formula(cases=2, holds_for=NO_INTERCEPT)
def slope_shares(x: Predictors, j: Which = 1) -> Column:
    """If a case's outcome rose by 1, `j` would move by that case's share `c_j`."""
    u = unique_part(x, j)
    S_uu = ss_unique(x, j)
    c_j = [u_i / S_uu for u_i in u]
    return c_j


@slope_shares.edition(WEIGHTED)
def weighted_slope_shares(x: Predictors, j: Which, w: Column) -> Column:
    """If a case's outcome rose by 1, `j` would move by that case's share `c_j`."""
    u = unique_part(x, j)
    S_uu = ss_unique(x, j)
    c_j = [w_i * u_i / S_uu for w_i, u_i in zip(w, u)]
    return c_j


@formula(cases=2, holds_for=ANY_MODEL)
def intercept_shares(x: Predictors) -> Column:
    """If a case's outcome rose by 1, the intercept would move by that case's share `c_0`."""
    n = count(x)
    v = mean_shares(x)
    x_bar = centres(x)
    c = [slope_shares(x, j) for j in places(x)]
    c_0 = [
        v_i - sum(c_ij * x_bar_j for c_ij, x_bar_j in zip(c_i, x_bar))
        for v_i, c_i in zip(v, rows(c, n))
    ]
    return c_0


@formula(cases=2, holds_for=ANY_MODEL)
def coefficient_shares(x: Predictors, j: Coefficient = 1) -> Column:
    """If a case's outcome rose by 1, `j` would move by that case's share `c`."""
    c = intercept_shares(x) if j == 0 else slope_shares(x, j)
    return c
