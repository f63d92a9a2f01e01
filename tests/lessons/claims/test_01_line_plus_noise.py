"""What lesson 1 claims in its words and captions."""

import numpy as np
from scenes.reading import (
    counted_outside,
    marks,
    numbers,
    outside,
    points,
    readouts,
    sweep,
)
from scipy import stats

from teachreg.scenes.kit import Area, Lines


def test_line_plus_noise_speaks_of_bells_only_when_they_are_drawn():
    for state, scene in sweep("line_plus_noise", "bells", "n", sigma=[0, 6, 15], beta=[-6, 5]):
        x, y = points(scene)
        misses = np.abs(y - state.alpha - state.beta * x)
        assert ("bell" in scene.message) == bool(marks(scene, Area))
        assert ("exactly on the line" in scene.message) == (misses.max() == 0)
        assert readouts(scene)[2] == np.sum(misses <= state.sigma)
        assert counted_outside(scene.message, "points") == outside(y, scene.panels[0].y)


def test_hidden_line_describes_the_points_and_not_the_hidden_truth():
    against_the_truth = 0
    for _, scene in sweep("hidden_line", n=[6, 25], sigma=[0, 15], seed=range(60)):
        r = stats.pearsonr(*points(scene))[0]
        assert ("tend to rise" in scene.description) == (r >= 0.3)
        assert ("tend to fall" in scene.description) == (r <= -0.3)
        (truth,) = marks(scene, Lines, role="truth")
        assert numbers(scene.message)[0] == abs(truth.b)
        against_the_truth += r * truth.b < 0
    assert against_the_truth
