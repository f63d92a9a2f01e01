"""Simulation is seeded, and the vectorised fits agree with the formulas."""

import numpy as np
import pytest

import teachreg as tr
from teachreg.data.batch_fits import BatchFits

X = list(range(1, 13))
LINE = {"intercept": 5, "slope": -2, "sigma": 3}


def test_a_sample_is_its_line_plus_its_errors():
    sample = tr.simulate(X, **LINE, seed=1)
    np.testing.assert_allclose(sample["error"], 3 * np.random.default_rng(1).standard_normal(12))
    np.testing.assert_allclose(sample["y"], 5 - 2 * np.array(X) + sample["error"])
    assert not sample.equals(tr.simulate(X, **LINE, seed=2))


def test_each_row_of_sample_fits_is_the_fit_to_a_drawn_sample():
    errors = 3 * np.random.default_rng(7).standard_normal((4, 12))
    fits = tr.sample_fits(X, **LINE, samples=4, seed=7)
    for (_, row), error in zip(fits.iterrows(), errors):
        model = tr.fit(x=X, y=5 - 2 * np.array(X) + error)
        first, second = model.coefficients.iloc[0], model.coefficients.iloc[1]
        expected = [first["b"], *second.iloc[:6], model.se_estimate, model.r_squared]
        np.testing.assert_allclose(row, expected, rtol=1e-9)


def test_many_samples_follow_the_theory():
    fits = tr.sample_fits(X, **LINE, samples=40_000, seed=1)
    assert fits["slope"].std() == pytest.approx(3 / 143**0.5, rel=0.02)
    assert (fits["se_estimate"] ** 2).mean() == pytest.approx(9, rel=0.01)
    assert ((fits["ci_low"] < -2) & (fits["ci_high"] > -2)).mean() == pytest.approx(0.95, abs=0.005)


def test_mass_fits_agree_with_the_formulas():
    x, y = np.random.default_rng(1).normal(size=(2, 2, 15))
    fits = BatchFits(x, y)
    np.testing.assert_allclose(fits.residuals[1], tr.residuals(list(x), y[1]))
    estimate, se = fits.estimate([1, 0.5, 2])
    assert estimate[1] == pytest.approx(tr.predict(list(x), y[1], [0.5, 2]))
    assert se[1] == pytest.approx(tr.se_mean(list(x), y[1], [0.5, 2]))


@pytest.mark.parametrize(
    ("options", "says"),
    [({"sigma": -1}, "sigma"), ({"samples": 10**8}, "limit"), ({"seed": 1.5}, "whole number")],
)
def test_bad_options_are_refused(options, says):
    with pytest.raises(tr.DataError, match=says):
        tr.sample_fits(X, **options)


def test_every_bundled_set_has_its_source_terms_and_units():
    for name in tr.datasets().index:
        data = tr.dataset(name)
        assert data.attrs["source"] and data.attrs["terms"]
        assert set(data.attrs["units"]) == set(data.columns)


@pytest.mark.parametrize("intercept", [True, False])
def test_mass_fits_agree_with_weights_and_with_an_x_for_each_sample(intercept):
    random = np.random.default_rng(2)
    x, y, w = random.normal(5, 1, (3, 2, 9)), random.normal(size=(3, 9)), random.uniform(1, 4, 9)
    fits, model = BatchFits(x, y, w, intercept), tr.fit(None, y[2], list(x[2]), w, intercept)
    np.testing.assert_allclose(fits.b[2], model.coefficient)
    assert fits.s[2] == pytest.approx(model.se_estimate)


@pytest.mark.parametrize("weights", [None, np.arange(1, 10)])
def test_mass_shares_and_robust_errors_agree_with_the_formulas(weights):
    random = np.random.default_rng(3)
    x, y = random.normal(5, 1, (2, 9)), random.normal(size=(3, 9))
    fits, model = BatchFits(x, y, weights), tr.fit(None, y[2], list(x), weights, se="robust")
    for mix, b, se in zip(np.eye(3), model.coefficient, model.standard_error, strict=True):
        assert fits.shares(mix) @ y[2] == pytest.approx(b)
        assert fits.robust_se(mix)[2] == pytest.approx(se)
