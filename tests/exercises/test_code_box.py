"""A coding question's box: its replies, its limits, and what is kept."""

import json

import pytest
from bs4 import BeautifulSoup

import teachreg as tr
from teachreg.course.overview import Overview
from teachreg.exercises.engine.code import limits, process
from teachreg.exercises.engine.code.running import run_code
from teachreg.exercises.progress import FILE, Progress

NAME = "squares_in_python"
DEF = "def squared_misses(x, y, a, b):\n"
RIGHT = DEF + "    return sum((y_i - (a + b * x_i)) ** 2 for x_i, y_i in zip(x, y))"
WRONG = DEF + "    return a"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "_MOST_SECONDS", 0)


def opened(folder=None, runner=run_code):
    (question := tr.exercise(NAME, number=10)).open(Progress(folder))
    question.run_code = runner or question.run_code
    return question


def page(form):
    return BeautifulSoup(form.frame()["html"], "html.parser")


def checked(question, code):
    question.pressed("check", {"answer code": code})
    return page(question).select_one(".reply").text


def standing(question):
    return page(question).select_one(".standing").text


def in_box(question):
    # A browser drops the first line break.
    return page(question).textarea.text.removeprefix("\n")


@pytest.mark.parametrize(
    ("code", "line", "says"),
    [
        (DEF + "return a", 2, "indent it by 4"),
        (DEF + "    s = 0\n     return s", 3, "indented by 5, and line 2 by 4"),
        (DEF + "    s = 0\n  return s", 3, "indented by 2, and line 2 by 4"),
        (DEF + "    s = 0\nreturn s", 3, "outside the function"),
        (DEF + "    for x_i in x:\n    return a", 3, "indent it by 8"),
        (DEF + "    for x_i in x:", 2, "indented line below"),
        (" " + WRONG, 1, "left edge"),
        (DEF + "    s = sum((x_i - a) ** 2 for x_i in x\n    return s", 2, "never closed"),
        (DEF + "    s = ')'  # (\n    return a)", 3, "closes nothing"),
        (DEF + "    return [a)", 2, "needs its ]"),
        (DEF + "    return sum(\n        a + b xi for xi in x\n    )", 3, "b * xi"),
        (DEF + "    return sum(a + bx_i for x_i in x)", 2, "b * x_i"),
        (DEF + "    return 2a", 2, "2 * a"),
        (DEF + "    return a·b", 2, "a * b"),
        (DEF + "    return 2(a + b)", 2, "Put * between"),
        (DEF + "    print(“a”)", 2, "straight quotes"),
        (DEF + "    print('a)", 2, "opens a quote"),
        (DEF + "    return a − b", 2, "minus sign"),
        (DEF + "    return a²", 2, "x ** 2"),
        (DEF + "    s = 0\n    return sum(x_i ^ 2 for x_i in x)", 3, "x ** 2"),
        (DEF + "    for x_i in x\n        a += x_i", 2, "colon"),
        (WRONG.replace(":", ""), 1, "colon"),
        (DEF + "    Return a", 2, "mean return"),
        (DEF + "    x bar = 1", 2, "x_bar"),
        (DEF + "    return a +", 2, "ends with +"),
        (DEF + "    return X", 2, "mean x?"),
        (DEF + "    total = 1\n    return totl", 3, "mean total?"),
        (DEF + "    return x_i", 2, "for x_i in x"),
        (DEF + "    s += 1", 2, "s = 0"),
        (DEF + "    return sqrt(a)", 2, "** 0.5"),
        (DEF + "    return tr.meen(x)", 2, "'mean'"),
        (DEF + "    import no_such_library", 2, "not here"),
        (RIGHT + "\nq10.check(squared_misses)", 3, "Delete that line"),
        (RIGHT.replace("squared_misses", "misses"), 1, "does not define squared_misses"),
        (RIGHT.replace(", a, b", ""), 1, "number of names"),
        ("return a", 1, "Start with def squared_misses(x, y, a, b):"),
    ],
)
def test_a_slip_in_writing_python_is_named_and_does_not_count(code, line, says):
    reply = checked(question := opened(), code)
    assert f"Line {line}" in reply and says in reply and "Error" not in reply
    assert standing(question) == ""
    assert in_box(question) == code


@pytest.mark.parametrize(
    ("body", "line", "says"),
    [
        ("s = 0\n    print(s)", 3, "Put return"),
        ("for x_i in x:\n        a += x_i\n        return a", 4, "inside the loop"),
        ("return x - a", 2, "whole list"),
        ("return sum(a)", 2, "a list is needed"),
        ("return x[len(x)]", 2, "counts from 0"),
        ("return a / 0", 2, "divides by zero"),
        ("return tr.mean(a)", 2, "column of numbers"),
        ("return float(input())", 2, "Leave out input"),
        ("raise SystemExit", 2, "quit"),
        ("i = 0\n    while i < 3:\n        a += 1\n        b += 1", 3, "kept on running"),
        ("while True:\n        try: a += 1\n        except Exception: pass", 2, "kept on running"),
        ("return sum(i for i in range(10**15))", 2, "kept on running"),
        ("return a\nwhile True:\n    a = 1", 3, "kept on running"),
        ("print('ha' * 10**6)", 2, "printed over"),
        ("s = 1\n    return squared_misses(x, y, a, b)", 3, "again and again"),
    ],
)
def test_code_that_goes_wrong_as_it_runs_is_named(body, line, says):
    reply = checked(question := opened(), f"{DEF}    {body}")
    assert f"Line {line}," in reply and says in reply and "Error" not in reply
    assert standing(question) == "↻ To revisit"


