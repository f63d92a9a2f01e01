"""What lesson 13 claims in its words and captions."""

import tomllib
from importlib.resources import files

import numpy as np
import pytest
from oracles import ols
from scenes.reading import (
    fitted,
    marks,
    numbers,
    points,
    readouts,
    sweep,
)
from scipy import stats
from statsmodels.datasets import statecrime

import teachreg as tr
from teachreg.scenes.kit import Points

STATES = tr.dataset("state_crime").drop("District of Columbia")


def test_a_dragged_case_is_judged_by_each_of_its_gauges():
    kinds = set()
    for state, scene in sweep("drag_a_case", x=range(16), y=range(0, 111, 5)):
        x, y = points(scene)
        case = fitted(np.r_[y, state.y], np.r_[x, state.x]).get_influence()
        t, D = case.resid_studentized_external[-1], case.cooks_distance[0][-1]
        truth = abs(t) > 2.005, case.hat_matrix_diag[-1] > 2 * 2 / 12, D > 1.005
        words = "An outlier", "high leverage", "is influential"
        assert tuple(word in scene.message for word in words) == truth
        assert "so far out" not in scene.message or truth[1]
        kinds.add(truth)
    assert (False, True, True) in kinds


def test_clean_samples_counts_its_points_and_quotes_its_own_shares():
    for _, scene in sweep("clean_samples", "n", seed=range(3)):
        z = np.abs(np.concatenate([each.y for each in marks(scene, Points)]))
        for readout, cut, allowed in zip(scene.side[::2], (3.29, 2.58, 1.96), (0, 0.01, 0.05)):
            assert numbers(readout.value)[0] == np.sum(z > cut)
            assert ("Yes" in readout.value) == (np.mean(z > cut) > allowed)
        shares = readouts(scene)[1::2]
        assert numbers(scene.message)[1:] == [min(shares), max(shares)]


def test_a_clean_sample_of_500_has_a_case_beyond_3_29_two_times_in_five():
    assert 1 - (1 - 2 * stats.norm.sf(3.29)) ** 500 == pytest.approx(2 / 5, abs=0.02)


def test_one_ordinary_case_in_ten_scores_as_far_out_as_the_fourth_of_five_points():
    t = ols("y ~ x", "five_points").get_influence().resid_studentized_external
    assert np.argmax(np.abs(t)) == 3
    assert 2 * stats.t.sf(t[3], 2) == pytest.approx(1 / 10, abs=0.01)


def test_one_row_holds_two_thirds_of_the_urban_slope_and_its_significance():
    with_it, without = ols("murder ~ urban", "state_crime"), ols("murder ~ urban", STATES)
    assert without.params.urban / with_it.params.urban == pytest.approx(1 / 3, abs=0.02)
    assert with_it.pvalues.urban < 0.05 < without.pvalues.urban


def test_urban_is_described_as_its_source_defines_it():
    assert "50,000 or more" in statecrime.NOTE
    catalogue = tomllib.loads((files("teachreg.data") / "sets/catalogue.toml").read_text("utf-8"))
    assert "50,000 or more" in catalogue["state_crime"]["units"]["urban"]
