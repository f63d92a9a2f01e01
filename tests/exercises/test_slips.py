"""Slips that no exercise lists are found through each part's formula."""

import json
import re
from functools import cache

import numpy as np
import pytest

import teachreg as tr
from teachreg.exercises.engine import Number, NumberQuestion, by
from teachreg.exercises.engine.feedback import Verdict
from teachreg.exercises.engine.storing import restored, stored

SEEDS = pytest.mark.parametrize("seed", range(1, 6))


@cache
def drawn(name, seed):
    return tr.exercise(name, seed).question


def numbers_in(text):
    return [float(n) for n in re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-"))]


def replies(question, **answers):
    """They are the same from the stored form, and never hold the right answer."""
    marks = question.check(**answers).marks
    assert restored(json.loads(json.dumps(stored(question)))).check(**answers).marks == marks
    marks = [mark for mark in marks if mark.part in answers]
    for mark in marks:
        assert mark.verdict is Verdict.WRONG
        told = [n for n in numbers_in(mark.message) if n not in (1, 2)]
        assert all(abs(n - question.parts[mark.part].value) > 0.01 for n in told)
    return " ".join(mark.message for mark in marks)


def line_of(question):
    x, y = (np.array(question.table[name]) for name in "xy")
    e = y - np.polyval(np.polyfit(x, y, 1), x)
    return x, y, e @ e


@SEEDS
def test_n_minus_1_in_s(seed):
    question = drawn("standard_error_by_hand", seed)
    wrong = round((line_of(question)[2] / 4) ** 0.5, 2)
    assert "looks like you used n − 1 in place of n − 2" in replies(question, s=wrong)


def test_k_over_n():
    versions = (drawn("adjust_by_hand", seed) for seed in range(1, 13))
    sizes = [(question, *numbers_in(question.text)[:2]) for question in versions]
    # With many cases, k / n is within the tolerance.
    told_apart = [(q, k, n) for q, k, n in sizes if k / (n - 1) - k / n > 0.006]
    assert len(told_apart) > 4
    for question, k, n in told_apart:
        assert "looks like you used n in place of n − 1" in replies(question, noise=round(k / n, 3))


@SEEDS
def test_a_lost_sign(seed):
    question = drawn("correlation_by_hand", seed)
    r = np.corrcoef(*line_of(question)[:2])[0, 1]
    assert "looks like the sign is wrong" in replies(question, r=round(-r, 2))


@SEEDS
@pytest.mark.parametrize(
    ("name", "part", "power"),
    [("correlation_by_hand", "r", 1), ("three_sums_by_hand", "r_squared", 2)],
)
def test_89_for_a_proportion(name, part, power, seed):
    question = drawn(name, seed)
    value = np.corrcoef(*line_of(question)[:2])[0, 1] ** power
    assert "looks like you gave the answer as a percentage" in replies(
        question, **{part: round(100 * value)}
    )


@SEEDS
@pytest.mark.parametrize("name", ["interval_by_hand", "likely_range"])
def test_swapped_ends(name, seed):
    question = drawn(name, seed)
    low, high = (round(part.value, 2) for part in question.parts.values())
    assert replies(question, low=high, high=low).count("`low` and `high` have changed places") == 2


def test_rounding_at_a_step_that_has_no_name():
    question = NumberQuestion(text="", answer={"t": Number(by(tr.t_from_r, 0.9, 12))})
    wrong = round(0.9 * 3.2 / 0.19**0.5, 2)
    assert "if you rounded √(n − 2) to 1 decimal place" in replies(question, t=wrong)


@pytest.mark.parametrize("change", [{"formula": "withdrawn"}, {"data": {"n": 9, "k": 3}}])
def test_a_key_is_marked_whatever_becomes_of_its_formula(change):
    question = NumberQuestion(text="", answer=Number(by(tr.r_squared_from_noise, 11, 5)))
    data = stored(question)
    data["answer"][""]["method"] |= change
    assert restored(data).check(0.5).verdict is Verdict.RIGHT
    assert "looks like" in repr(question.check(0.455))
    assert "Go through it once more" in repr(restored(data).check(0.455))


def test_the_formulas_for_an_anova_table_and_a_score():
    assert tr.df_from_counts(23, 2) == 20
    assert tr.ms_residual_from_sums(60, 160, 23, 2) == 5
    assert tr.f_from_sums(60, 160, 23, 2) == 6
    assert tr.standard_score(45, 60, 10) == -1.5
    with pytest.raises(tr.DataError, match="cannot be larger"):
        tr.f_from_sums(160, 60, 23, 2)


@pytest.mark.parametrize(("count", "typed"), [(9, 3), (4, 16), (1, 0), (4, 0.25)])
def test_a_wrong_count_is_not_called_a_root_or_a_square(count, typed):
    reply = repr(NumberQuestion(text="", answer=Number(count)).check(typed))
    assert "Go through it once more" in reply and "the answer" not in reply


def test_a_step_that_was_answered_rightly_is_not_blamed():
    x, y = [1, 2, 3, 4, 5], [19, 16, 11, 5, 9]
    answer = {"s_xy": Number(-31), "slope": Number(by(tr.slope, x, y))}
    question = NumberQuestion(text="", answer=answer)
    assert "S_xy needs" in replies(question, slope=3.1)
    reply = question.check(s_xy=-31, slope=3.1).marks[1].message
    assert reply == "It looks like the sign is wrong."


@pytest.mark.parametrize("typed", ["min/km", "minutes", "minutes per km", "minute a km"])
def test_a_rate_may_be_typed_with_its_unit_in_any_usual_way(typed):
    question = NumberQuestion(text="", answer=Number(2.1, unit="minutes per km"))
    assert question.check(f"2.1 {typed}").verdict is Verdict.RIGHT
    assert question.check("2.1 km/min").verdict is Verdict.UNREADABLE


def test_a_slip_in_an_unnamed_answer_is_placed_in_the_last_step():
    question = NumberQuestion(text="", answer=Number(by(tr.variance, [1, 2, 6])))
    assert "n in place of n − 1, in the last step" in repr(question.check(14 / 3))
