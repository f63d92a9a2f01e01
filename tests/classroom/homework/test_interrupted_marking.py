"""Marking that is stopped, run twice at once, or printed to a narrow pipe."""

import os
import shutil
import sqlite3
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from classroom.course_work import (
    INSTRUCTOR,
    column,
    hand_in,
    homework,
    mark,
    paper,
    save,
    sheet,
)

from teachreg.classroom.homework import marking

pytestmark = pytest.mark.usefixtures("desk")
TEACHREG = [sys.executable, "-m", "teachreg"]


def files():
    """Everything that the instructor has, but for the record's own bytes."""
    found = sorted(file for file in INSTRUCTOR.rglob("*") if file.is_file())
    return {file: file.name == "record.sqlite" or file.read_bytes() for file in found}


def first_marking():
    hand_in("late/b.ipynb", "s102")
    return ["0", "6", "0"]


def later_marking():
    hand_in("in/a.ipynb", "s101")
    hand_in("in/b.ipynb", "s102", wrong=["q1"])
    hand_in("late/b.ipynb", "s102")
    mark("in")
    rows = sheet()
    rows["s101"] |= {"q2": "2", "note": "-2"}
    rows["s102"]["score"] = "1"
    save(rows)
    return ["8", "5", "0"]


def migration():
    shutil.rmtree("week")
    shutil.copytree(Path(__file__).parent / "migrations/format_1_marked", ".", dirs_exist_ok=True)
    return ["5.5", "5", "3", "2"]


def before_every_write(monkeypatch, act):
    class Connection(sqlite3.Connection):
        def execute(self, sql, *values):
            if not sql.startswith("SELECT"):
                act()
            return super().execute(sql, *values)

    def after_acting(function):
        return lambda *arguments: (act(), function(*arguments))[1]

    def connect(*arguments, connect=sqlite3.connect, **options):
        return connect(*arguments, **options, factory=Connection)

    monkeypatch.setattr(sqlite3, "connect", connect)
    for name in ("fsync", "replace"):
        monkeypatch.setattr(os, name, after_acting(getattr(os, name)))


def restore(folder):
    shutil.rmtree("week")
    shutil.copytree(folder, "week")


@pytest.mark.slow
@pytest.mark.parametrize("prepare", [first_marking, later_marking, migration])
def test_a_power_cut_at_any_write_changes_no_mark(monkeypatch, prepare):
    scores, cuts = prepare(), []
    with monkeypatch.context() as patch:
        # What is on disk at that moment is all that a killed process leaves.
        before_every_write(patch, lambda: cuts.append(shutil.copytree("week", f"cut{len(cuts)}")))
        mark("late")
    assert column("score") == scores and len(cuts) > 20
    uninterrupted = files()
    for cut in cuts:
        restore(cut)
        mark("late")
        assert files() == uninterrupted, cut


@pytest.mark.slow
def test_ctrl_c_at_any_write_leaves_no_traceback_and_no_litter(monkeypatch, capsys):
    later_marking()
    shutil.copytree("week", "before")
    mark("late")
    uninterrupted = files()
    for stop_at in count():
        restore("before")

        def press(writes=iter(range(stop_at))):  # noqa: B008
            if next(writes, None) is None:
                raise KeyboardInterrupt

        with monkeypatch.context() as patch:
            before_every_write(patch, press)
            status = homework("mark", "late")
        if status == 0:
            break
        assert status == 130 and "Stopped" in capsys.readouterr().err
        assert files().keys() == uninterrupted.keys()
        mark("late")
        assert files() == uninterrupted
    assert stop_at > 20


@pytest.mark.slow
def test_a_second_marking_waits_for_the_first_to_finish_writing(monkeypatch):
    hand_in("in/a.ipynb", "s101")
    hand_in("late/b.ipynb", "s102")
    second = []

    def start_another(file, content, save=marking.save):
        if not second:
            command = [*TEACHREG, "homework", "mark", "week", "late"]
            second.append(subprocess.Popen(command, stderr=subprocess.PIPE))
            assert second[0].stderr.read(8) == b"\rWaiting"
        save(file, content)

    monkeypatch.setattr(marking, "save", start_another)
    assert homework("mark", "in") == 0
    second[0].communicate()
    assert second[0].returncode == 0 and column("score") == ["6", "6", "0"]


@pytest.mark.parametrize(("content", "says"), [(b"", "missing or empty"), (b"x" * 999, "damaged")])
def test_a_lost_record_does_not_wipe_the_marks(capsys, content, says):
    hand_in("in/a.ipynb", "s101")
    mark("in")
    (INSTRUCTOR / "record.sqlite").write_bytes(content)
    assert homework("mark") == 1
    assert says in capsys.readouterr().err and column("score") == ["6", "0", "0"]


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("homework check Łódź/a.ipynb", "-1.5"),
        ("homework mark week Łódź", "ukasz One (s101)"),
        ("homework make roster.csv --lessons 1 --out Łuk", "Made 3 papers"),
        ("copy Łuk", "Your lessons are in"),
    ],
)
@pytest.mark.skipif(
    sys.getfilesystemencoding() != "utf-8", reason="A folder cannot be called Łódź."
)
def test_output_can_be_piped_in_cp1252(command, says):
    hand_in("Łódź/b.ipynb", "s101")
    Path("Łódź/a.ipynb").write_bytes(paper("s101", wrong=["q1"]).replace(b"987654", b"-1.5"))
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*TEACHREG, *command.split()], env=narrow, capture_output=True)
    assert done.returncode == 0 and says in done.stdout.decode("cp1252")


def test_ctrl_c_while_the_command_is_loading_leaves_no_traceback():
    program = """
import sys

class CtrlC:
    def find_spec(self, name, *_):
        if name.startswith(("teachreg.course", "teachreg.classroom")):
            raise KeyboardInterrupt

sys.meta_path.insert(0, CtrlC())
import teachreg.__main__
"""
    run = subprocess.run([sys.executable, "-c", program, "--help"], capture_output=True, text=True)
    assert run.returncode == 130 and "Traceback" not in run.stderr
