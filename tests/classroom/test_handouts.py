"""Worksheets and their keys."""

import base64
import io
import re

import numpy as np
import pytest
from PIL import Image

from teachreg.cli import main


def written(folder, lesson, *options):
    assert main(["handout", str(lesson), "--out", str(folder), *options]) == 0
    return [file.read_text(encoding="utf-8") for file in sorted(folder.iterdir())]


@pytest.mark.parametrize("lesson", range(1, 14))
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
    sheet, key = written(tmp_path, 4)
    body = re.search(r'class="blank".*?<tbody>(.*?)</tbody>', sheet)[1]
    _, x, y, *rest = zip(*(re.findall(r">([^<]*)</td>", row) for row in body.split("</tr>")[:-1]))
    assert {cell for column in rest for cell in column} == {""}
    slope = np.polyfit(np.array(x, float), np.array(y, float), 1)[0]
    assert f"<code>slope</code> = <strong>{slope:.6g}<".replace("-", "−") in key


def test_another_seed_is_another_version_and_nothing_is_overwritten(tmp_path):
    first, second = (written(tmp_path / seed, 4, "--seed", seed)[0] for seed in "12")
    assert first.partition("Question 1")[2] != second.partition("Question 1")[2]
    (edited := min((tmp_path / "1").iterdir())).write_text("mine")
    assert main(["handout", "4", "--out", str(tmp_path / "1")]) == 1
    assert edited.read_text(encoding="utf-8") == "mine"
