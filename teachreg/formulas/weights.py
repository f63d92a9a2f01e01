"""Chapter 16. Weighted least squares: each case counts w times in every sum."""

from teachreg.formulas.describing import mean, sum_of_products, sum_of_squares
from teachreg.formulas.goodness_of_fit import se_estimate
from teachreg.formulas.least_squares import fitted_values, residuals, slope
from teachreg.formulas.notation import (
    NO_INTERCEPT,
    WEIGHTED,
    Column,
    Number,
    Point,
    Predictors,
    Varying,
    Which,
    others,
    predictor,
    sqrt,
    sum,
)
from teachreg.formulas.prediction import leverage_at, se_new_case
from teachreg.formulas.several_predictors import leverage_at_centre, unique_part
from teachreg.formulas.shares import mean_shares, slope_shares
from teachreg.formulas.sums_of_squares import ss_model, ss_residual, ss_total
from teachreg.formulas.unusual_cases import comparable_residuals


@mean.edition(WEIGHTED, units="x")
def weighted_mean(x: Column, w: Column) -> Number:
    """The weighted mean of `x` is `x_bar`."""
    x_bar = sum(w_i * x_i for w_i, x_i in zip(w, x)) / sum(w_i for w_i in w)
    return x_bar


@sum_of_products.edition(WEIGHTED)
def weighted_sum_of_products(x: Column, y: Column, w: Column) -> Number:
    """The weighted products of the deviations of `x` and `y` add up to `S_xy`."""
    x_bar = mean(x)
    y_bar = mean(y)
    S_xy = sum(w_i * (x_i - x_bar) * (y_i - y_bar) for w_i, x_i, y_i in zip(w, x, y))
    return S_xy


@ss_residual.edition(WEIGHTED)
def weighted_ss_residual(x: Predictors, y: Column, w: Column) -> Number:
    """Predicting `y` from `x` leaves weighted squared residuals that add up to `SS_Res`."""
    e = residuals(x, y)
    SS_Res = sum(w_i * e_i**2 for w_i, e_i in zip(w, e))
    return SS_Res


@comparable_residuals.edition(WEIGHTED)
def weighted_residuals(x: Predictors, y: Column, w: Column) -> Column:
    """Multiplied by the root of its weight, each residual of `y` is on the same scale."""
    d = residuals(x, y)
    e = [sqrt(w_i) * d_i for w_i, d_i in zip(w, d)]
    return e


@leverage_at_centre.edition(WEIGHTED)
def weighted_leverage_at_centre(x: Predictors, w: Column) -> Number:
    """At the means of `x`, the fit's own variance is `h_c` times that of an error of weight 1."""
    h_c = 1 / sum(w_i for w_i in w)
    return h_c


@se_new_case.edition(WEIGHTED)
def weighted_se_new_case(x: Predictors, y: Column, x_0: Point, w_0: Number) -> Number:
    """At `x_0`, the typical miss in `y` for a new case of weight `w_0` is `SE_new`."""
    s = se_estimate(x, y)
    h_0 = leverage_at(x, x_0)
    SE_new = s * sqrt(1 / w_0 + h_0)
    return SE_new


@mean_shares.edition(WEIGHTED)
def weighted_mean_shares(x: Predictors, w: Column) -> Column:
    """A case's share `v` in a mean is its share of the weight."""
    W = sum(w_i for w_i in w)
    v = [w_i / W for w_i in w]
    return v


@slope_shares.edition(WEIGHTED)
def weighted_slope_shares(x: Predictors, j: Which, w: Column) -> Column:
    """If a case's outcome rose by 1, this coefficient would move by its share `c_j`."""
    u = unique_part(x, j)
    S_uu = ss_residual(others(x, j), predictor(x, j))
    c_j = [w_i * u_i / S_uu for w_i, u_i in zip(w, u)]
    return c_j


# The rest only point to `sum_of_products`, so they serve a model with no intercept as well.


@sum_of_squares.edition(WEIGHTED, NO_INTERCEPT)
def squares_as_products(x: Column) -> Number:
    """A sum of squares is the sum of products of `x` with itself."""
    S_xx = sum_of_products(x, x)
    return S_xx


@slope.edition(WEIGHTED, NO_INTERCEPT)
def slope_from_products(x: Varying, y: Column) -> Number:
    """For each extra unit of `x`, the predicted `y` changes by `b`."""
    S_xy = sum_of_products(x, y)
    S_xx = sum_of_squares(x)
    b = S_xy / S_xx
    return b


@ss_total.edition(WEIGHTED, NO_INTERCEPT)
def ss_total_from_products(y: Column) -> Number:
    """About its weighted mean, `y` has a weighted sum of squares of `SS_T`.

    No intercept: Measured from 0, the total sum of squares of `y` is `SS_T`.
    """
    SS_T = sum_of_squares(y)
    return SS_T


@ss_model.edition(WEIGHTED, NO_INTERCEPT)
def ss_model_from_products(x: Predictors, y: Column) -> Number:
    """Knowing `x` accounts for a weighted sum of squares of `SS_M` in `y`.

    No intercept: Measured from 0, the fitted values of `y` have a sum of squares of `SS_M`.
    """
    y_hat = fitted_values(x, y)
    SS_M = sum_of_squares(y_hat)
    return SS_M
