"""What lesson 15 claims in its words and captions."""

import numpy as np
import pytest
from oracles import ols
from scenes.reading import (
    close,
    fitted,
    marks,
    numbers,
    points,
    readouts,
    sweep,
)
from scipy import stats

import teachreg as tr
from teachreg.scenes.kit import Points

PENGUINS = tr.dataset("penguins").dropna(subset="body_mass_g")
LINE = "body_mass_g ~ flipper_length_mm"


def test_the_two_groups_of_flippers_are_as_far_apart_as_is_said():
    *partly, (_, wholly) = sweep("remove_the_other", "removed")
    for _, scene in partly:
        short, long = (np.mean(points(scene, role=role), axis=1) for role in ("guess", "truth"))
        across, up = numbers(scene.message)
        assert close(across, (long - short)[0], 1)
        assert close(up, (long - short)[1], 0)
        assert min(across, up) > 0
    birds = tr.dataset("penguins").dropna(subset="body_mass_g")
    both = fitted(birds.body_mass_g.to_numpy(), birds.bill_length_mm, birds.flipper_length_mm)
    assert readouts(wholly) == pytest.approx([both.params[1]] * 2, abs=0.05)


def test_every_species_has_a_rising_slope_of_its_own():
    ((_, scene),) = sweep("penguin_flip")
    slopes = [np.polyfit(each.x, each.y, 1)[0] for each in marks(scene, Points)]
    assert len(slopes) == 3
    assert min(slopes) > 0 > readouts(scene)[0]


def test_speed_is_said_to_help_only_when_it_does():
    without, with_it = (sweep("suppressor", "mix", speed_in=[it]) for it in (False, True))
    for (_, before), (_, after) in zip(without, with_it):
        gain = stats.pearsonr(*points(after, 1))[0] - stats.pearsonr(*points(before, 1))[0]
        assert ("closer to pure skill" in after.message) == (gain > 1e-9)
        assert stats.pearsonr(*points(before))[0] == pytest.approx(0, abs=1e-9)


def test_the_bills_interval_starts_at_minus_four():
    assert round(ols(f"{LINE} + bill_length_mm", PENGUINS).conf_int()[0]["bill_length_mm"]) == -4


def test_the_chinstraps_slope_could_be_a_quarter_flatter_or_three_quarters_steeper():
    fit = ols("bill_depth_mm ~ bill_length_mm * species", PENGUINS)
    ends = fit.conf_int().iloc[-2] / fit.params["bill_length_mm"]
    assert list(ends) == pytest.approx([-1 / 4, 3 / 4], abs=0.02)
    assert fit.pvalues.iloc[-2:].min() > 0.05
