"""Testing whether the errors are normal."""

from decimal import Decimal

from teachreg.core import normality_tables
from teachreg.core.distributions import exact_look_up
from teachreg.formulas.assumptions import comparable_residuals
from teachreg.formulas.describing import sum_of_squares
from teachreg.formulas.notation import *
from teachreg.formulas.tables import chi_square_tail


def shapiro_weights(e: Column) -> Column:
    """From tables, by Royston's method: the weight for this value's place in order. The weights
    are spaced much as the values of a normal sample would be.
    """
    upper = [Decimal(f"{c:.15f}") for c in normality_tables.shapiro_upper_weights(len(e))]
    # Scaled again in decimals, so that W cannot pass 1.
    size = sqrt(2 * sum(c * c for c in upper))
    upper = [c / size for c in upper]
    rising = [*(-c for c in upper), *[ZERO] * (len(e) % 2), *reversed(upper)]
    weights = list(rising)
    for case, weight in zip(sorted(range(len(e)), key=e.__getitem__), rising):
        weights[case] = weight
    return weights


@formula(cases=3, holds_for=ANY_MODEL, steps_without=ANY_MODEL, title="Shapiro-Wilk statistic")
def shapiro_wilk_from_residuals(e: Varying) -> Number:
    """The Shapiro-Wilk statistic is `W`. It is near 1 if the values are spaced as a normal
    sample's would be, which makes their Q-Q plot straight.

    >>> round(shapiro_wilk_from_residuals([1, 2, 4]), 4)
    0.9643
    """
    c = shapiro_weights(e)
    S_ee = sum_of_squares(e)
    W = sum(c_i * e_i for c_i, e_i in zip(c, e)) ** 2 / S_ee
    return W


@formula(cases=3, holds_for=ANY_MODEL, title="Shapiro-Wilk statistic", in_menu=True)
def shapiro_wilk(x: Predictors, y: Column) -> Number:
    """The Shapiro-Wilk statistic is `W`. It is near 1 if the residuals of `y` are spaced as a
    normal sample would be, which makes their Q-Q plot straight.
    """
    e = comparable_residuals(x, y)
    W = shapiro_wilk_from_residuals(e)
    return W


@formula(look_up="W area below {}, with {} cases", title="area below W")
def shapiro_wilk_tail(W: Share, n: SampleSize) -> Number:
    """The share of normal samples whose W is this low, by Royston's approximation."""
    return exact_look_up(normality_tables.shapiro_below, W, n)


@formula(cases=3, holds_for=ANY_MODEL, title="p-value")
def p_of_shapiro_wilk(x: Predictors, y: Column) -> Number:
    """If the errors were normal, the chance of a W as low as `W` would be about `p`."""
    W = shapiro_wilk(x, y)
    n = count(y)
    p = shapiro_wilk_tail(W, n)
    return p


@formula(look_up="z for a skewness of {}, with {} cases", title="normal score of the skewness")
def skewness_score(g: Spread, n: SampleSize) -> Number:
    """The normal score for a skewness of this size, by D'Agostino's approximation."""
    return exact_look_up(normality_tables.skewness_z, g, n)


@formula(look_up="z for a kurtosis of {}, with {} cases", title="normal score of the kurtosis")
def kurtosis_score(g: Spread, n: SampleSize) -> Number:
    """The normal score for this kurtosis, by Anscombe and Glynn's approximation."""
    return exact_look_up(normality_tables.kurtosis_z, g, n)


@formula(cases=3, holds_for=ANY_MODEL, title="D'Agostino's K²")
def dagostino(x: Predictors, y: Column) -> Number:
    """D'Agostino's K² is `K2`. It is large if the residuals of `y` lean to one side, or if their
    tails are heavier or lighter than a normal curve's.
    """
    n = count(y)
    e = comparable_residuals(x, y)
    e_bar = sum(e_i for e_i in e) / n
    d = [e_i - e_bar for e_i in e]
    q = [d_i**2 for d_i in d]
    V = sum(q_i for q_i in q) / n
    G = sum(q_i * d_i for q_i, d_i in zip(q, d)) / (n * V * sqrt(V))
    H = sum(q_i**2 for q_i in q) / (n * V**2)
    Z_G = skewness_score(abs(G), n)
    Z_H = kurtosis_score(H, n)
    K2 = Z_G**2 + Z_H**2
    return K2


@formula(cases=3, holds_for=ANY_MODEL, title="p-value")
def p_of_dagostino(x: Predictors, y: Column) -> Number:
    """If the errors were normal, the chance of `K2` or more would be about `p`."""
    K2 = dagostino(x, y)
    p = chi_square_tail(K2, Decimal(2))
    return p
