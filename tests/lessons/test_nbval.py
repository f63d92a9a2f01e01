"""nbval passes on a folder that `teachreg copy` made, and fails there when it should."""

import json
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from teachreg.course.build import build
from teachreg.course.copying import copy_lessons, report
from teachreg.course.lessons import NOTEBOOKS, Lesson
from teachreg.exercises.progress import FILE

# Each test starts pytest and a kernel.
pytestmark = pytest.mark.slow

NAME = "01_trial.ipynb"
SOURCE = """\
# %%
import teachreg as tr

# %%
tr.guess("one_low_score")

# %%
q1 = tr.exercise("first_answer", seed=1)
q1

# %%
q1.check(8)
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    notebooks = tmp_path_factory.mktemp("notebooks")
    (notebooks / "source").mkdir()
    (source := notebooks / "source/01_trial.py").write_text(SOURCE)
    shutil.copy(NOTEBOOKS / "conftest.py", notebooks)
    build(Lesson(source))
    return notebooks


@pytest.fixture
def folder(course, tmp_path):
    copy_lessons(tmp_path / "mine", course)
    return tmp_path / "mine"


def nbval(option, path):
    """What passed and what failed. It runs outside the clone, so without its settings."""
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", option, path.name]
    said = subprocess.run(command, cwd=path.parent, capture_output=True, text=True).stdout
    return {word: int(n) for n, word in re.findall(r"(\d+) (passed|failed|error)", said)}


def vary(folder, name, old, new):
    """Put a changed copy of the lesson beside it."""
    text, changes = re.subn(old, new, (folder / NAME).read_text(encoding="utf-8"))
    assert changes
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.mark.slow
@pytest.mark.parametrize("option", ["--nbval", "--nbval-lax"])
def test_both_copies_of_a_lesson_pass(folder, option):
    assert nbval(option, folder) == {"passed": 3 + 4}


def test_another_machines_fonts_do_not_matter(folder):
    assert nbval("--nbval", vary(folder, "a.ipynb", "base64,iVBOR", "base64,AAAA")) == {"passed": 3}


def test_a_changed_output_fails_the_strict_test(folder):
    changed = vary(folder, "a.ipynb", "seed=1", "seed=2")
    assert nbval("--nbval", changed) == {"passed": 2, "failed": 1}


def test_an_error_fails_the_lax_test(folder):
    broken = vary(folder, "a.ipynb", "first_answer", "no_such_question")
    assert nbval("--nbval-lax", broken) == {"passed": 2, "failed": 1}


def test_a_students_progress_is_neither_read_nor_changed(folder):
    entries = {"guess one_low_score": {"when": 1, "guess": "It hardly moves"}}
    (folder / FILE).write_text(progress := json.dumps({"format": 1, "entries": entries}))
    notebook = nbformat.read(folder / NAME, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("q1.check(7)"))
    nbformat.write(notebook, folder / NAME)
    assert nbval("--nbval", folder / NAME) == {"passed": 4}
    assert (folder / FILE).read_text(encoding="utf-8") == progress


def test_a_copy_with_no_counts_is_kept_as_this_edition_and_passes(course, folder):
    (folder / "conftest.py").unlink()
    vary(folder, NAME, '"execution_count": 0', '"execution_count": null')
    before = vary(folder, NAME, r'"id": "cell-', '"id": "old-').read_bytes()
    assert report(folder, copy_lessons(folder, course))[1:] == ["Kept as you left them: 1."]
    assert nbval("--nbval", folder / NAME) == {"passed": 3}
    assert (folder / NAME).read_bytes() == before


def test_a_conftest_of_the_users_own_is_left_alone(course, folder):
    (folder / "conftest.py").write_bytes(b"")
    assert report(folder, copy_lessons(folder, course))[1:] == ["Kept as you left them: 1."]
    assert (folder / "conftest.py").read_bytes() == b""
