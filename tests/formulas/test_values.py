"""The one-predictor formulas against statsmodels, SciPy, fractions and published figures."""

from decimal import Decimal, localcontext

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from oracles import exact_least_squares, fractions, pairs
from scipy import stats

import teachreg as tr
from teachreg.core import arithmetic

DATA = tr.dataset("engel")
X, Y = DATA["income"], DATA["food"]
OLS = sm.OLS(Y, sm.add_constant(X)).fit()
R = stats.pearsonr(X, Y)
AT_900 = OLS.get_prediction([1, 900]).summary_frame().iloc[0]
N = len(X)

OF_X_AND_Y = {
    "slope": OLS.params.iloc[1],
    "slope_from_raw_sums": OLS.params.iloc[1],
    "slope_from_r": OLS.params.iloc[1],
    "intercept": OLS.params.iloc[0],
    "fitted_values": OLS.fittedvalues,
    "residuals": OLS.resid,
    "correlation": R.statistic,
    "sum_of_products": np.cov(X, Y)[0, 1] * (N - 1),
    "deviations_from_parts": Y - Y.mean(),
    "ss_model": OLS.ess,
    "ss_residual": OLS.ssr,
    "ss_residual_from_r": OLS.ssr,
    "ss_total_from_parts": OLS.centered_tss,
    "df_residual": OLS.df_resid,
    "ms_model": OLS.mse_model,
    "ms_residual": OLS.mse_resid,
    "ms_residual_from_r": OLS.mse_resid,
    "r_squared": OLS.rsquared,
    "r_squared_from_residuals": OLS.rsquared,
    "r_squared_from_fitted": OLS.rsquared,
    "multiple_correlation": OLS.rsquared**0.5,
    "se_estimate": OLS.scale**0.5,
    "se_estimate_from_r": OLS.scale**0.5,
    "population_se_estimate": (OLS.ssr / N) ** 0.5,
    "se_slope": OLS.bse.iloc[1],
    "se_from_vif": OLS.bse.iloc[1],
    "se_intercept": OLS.bse.iloc[0],
    "t_value": OLS.tvalues.iloc[1],
    "p_value": OLS.pvalues.iloc[1],
    "coefficient_interval": OLS.conf_int().iloc[1],
    "f_ratio": OLS.fvalue,
    "p_of_f": OLS.f_pvalue,
    "shrinkage": OLS.rsquared - OLS.rsquared_adj,
}
OTHERS = [
    (tr.total, [X], X.sum()),
    (tr.mean, [X], X.mean()),
    (tr.variance, [X], X.var()),
    (tr.standard_deviation, [X], X.std()),
    (tr.standard_scores, [X], stats.zscore(X, ddof=1)),
    (tr.population_standard_scores, [X], stats.zscore(X)),
    (tr.ss_total, [Y], OLS.centered_tss),
    (tr.ms_total, [Y], OLS.mse_total),
    (tr.squared_error_about, [Y, 500], ((Y - 500) ** 2).sum()),
    (tr.summed_error, [X, Y, 100, 0.5], (Y - 100 - 0.5 * X).sum()),
    (tr.absolute_error, [X, Y, 100, 0.5], (Y - 100 - 0.5 * X).abs().sum()),
    (tr.squared_error, [X, Y, 100, 0.5], ((Y - 100 - 0.5 * X) ** 2).sum()),
    (tr.predict, [X, Y, 900], AT_900["mean"]),
    (tr.se_mean, [X, Y, 900], AT_900["mean_se"]),
    (tr.mean_interval, [X, Y, 900], AT_900[["mean_ci_lower", "mean_ci_upper"]]),
    (tr.prediction_interval, [X, Y, 900], AT_900[["obs_ci_lower", "obs_ci_upper"]]),
    (tr.t_value, [X, Y, 1, 0.5], OLS.t_test("income = 0.5").tvalue.item()),
    (tr.coefficient_interval, [X, Y, 0, 0.9], OLS.conf_int(0.1).iloc[0]),
    (tr.sd_of_slope, [X, OLS.scale**0.5], OLS.bse.iloc[1]),
    (tr.sd_of_intercept, [X, OLS.scale**0.5], OLS.bse.iloc[0]),
    (tr.f_from_r_squared, [OLS.rsquared, N, 1], OLS.fvalue),
    (tr.adjusted_from_r_squared, [OLS.rsquared, N, 1], OLS.rsquared_adj),
    (tr.t_from_r, [R.statistic, N], OLS.tvalues.iloc[1]),
    (tr.p_from_r, [R.statistic, N], R.pvalue),
    (tr.mahalanobis_cutoff, [3], stats.chi2.isf(0.001, 3)),
    (tr.power_of_test, [0.2, 40, 3], stats.ncf.sf(stats.f.isf(0.05, 3, 36), 3, 36, 10)),
]


