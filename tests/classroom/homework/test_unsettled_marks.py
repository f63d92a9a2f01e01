"""Choosing between copies, marks from two markers, and what `export` holds back."""

import csv
import shutil
from pathlib import Path

import pytest
from classroom.course_work import (
    INSTRUCTOR,
    MARKS,
    column,
    enter,
    hand_in,
    homework,
    mark,
    page,
    paper,
    problems,
    save,
    sheet,
    table,
)

pytestmark = pytest.mark.usefixtures("desk")
FINAL = "Each extra day adds two grams, on average."


def uploaded():
    """The students' cells in an exported sheet."""
    Path("grades.csv").write_text(
        Path("roster.csv").read_text("utf-8").replace("\n", ",\n").replace("name,", "name,Week"),
        "utf-8",
    )
    assert homework("export", "grades.csv", "--column", "Week") == 0
    with (INSTRUCTOR / "upload/grades.csv").open(encoding="utf-8") as file:
        return [row["Week"] for row in csv.DictReader(file)]


def counting():
    (file,) = [
        r["file"] for r in table("submissions.csv") if (r["id"], r["state"]) == ("s101", "counts")
    ]
    return file


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("draft", ["todo", "It rises", "Grams.", "?"])
def test_a_tie_that_could_change_the_mark_is_the_instructors(draft):
    hand_in("in/draft.ipynb", "s101", words=draft)
    hand_in("in/final.ipynb", "s101", words=FINAL)
    mark("in")
    assert counting() == "in/final.ipynb" and uploaded()[0] == ""
    assert "in/draft.ipynb" in problems("undecided")[0]
    assert "which counts if you accept it) " + draft in page("written_answers")
    assert "still to choose" in page("feedback/s101")
    for chosen in ("in/draft.ipynb", "in/final.ipynb"):
        assert homework("accept", chosen) == 0
        mark("in")
        assert counting() == chosen and uploaded()[0] == "6" and problems("undecided") == []


def one_mark_short(words):
    content = paper("s101", words=words)
    Path("in/words.ipynb").write_bytes(content.replace(b"q3_r = ", b"q3_r = 987654 #"))


@pytest.mark.slow
@pytest.mark.parametrize(("judged", "is_settled"), [(0, False), (1, True), (2, True)])
def test_one_more_automatic_mark_does_not_beat_a_written_answer(judged, is_settled):
    hand_in("in/numbers.ipynb", "s101", words="...")
    one_mark_short(FINAL)
    assert mark("in")[0] == 5 and counting() == "in/words.ipynb" and problems("undecided")
    enter("s101", q2=judged)
    assert uploaded()[0] == (str(5 + judged) if is_settled else "")


def test_a_copy_that_could_not_earn_more_needs_no_choice_and_can_still_be_chosen():
    hand_in("in/worse.ipynb", "s101", wrong=["q1"], words="Other words.")
    hand_in("in/better.ipynb", "s101")
    mark("in")
    assert uploaded()[0] == "6" and problems("duplicate")
    assert homework("accept", "worse.ipynb") == 0
    assert mark("in")[0] == 2 and uploaded()[0] == "2"
    assert homework("withdraw", "worse.ipynb") == 0
    assert uploaded()[0] == "6"


def test_a_choice_does_not_cover_a_copy_that_comes_later():
    hand_in("in/a.ipynb", "s101", wrong=["q1"])
    mark("in")
    homework("accept", "s101")
    hand_in("late/b.ipynb", "s101")
    assert mark("late")[0] == 2 and problems("undecided") and uploaded()[0] == ""
    homework("accept", "a.ipynb")
    assert uploaded()[0] == "2" and problems("after feedback") == []


def test_accepting_all_of_a_students_copies_chooses_none(capsys):
    hand_in("in/draft.ipynb", "s101", words="todo")
    hand_in("in/final.ipynb", "s101", words=FINAL)
    mark("in")
    assert homework("accept", "s101") == 0
    assert "Still to settle: undecided" in capsys.readouterr().out and uploaded()[0] == ""


