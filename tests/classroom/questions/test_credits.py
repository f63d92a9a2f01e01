"""A question that draws on the CC BY data set `abalone` credits it, wherever it is set."""

import zipfile
from pathlib import Path

import pytest
from classroom.course_work import ROSTER

import teachreg as tr
from teachreg.classroom.questions.choosing import choose_questions
from teachreg.cli import _parser, main

CREDIT = ["Nash, Sellers", "10.24432/C55C7W", "creativecommons.org/licenses/by/4.0/", "rescaled"]
ASKED = ["--questions", "line_by_hand", "weigh_an_abalone"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def credits_in(text):
    (count,) = {text.count(words) for words in CREDIT}
    return count


def chosen(*words):
    (question,) = choose_questions(_parser().parse_args(["handout", *words])).questions
    return question


@pytest.mark.parametrize(
    ("command", "files"),
    [
        ("handout --notation RSS", ["handout_04_11_A.html", "handout_04_11_A_key.html"]),
        ("quiz --to moodle --versions 1 --out quiz.xml", ["quiz.xml"]),
        ("homework make roster.csv --out week", ["week/students/s103.ipynb"]),
    ],
)
def test_the_credit_is_on_what_students_get(command, files):
    Path("roster.csv").write_text(ROSTER, encoding="utf-8")
    assert main([*command.split(), *ASKED]) == 0
    assert {credits_in(Path(file).read_text(encoding="utf-8")) for file in files} == {1}


def test_every_canvas_question_on_the_data_has_the_credit():
    words = ["quiz", "--to", "canvas", "--versions", "2", "--out", "quiz.zip"]
    assert main([*words, "--questions", "weigh_an_abalone"]) == 0
    with zipfile.ZipFile("quiz.zip") as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
    assert credits_in(text) == text.count("<item ") > 0


@pytest.mark.parametrize("name", ["share_out_the_credit", "one_case_in_the_balance"])
def test_only_the_versions_that_use_the_data_have_the_credit(name):
    question = chosen("--questions", name)
    texts = [question.version(seed).text for seed in range(20)]
    assert {("sea snails" in text, credits_in(text)) for text in texts} == {(True, 1), (False, 0)}


def test_an_instructors_own_question_on_the_data_has_the_credit():
    Path("mine.py").write_text(
        "import teachreg as tr\n"
        "from teachreg.exercises.engine import Number, NumberQuestion, question\n"
        "@question\n"
        "def rings(rng):\n"
        "    rings = int(tr.dataset('abalone')['rings'][1])\n"
        "    return NumberQuestion(text=f'Double {rings}.', answer=Number(2 * rings))\n"
    )
    assert credits_in(chosen("--from", "mine.py").version(2).text) == 1


def test_every_data_set_under_cc_by_asks_for_credit():
    for name, terms in tr.datasets()["terms"].items():
        assert tr.dataset(name).attrs.get("needs_credit", False) == ("CC BY" in terms)