@pytest.mark.parametrize(
    ("formula", "arguments", "expected"),
    [*((getattr(tr, name), [X, Y], value) for name, value in OF_X_AND_Y.items()), *OTHERS],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_against_other_libraries(formula, arguments, expected):
    np.testing.assert_allclose(formula(*arguments), expected, rtol=1e-9)


def test_published_figures():
    assert round(tr.smallest_significant_r(100), 3) == 0.197
    assert round(tr.error_removed(0.5), 3) == 0.134
    assert round(tr.stein_from_r_squared(0.665, 200, 3), 3) == 0.653
    assert tr.r_squared_from_noise(21, 6) == 0.3
    # G*Power's 77 cases for three predictors and Cohen's medium f² of 0.15.
    assert tr.sample_size(0.15 / 1.15, 3) == 77


def test_decimals_agree_with_a_pencil():
    assert tr.total([0.1, 0.2]) == 0.3
    assert tr.intercept([1, 2, 3, 4, 5], [1, 2, 1.3, 3.75, 2.25]) == 0.785


@given(pairs())
def test_the_line_is_the_nearest_float_to_the_exact_one(data):
    x, y = data
    a, b = exact_least_squares([fractions(x)], fractions(y))
    assert (tr.intercept(x, y), tr.slope(x, y)) == (float(a), float(b))


@given(pairs())
def test_the_parts_make_the_total(data):
    x, y = data
    assert tr.ss_model(x, y) + tr.ss_residual(x, y) == pytest.approx(
        tr.ss_total(y), rel=1e-14, abs=0
    )
    assert tr.df_model(x) + tr.df_residual(x, y) == tr.df_total(y) == len(y) - 1
    assert 0 <= tr.r_squared(x, y) <= 1


@given(pairs())
def test_properties_of_the_fitted_line(data):
    x, y = data
    assert tr.sum_of_fitted(x, y) == float(sum(fractions(y)))
    assert tr.mean_of_fitted(x, y) == float(sum(fractions(y)) / len(y))
    assert tr.sum_of_residuals(x, y) == 0
    if r := tr.correlation(x, y):
        assert tr.correlation_x_fitted(x, y) == np.sign(r) == np.sign(tr.slope(x, y))
        assert tr.correlation_y_fitted(x, y) == abs(r)
        assert tr.r_squared_from_fitted(x, y) == pytest.approx(r**2, rel=1e-14)


def test_a_table_of_predictors_gives_the_multiple_regression():
    data = tr.dataset("stack_loss")
    x, y = data.drop(columns="stack_loss"), data["stack_loss"]
    ols = sm.OLS(y, sm.add_constant(x)).fit()
    np.testing.assert_allclose(tr.slopes(x, y), ols.params.iloc[1:])
    np.testing.assert_allclose(tr.cooks_distance(x, y), ols.get_influence().cooks_distance[0])
    assert tr.standard_error(x, y, "water_temp") == pytest.approx(ols.bse["water_temp"])
    assert tr.predict(x, y, [60, 20, 85]) == pytest.approx(ols.predict([1, 60, 20, 85])[0])


def test_thirds_cancel_to_zero_however_long_the_sum():
    with localcontext(arithmetic.EXACT):
        terms = [Decimal(300)] + [Decimal(-1) / 3] * 900
        assert sum(terms) != 0 and arithmetic.sum(terms) == 0
        assert float(arithmetic.sum(terms[:601])) == 100


@pytest.mark.parametrize("offset", [0, 10**4, 10**9, 10**15])
@pytest.mark.parametrize("n", [arithmetic.LONG_COLUMN - 1, arithmetic.LONG_COLUMN + 3])
def test_long_columns_have_the_same_sum_of_products_by_the_shortcut(n, offset):
    x, y = (np.random.default_rng(n).integers(-50, 50, (2, n)) + offset).tolist()
    x_bar, y_bar = (sum(fractions(column)) / n for column in (x, y))
    exact = sum((x_i - x_bar) * (y_i - y_bar) for x_i, y_i in zip(x, y))
    assert tr.sum_of_products(x, y) == pytest.approx(float(exact), rel=1e-15)


def test_long_columns_that_are_unrelated_have_a_sum_of_products_of_exactly_zero():
    x, y = [1 / 3, 1 / 7, 2 / 3] * 301, np.repeat(np.arange(301) / 7, 3)
    assert tr.sum_of_products(x, y) == 0
