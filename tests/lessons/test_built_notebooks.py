"""The stored notebooks are what their sources give. nbval checks their outputs."""

import nbformat
import pytest

from teachreg.course.build import unexecuted_notebook
from teachreg.course.lessons import NOTEBOOKS, lessons
from teachreg.course.sleeping import WIDGET_VIEW

each_notebook = pytest.mark.parametrize(
    ("lesson", "solved"),
    [
        pytest.param(lesson, solved, id=lesson.name + ("-solved" if solved else ""))
        for lesson in lessons()
        for solved in (False, True)
    ],
)


def stored(lesson, solved):
    return nbformat.read(lesson.solved if solved else lesson.student, as_version=4)


def content(notebook):
    return [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]


@each_notebook
def test_the_notebook_is_not_stale(lesson, solved):
    fresh = unexecuted_notebook(lesson, solved=solved)
    assert content(stored(lesson, solved)) == content(fresh), f"Run: teachreg build {lesson.label}"


@each_notebook
def test_the_notebook_reads_well_without_a_kernel(lesson, solved):
    notebook = stored(lesson, solved)
    assert "widgets" not in notebook.metadata
    assert str(notebook).count("'text/plain': 'This lesson is asleep") == 1
    for cell in notebook.cells:
        if cell.cell_type == "code":
            # No cell may look run, and nbval compares only cells that have a count.
            assert cell.execution_count == 0
            assert not any(WIDGET_VIEW in output.get("data", {}) for output in cell.outputs)
            assert not any(output.get("name") == "stderr" for output in cell.outputs)
            if "tr.figure(" in cell.source:
                assert any("image/png" in output.get("data", {}) for output in cell.outputs)


def test_every_notebook_has_a_source():
    built = {path for lesson in lessons() for path in (lesson.student, lesson.solved)}
    assert {*NOTEBOOKS.glob("[0-9]*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")} == built
