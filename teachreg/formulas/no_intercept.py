"""Chapter 17. A fit forced through the origin: every deviation is from 0, not from the mean."""

from decimal import Decimal

from teachreg.formulas.describing import sum_of_products
from teachreg.formulas.least_squares import intercept
from teachreg.formulas.notation import (
    NO_INTERCEPT,
    SEVERAL,
    WEIGHTED,
    Column,
    Number,
    PerPredictor,
    Predictors,
    count,
    count_predictors,
    each,
    rows,
    sum,
)
from teachreg.formulas.several_predictors import centres, leverage_at_centre
from teachreg.formulas.shares import mean_shares
from teachreg.formulas.sums_of_squares import df_residual, df_total
from teachreg.formulas.unusual_cases import count_coefficients


@sum_of_products.edition(NO_INTERCEPT)
def products_from_zero(x: Column, y: Column) -> Number:
    """With no intercept, it is the plain products of `x` and `y` that add up to `S_xy`."""
    S_xy = sum(x_i * y_i for x_i, y_i in zip(x, y))
    return S_xy


@sum_of_products.edition(NO_INTERCEPT | WEIGHTED)
def weighted_products_from_zero(x: Column, y: Column, w: Column) -> Number:
    """With no intercept, it is the weighted products of `x` and `y` that add up to `S_xy`."""
    S_xy = sum(w_i * x_i * y_i for w_i, x_i, y_i in zip(w, x, y))
    return S_xy


@intercept.edition(NO_INTERCEPT, NO_INTERCEPT | SEVERAL)
def intercept_at_zero(x: Predictors, y: Column) -> Number:
    """This model's intercept is fixed at `a`."""
    a = Decimal(0)
    return a


@centres.edition(NO_INTERCEPT)
def centres_at_zero(x: Predictors) -> PerPredictor:
    """With no intercept, `x` are measured from 0 in place of their means."""
    x_bar = [Decimal(0) for x_j in each(x)]
    return x_bar


@leverage_at_centre.edition(NO_INTERCEPT, NO_INTERCEPT | WEIGHTED)
def leverage_at_zero(x: Predictors) -> Number:
    """The fit is pinned at the origin, so its variance there is `h_c`."""
    h_c = Decimal(0)
    return h_c


@mean_shares.edition(NO_INTERCEPT, NO_INTERCEPT | WEIGHTED)
def no_mean_shares(x: Predictors) -> Column:
    """With no intercept, no mean is estimated, so no case has a share in one."""
    n = count(x)
    v = [Decimal(0) for x_i in rows(each(x), n)]
    return v


@count_coefficients.edition(NO_INTERCEPT)
def count_slopes(x: Predictors) -> Number:
    """With no intercept, the number of coefficients is `p`."""
    p = count_predictors(x)
    return p


@df_total.edition(NO_INTERCEPT)
def df_total_from_zero(y: Column) -> Number:
    """With no mean of `y` to estimate, all `df_T` degrees of freedom remain."""
    df_T = count(y)
    return df_T


@df_residual.edition(NO_INTERCEPT)
def df_residual_from_zero(x: Predictors, y: Column) -> Number:
    """Each slope uses one degree of freedom, which leaves `df_Res`."""
    n = count(y)
    k = count_predictors(x)
    df_Res = n - k
    return df_Res