def test_a_right_function_shows_its_working_until_it_is_changed():
    assert "Correct" in checked(question := opened(), RIGHT)
    # The first trial's residuals are −1, 2 and −3.
    assert "14" in page(question).select_one(".code-working").text
    question.typed({"answer code": WRONG})
    assert not page(question).select(".reply, .code-working")


def test_tabs_and_spaces_from_a_web_page_are_read_as_they_look():
    code = RIGHT.replace("    return ", "\ts = 0\r\n\xa0 \xa0 return\xa0")
    assert "Correct" in checked(opened(), code)


def test_what_is_printed_is_shown_as_text():
    checked(question := opened(), DEF + r"    print('<img src=x> \\(a\\)')")
    assert page(question).select_one(".printed").text == "<img src=x> \\(a\\)\n"


def test_a_slip_with_tr_stays_in_the_box():
    checked(opened(), DEF + "    tr.mean = 3\n    return a")
    assert tr.mean([1, 3]) == 2


def test_an_untouched_or_emptied_box_asks_for_code_and_has_its_first_line():
    question = opened(runner=pytest.fail)
    assert "Write your code" in checked(question, in_box(question))
    edition = question.edition
    assert "Write your code" in checked(question, "")
    assert in_box(question) == DEF + "    " and question.edition != edition


def test_kept_code_comes_back_and_runs_only_on_check(tmp_path):
    checked(opened(tmp_path), RIGHT)
    (other := tmp_path / "other").mkdir()
    Overview(Progress(other)).pressed("upload", {"file": (tmp_path / FILE).read_text()})
    question = opened(other, runner=pytest.fail)
    assert in_box(question) == RIGHT and standing(question) == "✓ Done"
    for action in ("hint", "solution", "tick", "table", "refresh"):
        question.pressed(action, {"answer code": RIGHT})
        assert in_box(question) == RIGHT
    assert not question.question.check(RIGHT).accepted
    assert "Python ✓" in page(Overview(Progress(other))).text


def test_a_hint_in_an_untouched_tab_keeps_the_code_of_another(tmp_path):
    untouched = opened(tmp_path)
    checked(opened(tmp_path), WRONG)
    untouched.pressed("hint", {"answer code": in_box(untouched)})
    assert in_box(opened(tmp_path)) == WRONG


def test_run_all_with_an_old_attempt_in_a_cell_leaves_it_done(tmp_path):
    opened(tmp_path).check(lambda x, y, a, b: a)
    assert standing(opened(tmp_path)) == "↻ To revisit"
    checked(opened(tmp_path), RIGHT)
    assert not opened(tmp_path).check(lambda x, y, a, b: a).accepted
    assert standing(opened(tmp_path)) == "✓ Done"


def test_a_question_that_was_done_in_a_cell_of_an_earlier_release_is_still_done(tmp_path):
    entry = {"when": 1, "seed": 1, "standing": "done", "verdict": "RIGHT", "hints": 1}
    (tmp_path / FILE).write_text(
        json.dumps({"format": 1, "entries": {f"question {NAME} 1": entry}})
    )
    question = opened(tmp_path)
    assert standing(question) == "✓ Done" and "Hint 1" in page(question).text
    assert in_box(question) == DEF + "    "


def test_the_table_of_progress_gives_the_number_in_the_heading(tmp_path):
    checked(question := opened(tmp_path), WRONG)
    assert page(question).select_one(".heading").text.startswith("Question 10,")
    assert "Question 10: Your turn, in Python" in page(Overview(Progress(tmp_path))).text


@pytest.mark.slow
def test_a_notebook_runs_the_code_in_another_process(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "random.py").write_text("A student's own file.")
    question = opened(runner=None)
    assert "Correct" in checked(question, "print('ŷ')\n" + RIGHT)
    assert page(question).select_one(".printed").text == "ŷ\n"
    assert page(question).select(".code-working")


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        "return 9**9**9",
        "import itertools\n    return sum(itertools.count())",
        "import os\n    os._exit(0)",
    ],
)
def test_code_that_is_stuck_in_one_call_is_stopped_and_kept(body, tmp_path, monkeypatch):
    monkeypatch.setattr(process, "_MOST_SECONDS", 0.5)
    assert "did not finish" in checked(opened(tmp_path, runner=None), code := f"{DEF}    {body}")
    assert in_box(opened(tmp_path)) == code
