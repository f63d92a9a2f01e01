"""The formulas for figures that a book or an exercise quotes, against statsmodels."""

import pytest
import statsmodels.formula.api as smf
from scipy import stats
from statsmodels.stats.outliers_influence import variance_inflation_factor
from statsmodels.stats.stattools import durbin_watson

import teachreg as tr

DATA = tr.dataset("stack_loss").reset_index(drop=True)
ONE = smf.ols("stack_loss ~ air_flow", DATA).fit()
TWO = smf.ols("stack_loss ~ air_flow + water_temp", DATA).fit()


def test_a_prediction_and_an_interval():
    x, y = DATA.air_flow, DATA.stack_loss
    z = (x[0] - x.mean()) / x.std()
    assert tr.predict_from_r(x.corr(y), z, y.mean(), y.std()) == pytest.approx(ONE.fittedvalues[0])
    interval = tr.interval_from_se(ONE.params.air_flow, ONE.bse.air_flow, stats.t.ppf(0.975, 19))
    assert interval == pytest.approx(list(ONE.conf_int().loc["air_flow"]))


def test_diagnostics():
    cases = TWO.get_influence()
    h = cases.hat_matrix_diag[20]
    r = tr.studentized_from_leverage(TWO.resid[20], TWO.scale**0.5, h)
    assert r == pytest.approx(cases.resid_studentized_internal[20])
    assert tr.cooks_from_studentized(r, h, 2) == pytest.approx(cases.cooks_distance[0][20])
    assert tr.durbin_watson_from_residuals(TWO.resid) == pytest.approx(durbin_watson(TWO.resid))


def test_overlap_and_change():
    T = tr.tolerance_from_r(DATA.air_flow.corr(DATA.water_temp))
    assert tr.vif_from_tolerance(T) == pytest.approx(variance_inflation_factor(TWO.model.exog, 1))
    r = DATA.corr()
    R2 = tr.r_squared_from_correlations(*r.stack_loss[1:3], r.air_flow.water_temp)
    assert pytest.approx(TWO.rsquared) == R2
    F = tr.f_from_change(TWO.rsquared - ONE.rsquared, TWO.rsquared, 1, 18)
    assert pytest.approx(TWO.compare_f_test(ONE)[0]) == F


def test_the_change_in_aic():
    assert tr.aic_change(ONE.ssr, TWO.ssr, 21, 1) == pytest.approx(TWO.aic - ONE.aic)


def test_planning_gives_back_a_finished_study():
    sigma, s_x, SE = ONE.scale**0.5, DATA.air_flow.std(ddof=0), ONE.bse.air_flow
    assert tr.planned_se(sigma, s_x, 21) == pytest.approx(SE)
    assert tr.cases_for_se(sigma, s_x, SE) == pytest.approx(21)


def test_the_slope_with_a_predictor_left_out():
    d = smf.ols("water_temp ~ air_flow", DATA).fit().params.air_flow
    alone = tr.slope_alone(TWO.params.air_flow, TWO.params.water_temp, d)
    assert alone == pytest.approx(ONE.params.air_flow)
