"""The engine, on small questions whose answers can be seen at a glance."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from teachreg.exercises import exercise, mistakes
from teachreg.exercises.engine import (
    ChoiceQuestion,
    FunctionQuestion,
    Number,
    NumberQuestion,
    WrittenQuestion,
    catalogue,
    question,
    rendering,
    require,
)
from teachreg.exercises.engine.feedback import Verdict

HALF_OF_THREE = NumberQuestion(text="Halve 3.", answer=Number(1.5, {"you doubled": 6}))
VARIANCE_THEN_SD = NumberQuestion(
    text="Find both.",
    answer={
        "variance": Number(9),
        "sd": Number(3, mistakes.missing_root(3), follows=lambda variance: variance**0.5),
    },
)
COLOUR = ChoiceQuestion(
    text="Grass?", options={"Red": "Look again.", "Green": "Yes."}, right="Green"
)
SUM_OF_SQUARES = FunctionQuestion(
    text="Add the squares.",
    right=lambda x: sum(v * v for v in x),
    trials=[{"x": [2, 1]}, {"x": [3, -4]}, {"x": [0.5]}],
    mistakes={mistakes.SQUARED_AFTER_ADDING: lambda x: sum(x) ** 2},
    code="",
)


@pytest.mark.parametrize(
    "answer",
    [
        1.5,
        1.49,
        1.51,
        "1.5",
        " 1,5 ",
        "3/2",
        "3 / 2",
        "+1.5",
        "15e-1",
        "...1.5",
        [1.5],
        Fraction(3, 2),
        Decimal("1.5"),
    ]
    + [np.float32(1.5), np.array(1.5), np.array([1.5]), pd.Series([1.5], index=[7])],
)
def test_a_right_number_passes_however_it_is_written(answer):
    assert HALF_OF_THREE.check(answer).verdict is Verdict.RIGHT


@pytest.mark.parametrize("answer", [1.489, 1.511, "−1.5", "- 1,5", 0, np.int64(2)])
def test_a_number_outside_the_tolerance_does_not(answer):
    assert HALF_OF_THREE.check(answer).verdict is Verdict.WRONG


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("1,500", "Do you mean 1500 or 1.5?"),
        ("1.5k", "in full"),
        ("2 million", "in full"),
        ("(1.5)", "Give one number"),
        ("1.5-", "Give one number"),
        ("3 * 0.5", "worked out"),
        ("1 to 2", "Give one number"),
        ("1/0", "divides by zero"),
        ("error=", "number is missing"),
        (math.nan, "finite"),
        (10**400, "finite"),
        (True, "is a number"),
        (len, "is a number"),
        ([1, 5], "2 values"),
    ],
)
def test_an_unreadable_number_gets_advice(answer, advice):
    feedback = HALF_OF_THREE.check(answer)
    assert feedback.verdict is Verdict.UNREADABLE
    assert advice in repr(feedback)


@pytest.mark.parametrize(
    ("typed", "value", "unit"),
    [
        ("sd=2,92", 2.92, ""),
        ("S_xy = −8", -8, ""),
        ("–8", -8, ""),
        ("≈ .5", 0.5, ""),
        ("about 1 250", 1250, ""),
        ("89%", 0.89, ""),
        ("89 %", 89, ""),
        ("0.5 per cent", 0.5, "%"),
        ("-3/4", -0.75, ""),
        ("£1.50", 1.5, "pounds"),
        ("12 mins", 12, "minutes"),
        ("40 grams", 40, "g"),
        ("4.5/1.5", 3, ""),
        ("1.5 years", 1.5, ""),
        ("49.7 g per mm", 49.7, "g per mm"),
    ],
)
def test_a_number_is_read_as_people_type_it(typed, value, unit):
    asked = NumberQuestion(text="?", answer=Number(value, tolerance=0, unit=unit))
    assert asked.check(typed).verdict is Verdict.RIGHT


def test_a_percentage_is_not_a_share_and_a_unit_is_not_another():
    assert not NumberQuestion(text="?", answer=Number(0.89)).check("0.89%").accepted
    grams = NumberQuestion(text="?", answer=Number(12, unit="g"))
    assert "Give the number in g" in repr(grams.check("12 kg"))


def square_with_a_caret(x):
    return sum(x_i ^ 2 for x_i in x)


def square_with_brackets(x):
    return sum((x_i)(x_i) for x_i in x)  # fmt: skip


def square_with_a_number_in_front(x):
    return sum(x_i * x_i for x_i in x) + (len(x) - 1)(0)


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (square_with_a_caret, "Write x ** 2"),
        (square_with_brackets, "Put * between"),
        (square_with_a_number_in_front, "Put * between"),
    ],
)
def test_mathematics_that_is_not_python_gets_a_plain_reply(function, advice):
    assert advice in repr(SUM_OF_SQUARES.check(function))


def test_a_decimal_comma_outside_quotes_is_explained():
    assert "1.5, not 1,5" in repr(HALF_OF_THREE.check(1, 5))


def test_the_question_states_its_tolerance():
    assert "to within 0.01" in rendering.as_text(HALF_OF_THREE)
    mixed = NumberQuestion(text="", answer={"df": Number(3, tolerance=0), "f": Number(7, {}, 10)})
    assert "df exactly; f to within 10." in rendering.as_text(mixed)


@pytest.mark.parametrize(
    ("variance", "sd", "verdicts"),
    [
        (9, 3, "RIGHT RIGHT"),
        (16, 4, "WRONG CARRIED"),
        (16, 3, "WRONG RIGHT"),
        (16, 5, "WRONG WRONG"),
        (0, 0, "WRONG WRONG"),
        (-16, 4, "WRONG WRONG"),
        (9, ..., "RIGHT BLANK"),
        (..., 4, "BLANK WRONG"),
    ],
)
def test_an_error_carried_forward_is_recognised(variance, sd, verdicts):
    feedback = VARIANCE_THEN_SD.check(sd=sd, variance=variance)
    assert [mark.verdict.name for mark in feedback.marks] == verdicts.split()
    assert feedback.accepted == (verdicts == "RIGHT RIGHT")


def test_the_solution_rounds_a_half_as_one_does_by_hand():
    assert NumberQuestion(text="", answer=Number(10.575)).conclusion() == "Answer ≈ **10.58**"


def test_a_misspelt_part_is_shown_the_right_form():
    assert "check(variance=..., sd=...)" in repr(VARIANCE_THEN_SD.check(varience=9, sd=3))


@pytest.mark.parametrize("answer", ["b", "B", "b)", "(B)", " b. ", "green", "(b) Green"])
def test_a_letter_passes_however_it_is_written(answer):
    assert COLOUR.check(answer).verdict is Verdict.RIGHT


@pytest.mark.parametrize("answer", ["c", "a or b", 2, -0.6, ["a", "b"]])
def test_anything_else_is_asked_for_a_letter(answer):
    assert 'from "a" to "b", in quotes' in repr(COLOUR.check(answer))


def prints(x):
    print(sum(v * v for v in x))


def untouched(x):
    """Add the squares."""
    ...


@pytest.mark.parametrize(
    ("function", "verdict", "says"),
    [
        (lambda x: np.sum(np.array(x) ** 2), Verdict.RIGHT, "all 3"),
        (lambda x: sum(x) ** 2, Verdict.WRONG, "added first"),
        (lambda x: 5, Verdict.WRONG, "does it use its parameters"),
        (
            lambda x: sum(v * abs(v) for v in x),
            Verdict.WRONG,
            "x = [3, -4], your function returned -7",
        ),
        (
            lambda x: x[0] ** 2 + x[1] ** 2,
            Verdict.WRONG,
            "does not have. Python counts from 0",
        ),
        (lambda: 1, Verdict.WRONG, "takes 0 positional arguments"),
        (lambda x: [v * v for v in x], Verdict.WRONG, "returned [4, 1]"),
        (lambda x: (v * v for v in x), Verdict.WRONG, "sum(...)"),
        (lambda x: {"sum": 5}, Verdict.WRONG, "is a number"),
        (prints, Verdict.WRONG, "return"),
        (untouched, Verdict.BLANK, "Replace the dots"),
        (lambda x: ..., Verdict.BLANK, "Replace the dots"),
        (5, Verdict.UNREADABLE, "name of your function"),
    ],
)
def test_whatever_a_function_does_becomes_feedback(function, verdict, says):
    feedback = SUM_OF_SQUARES.check(function)
    assert feedback.verdict is verdict
    assert says in repr(feedback)


def test_a_function_cannot_change_the_trials():
    SUM_OF_SQUARES.check(lambda x: x.pop())
    assert SUM_OF_SQUARES.trials[0] == {"x": [2, 1]}


def test_a_students_text_stays_text():
    def fails(x):
        raise ValueError("`<b>loud</b>")

    assert "<b>" not in SUM_OF_SQUARES.check(fails)._repr_html_()


def test_a_number_is_not_a_sentence():
    written = WrittenQuestion(text="Why?", model_answer="Because.", checklist=["says why"])
    assert written.check(3).verdict is Verdict.UNREADABLE


def test_the_shared_mistakes_give_what_a_student_would_get():
    terms = [1, -2, 4]
    assert [*mistakes.missing_square(terms).values()] == [3]
    assert [*mistakes.squared_after_adding(terms).values()] == [9]
    assert [*mistakes.absolute_for_squared(terms).values()] == [7]
    assert [*mistakes.n_for_df(24 / 6, n=8, df=6).values()] == [24 / 8]
    (root,) = mistakes.n_for_df(math.sqrt(24 / 6), n=8, df=6, under_root=True).values()
    assert root == pytest.approx(math.sqrt(24 / 8))
    assert [*mistakes.swapped(lambda x, y: y[0] / x[0], [2], [8]).values()] == [0.25]


@pytest.fixture
def scratch_catalogue(monkeypatch):
    catalogue.exercise_names()
    catalogue.exercise_names()  # A lesson imported later would register only in the copy.
    monkeypatch.setattr(catalogue, "_recipes", dict(catalogue._recipes))


def test_draws_are_screened(scratch_catalogue):
    @question
    def square_it(rng):
        x = rng.randint(0, 5)
        require(x != 5)
        return NumberQuestion(text=f"{x}", answer=Number(x * x, {"doubled": 2 * x, "+4": x + 4}))

    # 0 and 2 double to their squares, and 4 gives 8 by either mistake.
    assert {exercise("square_it", seed).question.text for seed in range(60)} == {"1", "3"}


def test_a_question_that_is_always_ambiguous_says_why(scratch_catalogue):
    @question
    def hopeless(rng):
        return NumberQuestion(text="", answer=Number(1, {"you rounded": 1.015}))

    with pytest.raises(ValueError, match="you rounded"):
        exercise("hopeless")


def halve_three(rng):
    return HALF_OF_THREE


def test_two_files_cannot_use_one_name(scratch_catalogue):
    question(halve_three)
    other_file = {"__name__": "other_file"}
    exec("def halve_three(rng): ...", other_file)
    with pytest.raises(ValueError, match="test_marking already has"):
        question(other_file["halve_three"])


def test_a_misspelt_name_or_bad_seed_is_explained(scratch_catalogue):
    question(halve_three)
    with pytest.raises(ValueError, match="Did you mean 'halve_three'"):
        exercise("halve_trhee")
    with pytest.raises(ValueError, match="whole number"):
        exercise("halve_three", seed=...)
