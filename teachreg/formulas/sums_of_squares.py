"""Chapter 5. Splitting the variation in y into the model's part and the part left over."""

from teachreg.boundary.exact_fits import zero_if_constant
from teachreg.formulas.describing import mean
from teachreg.formulas.least_squares import fitted_values
from teachreg.formulas.notation import (
    Column,
    Number,
    Predictors,
    count,
    count_predictors,
    formula,
    sum,
)


@formula(cases=2)
def deviations_from_parts(x: Predictors, y: Column) -> Column:
    """A case's deviation `d` from the mean of `y` is the model's part plus its residual."""
    y_bar = mean(y)
    y_hat = fitted_values(x, y)
    d = [(y_hat_i - y_bar) + (y_i - y_hat_i) for y_i, y_hat_i in zip(y, y_hat)]
    return d


@formula(settle=zero_if_constant)
def ss_total(y: Column) -> Number:
    """In all, `y` varies about its mean by a sum of squares of `SS_T`."""
    y_bar = mean(y)
    SS_T = sum((y_i - y_bar) ** 2 for y_i in y)
    return SS_T


@formula(cases=2, settle=zero_if_constant)
def ss_model(x: Predictors, y: Column) -> Number:
    """Knowing `x` accounts for a sum of squares of `SS_M` in `y`."""
    y_bar = mean(y)
    y_hat = fitted_values(x, y)
    SS_M = sum((y_hat_i - y_bar) ** 2 for y_hat_i in y_hat)
    return SS_M


@formula(cases=2)
def ss_residual(x: Predictors, y: Column) -> Number:
    """Predicting `y` from `x` leaves squared residuals that add up to `SS_Res`."""
    y_hat = fitted_values(x, y)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    return SS_Res


@formula(cases=2)
def ss_total_from_parts(x: Predictors, y: Column) -> Number:
    """The model's part and the residual part of `y` add up to the total, `SS_T`."""
    SS_M = ss_model(x, y)
    SS_Res = ss_residual(x, y)
    SS_T = SS_M + SS_Res
    return SS_T


@formula
def df_total(y: Column) -> Number:
    """The mean of `y` uses one degree of freedom, which leaves `df_T`."""
    n = count(y)
    df_T = n - 1
    return df_T


@formula(cases=2)
def df_model(x: Predictors) -> Number:
    """The model has a degree of freedom for each slope, which makes `df_M`."""
    df_M = count_predictors(x)
    return df_M


@formula(cases=2)
def df_residual(x: Predictors, y: Column) -> Number:
    """Each slope and the intercept use one degree of freedom, which leaves `df_Res`."""
    n = count(y)
    k = count_predictors(x)
    df_Res = n - k - 1
    return df_Res


@formula(cases=2)
def ms_total(y: Column) -> Number:
    """The total mean square is the variance of `y`, `MS_T`.

    No intercept: Measured from 0, the total mean square of `y` is `MS_T`.

    Weighted: The weighted total mean square of `y` is `MS_T`.
    """
    SS_T = ss_total(y)
    df_T = df_total(y)
    MS_T = SS_T / df_T
    return MS_T


@formula(cases=2)
def ms_model(x: Predictors, y: Column) -> Number:
    """Per degree of freedom, knowing `x` accounts for `MS_M` of the variation in `y`.

    No intercept: Measured from 0, the fitted values of `y` have a mean square of `MS_M`.

    Weighted: Per degree of freedom, `x` accounts for `MS_M` of the weighted variation in `y`.
    """
    SS_M = ss_model(x, y)
    df_M = df_model(x)
    MS_M = SS_M / df_M
    return MS_M


@formula(cases=3)
def ms_residual(x: Predictors, y: Column) -> Number:
    """The variance of the errors in `y` is estimated as `MS_Res`.

    Weighted: For a case of weight w, the variance of the error is estimated as `MS_Res` / w.
    """
    SS_Res = ss_residual(x, y)
    df_Res = df_residual(x, y)
    MS_Res = SS_Res / df_Res
    return MS_Res
