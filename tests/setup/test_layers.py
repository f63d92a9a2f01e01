"""Imports run one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import teachreg

PACKAGE = Path(teachreg.__file__).parent
# Each part may import from those before it, and from the package's few top-level helpers.
ORDER = [
    "formatting",
    "core",
    "formulas",
    "data",
    "working",
    "slips",
    "solving",
    "scenes",
    "views",
    "model",
    "own_data",
    "exercises",
    "derivations",
    "lessons",
    "course",
    "site",
    "classroom",
]
# `figure` finds a lesson's figure by name, and reads a user's columns as `fit` does.
ON_DEMAND = {"teachreg.lessons.defined_in", "teachreg.model.plots.figure_data.example_of"}
NEVER = {
    "formulas": {"numpy", "pandas"},
    "working": {"teachreg.formulas", "teachreg.data"},
    "scenes": {"teachreg.working", "teachreg.model", "matplotlib", "ipywidgets", "anywidget"},
}


def imported_by(part):
    for file in (PACKAGE / part).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                base = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((file.name, base + alias.name) for alias in node.names)


@pytest.mark.parametrize("part", ORDER)
def test_a_part_imports_only_from_earlier_ones(part):
    barred = {f"teachreg.{later}" for later in ORDER[ORDER.index(part) + 1 :]} | NEVER.get(
        part, set()
    )
    wrong = [
        (file, name)
        for file, name in imported_by(part)
        if any(f"{name}.".startswith(f"{b}.") for b in barred) and name not in ON_DEMAND
    ]
    assert wrong == []


def test_every_part_has_a_place_in_the_order():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == set(ORDER)


def test_importing_loads_no_plotting_or_widget_library():
    program = "import sys, teachreg; teachreg.slope; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    ).stdout.split()
    assert "teachreg.formulas" in loaded
    assert not {"matplotlib", "ipywidgets", "anywidget", "IPython", "scipy"} & set(loaded)
