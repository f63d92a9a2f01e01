"""Lesson 0."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.material import whole_mean
from teachreg.working import show


@question
def first_answer(rng: Random) -> NumberQuestion:
    x = whole_mean(rng, 3, 2, 12)
    return NumberQuestion(
        text=f"Three friends drank {x[0]}, {x[1]} and {x[2]} "
        "cups of tea last week. What is the mean?",
        answer=Number(by(f.mean, x)),
        hints=["The mean is the ordinary average.", "Add the three numbers, then divide by 3."],
        solution=[show(f.mean, x)],
    )


@question
def after_a_restart(rng: Random) -> ChoiceQuestion:
    right = "Run the cells again from the top."
    return ChoiceQuestion(
        text="You come back to a lesson the next day. "
        "A cell says `name 'tr' is not defined`. What do you do?",
        options={
            right: "Python starts each sitting with an empty memory, and the first cell fills it.",
            "Install teachreg again.": "It is still installed. Python has only "
            "forgotten it since yesterday.",
            "Delete the cell.": "The cell is fine. It needs something "
            "that an earlier cell sets up.",
        },
        right=right,
        hints=["Which cell gave `tr` its meaning?"],
    )


@question
def wake_a_lesson(rng: Random) -> ChoiceQuestion:
    right = "Choose Run ▸ Run All Cells."
    return ChoiceQuestion(
        text="You come back to a lesson the next day. The figures will not move, and the "
        "questions have no boxes. What do you do?",
        options={
            right: "That wakes the figures, and brings back your answers.",
            "Install teachreg again.": "It is still installed. The lesson is only asleep.",
            "Start again in a fresh copy.": "There is no need. Your copy is fine, and your "
            "answers are saved.",
        },
        right=right,
        hints=["What did you do first, when you opened this lesson?"],
    )
