"""The workbench's work outlasts a restart, a reload and a second page."""

import json
from pathlib import Path

import pytest
from own_data.student import Student

import teachreg as tr
from teachreg.errors import DataError
from teachreg.site.calculator import Calculator

MARKS = "hours,mark\n1,7\n2,10\n3,15\n4,22\n6,25"
FILE = Path("my_data/workbench.json")


def test_nothing_is_written_until_something_is_entered(student, tmp_path):
    assert not list(tmp_path.iterdir())
    assert Student.on_the_site().stored == ""


def test_a_restart_brings_back_the_whole_page(student):
    student.opens("penguins", "body_mass_g", "species", "bill_length_mm")
    student.unfolds("Change the model").sets("Transform bill_length_mm", "log")
    student.views("Checks").presses("Add to the write-up").views("Write-up")
    again = Student()
    assert again.sections == student.sections
    assert repr(again.bench.model) == repr(student.bench.model)


def test_a_stored_notebook_holds_none_of_the_data(student):
    student.pastes(MARKS)
    assert "hours" not in str(tr.workbench()._repr_mimebundle_())


def test_format_1_opens(student):
    values = {"data text": MARKS, "model outcome": "hours", "shape Rows to leave out": "5"}
    FILE.parent.mkdir()
    FILE.write_text(json.dumps({"format": 1, "values": values}))
    model = tr.workbench().model
    assert model.n == 4 and model.equation.startswith("predicted hours")


def test_two_pages_of_one_name_undo_nothing_of_each_other(student):
    student.pastes(MARKS)
    Student().sets("Rows to leave out", "5")
    student.sets("Transform hours", "log")
    model = tr.workbench().model
    assert model.n == 4 and "log(hours)" in model.equation


def test_each_name_has_its_own_work(student):
    student.pastes(MARKS)
    assert tr.workbench("project 2").data is None
    with pytest.raises(DataError, match="letters and digits"):
        tr.workbench("../project")


def test_clearing_asks_first_and_leaves_the_users_files(student):
    student.opens(MARKS.encode()).presses("Clear…").presses("No, keep them")
    assert FILE.exists()
    student.presses("Clear…").presses("Yes, clear them")
    assert student.bench.data is None and not FILE.exists() and Path("my_data/a.csv").exists()


@pytest.mark.parametrize(
    ("text", "said"),
    [('{"format": 2}', "newer version"), ('{"format": 1, "val', "damaged"), ("[]", "damaged")],
)
def test_what_cannot_be_opened_is_left_until_it_is_cleared(student, text, said):
    FILE.parent.mkdir()
    FILE.write_text(text)
    for page, stored in (Student(), FILE.read_text), (site := Student.on_the_site(text), None):
        assert said in page.pastes(MARKS).refusal and page.bench.model.n == 5
        assert (stored() if stored else site.stored) == text
        assert "Kept in" in page.presses("Clear…").presses("Yes, clear them").pastes(MARKS).reads()


def test_a_folder_that_cannot_be_written_is_said(student):
    FILE.parent.write_text("A file is in the way.")
    assert "is not being kept" in student.pastes(MARKS).refusal and student.bench.model.n == 5


def test_the_browser_keeps_an_upload_and_no_file_is_made(student, tmp_path):
    site = Student.on_the_site().opens(MARKS.encode()).sets("Rows to leave out", "5")
    assert Student.on_the_site(site.stored).sections == site.sections
    assert not list(tmp_path.iterdir())


def test_what_is_entered_before_the_stored_work_arrives_does_not_wipe_it():
    stored = Student.on_the_site().pastes(MARKS).sets("Rows to leave out", "5").stored
    site = Student(Calculator()).pastes("1 2\n2 5\n4 4")
    assert site.stored is None
    assert site.sends("keeping", "restore", text=stored).bench.model.n == 3
    assert site.presses("Go back to the last data").bench.model.n == 4
