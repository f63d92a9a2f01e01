"""Splitting the variation in y into the model's part and the part left over."""

from teachreg.core.perfect_fits import zero_if_constant
from teachreg.formulas.describing import mean, sum_of_products, sum_of_squares
from teachreg.formulas.least_squares import fitted_values, residuals, slopes
from teachreg.formulas.notation import *


@formula(cases=2)
def deviations_from_parts(x: Predictors, y: Column) -> Column:
    """A case's deviation `d` from the mean of `y` is the model's part plus its residual."""
    y_bar = mean(y)
    y_hat = fitted_values(x, y)
    d = [(y_hat_i - y_bar) + (y_i - y_hat_i) for y_i, y_hat_i in zip(y, y_hat)]
    return d


@formula(postprocess=zero_if_constant, title="total sum of squares")
def ss_total(y: Column) -> Number:
    """The squared deviations of `y` from its mean add up to `SS_T`."""
    y_bar = mean(y)
    SS_T = sum((y_i - y_bar) ** 2 for y_i in y)
    return SS_T


@ss_total.edition(WEIGHTED, NO_INTERCEPT, title="total sum of squares")
def ss_total_from_products(y: Column) -> Number:
    """About its weighted mean, `y` has a weighted sum of squares of `SS_T`.

    No intercept: Measured from 0, the total sum of squares of `y` is `SS_T`.
    """
    SS_T = sum_of_squares(y)
    return SS_T


@formula(cases=2, postprocess=zero_if_constant, title="model sum of squares")
def ss_model(x: Predictors, y: Column) -> Number:
    """Knowing `x` accounts for a sum of squares of `SS_M` in `y`."""
    y_bar = mean(y)
    y_hat = fitted_values(x, y)
    SS_M = sum((y_hat_i - y_bar) ** 2 for y_hat_i in y_hat)
    return SS_M


@ss_model.edition(WEIGHTED, NO_INTERCEPT, title="model sum of squares")
def ss_model_from_products(x: Predictors, y: Column) -> Number:
    """Knowing `x` accounts for a weighted sum of squares of `SS_M` in `y`.

    No intercept: Measured from 0, the fitted values of `y` have a sum of squares of `SS_M`.
    """
    y_hat = fitted_values(x, y)
    SS_M = sum_of_squares(y_hat)
    return SS_M


@formula(cases=2, holds_for=ANY_MODEL, title="model sum of squares")
def ss_predicted(x: Predictors, y: Column) -> Number:
    """By a short cut that needs no fitted values, the model sum of squares of `y` is `SS_M`."""
    b = slopes(x, y)
    S_y = [sum_of_products(x_j, y) for x_j in each(x)]
    SS_M = sum(b_j * S_yj for b_j, S_yj in zip(b, S_y))
    return SS_M


@formula(cases=2, holds_for=NO_INTERCEPT, title="residual sum of squares")
def ss_residual(x: Predictors, y: Column) -> Number:
    """Predicting `y` from `x` leaves squared residuals that add up to `SS_Res`."""
    y_hat = fitted_values(x, y)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    return SS_Res


@ss_residual.edition(WEIGHTED, title="residual sum of squares")
def weighted_ss_residual(x: Predictors, y: Column, w: Column) -> Number:
    """Predicting `y` from `x` leaves weighted squared residuals that add up to `SS_Res`."""
    e = residuals(x, y)
    SS_Res = sum(w_i * e_i**2 for w_i, e_i in zip(w, e))
    return SS_Res


@formula(cases=2, holds_for=ANY_MODEL, title="total sum of squares")
def ss_total_from_parts(x: Predictors, y: Column) -> Number:
    """The model's part and the residual part of `y` add up to the total, `SS_T`."""
    SS_M = ss_model(x, y)
    SS_Res = ss_residual(x, y)
    SS_T = SS_M + SS_Res
    return SS_T


@formula(holds_for=WEIGHTED, title="total degrees of freedom")
def df_total(y: Column) -> Number:
    """The mean of `y` uses one degree of freedom, which leaves `df_T`."""
    n = count(y)
    df_T = n - 1
    return df_T


@df_total.edition(NO_INTERCEPT, title="total degrees of freedom")
def df_total_from_zero(y: Column) -> Number:
    """With no mean of `y` to estimate, all `df_T` degrees of freedom remain."""
    df_T = count(y)
    return df_T


@formula(cases=2, holds_for=ANY_MODEL, title="model degrees of freedom")
def df_model(x: Predictors) -> Number:
    """The model has a degree of freedom for each slope, `df_M` in all."""
    df_M = count_predictors(x)
    return df_M


@formula(cases=2, holds_for=WEIGHTED, title="residual degrees of freedom")
def df_residual(x: Predictors, y: Column) -> Number:
    """Each slope and the intercept use one degree of freedom, which leaves `df_Res`."""
    n = count(y)
    k = count_predictors(x)
    df_Res = n - k - 1
    return df_Res


@df_residual.edition(NO_INTERCEPT, title="residual degrees of freedom")
def df_residual_from_zero(x: Predictors, y: Column) -> Number:
    """Each slope uses one degree of freedom, which leaves `df_Res`."""
    n = count(y)
    k = count_predictors(x)
    df_Res = n - k
    return df_Res


@formula(cases=2, holds_for=ANY_MODEL, title="total mean square")
def ms_total(y: Column) -> Number:
    """The total mean square is the variance of `y`, `MS_T`.

    No intercept: Measured from 0, the total mean square of `y` is `MS_T`.

    Weighted: The weighted total mean square of `y` is `MS_T`.
    """
    SS_T = ss_total(y)
    df_T = df_total(y)
    MS_T = SS_T / df_T
    return MS_T


@formula(cases=2, holds_for=ANY_MODEL, title="model mean square")
def ms_model(x: Predictors, y: Column) -> Number:
    """The model's sum of squares for `y` comes to `MS_M` per degree of freedom.

    No intercept: Measured from 0, the fitted values of `y` have a mean square of `MS_M`.

    Weighted: The model's weighted sum of squares for `y` comes to `MS_M` per degree of freedom.
    """
    SS_M = ss_model(x, y)
    df_M = df_model(x)
    MS_M = SS_M / df_M
    return MS_M


@formula(cases=3, holds_for=ANY_MODEL, title="residual mean square")
def ms_residual(x: Predictors, y: Column) -> Number:
    """The variance of the errors in `y` is estimated as `MS_Res`.

    Weighted: For a case of weight w, the variance of the error is estimated as `MS_Res` / w.
    """
    SS_Res = ss_residual(x, y)
    df_Res = df_residual(x, y)
    MS_Res = SS_Res / df_Res
    return MS_Res


@formula(title="residual degrees of freedom")
def df_from_counts(n: SampleSize, k: Count) -> Number:
    """With `n` cases and k = `k`, the residuals have `df_Res` degrees of freedom."""
    df_Res = n - k - 1
    return df_Res


@formula(title="residual mean square")
def ms_residual_from_sums(SS_M: Spread, SS_T: Total, n: SampleSize, k: Count) -> Number:
    """If the model accounts for `SS_M` out of `SS_T`, the residual mean square is `MS_Res`."""
    SS_Res = SS_T - SS_M
    df_Res = df_from_counts(n, k)
    MS_Res = SS_Res / df_Res
    return MS_Res
