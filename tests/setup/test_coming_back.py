"""`teachreg` in a folder that a student has worked in."""

import json

from teachreg.cli import main
from teachreg.course.copying import last_opened_lesson
from teachreg.exercises.progress import Progress


def test_a_first_edition_folder_is_told_what_is_new_and_is_not_touched(tmp_path, capsys):
    old = json.dumps({"cells": [], "metadata": {"teachreg": {"cells": "0123456789abcdef"}}})
    mine = [tmp_path / "03_least_squares.ipynb", tmp_path / "09_assumptions.ipynb"]
    for file in mine:
        file.write_text(old)
    assert main(["copy", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "Yours still run:\n  03_least_squares.ipynb\nFor" in said
    assert "09_assumptions.ipynb: lessons 10 and 12" in said
    assert "  11_curves_and_logs.ipynb" in said
    assert [file.read_text() for file in mine] == [old, old]


def test_an_up_to_date_folder_gets_no_news(tmp_path, capsys):
    main(["copy", str(tmp_path)])
    main(["copy", str(tmp_path)])
    assert capsys.readouterr().out.splitlines()[-1].startswith("Kept as you left them")


def test_it_reopens_at_the_last_answer(tmp_path, monkeypatch):
    main(["copy", str(tmp_path)])
    assert last_opened_lesson(tmp_path) == "00_start_here.ipynb"
    for notebook in ("04_slope_and_correlation.ipynb", "my copy.ipynb"):
        (tmp_path / notebook).touch()
        monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / notebook))
        Progress(tmp_path).keep(f"question in {notebook}", {})
        assert last_opened_lesson(tmp_path) == notebook
    (tmp_path / "my copy.ipynb").unlink()
    assert last_opened_lesson(tmp_path).startswith("04_slope")
