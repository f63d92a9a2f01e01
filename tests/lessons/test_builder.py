"""Building, on a small lesson written for the purpose."""

import difflib
import errno
import os
import shutil

import nbformat
import pytest

from teachreg.course.answers import with_question_number, without_answer
from teachreg.course.build import build, fingerprint, unexecuted_notebook
from teachreg.course.lessons import Lesson
from teachreg.errors import CourseError

SOURCE = """\
# %% [markdown]
# [Next](02_more.ipynb), [solved](solutions/01_trial.ipynb), [web](https://example.org/a)

# %%
from ipywidgets import IntSlider

from teachreg.exercises.engine import Number, NumberQuestion

q = NumberQuestion(text="Halve 3.", answer=Number(1.5))
IntSlider()

# %%
q.check(1.5)
"""


def write_lesson(folder, source=SOURCE):
    (folder / "source").mkdir(exist_ok=True)
    (folder / "source/01_trial.py").write_text(source)
    return Lesson(folder / "source/01_trial.py")


def read(path):
    return nbformat.read(path, as_version=4)


@pytest.fixture(scope="module")
def built_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    build(write_lesson(folder))
    return folder


@pytest.fixture
def lesson(built_once, tmp_path):
    shutil.copytree(built_once, tmp_path, dirs_exist_ok=True)
    return Lesson(tmp_path / "source/01_trial.py")


@pytest.mark.parametrize(
    ("solved", "student"),
    [
        ("q.check(-2.5)  # because", ""),
        ("# Your turn\nq.check(\n    a=1 / 2,\n    b=2,\n)", ""),
        ('q.check("ŷ is too "\n "high.")', ""),
        ("def f(x):\n    return x * x\nq.check(f)", ""),
        ("x = [1, 2]\nq.check(sum(x))", ""),
        ("%time print(1)", "%time print(1)"),
    ],
)
def test_answers_are_blanked(solved, student):
    assert without_answer(solved) == student


@pytest.mark.parametrize(
    ("source", "built"),
    [
        ('q12 = tr.exercise("ŷ", seed=1)\nq12', 'q12 = tr.exercise("ŷ", seed=1, number=12)\nq12'),
        ('q1 = tr.exercise(\n    "a",\n)', 'q1 = tr.exercise(\n    "a", number=1,\n)'),
        ('q1 = tr.exercise("a", number=5)', 'q1 = tr.exercise("a", number=5)'),
        ('extra = tr.exercise("a")', 'extra = tr.exercise("a")'),
    ],
)
def test_a_question_is_numbered_as_its_variable_is(source, built):
    assert with_question_number(source) == built


def test_the_student_copy_has_no_answer_and_the_solved_one_passes(lesson):
    student, solved = read(lesson.student).cells[-1], read(lesson.solved).cells[-1]
    assert "q.check" not in student.source and solved.source == "q.check(1.5)"
    assert "Correct" in solved.outputs[0].data["text/plain"]


def test_no_widget_is_stored(lesson):
    assert "vnd.jupyter.widget" not in lesson.student.read_text(encoding="utf-8")


def test_links_work_from_the_solutions_folder(lesson):
    assert read(lesson.solved).cells[0].source == (
        "[Next](02_more.ipynb), [solved](../solutions/01_trial.ipynb), [web](https://example.org/a)"
    )


@pytest.mark.slow
def test_building_again_gives_the_same_bytes(lesson):
    before = lesson.student.read_bytes(), lesson.solved.read_bytes()
    build(lesson)
    assert (lesson.student.read_bytes(), lesson.solved.read_bytes()) == before


@pytest.mark.slow
def test_a_changed_source_is_stale_until_it_is_built(lesson, tmp_path):
    write_lesson(tmp_path, SOURCE.replace("Next", "Onward"))
    fresh = fingerprint(unexecuted_notebook(lesson, solved=False))
    assert fingerprint(read(lesson.student)) != fresh
    build(lesson)
    assert fingerprint(read(lesson.student)) == fresh


@pytest.mark.slow
def test_adding_a_question_leaves_every_other_cell_as_it_was(lesson, tmp_path):
    paths = lesson.student, lesson.solved
    before = [path.read_text(encoding="utf-8").splitlines() for path in paths]
    # It goes above the old question, and has the same answer.
    question = SOURCE[SOURCE.index("# %%\nfrom") :]
    added = question.replace("Halve 3.", "Double 0.75.")
    build(write_lesson(tmp_path, SOURCE.replace(question, f"{added}\n{question}")))
    for path, old, cells in zip(paths, before, (3, 5)):
        new = path.read_text(encoding="utf-8").splitlines()
        (lost,) = [line for line in difflib.ndiff(old, new) if line.startswith("-")]
        assert '"cells": "' in lost  # The digest of all the cells.
        assert len({cell.id for cell in read(path).cells}) == cells


def test_cells_that_say_the_same_have_ids_of_their_own(tmp_path):
    twins = write_lesson(tmp_path, "# %%\n1\n\n# %%\n1\n\n# %% [markdown]\n# 1\n")
    assert len({cell.id for cell in unexecuted_notebook(twins, solved=False).cells}) == 3


@pytest.mark.slow
def test_a_full_disk_leaves_the_built_notebooks_whole(lesson, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {path: path.read_bytes() for path in tmp_path.rglob("*.ipynb*")}
    write_lesson(tmp_path, SOURCE.replace("Next", "Onward"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        build(lesson)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.ipynb*")} == before


def test_a_notebook_edited_by_hand_is_left_alone(lesson):
    notebook = read(lesson.student)
    notebook.cells[-1].source = "q.check(7)"
    nbformat.write(notebook, lesson.student)
    with pytest.raises(CourseError, match="edited by hand.*move or delete"):
        build(lesson)
    assert read(lesson.student).cells[-1].source == "q.check(7)"


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    ("answer", "complaint"), [("q.check(6)", "not accepted"), ("q.check(1 / 0)", "did not run")]
)
def test_a_bad_answer_fails_the_build_and_writes_nothing(tmp_path, answer, complaint):
    with pytest.raises(CourseError, match=complaint):
        build(write_lesson(tmp_path, SOURCE.replace("q.check(1.5)", answer)))
    assert not list(tmp_path.rglob("*.ipynb"))
