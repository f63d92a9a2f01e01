"""What lesson 9 claims in its words and captions."""

import numpy as np
import pandas as pd
import pytest
from oracles import ols
from scenes.reading import fitted, marks, numbers, outside, points, readouts, sweep
from scipy import stats

from teachreg.exercises.engine.prediction import prediction_called
from teachreg.scenes.kit import Segments
from teachreg.scenes.kit.catalogue import figures


def test_the_ladder_counts_the_bars_that_miss():
    for _, scene in sweep("interval_ladder", "level", "n", seed=[1, 2]):
        bars = marks(scene, Segments)
        missed = sum(np.sum((each.y0 > 5) | (each.y1 < 5)) for each in bars)
        assert numbers(scene.message) == [100 - missed, missed]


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


def test_every_interval_is_inside_its_axis():
    for _, scene in sweep("interval_ladder", "level", "n"):
        for bars in marks(scene, Segments):
            assert not outside(np.r_[bars.y0, bars.y1], scene.panels[0].y)


def test_with_more_cases_the_intervals_are_narrower_and_miss_as_often():
    widths = []
    for n in (10, 40):
        scenes = [scene for _, scene in sweep("interval_ladder", n=[n], seed=range(20))]
        assert np.mean([numbers(each.message)[1] for each in scenes]) == pytest.approx(5, abs=1.2)
        widths.append(numbers(scenes[0].description)[2])
    assert widths[1] / widths[0] == pytest.approx(0.5, abs=0.08)


def test_each_trials_p_and_verdict_follow_from_its_interval():
    for state, scene in sweep("large_enough", "enough"):
        (bars,) = marks(scene, Segments)
        for low, high, (_, n, p, verdict) in zip(bars.x0, bars.x1, scene.side[0].rows[1:]):
            t = stats.t(numbers(n)[0] - 2)
            exact = 2 * t.sf((high + low) / (high - low) * t.isf(0.025))
            assert exact < 0.001 if "<" in p else float(p) == round(exact, 2)
            assert (verdict == "yes", verdict == "no") == (low > state.enough, high < state.enough)


def test_only_the_chosen_trial_says_no():
    prediction = prediction_called("four_trials")
    rows = prediction.outcome(prediction.figure).scene().side[0].rows[1:]
    assert [row[3] for row in rows] == ["yes", "cannot tell", "no", "cannot tell"]
    assert prediction.guess.right == "Trial C"


def test_class_size_is_significant_and_the_two_bands_differ_greatly():
    fit = ols("maths ~ pupils", "class_size")
    assert fit.conf_int().iloc[1, 1] < 0 and fit.pvalues.iloc[1] < 0.05
    low, high = (
        fit.get_prediction(pd.DataFrame({"pupils": [n]})).conf_int(obs=True)[0] for n in (23, 15)
    )
    assert (low[1] - high[0]) / (high[1] - low[0]) > 0.85


def test_the_ladder_opens_with_its_misses_marked():
    caught, missed = numbers(
        prediction_called("larger_samples_on_the_ladder").figure.scene().message
    )
    assert caught + missed == 100 and 2 <= missed <= 8


def test_the_prediction_band_is_not_named_before_the_guess():
    scene = prediction_called("new_students").figure.scene()
    assert [each.label for each in scene.side] == ["In the confidence band"]


def test_the_band_for_the_mean_is_a_little_too_narrow_for_classes_that_share_schools():
    fit = ols("maths ~ pupils", "class_size")
    by_school = fit.get_robustcov_results("cluster", groups=fit.model.data.frame.school)
    usual, clustered = (each.t_test([1, 15]).sd.item() for each in (fit, by_school))
    assert 1.1 < clustered / usual < 1.4
