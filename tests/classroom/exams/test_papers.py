"""Worksheets and their keys."""

import base64
import io
import re
import shlex

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

import teachreg as tr
from teachreg.classroom.exams.notation import text_in_notation
from teachreg.cli import main
from teachreg.formatting.symbols import NOTATIONS


def written(folder, lesson, *options):
    assert main(["handout", str(lesson), "--out", str(folder), *options]) == 0
    return [file.read_text(encoding="utf-8") for file in sorted(folder.iterdir())]


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("lesson", [2, 10, "r3"])
def test_the_pages_are_grey_and_need_no_network(tmp_path, lesson):
    sheet, key = written(tmp_path, lesson)
    assert "<strong>Hint" not in sheet and 'role="math"' not in sheet
    for page in (sheet, key):
        assert not re.search(r'<script|<link|<details|src="http|\\\(', page)
        pictures = (
            io.BytesIO(base64.b64decode(text)) for text in re.findall(r'base64,([^"]+)', page)
        )
        assert all(Image.open(picture).mode == "L" for picture in pictures)


def test_the_hand_table_is_blank_and_the_key_has_the_answer(tmp_path):
    sheet, key = written(tmp_path, 4, "--questions", "line_by_hand")
    body = re.search(r'class="blank".*?<tbody>(.*?)</tbody>', sheet)[1]
    _, x, y, *rest = zip(*(re.findall(r">([^<]*)</td>", row) for row in body.split("</tr>")[:-1]))
    assert {cell for column in rest for cell in column} == {""}
    slope = np.polyfit(np.array(x, float), np.array(y, float), 1)[0]
    assert f"<strong>slope</strong> = <strong>{slope:.6g}<".replace("-", "−") in key


@pytest.mark.slow
def test_another_seed_is_another_version_and_nothing_is_overwritten(tmp_path):
    first, second = (written(tmp_path / seed, 4, "--seed", seed)[0] for seed in "12")
    assert first.partition("Question 1")[2] != second.partition("Question 1")[2]
    (edited := min((tmp_path / "1").iterdir())).write_text("mine")
    assert main(["handout", "4", "--out", str(tmp_path / "1")]) == 1
    assert edited.read_text(encoding="utf-8") == "mine"


def words(page):
    return " ".join(BeautifulSoup(page, "html.parser").main.text.split())


def test_an_exam_spans_lessons_in_versions_with_marks_and_keys(tmp_path):
    chosen = ["--questions", "line_by_hand=8", "three_sums_by_hand", "--title", "Test <1>"]
    assert main(["handout", *chosen, "--versions", "2", "--out", str(tmp_path)]) == 0
    pages = {file.name: words(file.read_bytes()) for file in tmp_path.iterdir()}
    stems = [f"handout_04_06_{letter}{key}.html" for letter in "AB" for key in ("", "_key")]
    assert sorted(pages) == stems and len(set(pages.values())) == 4
    assert pages[stems[0]].startswith("Test <1> Name Paper A, 11 marks Question 1 8 marks")


def test_an_exam_is_new_and_only_its_keys_can_print_it_again(tmp_path):
    options = ["--questions", "say_the_slope=3", "three_sums_by_hand", "--versions", "2"]
    options += ["--title", "Ann's $5 test", "--notation", "sse"]
    first, second = (written(tmp_path / folder, 4, *options) for folder in "12")
    assert not set(first) & set(second)
    program, *command = shlex.split(BeautifulSoup(first[3], "html.parser").code.text)
    seed = command[command.index("--seed") + 1]
    assert program == "teachreg" and len(seed) == 20
    assert seed[:12] not in first[0] + first[2] + str(list((tmp_path / "1").iterdir()))
    assert main([*command, "--out", str(tmp_path / "again")]) == 0
    assert [f.read_text(encoding="utf-8") for f in sorted((tmp_path / "again").iterdir())] == first


def test_each_paper_has_the_numbers_of_the_next_seed(tmp_path):
    options = ["--questions", "no_evidence_of_a_slope", "--seed", "0", "--versions", "28"]
    written(tmp_path, 4, *options)
    for letter, seed in (("A", 0), ("B", 1), ("AB", 27)):
        asked = tr.exercise("no_evidence_of_a_slope", f"handout {seed}").question.text
        paper = words((tmp_path / f"handout_08_{letter}.html").read_bytes())
        numbers = re.findall(r"\d*\.\d+", asked)
        assert numbers and all(number in paper for number in numbers)
        assert f"Paper {letter}," in paper and "seed" not in paper.partition("Question")[0]


@pytest.mark.parametrize(
    ("notation", "theirs"), [("SSE", ["SSE", "SST", "b₀"]), ("rss", ["RSS", "TSS", "β̂₀"])]
)
def test_a_handout_and_its_key_can_use_the_textbooks_symbols(tmp_path, notation, theirs):
    chosen = ["--questions", "line_by_hand", "three_sums_by_hand", "--notation", notation]
    sheet, key = map(words, written(tmp_path, 4, *chosen))
    assert "SSRes" not in sheet + key and theirs[0] in sheet and theirs[1] in sheet
    assert theirs[2].replace("₀", "0") in key
    assert "SS_Res" in repr(tr.show(tr.ss_residual, [1, 2, 3], [2, 5, 4]))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("A line ŷ = a + bx has a slope, b, of 2.", "A line ŷ = b₀ + b₁x has a slope, b₁, of 2."),
        (
            "Find a and b for a plant. (b) is a choice.",
            "Find b₀ and b₁ for a plant. (b) is a choice.",
        ),
        ("Split it at a + or a −.", "Split it at a + or a −."),
        ("SS_Res and `b`, with β = 2 and b₂.", "SSE and `b`, with β₁ = 2 and b₂."),
        (r"\(a = \bar y - b \bar x\)", r"\({b_0} = \bar y - {b_1} \bar x\)"),
        (r"\(SS_{Res} / \text{a b} + b_2\)", r"\({SSE} / \text{a b} + {b}_2\)"),
    ],
)
def test_only_symbols_are_changed(ours, theirs):
    assert text_in_notation(ours, tr.exercise("say_the_slope").question, NOTATIONS["SSE"]) == theirs
