"""What lesson 4 claims in its words and captions."""

import numpy as np
import pytest
from scenes.reading import (
    close,
    counted_outside,
    marks,
    numbers,
    outside,
    points,
    readouts,
    sweep,
)
from scipy import stats

from teachreg.scenes.kit import Segments
from teachreg.scenes.kit.catalogue import figures


def test_signed_rectangles_places_each_case():
    for preset in [None, *figures()["signed_rectangles"].presets]:
        for case in range(1, 6):
            scene = figures()["signed_rectangles"].starting(preset, case=case).scene()
            dx, dy = ((each - each.mean())[case - 1] for each in points(scene))
            said = [word in scene.message for word in ("right of", "left of", "above", "below")]
            assert said == [dx > 0, dx < 0, dy > 0, dy < 0]
            assert close(numbers(scene.message)[-1], dx * dy, 2)


def test_the_slope_is_called_r_only_in_standard_units():
    for _, scene in sweep("change_units", "length", "mass"):
        fit = stats.linregress(*points(scene))
        assert ("slope is r" in scene.message) == np.isclose(fit.slope, fit.rvalue)
        assert readouts(scene)[0] == pytest.approx(fit.slope, rel=0.005)


def test_steep_or_strong_names_the_steeper_and_the_stronger():
    for _, scene in sweep("steep_or_strong", "r", b=[0.1, 0.3, 0.35, 1.2], seed=[1, 2]):
        A, B = (stats.linregress(*points(scene, panel)) for panel in (0, 1))
        for gap, words in (
            (A.slope - B.slope, "is steeper"),
            (A.rvalue - B.rvalue, "has the larger r"),
        ):
            assert (f"A {words}" in scene.message) == (gap > 1e-6)
            assert (f"B {words}" in scene.message) == (gap < -1e-6)
        hidden = outside(points(scene, 1)[1], scene.panels[1].y)
        assert counted_outside(scene.message, "points of B") == hidden


def test_swapped_misses_run_the_way_that_is_said():
    for _, scene in sweep("swap_axes", "predict"):
        (misses,) = marks(scene, Segments)
        assert ("sideways" in scene.message) == np.array_equal(misses.y0, misses.y1)
