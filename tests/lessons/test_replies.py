"""A reply to a wrong answer uses only symbols that the student has met."""

import re

import pytest

import teachreg as tr
from teachreg.course.build import unexecuted_notebook
from teachreg.course.lessons import exercises_in, lessons
from teachreg.exercises.engine import NumberQuestion

# Any symbol may take the number of a case or of a predictor, so those subscripts do not count.
SUBSCRIPTED = re.compile(r"(?:df_\d|[A-Za-z]+²?_(?![ij]\b)[A-Za-z]+)")


def without_latex(text):
    text = re.sub(r"(_\w|_\{\w+\})\^2", r"²\1", text).replace("^2", "²")
    return re.sub(r"\\(text|mathrm)|[{}\\]", "", text)


def taught_by(lesson):
    so_far = lessons()[: lessons().index(lesson) + 1]
    cells = (cell for each in so_far for cell in unexecuted_notebook(each, solved=False).cells)
    return " ".join(cell.source for cell in cells if cell.cell_type == "markdown")


@pytest.mark.sweep(quick=3)
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_slip_is_named_in_symbols_that_have_been_taught(lesson):
    taught, untaught = taught_by(lesson), {}
    for name in exercises_in(lesson):
        question = tr.exercise(name, seed=1).question
        met = without_latex(taught + question.text)
        for part in question.parts.values() if isinstance(question, NumberQuestion) else []:
            for wrong in part.method.usual_slips() if part.method else []:
                reply = part.mark(round(wrong, 4), {}).message
                untaught |= {(name, s): reply for s in SUBSCRIPTED.findall(reply) if s not in met}
    assert not untaught


def test_the_first_standard_deviation_is_corrected_in_its_lessons_words():
    question = tr.exercise("spread_by_hand", seed=1).question
    y = question.table["y"]
    sizes = sum(abs(y_i - sum(y) / 5) for y_i in y)
    reply = question.parts["sd"].mark(round((sizes / 4) ** 0.5, 3), {}).message
    assert "sizes in place of squares, in the step for SS_T" in reply
