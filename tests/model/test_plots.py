"""The plots of a model, against statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm

import teachreg as tr

CRIME, NAMES = tr.dataset("state_crime"), ["poverty", "single", "hs_grad"]
MODEL = tr.fit(CRIME, y="murder", x=NAMES)
OLS = sm.OLS(CRIME["murder"], sm.add_constant(CRIME[NAMES])).fit()
INFLUENCE = OLS.get_influence()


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
