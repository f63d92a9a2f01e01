"""`check` against statsmodels."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.stattools import durbin_watson

import teachreg as tr
from teachreg.model.checks.finding import FEW_CASES

CRIME, NAMES = tr.dataset("state_crime"), ["poverty", "single", "hs_grad"]
MODEL = tr.fit(CRIME, y="murder", x=NAMES)
OLS = sm.OLS(CRIME["murder"], sm.add_constant(CRIME[NAMES])).fit()
INFLUENCE = OLS.get_influence()


def test_the_values_and_the_cases_named():
    table, z, h = MODEL.check().table, np.abs(OLS.resid_pearson), INFLUENCE.hat_matrix_diag
    curved = sm.OLS(CRIME["murder"], np.column_stack([OLS.model.exog, OLS.fittedvalues**2])).fit()
    values = {
        "Linearity": curved.tvalues.iloc[-1],
        "Equal variance": het_breuschpagan(OLS.resid, OLS.model.exog)[0],
        "Normal errors": stats.shapiro(OLS.resid).statistic,
        "Any |z| > 3.29": z.max(),
        "Over 5% with |z| > 1.96": np.mean(z > 1.96),
        "Cook's distance > 1": INFLUENCE.cooks_distance[0].max(),
    }
    assert table["value"][list(values)].to_dict() == pytest.approx(values)
    assert table["cases"]["Leverage > 2 × average"] == list(CRIME.index[h > 8 / 51])
    assert table["cases"]["Over 1% with |z| > 2.58"] == list(CRIME.index[z > 2.58])
    assert table["cases"]["Mahalanobis D²"] == ["District of Columbia"]
    assert {"Largest VIF > 10", "Tolerance < 0.2", "Average VIF > 1"} < set(table.index)


def test_no_reading_tells_anyone_to_delete_a_case():
    assert not re.search("delet|remove|drop|exclude|discard", repr(MODEL.check()), re.IGNORECASE)


def test_the_stated_chance_is_how_often_correct_models_trip_the_rule():
    x, generator = np.arange(30), np.random.default_rng(5)
    fits = (sm.OLS(generator.normal(size=30), sm.add_constant(x)).fit() for _ in range(1500))
    rate = np.mean([np.mean(np.abs(fit.resid_pearson) > 1.96) > 0.05 for fit in fits])
    reading = tr.fit(x=x, y=x % 7).check().table["reading"]["Over 5% with |z| > 1.96"]
    assert int(re.search(r"(\d+)% of the time", reading)[1]) == pytest.approx(100 * rate, abs=4)


def test_a_case_that_sets_the_slope_is_named():
    model = tr.fit(x=[0] * 9 + [50], y=[3, 5, 4, 6, 2, 5, 4, 3, 6, 90])
    row = model.check().table.loc["Cook's distance > 1"]
    assert row["flagged"] and row["cases"] == [10] and "could not be fitted" in row["reading"]
    assert "rested on a single case, in row 10" in model.report().text


def test_no_case_moves_a_coefficient_further_than_the_reading_says():
    states = CRIME.drop("District of Columbia")
    reading = tr.fit(states, y="murder", x=NAMES).check().table["reading"]["Cook's distance > 1"]
    fit = sm.OLS(states["murder"], sm.add_constant(states[NAMES])).fit()
    shifts = np.abs(fit.get_influence().dfbeta / fit.bse.to_numpy())
    bound = float(re.search(r"more than ([\d.]+) standard errors", reading)[1])
    assert bound / 2 < shifts.max() <= bound


def test_a_write_up_gives_no_all_clear():
    few = tr.fit(tr.dataset("five_points"), y="y", x="x").report().text
    assert "With only 5 cases, these checks would often miss" in few and "concern" not in few
    x = [*range(40), 90]
    y = np.add(x, np.random.default_rng(1).normal(size=41))
    many = tr.fit(x=x, y=y).report().text
    assert "over twice the average in row 41" in many and "With only" not in many


def test_with_few_cases_a_doubling_spread_is_usually_missed():
    x, generator = np.linspace(1, 2, FEW_CASES - 1), np.random.default_rng(2)
    fits = (sm.OLS(x * generator.normal(size=len(x)), sm.add_constant(x)).fit() for _ in range(200))
    assert np.mean([het_breuschpagan(fit.resid, fit.model.exog)[1] < 0.05 for fit in fits]) < 0.5


@pytest.mark.parametrize(("groups", "size"), [(2, 4), (6, 3), (8, 5), (10, 30)])
def test_durbin_watson_trips_for_one_correct_grouped_design_in_twenty(groups, size):
    data = {"g": np.repeat(list("abcdefghij")[:groups], size), "y": np.arange(groups * size) ** 0.5}
    reading = tr.fit(data, y="y", x="g").check(ordered=True).table["reading"]["Independent errors"]
    low, high = map(float, re.search(r"about ([\d.]+) to (\d\.\d+)", reading).groups())
    errors = np.random.default_rng(4).normal(size=(4000, groups, size))
    DW = durbin_watson((errors - errors.mean(axis=2, keepdims=True)).reshape(4000, -1), axis=1)
    assert np.mean((low > DW) | (high < DW)) == pytest.approx(0.05, abs=0.02)


def test_durbin_watson_is_judged_only_where_the_order_means_something():
    data = pd.DataFrame({"t": range(40), "y": np.sin(np.arange(40) / 3)})
    model, dates = tr.fit(data, y="y", x="t"), pd.date_range("2024-01-01", periods=40)
    assert not model.check().table["flagged"]["Independent errors"]
    assert "Durbin" not in model.report().text
    assert "neighbouring rows were alike" in model.report(ordered=True).text
    for dated in (data.set_index(dates), data.assign(t=dates)):
        assert tr.fit(dated, y="y", x="t").check().table["flagged"]["Independent errors"]
