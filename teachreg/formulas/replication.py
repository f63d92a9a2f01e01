"""What to expect of a new sample."""

from bisect import bisect_left
from decimal import Decimal

from teachreg.formulas.goodness_of_fit import r_squared
from teachreg.formulas.notation import *
from teachreg.formulas.sums_of_squares import df_residual, df_total, ss_total
from teachreg.formulas.tables import f_critical, shifted_f_tail

MOST_CASES = 10**9


@formula(cases=3, holds_for=ANY_MODEL, title="adjusted R²")
def adjusted_r_squared(x: Predictors, y: Varying) -> Number:
    """Allowing for what chance alone would fit, the population's R² is estimated as `R2_adj`.

    No intercept: Allowing for the number of coefficients, the R² about 0 is `R2_adj`. Guessing the
    mean for everyone can score well on this scale, so it does not say how much `x` tells us.
    """
    R2 = r_squared(x, y)
    df_T = df_total(y)
    df_Res = df_residual(x, y)
    R2_adj = 1 - (1 - R2) * (df_T / df_Res)
    return R2_adj


@formula(cases=4, holds_for=WEIGHTED, title="Stein's R²")
def stein_r_squared(x: Predictors, y: Varying) -> Number:
    """Stein's formula expects this equation to reach an R² of about `R2_Stein` on new cases. It
    assumes normal predictors, chosen in advance. With unusual cases, or with predictors chosen by
    these data, it can be far too hopeful.
    """
    n = count(y)
    k = count_predictors(x)
    R2 = r_squared(x, y)
    R2_Stein = stein_from_r_squared(R2, n, k)
    return R2_Stein


@formula(cases=3, title="Stein's R²")
def stein_from_r_squared(R2: Share, n: SampleSize, k: Count) -> Number:
    """With `n` cases and `k` predictors, Stein's formula takes an R² of `R2` down to `R2_Stein`."""
    R2_Stein = 1 - (1 - R2) * ((n - 1) / (n - k - 1)) * ((n - 2) / (n - k - 2)) * ((n + 1) / n)
    return R2_Stein


@formula(title="adjusted R²")
def adjusted_from_r_squared(R2: Share, n: SampleSize, k: Count) -> Number:
    """With `n` cases and `k` predictors, adjusting takes an R² of `R2` down to `R2_adj`."""
    R2_adj = 1 - (1 - R2) * ((n - 1) / (n - k - 1))
    return R2_adj


@formula(cases=3, holds_for=ANY_MODEL)
def shrinkage(x: Predictors, y: Varying) -> Number:
    """By the usual adjustment, this R² overstates the population's by about `loss`.

    No intercept: The usual adjustment takes `loss` off the R² about 0.
    """
    R2 = r_squared(x, y)
    R2_adj = adjusted_r_squared(x, y)
    loss = R2 - R2_adj
    return loss


@formula(cases=2, title="R² on new cases")
def r_squared_on_new_cases(y: Varying, y_hat: Column) -> Number:
    """Made without seeing these cases, the predictions of `y` reach an R² of `R2`."""
    SS_T = ss_total(y)
    SS = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    R2 = 1 - SS / SS_T
    return R2


@formula(title="R² expected from noise")
def r_squared_from_noise(n: SampleSize, k: Count) -> Number:
    """With `n` cases and `k` predictors of pure noise, R² is `R2` on average."""
    R2 = k / (n - 1)
    return R2


@formula(title="planned standard error")
def planned_se(sigma: Spread, s_x: Spread, n: SampleSize) -> Number:
    """With `n` cases, the slope's standard error should be about `SE_b`."""
    SE_b = sigma / (s_x * sqrt(n))
    return SE_b


@formula(title="cases needed")
def cases_for_se(sigma: Spread, s_x: Spread, SE_b: Spread) -> Number:
    """For a slope with a standard error of `SE_b`, take `n` and round it up to whole cases."""
    n = (sigma / (s_x * SE_b)) ** 2
    return n


@formula
def effect_size(R2: Share) -> Number:
    """An R² of `R2` is an effect size f² of `f2`."""
    f2 = R2 / (1 - R2)
    return f2


@formula(title="power")
def power_of_test(R2: Share, n: SampleSize, k: Count, level: Level = 0.95) -> Number:
    """If the population's R² is `R2`, `power`% of samples of `n` cases give a significant F."""
    f2 = effect_size(R2)
    lambda_ = f2 * n
    df_Res = n - k - 1
    F_star = f_critical(level, k, df_Res)
    power = shifted_f_tail(F_star, k, df_Res, lambda_)
    return power


@formula(title="cases needed")
def sample_size(R2: Level, k: Count, wanted: Level = 0.8, level: Level = 0.95) -> Number:
    """If the population's R² is `R2`, it takes `n` cases to reach a power of `wanted`%."""
    n = _fewest_cases(R2, k, wanted, level)
    power = power_of_test(R2, n, k, level)  # noqa: F841
    return n


def _fewest_cases(R2: Number, k: Number, wanted: Number, level: Number) -> Number:
    def is_enough(n: int) -> bool:
        return power_of_test(R2, Decimal(n), k, level) >= wanted

    low = high = int(k) + 2
    while not is_enough(high):
        if high > MOST_CASES:
            return Decimal("NaN")
        low, high = high, 2 * high
    return Decimal(low + bisect_left(range(low, high), True, key=is_enough))
