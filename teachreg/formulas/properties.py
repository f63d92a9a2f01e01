"""What holds for every least-squares line that has an intercept."""

from teachreg.formulas.describing import correlation, mean
from teachreg.formulas.least_squares import fitted_values, residuals
from teachreg.formulas.notation import *


@formula(cases=2, title="sum of the fitted values")
def sum_of_fitted(x: Predictors, y: Column) -> Number:
    """The fitted values add up to `T`, just as the observed values of `y` do."""
    y_hat = fitted_values(x, y)
    T = sum(y_hat_i for y_hat_i in y_hat)
    return T


@formula(cases=2, title="mean of the fitted values")
def mean_of_fitted(x: Predictors, y: Column) -> Number:
    """The fitted values have the same mean as `y`, `y_hat_bar`."""
    y_hat = fitted_values(x, y)
    y_hat_bar = mean(y_hat)
    return y_hat_bar


@formula(cases=2, holds_for=ANY_MODEL)
def sum_of_residuals(x: Predictors, y: Column) -> Number:
    """With their signs, the residuals of `y` add up to `E`."""
    e = residuals(x, y)
    E = sum(e_i for e_i in e)
    return E


@formula(cases=2, title="correlation of x with the fitted values")
def correlation_x_fitted(x: Varying, y: Varying) -> Number:
    """The fitted values lie exactly on a line, so their correlation with `x` is `r`."""
    y_hat = fitted_values(x, y)
    r = correlation(x, y_hat)
    return r


@formula(cases=2, title="correlation of y with the fitted values")
def correlation_y_fitted(x: Predictors, y: Varying) -> Number:
    """The observed and the fitted values of `y` have a correlation of `R`."""
    y_hat = fitted_values(x, y)
    R = correlation(y, y_hat)
    return R


@formula(cases=2, title="R²")
def r_squared_from_fitted(x: Predictors, y: Varying) -> Number:
    """The squared correlation of observed with fitted `y` is `R2`."""
    R = correlation_y_fitted(x, y)
    R2 = R**2
    return R2
