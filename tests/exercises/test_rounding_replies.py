"""A student is told to keep more digits only when that would have helped."""

import math
from itertools import count

import pytest

from teachreg.exercises import exercise, exercise_names
from teachreg.exercises.engine import Number, NumberQuestion
from teachreg.exercises.engine.feedback import Verdict

NUMERIC = [name for name in exercise_names() if isinstance(exercise(name).question, NumberQuestion)]
SEEDS = range(1, 3)


def with_wrong_formulas(value):
    """A root or a square too many, and n − 1 for n − 2 or the reverse, perhaps under a root."""
    yield from (math.copysign(abs(value) ** power, value) for power in (0.5, 2))
    for n in (5, 12, 27, 66):
        yield from (value * ((n - 1) / (n - 2)) ** power for power in (1, -1, 0.5, -0.5))


def is_called_close(number, given):
    return "You are close" in number.mark(given, {}).message


@pytest.mark.parametrize(
    ("right", "given"),
    [
        (0.9312, 0.965),  # R for R²
        (0.9312, 0.96),
        (0.5 * math.sqrt(36 / 0.75), 3.51),  # t for r = 0.5 and n = 38, with n − 1 for n − 2
        (0.03, 0),
        (0.6, 1),
    ],
)
def test_a_number_that_is_merely_near_is_not_called_close(right, given):
    assert not is_called_close(Number(right), given)


@pytest.mark.parametrize(
    ("right", "given"), [(0.9312, 0.9), (-2.646, -2.6), (41.3, 41), (2.25, 2.3)]
)
def test_the_answer_rounded_too_far_is(right, given):
    assert is_called_close(Number(right), given)


def test_but_not_if_a_known_mistake_rounds_the_same_way():
    assert not is_called_close(Number(0.87, {"this is r": 0.933}), 0.9)


def test_an_earlier_part_that_was_rounded_before_use_is_recognised():
    parts = {"s": Number(1.24), "twice": Number(2.48, follows=lambda s: 2 * s)}
    question = NumberQuestion(text="", answer=parts)
    assert "You are close" in repr(question.check(1.24, 2.4))
    assert "You are close" not in repr(question.check(1.24, 2.45))


@pytest.mark.sweep(quick=9)
@pytest.mark.parametrize("name", NUMERIC)
def test_no_wrong_formula_is_sent_to_keep_more_digits(name):
    for question in (exercise(name, seed).question for seed in SEEDS):
        right = {label: part.value for label, part in question.parts.items()}
        for position, (label, part) in enumerate(question.parts.items()):
            # What the right method can give, rounding at the end, or an earlier part, or both.
            sources = [part.value] + [
                part.follow_through_value(
                    {key: round(value, places) for key, value in right.items()}
                )
                for places in (1, 2, 3)
            ]
            for wrong in with_wrong_formulas(part.value):
                for given in (round(wrong, 2), round(wrong, 4)):
                    mark = question.check(*(right | {label: given}).values()).marks[position]
                    assert "digits" not in mark.message or any(
                        round(source + tie, places) == given
                        for source in sources
                        for places in range(5)
                        for tie in (-1e-9, 1e-9)
                    )


@pytest.mark.parametrize("name", NUMERIC)
def test_a_part_marked_correct_is_never_to_be_improved(name):
    for question in (exercise(name, seed).question for seed in SEEDS):
        given = {}
        for label, part in question.parts.items():
            given[label] = (
                part.follow_through_value(given) if part.follows else part.value + part.tolerance
            )
        marks = question.check(*given.values()).marks
        correct = [f"`{mark.part}`" for mark in marks if mark.verdict is Verdict.RIGHT]
        for mark in marks:
            assert "Improve" not in mark.message or not any(c in mark.message for c in correct)


def test_a_vif_from_a_rounded_tolerance():
    versions = (exercise("vif_by_hand", seed) for seed in count(1))
    question = next(each for each in versions if "−0.95" in each.question.text)
    tolerance, vif, _ = question.check(tolerance=0.10, vif=10).marks
    assert (tolerance.verdict, vif.verdict) == (Verdict.RIGHT, Verdict.CARRIED)
    assert "Keep more digits" in vif.message and "Improve" not in vif.message
    assert "for `tolerance`. Improve" in question.check(tolerance=0.2, vif=5).marks[1].message
