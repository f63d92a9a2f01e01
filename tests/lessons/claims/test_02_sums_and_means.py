"""What lesson 2 claims in its words and captions."""

import numpy as np
import pytest
from scenes.reading import (
    close,
    marks,
    numbers,
    points,
    sweep,
)
from scipy import stats

import teachreg as tr
from teachreg.scenes.kit import Rectangles


def test_sum_steps_keeps_a_true_running_total():
    y = np.array([6, 9, 4, 7, 9])
    terms = {"Σ y": y, "Σ y²": y**2, "Σ (y − ȳ)": y - 7, "Σ (y − ȳ)²": (y - 7) ** 2}
    for state, scene in sweep("sum_steps", "which", "case"):
        assert numbers(scene.message)[-1] == terms[state.which][: state.case].sum()
        assert ("last case" in scene.message) == (state.case == 5)


def test_no_flat_line_beats_the_bottom_of_the_bowl():
    for state, scene in sweep("flat_line", c=np.arange(0, 12.1, 0.75)):
        mean, least, yours = numbers(scene.message)
        assert close(yours, np.sum((points(scene)[1] - state.c) ** 2), 2)
        assert (mean, least) == (7, 18)
        assert yours >= least


def test_standardizing_keeps_the_bars_and_the_long_tail():
    shapes = []
    for _, scene in sweep("standardize", "step"):
        (bars,) = marks(scene, Rectangles)
        shapes.append(bars.y1 / bars.y1.max())
    np.testing.assert_allclose(shapes, [shapes[0]] * 3)
    assert stats.skew(tr.dataset("engel").income) > 2


def test_a_normal_miss_averages_four_fifths_of_the_sd():
    assert stats.halfnorm.mean() == pytest.approx(4 / 5, abs=0.01)
