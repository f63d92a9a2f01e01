import shutil

import pytest
from classroom.course_work import QUESTIONS, ROSTER

from teachreg.cli import main


@pytest.fixture(scope="session")
def unmarked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unmarked")
    (folder / "roster.csv").write_text(ROSTER, encoding="utf-8")
    roster, out = str(folder / "roster.csv"), str(folder / "week")
    assert main(["homework", "make", roster, "--questions", *QUESTIONS, "--out", out]) == 0
    return folder


@pytest.fixture
def desk(unmarked, tmp_path, monkeypatch):
    """The current folder, with a homework called week in it."""
    monkeypatch.chdir(shutil.copytree(unmarked, tmp_path / "desk"))
