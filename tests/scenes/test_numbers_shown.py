"""The numbers in the figures, against NumPy and statsmodels."""

import numpy as np
import pytest
from oracles import ols
from scipy import stats

import teachreg as tr
from teachreg.lessons.choosing_a_model.figures import average_fit
from teachreg.lessons.is_it_real.figures import deals, shuffled
from teachreg.scenes.kit import example
from teachreg.scenes.kit.catalogue import figures

SMOKING = tr.dataset("smoking")
X, Y = SMOKING.to_numpy().T


def scene(name, preset=None, **state):
    return figures()[name].starting(preset, **state).scene()


def readouts(name, preset=None, **state):
    values = (getattr(each, "value", "") for each in scene(name, preset, **state).side)
    return [value.replace("−", "-").replace(",", "") for value in values]


def test_your_line_is_scored_by_its_squares():
    _, yours, _, best = readouts("your_line", "flat at the mean", revealed=True)
    assert yours == f"{np.sum((Y - 73.5) ** 2):.1f}"
    assert best == f"{ols('life_expectancy ~ cigarettes', SMOKING).ssr:.1f}"


def test_the_rings_of_the_map_are_level():
    for ring in scene("error_map").panels[0].marks[:1]:
        heights = [np.sum((Y - a - b * X) ** 2) for a, b in zip(ring.x, ring.y)]
        np.testing.assert_allclose(heights, 900)


def test_the_least_lengths_line_has_the_published_sums():
    assert scene("lengths_or_squares").side[0].rows[2][1:] == ["95.9", "881.1"]


def test_each_shuffle_has_the_t_of_its_own_fit():
    _, t = shuffled(example.SMOKING, 1, 3)
    for deal, value in zip(Y[deals(example.SMOKING, 1)], t):
        fit = stats.linregress(X, deal)
        assert sorted(deal) == sorted(Y)
        assert value == pytest.approx(fit.slope / fit.stderr)


def test_coverage_holds_until_an_assumption_that_matters_is_broken():
    def coverage(broken):
        return int(readouts("break_one", broken=broken)[1].rstrip("%"))

    assert all(
        93 <= coverage(fine) <= 97 for fine in ("nothing", "skewed x (allowed)", "skewed errors")
    )
    assert all(coverage(bad) < 90 for bad in ("a fan", "linked neighbours", "a lurking variable"))


def test_the_nested_fits_are_those_of_the_formulas():
    inside, on_new = [], []
    for draws in np.random.default_rng(0).standard_normal((400, 20, 17)):
        x, y = draws[:, 1:4], 0.6 * draws[:, 1] + 0.8 * draws[:, -1]
        inside.append(tr.r_squared(x, y))
        b = np.linalg.lstsq(np.column_stack([np.ones(20), x]), y, rcond=None)[0]
        on_new.append(1 - 0.64 - np.sum((b - [0, 0.6, 0, 0]) ** 2))
    found = [curve[2] for curve in average_fit(20, 0.36)]
    np.testing.assert_allclose(found, [np.mean(inside), np.mean(on_new)])
