"""A folder that the second edition made and marked. q1 has three parts, and q2 is written.

That edition read none of q1, whose parts are F, mean jump and p-value, and only the first line of
s1's q2. s1 got 1 for q2. s2 got 2, a penalty of 1 and a note, and a worse, late copy of theirs was
accepted, which then only cleared its flag. s3's copy was withdrawn.
"""

import json
import shutil
from pathlib import Path

import pytest
from classroom.course_work import INSTRUCTOR, column, enter, homework, mark, page, problems, table

from teachreg.classroom.homework.check import AnswerCheck


@pytest.fixture(autouse=True)
def old_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "format_2_marked", tmp_path / "old"))


def test_it_opens_whole_without_the_papers():
    for _ in range(2):
        # F was stored, though it earned nothing.
        assert mark() == [2, 2, 0] and column("q1") == ["1", "1", "0"]
        assert column("q2") == ["1", "2", ""] and column("note") == ["", "late", ""]
        assert column("status") == ["marked", "marked, adjusted by -1", "withdrawn"]
        assert [row["problem"] for row in table("problems.csv")] == ["duplicate", "withdrawn"]
    assert json.loads((INSTRUCTOR / "set.json").read_bytes())["format"] == 3


def test_its_papers_are_read_again_as_the_same_copies():
    assert mark("in", "late", "in") == [4, 4, 0]
    assert len(table("submissions.csv")) == 4 and problems("after feedback") == []
    assert "The first line, and the second." in page("written_answers")


def test_a_mark_given_to_a_first_line_alone_is_flagged():
    mark("in")
    assert any("(s1)" in each and "entered q2" in each for each in problems("changed"))
    assert enter("s1", q2=2)["status"] == "marked"
    assert homework("accept", "in/s2.json") == 0
    assert mark("in") == [5, 4, 0] and problems("changed") == []


def test_a_student_who_has_its_paper_can_check_it():
    assert "4 of 4 answers can be read" in repr(AnswerCheck(Path("in/s1.json")))
