"""What lesson 8 claims in its words and captions."""

import numpy as np
import pytest
from scenes.reading import (
    SEEDS,
    SMOKING,
    close,
    fitted,
    numbers,
    points,
    readouts,
    sweep,
)
from scipy import stats

from teachreg.scenes.kit.catalogue import figures


def test_the_anova_steps_add_up_as_printed():
    *_, (_, scene) = sweep("anova_steps", "step")
    table, fit = scene.side[0], fitted(*points(scene)[::-1])
    model, residual, total = (numbers(" ".join(row)) for row in [*table.rows[1:], table.footer])
    assert np.add(model[:2], residual[:2]) == pytest.approx(total)
    assert model[:4] == pytest.approx([fit.ess, 1, fit.mse_model, fit.fvalue], abs=0.05)
    assert "< 0.0001" in scene.message
    assert fit.f_pvalue < 0.0001


def test_shuffles_are_counted_against_the_dashes():
    for state, scene in sweep("shuffle", "statistic", shuffles=[1, 49], seed=SEEDS):
        t = points(scene, 1)[0] ** (0.5 if state.statistic == "F" else 1)
        beyond, *_, p = numbers(scene.message)
        assert beyond == np.sum(np.abs(t) >= abs(SMOKING.tvalues[1]))
        assert close(p, SMOKING.pvalues[1], 4)


@pytest.mark.parametrize("n", figures()["same_correlation"].controls()["n"].options)
def test_the_verdict_the_p_and_the_r_needed_agree_at_the_edge(n):
    t = stats.t.isf(0.025, n - 2)
    edge = round(t / np.sqrt(t**2 + n - 2), 3)
    for state, scene in sweep("same_correlation", n=[n], r=np.round(edge + [-0.001, 0, 0.001], 3)):
        significant = stats.pearsonr(*points(scene))[1] < 0.05
        p, _, needed = readouts(scene)
        assert ("is significant" in scene.message) == significant == (state.r >= needed)
        assert (p < 0.05 or "<" in scene.side[0].value) == significant


def test_two_bands_counts_the_new_cases_in_each():
    for state, scene in sweep("two_bands", "n", "prediction", seed=[1, 5]):
        (x, y), (new_x, new_y) = points(scene), points(scene, role="guess")
        bands = fitted(y, x).get_prediction(np.column_stack([np.ones(300), new_x]))
        for said, for_people in zip(numbers(scene.message), (False, True)):
            low, high = bands.conf_int(obs=for_people).T
            assert said == pytest.approx(100 * np.mean((low < new_y) & (new_y < high)), abs=1.2)
        assert ("Tick" in scene.message) == (not state.prediction)
