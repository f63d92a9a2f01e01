"""What lesson 20 claims in its words and captions."""

import re

import numpy as np
import pytest
from oracles import ols
from scenes.reading import (
    close,
    numbers,
    points,
    readouts,
    sweep,
)
from scipy import stats

import teachreg as tr

STATES = tr.dataset("state_crime").drop("District of Columbia")


def test_pure_noise_explains_a_negative_r_squared_only_when_it_has_one():
    signs = set()
    for _, scene in sweep("pure_noise", kept=[1, 8], seed=range(20)):
        predicted, y = points(scene, 2)
        R2 = 1 - np.sum((y - predicted) ** 2) / np.sum((y - y.mean()) ** 2)
        assert close(numbers(scene.message)[1], R2, 2)
        assert ("worse than guessing" in scene.message) == (R2 < -0.005)
        signs.add(bool(R2 < -0.005))
    assert signs == {True, False}


def test_more_predictors_calls_none_real_when_none_is():
    for state, scene in sweep("more_predictors", "truth", revealed=[False]):
        assert ("No predictor is real" in scene.message) == (state.truth == 0)


def test_steins_curve_is_the_nearest_to_new_cases():
    for state, scene in sweep("more_predictors", "n", truth=[0, 0.5, 0.9], k=[5, 15]):
        R2, adjusted, stein, on_new = readouts(scene)
        # With 20 cases and 15 predictors, an average of 400 has a standard error of 0.03.
        assert adjusted == pytest.approx(state.truth, abs=0.07)
        assert abs(stein - on_new) <= min(abs(adjusted - on_new), abs(R2 - on_new)) + 1e-9


def test_power_is_said_to_meet_the_aim_only_when_it_does():
    sizes = [15, 100, 105, 260, 500]
    for state, scene in sweep("power_curve", n=sizes, truth=[0.01, 0.04, 0.1, 0.5], k=[1, 3, 10]):
        df, shift = state.n - state.k - 1, state.n * state.truth / (1 - state.truth)
        power = stats.ncf.sf(stats.f.isf(0.05, state.k, df), state.k, df, shift)
        printed, needed = readouts(scene)
        assert ("meets the usual aim" in scene.message) == (power >= 0.8) == (state.n >= needed)
        assert (printed >= 80 and "under" not in scene.side[0].value) == (power >= 0.8)
        assert not re.search(r"\b(0|100)% of studies", scene.message)


def test_hawaii_is_the_worst_miss_and_far_below_the_rest_in_white():
    full = ols("murder ~ poverty + hs_grad + single + white + urban", STATES)
    assert STATES.index[np.argmax(np.abs(full.get_influence().resid_press))] == "Hawaii"
    assert STATES.white["Hawaii"] < STATES.white.drop("Hawaii").min() / 2


def test_schooling_loses_the_second_round_and_then_has_nothing_to_add():
    def p(term, beside):
        return ols(f"murder ~ {beside} + {term}", STATES).pvalues[term]

    assert p("poverty", "single") < p("hs_grad", "single") < 0.05
    assert p("hs_grad", "single + poverty") > 0.5
