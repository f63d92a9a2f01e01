"""`check` and `plot` against statsmodels."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan

import teachreg as tr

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


def points(kind, term=None):
    return np.asarray(MODEL.plot(kind, term).axes[0].collections[0].get_offsets()).T


def test_each_plot_holds_the_right_points():
    r = INFLUENCE.resid_studentized_internal
    np.testing.assert_allclose(points("fit"), [OLS.fittedvalues, CRIME["murder"]])
    np.testing.assert_allclose(points("residuals"), [OLS.fittedvalues, OLS.resid])
    np.testing.assert_allclose(points("residuals", "single"), [CRIME["single"], OLS.resid])
    np.testing.assert_allclose(points("qq")[1], np.sort(r))
    np.testing.assert_allclose(points("influence"), [INFLUENCE.hat_matrix_diag, r])
    assert np.polyfit(*points("added_variable", "single"), 1)[0] == pytest.approx(
        OLS.params["single"]
    )
    assert len(MODEL.plot("predictors").axes) == 3
