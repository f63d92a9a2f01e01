"""What every lesson has, as far as a program can tell."""

import re

import pytest

from teachreg.course.answers import check_call
from teachreg.course.build import RELATIVE_LINK, unexecuted
from teachreg.course.lessons import lessons
from teachreg.exercises import exercise, exercise_names
from teachreg.exercises.engine import (
    ChoiceQuestion,
    FunctionQuestion,
    NumberQuestion,
    WrittenQuestion,
)
from teachreg.exercises.engine.catalogue import lesson_of

COURSE = [
    "00_start_here", "01_line_plus_noise", "02_sums_and_means", "03_least_squares",
    "04_slope_and_correlation", "05_prediction", "06_sums_of_squares", "07_many_samples",
    "08_significance", "09_assumptions", "10_unusual_cases", "11_several_predictors",
    "12_overlap_and_blocks", "13_replication", "14_your_own_data",
]  # fmt: skip
REAL_DATA = {"penguins", "engel", "us_macro", "state_crime", "stack_loss"}
MOST_WORDS, MOST_LINES = 160, 12

# The first lesson is about running cells, and the last is a workbench.
TEACHING = [lesson for lesson in lessons() if lesson.number not in (0, 14)]
BY_NUMBER = {lesson.number: lesson for lesson in lessons()}


def each(chosen):
    return pytest.mark.parametrize("lesson", chosen, ids=[lesson.name for lesson in chosen])


def cells(lesson, cell_type):
    notebook = unexecuted(lesson, solved=False)
    return [cell.source for cell in notebook.cells if cell.cell_type == cell_type]


def used(lesson, function):
    return set(re.findall(rf'tr\.{function}\(\s*"([^"]+)"', "\n".join(cells(lesson, "code"))))


@each(TEACHING)
def test_there_are_two_live_figures(lesson):
    assert len(used(lesson, "figure")) >= 2


@each(TEACHING)
def test_there_are_five_exercises_of_every_kind(lesson):
    questions = [exercise(name).question for name in used(lesson, "exercise")]
    assert len(questions) >= 5
    assert {type(q) for q in questions} >= {NumberQuestion, FunctionQuestion, WrittenQuestion}
    assert any(q.picture or isinstance(q, ChoiceQuestion) for q in questions), (
        "Read a plot or table."
    )


@each(lessons())
def test_each_exercise_has_its_own_variable_and_answer_cell(lesson):
    code = cells(lesson, "code")
    asked = re.findall(r"^(\w+) = tr\.exercise\(", "\n".join(code), re.MULTILINE)
    answered = [call.func.value.id for call in map(check_call, code) if call]
    assert answered == asked
    assert len(set(asked)) == len(asked)
    assert len(re.findall(r"\bq\d*\.check\(", "\n".join(code))) == len(asked), (
        "A check ends its cell, or is not blanked."
    )


@each(lessons())
def test_it_opens_with_a_title_and_ends_with_a_recap(lesson):
    prose = cells(lesson, "markdown")
    assert prose[0].startswith("# ")
    assert re.search(r"^## Recap", "\n".join(prose[-3:]), re.MULTILINE)


@each([lesson for lesson in lessons() if lesson.number + 1 in BY_NUMBER])
def test_it_ends_with_a_link_to_the_next_lesson(lesson):
    assert f"]({BY_NUMBER[lesson.number + 1].student.name})" in cells(lesson, "markdown")[-1]


@each(lessons())
def test_links_lead_to_notebooks_that_a_student_is_given(lesson):
    given = {f"{folder}{name}.ipynb" for name in COURSE for folder in ("", "solutions/")}
    links = RELATIVE_LINK.findall("\n".join(cells(lesson, "markdown")))
    assert {link.partition("#")[0] for link in links} <= given


@each(lessons())
def test_it_has_its_name_in_the_course(lesson):
    assert lesson.name == COURSE[lesson.number]


@each(lessons())
def test_each_cell_fits_a_screen(lesson):
    assert [cell for cell in cells(lesson, "markdown") if len(cell.split()) > MOST_WORDS] == []
    assert [cell for cell in cells(lesson, "code") if len(cell.splitlines()) > MOST_LINES] == []


@each(TEACHING)
def test_it_shows_its_working_and_uses_real_data(lesson):
    assert re.search(r"\.show\(", "\n".join(cells(lesson, "code")))
    assert used(lesson, "dataset") & REAL_DATA


@each(lessons())
def test_its_exercises_are_those_in_the_file_of_its_name(lesson):
    defined = {name for name in exercise_names() if lesson_of(name) == lesson.name[3:]}
    assert used(lesson, "exercise") == defined
