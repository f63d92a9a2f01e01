"""Every number in a lesson's prose and predictions is computed independently in quoted/."""

import re
import runpy
from pathlib import Path

import pytest

from teachreg.course.build import unexecuted
from teachreg.course.lessons import lessons, predictions_in
from teachreg.exercises.engine.prediction import prediction_called

NOT_CLAIMS = re.compile(
    r"```(?s:.*?)```"  # code
    r"|^\#{1,6}\ .*"  # a heading
    r"|^\s*\d+\.\ "  # the number of a list item
    r"|\]\([^)]*\)|https?://\S+"  # an address
    r"|\b(?:lesson|exercise)s?\s+\d+(?:\.\d+)?(?:(?:,\s|,?\sand\s|\sor\s|\sto\s|[-–])\d+\b)*",
    re.IGNORECASE | re.MULTILINE,
)
# A dash is a minus sign only if it touches the number and follows no other value.
NUMBER = re.compile(
    r"(?:(?<![\w)}%])-)?(?<![\w.])(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)%?"
)


def quoted_numbers(prose):
    text = NOT_CLAIMS.sub(" ", prose).replace("−", "-").replace("{,}", ",").replace(r"\%", "%")
    text = re.sub(r"`[^`]*`|\\[a-zA-Z]+", " ", text)
    return {n for n in NUMBER.findall(text) if not re.fullmatch(r"-?(\d|10)", n)}


def words_of(name):
    prediction = prediction_called(name)
    parts = [prediction.text, *getattr(prediction.guess, "options", ()), *prediction.explanation]
    return "".join(f"\n\n{part}" for part in parts if isinstance(part, str))


def rounds_to(value, text):
    digits = text.rstrip("%").replace(",", "")
    places = len(digits.partition(".")[2])
    return abs(float(value) - float(digits)) <= 0.5 * 10**-places * (1 + 1e-9)


def problems(prose, entries):
    quoted = quoted_numbers(prose)
    entries = {text.replace("−", "-"): value for text, value in entries.items()}
    found = [f"{text} has no entry" for text in sorted(quoted - set(entries))]
    found += [f"{text} is no longer quoted" for text in sorted(set(entries) - quoted)]
    for text, values in entries.items():
        for value in values if isinstance(values, tuple) else [values]:
            if not rounds_to(value, text):
                found.append(f"{text} is really {value}")
    return found


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_every_quoted_number_is_right(lesson):
    cells = unexecuted(lesson, solved=False).cells
    prose = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    prose += "".join(map(words_of, predictions_in(lesson)))
    path = Path(__file__).parent / "quoted" / f"{lesson.name}.py"
    entries = runpy.run_path(str(path))["QUOTED"] if path.exists() else {}
    found = problems(prose, entries)
    assert not found, f"In quoted/{path.name}: " + "; ".join(found)


@pytest.mark.parametrize(
    ("prose", "numbers"),
    [
        ("It falls by −0.63, from 85.7.", {"-0.63", "85.7"}),
        (r"$\hat y = 85.72 - 0.63x$, $r=-.71$, $2\times12$", {"85.72", "0.63", "-.71", "12"}),
        (r"10,000 or $20{,}000$ samples; 5% or $13.4\%$", {"10,000", "20,000", "5%", "13.4%"}),
        ("Ages 20-30, and 3, 10 or 11 cases.", {"20", "30", "11"}),
        ("## Top 20\nSee Lesson 12, lessons 11 to 13 and [this](12_blocks.ipynb).", set()),
        ("Exercise 11 uses `seed=25` and x_12 on 15 people.", {"15"}),
    ],
)
def test_numbers_are_found_as_they_are_written(prose, numbers):
    assert quoted_numbers(prose) == numbers


def test_missing_wrong_and_leftover_entries_are_reported():
    entries = {"1.5": 1.54, "2.50": (2.5, 2.506), "99": 99}
    assert problems("1.5, 2.50 and 40", entries) == [
        "40 has no entry",
        "99 is no longer quoted",
        "2.50 is really 2.506",
    ]