def test_accepting_other_words_says_that_the_mark_stands(capsys):
    hand_in("in/draft.ipynb", "s101", words="todo")
    mark("in")
    enter("s101", q2=0)
    hand_in("late/final.ipynb", "s101", words=FINAL)
    mark("late")
    homework("accept", "final.ipynb")
    assert "You entered q2 for different answers" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("settle", "score"),
    [(["withdraw", "late"], "0"), (["accept", "junk.ipynb"], "0"), (["accept", "late"], "6")],
)
def test_answers_copied_from_the_feedback_are_not_uploaded_unasked(settle, score, capsys):
    hand_in("in/junk.ipynb", "s101", wrong=["q1", "q3"])
    hand_in("in/honest.ipynb", "s102")
    hand_in("late/copied.ipynb", "s101")
    mark("in", "late")
    assert uploaded() == ["", "6", ""]
    assert "(after feedback), so left alone: Łukasz One (s101)" in capsys.readouterr().out
    assert homework(*settle) == 0
    assert uploaded() == [score, "6", ""]


def a_held_paper():
    hand_in("in/s102 again.ipynb", "s101")
    return ["", "", "6"]


def a_broken_paper():
    Path("in/s101 final.ipynb").write_text("{")
    Path("in/s102.csv").write_text("x,y")
    return ["", "6", "6"]


def the_solutions():
    shutil.copy(INSTRUCTOR / "solutions/s101.ipynb", "in/mine.ipynb")
    return ["", "6", "6"]


def edits_in_another_file():
    mark("in")
    rows, before = sheet(), MARKS.read_bytes()
    rows["s101"]["q1"] = "1"
    save(rows)
    MARKS.rename(INSTRUCTOR / "marks (1).csv")
    MARKS.write_bytes(before)
    return ["", "6", "6"]


@pytest.mark.parametrize(
    "add", [a_held_paper, a_broken_paper, the_solutions, edits_in_another_file]
)
def test_export_leaves_out_whoever_a_problem_concerns(add):
    for student in ("s101", "s102", "s103"):
        hand_in(f"in/{student}.ipynb", student)
    expected = add()
    mark("in")
    assert uploaded() == expected


@pytest.fixture
def two_copies():
    for student in ("s101", "s102", "s103"):
        hand_in(f"in/{student}.ipynb", student)
    mark("in")
    return sheet(), sheet()


def test_two_markers_sheets_add_up(two_copies, capsys):
    first, second = two_copies
    enter("s101", first, q2=2, note="good")
    enter("s102", second, q2=1)
    assert "Kept, though empty in this older copy of the sheet: s101 q2" in capsys.readouterr().out
    enter("s103", first, q2=0)
    enter("s102", second)
    assert column("q2") == ["2", "1", "0"] and column("note") == ["good", "", ""]
    assert uploaded() == ["8", "7", "6"] and table("problems.csv") == []


def test_a_sheet_that_is_saved_again_does_not_bring_back_a_corrected_mark(two_copies):
    first, second = two_copies
    enter("s101", first, q2=2)
    enter("s102", second, q2=1)
    enter("s101", q2=1)
    enter("s103", first, q2=0)
    assert column("q2") == ["1", "1", "0"]


def test_every_mark_that_an_older_sheet_changes_is_listed_with_its_former_value(two_copies, capsys):
    first, second = two_copies
    for student in first:
        first[student]["q2"], second[student]["q2"] = "2", "0.5"
    enter("s101", first)
    enter("s101", second)
    assert capsys.readouterr().out.count("q2 was 2, and is now 0.5") == 3
    mark()
    assert len(problems("replaced")) == 3 and "q2 was 2" in problems("replaced")[0]
    assert uploaded() == ["6.5"] * 3


@pytest.mark.parametrize("entry", [{"q1": 3}, {"score": 5}])
def test_an_entry_that_the_other_marker_never_saw_is_not_undone_in_silence(two_copies, entry):
    first, second = two_copies
    enter("s101", first, **entry)
    enter("s102", second, q3=1)
    (heading, former), (listed,) = *entry.items(), problems("undone")
    assert f"{heading} was {former}" in listed and uploaded() == ["", "5", "6"]
    enter("s101", **entry)
    assert uploaded() == ["5", "5", "6"] and problems("undone") == []


def test_a_mark_that_was_meant_to_be_changed_back_can_be_confirmed(two_copies):
    left_open, _ = two_copies
    enter("s101", left_open, q1=0)
    enter("s101", left_open, q1=4)
    homework("accept", "s101")
    assert uploaded() == ["6"] * 3
