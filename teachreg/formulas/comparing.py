"""Testing what a larger model adds to a smaller one, on the same cases."""

from teachreg.formulas.goodness_of_fit import r_squared
from teachreg.formulas.notation import *
from teachreg.formulas.robust import wald_statistic
from teachreg.formulas.sums_of_squares import (
    df_residual,
    df_total,
    ms_residual,
    ss_predicted,
    ss_residual,
    ss_total,
)
from teachreg.formulas.tables import f_tail


@formula(cases=2, holds_for=ANY_MODEL, title="change in R²")
def r_squared_change(x_old: Predictors, x: Predictors, y: Varying) -> Number:
    """The R² of `y` is `R2_change` higher with `x` than with `x_old`.

    No intercept: The R² of `y` about 0 is `R2_change` higher with `x` than with `x_old`.
    """
    R2_old = r_squared(x_old, y)
    R2_new = r_squared(x, y)
    R2_change = R2_new - R2_old
    return R2_change


@formula(cases=2, holds_for=ANY_MODEL, title="degrees of freedom added")
def df_change(x_old: Predictors, x: Predictors) -> Number:
    """The larger model has a degree of freedom for each added column, `df_change` in all."""
    k_old = count_predictors(x_old)
    k_new = count_predictors(x)
    df_change = k_new - k_old
    return df_change


@formula(cases=3, holds_for=ANY_MODEL, title="F for the change")
def f_change(x_old: Predictors, x: Predictors, y: Varying) -> Number:
    """The added predictors get an F of `F`. If they were useless, it would tend to be near 1."""
    R2_change = r_squared_change(x_old, x, y)
    R2_new = r_squared(x, y)
    df_1 = df_change(x_old, x)
    df_2 = df_residual(x, y)
    F = (R2_change / df_1) / ((1 - R2_new) / df_2)
    return F


@f_change.edition(ROBUST, title="robust F")
def robust_f_change(x_old: Predictors, x: Predictors, y: Varying) -> Number:
    """The added predictors get a robust F of `F`. Useless ones would tend to get about 1."""
    W = wald_statistic(x_old, x, y)
    df_1 = df_change(x_old, x)
    F = W / df_1
    return F


@formula(title="F for the change")
def f_from_change(R2_change: Share, R2: Share, df_1: Freedom, df_2: Freedom) -> Number:
    """A gain of `R2_change`, which brings R² up to `R2`, gives an F of `F`."""
    F = (R2_change / df_1) / ((1 - R2) / df_2)
    return F


@formula(cases=3, holds_for=ANY_MODEL, title="p-value")
def p_of_change(x_old: Predictors, x: Predictors, y: Varying) -> Number:
    """If the added predictors told us no more about `y`, the chance of such an F would be `p`."""
    F = f_change(x_old, x, y)
    df_1 = df_change(x_old, x)
    df_2 = df_residual(x, y)
    p = f_tail(F, df_1, df_2)
    return p


@formula(cases=2, holds_for=ANY_MODEL, title="sum of squares added")
def ss_term(x_old: Predictors, x_new: Predictors, y: Column) -> Number:
    """The model sum of squares of `y` is `SS` higher with `x_new` than with `x_old`."""
    SS_old = ss_predicted(x_old, y)
    SS_new = ss_predicted(x_new, y)
    SS = SS_new - SS_old
    return SS


@formula(cases=2, holds_for=ANY_MODEL, title="degrees of freedom added")
def df_term(x_old: Predictors, x_new: Predictors) -> Number:
    """The term has a degree of freedom for each column that it adds, `df` in all."""
    df = df_change(x_old, x_new)
    return df


@formula(cases=3, holds_for=ANY_MODEL, title="F for the change")
def f_of_term(x_old: Predictors, x_new: Predictors, x: Predictors, y: Varying) -> Number:
    """The term's mean square is `F` times the residual mean square of the whole model."""
    SS = ss_term(x_old, x_new, y)
    df = df_term(x_old, x_new)
    MS_Res = ms_residual(x, y)
    F = (SS / df) / MS_Res
    return F


@f_of_term.edition(ROBUST, title="robust F")
def robust_f_of_term(x_old: Predictors, x_new: Predictors, x: Predictors, y: Varying) -> Number:
    """Apart from any interaction that it is in, the term gets a robust F of `F`."""
    W_old = wald_statistic(x_old, x, y)
    W_new = wald_statistic(x_new, x, y)
    df = df_term(x_old, x_new)
    F = (W_old - W_new) / df
    return F


@formula(cases=3, holds_for=ANY_MODEL, title="p-value")
def p_of_term(x_old: Predictors, x_new: Predictors, x: Predictors, y: Varying) -> Number:
    """If the term truly added nothing, the chance of an F of `F` or more would be `p`."""
    F = f_of_term(x_old, x_new, x, y)
    df = df_term(x_old, x_new)
    df_Res = df_residual(x, y)
    p = f_tail(F, df, df_Res)
    return p


@formula(
    cases=2,
    holds_for=NO_INTERCEPT,
    steps_without=NO_INTERCEPT,
    title="sum of squares for pure error",
)
def ss_pure_error(x: Predictors, y: Column) -> Number:
    """Within groups of cases that have the same `x`, the sum of squares of `y` is `SS_PE`."""
    SS = [ss_total(y_g) for y_g in repeats(x, y)]
    SS_PE = sum(SS_g for SS_g in SS)
    return SS_PE


@formula(
    cases=2,
    holds_for=NO_INTERCEPT,
    steps_without=NO_INTERCEPT,
    title="degrees of freedom for pure error",
)
def df_pure_error(x: Predictors, y: Column) -> Number:
    """The mean of each group with the same `x` uses one degree of freedom, which leaves `df_PE`."""
    df = [df_total(y_g) for y_g in repeats(x, y)]
    df_PE = sum(df_g for df_g in df)
    return df_PE


@formula(cases=2, holds_for=NO_INTERCEPT, title="degrees of freedom for lack of fit")
def df_lack_of_fit(x: Predictors, y: Column) -> Number:
    """Next to this model, a mean for each different `x` would cost `df_LF` degrees of freedom."""
    df_Res = df_residual(x, y)
    df_PE = df_pure_error(x, y)
    df_LF = df_Res - df_PE
    return df_LF


@formula(cases=3, holds_for=NO_INTERCEPT, classical=True, title="F for lack of fit")
def f_lack_of_fit(x: Predictors, y: Column) -> Number:
    """Lack of fit gets an F of `F`. With the right shape, it would tend to be near 1."""
    SS_Res = ss_residual(x, y)
    SS_PE = ss_pure_error(x, y)
    df_LF = df_lack_of_fit(x, y)
    df_PE = df_pure_error(x, y)
    F = ((SS_Res - SS_PE) / df_LF) / (SS_PE / df_PE)
    return F


@formula(cases=3, holds_for=NO_INTERCEPT, classical=True, title="p-value")
def p_lack_of_fit(x: Predictors, y: Column) -> Number:
    """If the model had the right shape, the chance of an F of `F` or more would be `p`."""
    F = f_lack_of_fit(x, y)
    df_LF = df_lack_of_fit(x, y)
    df_PE = df_pure_error(x, y)
    p = f_tail(F, df_LF, df_PE)
    return p
