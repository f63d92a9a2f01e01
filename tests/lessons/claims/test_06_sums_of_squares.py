"""What lesson 6 claims in its words and captions."""

import numpy as np
import pytest
from oracles import ols
from scenes.reading import (
    SMOKING,
    X,
    Y,
    close,
    fitted,
    marks,
    numbers,
    points,
    pressed,
    readouts,
    sweep,
)

import teachreg as tr
from teachreg.scenes.kit import Lines
from teachreg.scenes.kit.catalogue import figures

PENGUINS = tr.dataset("penguins").dropna(subset="body_mass_g")
LINE = "body_mass_g ~ flipper_length_mm"


def test_three_sums_writes_equals_only_where_the_printed_numbers_add_up():
    signs = set()
    rounded_apart = [[1, 3, 5, 7, 9], [6.5, 9.5, 5.0, 6.0, 10.0]]
    for x, y in [*np.random.default_rng(1).integers(0, 21, (40, 2, 5)) / 2, rounded_apart]:
        message = figures()["three_sums"](x=tuple(x), y=tuple(y)).scene().message
        for sentence in message.split("\u2003")[:2]:
            total, model, residual = numbers(sentence)[-3:]
            assert ("=" in sentence) == np.isclose(total, model + residual)
            signs.add("=" in sentence)
        assert close(model, fitted(y, x).ess, 2)
    assert signs == {True, False}


def test_the_parts_fill_the_total_only_where_the_printed_numbers_do():
    filled = []
    for state, scene in sweep("tilt", "b"):
        total, model, residual, both = readouts(scene)
        (line,) = marks(scene, Lines, role="guess")
        assert close(residual, np.sum((Y - line.a - line.b * X) ** 2), 0)
        assert both == model + residual
        if both == total:
            filled.append(state.b)
            assert ("fill the total" in scene.message) == np.isclose(line.b, SMOKING.params[1])
        else:
            assert numbers(scene.message) == [abs(both - total)]
            assert ("more" in scene.message) == (both > total)
    assert filled == [-0.628, 0]


@pytest.mark.parametrize("goal", [-0.628, 0])
@pytest.mark.parametrize("up", [1, -1])
def test_the_arrow_keys_cannot_jump_the_fit_or_the_mean_or_stick_there(goal, up):
    for steps in range(21, 41):  # Every start that is between one press and two away.
        once = pressed(figures()["tilt"](b=goal - up * steps * 0.002), up)
        assert goal in (once.b, pressed(once, up).b)
    assert up * (pressed(figures()["tilt"](b=goal), up).b - goal) > 0.03


def test_the_miss_that_is_left_is_that_of_the_cloud():
    for _, scene in sweep("error_left", r=np.linspace(0, 1, 11)):
        x, y = points(scene)
        _, left, gone, _ = numbers(scene.message)
        assert close(left, 100 * fitted(y, x).resid.std() / y.std(), 1)
        assert left + gone == pytest.approx(100)


def test_two_penguins_in_three_are_within_the_typical_miss():
    assert np.mean(np.abs(ols(LINE, PENGUINS).resid_pearson) < 1) == pytest.approx(2 / 3, abs=0.03)
