"""What lesson 7 claims in its words and captions."""

import numpy as np
import pytest
from scenes.reading import (
    SEEDS,
    close,
    counted_outside,
    fitted,
    marks,
    numbers,
    outside,
    points,
    sweep,
)

from teachreg.scenes.kit import Rectangles, Segments


def test_many_samples_describes_the_pile_that_is_there():
    for state, scene in sweep("many_samples", samples=[1, 49, 50], sigma=[2, 20], spread=[1, 5]):
        assert ("histograms" in scene.description) == bool(marks(scene, Rectangles, 1))
        assert ("One fitted line" in scene.description) == (state.samples == 1)
        x = points(scene)[0]
        theory = numbers(scene.message.split("Theory")[1])[1]
        assert close(theory, state.sigma / np.sqrt(np.sum((x - x.mean()) ** 2)), 2)
        if state.samples == 49:
            b = points(scene, 1)[0]
            assert numbers(scene.message)[1:3] == pytest.approx(
                [b.mean(), b.std(ddof=1)], abs=0.005
            )
            assert counted_outside(scene.message, "slopes") == outside(b, scene.panels[1].x)


def test_the_longest_message_of_many_samples_fits():
    ((_, scene),) = sweep("many_samples", samples=[20_000], sigma=[20], spread=[1], n=[5])
    assert counted_outside(scene.message, "slopes") > 10_000


def test_squared_residuals_never_exceed_squared_errors():
    for _, scene in sweep("errors_and_residuals", seed=SEEDS):
        x, y = points(scene)
        errors, residuals = numbers(scene.description)[-2:]
        assert close(errors, np.sum((y - 30 - 5 * x) ** 2), 0)
        assert close(residuals, fitted(y, x).ssr, 0)
        assert residuals <= errors


def test_the_ladder_counts_the_bars_that_miss():
    for _, scene in sweep("interval_ladder", "level", "n", seed=[1, 2]):
        bars = marks(scene, Segments)
        missed = sum(np.sum((each.y0 > 5) | (each.y1 < 5)) for each in bars)
        assert numbers(scene.message) == [100 - missed, missed]
