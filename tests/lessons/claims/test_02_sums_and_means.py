"""What lesson 2 claims in its words and captions."""

import itertools
import re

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
from teachreg.exercises.engine.prediction import prediction_called
from teachreg.lessons.sums_and_means.drill import ALWAYS_TRUE, TEMPTING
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


def test_both_rows_of_blocks_are_as_long_as_the_sum():
    for state, scene in sweep("three_rules", "rule", "c", "n"):
        y = np.array([6, 9, 4, 7, 9])[: state.n]
        terms = {"1": y + state.c, "2": state.c * y, "3": 0 * y + state.c}[state.rule[0]]
        assert numbers(scene.message)[-1] == terms.sum() < scene.panels[0].x.high
        for foot in (1, 5):
            row = marks(scene, Rectangles, y0=foot)
            starts, ends = (np.sort(np.ravel([getattr(m, e) for m in row])) for e in ("x0", "x1"))
            assert [*starts, terms.sum()] == [0, *ends]


def test_the_rules_use_the_total_of_the_nights_that_are_shown():
    for state, scene in sweep("three_rules", "rule", "c", "n"):
        total, c, n = sum([6, 9, 4, 7, 9][: state.n]), state.c, state.n
        working = {"1": f"{total} + {n * c}", "2": f"{c} × {total}", "3": f"{n} × {c}"}
        assert f"= {working[state.rule[0]]}. Both" in scene.description


def worked(latex, x, y):
    """The value of the drill's LaTeX, read with no help from the code that wrote it."""
    text = latex.removeprefix(r"\(").removesuffix(r"\)").replace(r"\times", "*")
    text, first = re.sub(r"\\displaystyle |\\limits", "", text), 1
    if limits := re.search(r"_\{i=(\d)\}\^\{(\d)\}", text):
        first, text = int(limits[1]), text.replace(limits[0], "")
        y = y[first - 1 : int(limits[2])]
    text = re.sub(r"\\sum (\([^()]*\)(?:\^2)?|[^()+-]+)", r"S(\1)", text).replace("^", "**")
    text = re.sub(r"(?<=[\w)]) (?=[\w(])|(?<=\))(?=\()", "*", text)
    names = {"x_i": np.array(x), "y_i": np.array(y), "n": len(y), "i": first + np.arange(len(y))}
    return eval(text, names | {"S": lambda terms: np.broadcast_to(terms, len(y)).sum()})


def test_the_true_rules_are_true_and_the_tempting_ones_fail_as_the_reply_says():
    x, y = np.random.default_rng(2).normal(size=(2, 7))
    for rule in ALWAYS_TRUE:
        left, right = (worked(side, x, y) for side in rule.split(" = "))
        assert left == pytest.approx(right)
    for rule, (_, *values) in TEMPTING.items():
        assert [worked(side, [1, 2], [3, 4]) for side in rule.split(" = ")] == values
        assert values[0] != values[1]


@pytest.mark.parametrize("name", ["expand_a_sum", "contract_a_sum"])
def test_only_the_right_option_has_the_value_of_the_sum(name):
    for seed in range(1, 40):
        question = tr.exercise(name, seed).question
        y = question.table["y"]
        asked = worked(re.search(r"\\\(.*\\\)", question.text)[0], [], y)
        assert [each for each in question.options if worked(each, [], y) == asked] == [
            question.right
        ]


def test_dividing_by_n_minus_1_is_right_on_average():
    population = np.array([6, 9, 4, 7, 9])
    samples = np.array(list(itertools.product(population, repeat=3)))
    assert samples.var(axis=1, ddof=1).mean() == pytest.approx(population.var())


def test_four_hours_is_a_little_beyond_two_sds():
    hours = tr.dataset("health_survey").sleep_hours
    assert -2.25 < (4 - hours.mean()) / hours.std() < -2


def test_the_flat_lines_score_is_hidden_until_the_guess_is_in():
    prediction = prediction_called("lowest_flat_score")
    before, after = prediction.figure.scene(), prediction.outcome(prediction.figure).scene()
    score = str(sum((y - 4) ** 2 for y in (6, 9, 4, 7, 9)))
    assert len(before.panels) == 1
    assert score not in f"{before.description} {before.terms}"
    assert score in after.description
