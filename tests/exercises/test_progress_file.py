"""The progress file: safe with two lessons open, and left alone when it cannot be read."""

import json
import re
import subprocess
import sys

import pytest

import teachreg as tr
from teachreg.course.lessons import lesson
from teachreg.course.overview import Overview, lesson_progress
from teachreg.exercises.progress import FILE, Progress, current_progress

# As format 1 writes it. Every later release has to read this.
FORMAT_1 = """{"entries": {
"guess one_low_score": {"guess": "It hardly moves", "notebook": "00_start_here.ipynb", "when": 2},
"question first_answer 1": {"checked": {"answer ": "24"}, "hints": 1, "seed": 1, "when": 1.5,
  "standing": "revisit", "typed": {"answer ": "24"}, "verdict": "WRONG"}}, "format": 1}"""


def opened(folder, name="first_answer"):
    exercise = tr.exercise(name)
    exercise.open(Progress(folder))
    return exercise


def check(exercise, answer):
    exercise.pressed("check", {"answer ": str(answer)})


def standing(folder):
    return lesson_progress(Progress(folder).entries())[0]


def test_format_1_is_read(tmp_path):
    (tmp_path / FILE).write_text(FORMAT_1)
    html = opened(tmp_path).html()
    assert 'value="24"' in html and "Not yet" in html and "Hint 1" in html
    assert standing(tmp_path)[1:6] == (0, 2, 1, 1, {"Answer a question": [1]})


@pytest.mark.slow
def test_two_lessons_writing_at_once_lose_nothing(tmp_path):
    program = (
        "import sys, pathlib; from teachreg.exercises.progress import Progress\n"
        "record = Progress(pathlib.Path()); print(flush=True); input()\n"
        "for n in range(150): record.keep(f'{sys.argv[1]} {n}', {'seed': n})"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": tmp_path}
    both = [subprocess.Popen([sys.executable, "-c", program, name], **pipes) for name in "ab"]
    for each in both:
        each.stdout.readline()
    for each in both:
        each.stdin.write(b"\n")
        each.stdin.close()
    assert [each.wait() for each in both] == [0, 0]
    assert len(json.loads((tmp_path / FILE).read_bytes())["entries"]) == 300


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FORMAT_1[:80].encode(), "damaged"),
        (b"", "damaged"),
        (b"\xff\x00\xfe", "damaged"),
        (b"[1]", "damaged"),
        (FORMAT_1.replace('"24"', "24").encode(), "damaged"),
        (b'{"format": 2, "entries": []}', "newer teachreg"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone_and_no_work_is_lost(tmp_path, content, cause):
    (file := tmp_path / FILE).write_bytes(content)
    check(exercise := opened(tmp_path), 8)
    assert file.read_bytes() == content
    assert cause in exercise.html() and "Correct" in exercise.html()
    file.rename(tmp_path / "damaged.json")
    exercise.pressed("hint", {"answer ": "8"})
    assert "not being saved" not in exercise.html()
    assert standing(tmp_path).done == 1


def test_looking_writes_nothing_and_nor_do_the_solved_copies(tmp_path, monkeypatch):
    opened(tmp_path).html()
    (tmp_path / "solutions").mkdir()
    monkeypatch.chdir(tmp_path / "solutions")
    (exercise := tr.exercise("first_answer")).open(current_progress())
    assert exercise.check(8).accepted
    assert [path.name for path in tmp_path.rglob("*")] == ["solutions"]


def test_an_answer_after_the_solution_counts_once_another_is_right(tmp_path):
    (exercise := opened(tmp_path)).pressed("solution", {})
    check(exercise, 8)
    assert standing(tmp_path).done == 0
    exercise.pressed("another", {})
    assert opened(tmp_path).seed == exercise.seed != 1
    assert exercise.check(*exercise.question.key.values()).accepted
    assert standing(tmp_path).done == 1


def test_bringing_a_file_back_keeps_later_work_and_refuses_other_files(tmp_path):
    check(opened(tmp_path), 8)
    overview = Overview(Progress(tmp_path))
    overview.pressed("upload", {"file": FORMAT_1})
    assert (standing(tmp_path).done, standing(tmp_path).guessed) == (1, 1)
    before = (tmp_path / FILE).read_bytes()
    overview.pressed("upload", {"file": "x,y\n1,2"})
    assert "not a progress file" in overview.html()
    assert (tmp_path / FILE).read_bytes() == before


def test_what_a_file_holds_stays_text(tmp_path):
    typed = r'"><img src=x onerror=alert(1)> \(\href{x}{y}\)'
    (tmp_path / FILE).write_text(FORMAT_1.replace('"24"', json.dumps(typed)))
    html = opened(tmp_path).frame()["html"]
    assert "<img" not in html and "<math" not in html


def test_a_lesson_is_done_without_its_optional_section():
    main, _, optional = lesson("2").source.read_text(encoding="utf-8").partition("## Optional")
    names = re.findall(r'tr.exercise\("(\w+)"', main)
    entries = {f"question {name} 1": {"standing": "done", "when": 1} for name in names}
    found = lesson_progress(entries)[2]
    assert "tr.exercise" in optional and found.done == found.questions == len(names)


def test_the_table_names_the_questions_that_are_left_and_those_to_revisit():
    source = lesson("3").source.read_text(encoding="utf-8")
    names = dict(re.findall(r'q(\d+) = tr.exercise\("(\w+)"', source))
    standings = {"1": "done", "2": "revisit", "4": "done"}
    entries = {f"question {names[n]} 1": {"standing": s, "when": 1} for n, s in standings.items()}
    for medium in ("notebook", "site"):
        found = lesson_progress(entries, medium)[3]
        assert found.left[:3] == [2, 3, 5] and list(found.revisit.values()) == [[2]]
