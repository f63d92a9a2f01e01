"""How much the fit would change without a case, found with no refitting."""

from teachreg.formulas.goodness_of_fit import se_estimate
from teachreg.formulas.notation import *
from teachreg.formulas.sampling import standard_error
from teachreg.formulas.shares import coefficient_shares
from teachreg.formulas.unusual_cases import (
    count_coefficients,
    deleted_residuals,
    leverage,
    se_estimate_without,
    studentized_deleted_residuals,
    studentized_residuals,
)


@formula(cases=3, holds_for=ANY_MODEL, low_precision=True, title="Cook's distance")
def cooks_distance(x: Predictors, y: Column) -> Column:
    """Cook's distance `D` says how far all the fitted values of `y` would move without a case."""
    z_h = studentized_residuals(x, y)
    h = leverage(x)
    n_coef = count_coefficients(x)
    D = [z_h_i**2 / n_coef * (h_i / (1 - h_i)) for z_h_i, h_i in zip(z_h, h)]
    return D


@formula(title="Cook's distance")
def cooks_from_studentized(r: Number, h: Share, k: Count) -> Number:
    """A studentized residual of `r` at a leverage of `h` gives a Cook's distance of `D`."""
    z_h = r
    n_coef = k + 1
    D = z_h**2 / n_coef * (h / (1 - h))
    return D


@formula(cases=3, holds_for=ANY_MODEL, low_precision=True, title="DFBETA")
def dfbeta(x: Predictors, y: Column, j: Coefficient = 1) -> Column:
    """`DFBETA` says how far putting a case into the fit moves `j`."""
    c = coefficient_shares(x, j)
    d = deleted_residuals(x, y)
    DFBETA = [c_i * d_i for c_i, d_i in zip(c, d)]
    return DFBETA


@formula(cases=4, holds_for=ANY_MODEL, low_precision=True, classical=True, title="DFBETAS")
def dfbetas(x: Predictors, y: Column, j: Coefficient = 1) -> Column:
    """`DFBETAS` is how many standard errors a case moves `j`."""
    DFBETA = dfbeta(x, y, j)
    SE = standard_error(x, y, j)
    s = se_estimate(x, y)
    s_out = se_estimate_without(x, y)
    c = SE / s
    DFBETAS = [DFBETA_i / (c * s_out_i) for DFBETA_i, s_out_i in zip(DFBETA, s_out)]
    return DFBETAS


@formula(cases=3, holds_for=ANY_MODEL, low_precision=True, title="DFFIT")
def dffit(x: Predictors, y: Column) -> Column:
    """`DFFIT` says how far putting a case into the fit moves its own fitted `y`."""
    h = leverage(x)
    d = deleted_residuals(x, y)
    DFFIT = [h_i * d_i for h_i, d_i in zip(h, d)]
    return DFFIT


@formula(cases=4, holds_for=ANY_MODEL, low_precision=True, classical=True, title="DFFITS")
def dffits(x: Predictors, y: Column) -> Column:
    """`DFFITS` is how many standard errors a case moves its own fitted `y`."""
    t = studentized_deleted_residuals(x, y)
    h = leverage(x)
    DFFITS = [t_i * sqrt(h_i / (1 - h_i)) for t_i, h_i in zip(t, h)]
    return DFFITS


@formula(cases=4, holds_for=ANY_MODEL, low_precision=True, classical=True)
def covariance_ratio(x: Predictors, y: Column) -> Column:
    """A covariance ratio `CVR` above 1 means that the case makes the coefficients more precise."""
    s = se_estimate(x, y)
    s_out = se_estimate_without(x, y)
    h = leverage(x)
    n_coef = count_coefficients(x)
    CVR = [(s_out_i / s) ** (2 * n_coef) / (1 - h_i) for s_out_i, h_i in zip(s_out, h)]
    return CVR
