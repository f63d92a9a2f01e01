"""Students keep their copies, so the code of the first edition's solved lessons has to run.

first_edition.json has those cells as teachreg 0.1.0 shipped them. Never regenerate it.
"""

import ast
import json
from pathlib import Path

import pytest

from teachreg.course.answers import check_call

CELLS = json.loads(Path(__file__).with_name("first_edition.json").read_bytes())


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("name", CELLS)
def test_every_cell_runs_and_every_answer_is_still_right(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for number, cell in enumerate(CELLS[name]):
        # As a notebook does, so that `show` can read a student's function.
        (file := tmp_path / f"cell_{number}.py").write_text(cell, encoding="utf-8")
        *statements, last = ast.parse(cell).body
        is_shown = isinstance(last, ast.Expr)
        body = ast.Module(statements if is_shown else [*statements, last], type_ignores=[])
        exec(compile(body, file, "exec"), names)
        if is_shown:
            shown = eval(ast.unparse(last), names)
            assert repr(shown)
            assert not check_call(cell) or shown.accepted, cell
