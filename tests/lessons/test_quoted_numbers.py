"""Every number in a lesson's prose and predictions is computed independently in quoted/.

A number that the prose only supposes, such as an x to predict at, is listed there as `GIVEN`.
"""

import ast
import re
import runpy
from pathlib import Path

import pytest

from teachreg.course.build import unexecuted_notebook
from teachreg.course.lessons import lessons, predictions_in
from teachreg.exercises.engine.prediction import prediction_called

FOLDER = Path(__file__).parent / "quoted"
NOT_CLAIMS = re.compile(
    r"```(?s:.*?)```"  # code
    r"|^\#{1,6}\ .*"  # a heading
    r"|^\s*\d+\.\ "  # the number of a list item
    r"|\]\([^)]*\)|https?://\S+"  # an address
    r"|_\{\d+\}"  # a subscript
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


def problems(prose, entries, given=()):
    quoted = quoted_numbers(prose)
    entries = {text.replace("−", "-"): value for text, value in entries.items()}
    listed = {*entries, *given}
    found = [f"{text} has no entry" for text in sorted(quoted - listed)]
    found += [f"{text} is no longer quoted" for text in sorted(listed - quoted)]
    for text, values in entries.items():
        for value in values if isinstance(values, tuple) else [values]:
            if not rounds_to(value, text):
                found.append(f"{text} is really {value}")
    return found


def typed_constants(source):
    """The keys of `QUOTED` whose value is a literal, or a name for one, and so cannot be wrong."""
    assigned = {}
    for statement in ast.parse(source).body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                assigned[name] = value
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                assigned |= dict(zip(map(ast.unparse, names), values))

    def is_typed(node):
        match node:
            case ast.Name(name) if name in assigned:
                return is_typed(assigned[name])
            case ast.UnaryOp(_, operand):
                return is_typed(operand)
            case ast.Tuple(values):
                return any(map(is_typed, values))
        return isinstance(node, ast.Constant)

    quoted = assigned["QUOTED"]
    return [ast.literal_eval(k) for k, value in zip(quoted.keys, quoted.values) if is_typed(value)]


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_every_quoted_number_is_right(lesson):
    cells = unexecuted_notebook(lesson, solved=False).cells
    prose = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    prose += "".join(map(words_of, predictions_in(lesson)))
    path = FOLDER / f"{lesson.name}.py"
    names = runpy.run_path(str(path)) if path.exists() else {}
    found = problems(prose, names.get("QUOTED", {}), names.get("GIVEN", ()))
    assert not found, f"In quoted/{path.name}: " + "; ".join(found)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.py")), ids=lambda path: path.stem)
def test_no_number_is_checked_against_a_typed_constant(path):
    typed = typed_constants(path.read_text(encoding="utf-8"))
    assert not typed, "Compute these, or move them to GIVEN if the lesson only supposes them."


def test_a_typed_constant_is_found_under_any_name():
    source = """A, B = 20, len(x)
C = A
QUOTED = {"11": 11, "-12": -12, "20": C, "13": (B, 13), "14": B, "40": 2 * A}"""
    assert typed_constants(source) == ["11", "-12", "20", "13"]


@pytest.mark.parametrize(
    ("prose", "numbers"),
    [
        ("It falls by −0.63, from 85.7.", {"-0.63", "85.7"}),
        (r"$\hat y = 85.72 - 0.63x$, $r=-.71$, $2\times12$", {"85.72", "0.63", "-.71", "12"}),
        (r"10,000 or $20{,}000$ samples; 5% or $13.4\%$", {"10,000", "20,000", "5%", "13.4%"}),
        ("Ages 20-30, and 3, 10 or 11 cases.", {"20", "30", "11"}),
        ("## Top 20\nSee Lesson 12, lessons 11 to 13 and [this](12_blocks.ipynb).", set()),
        ("Exercise 11 uses `seed=25` and x_12, $r_{12}$ on 15 people.", {"15"}),
    ],
)
def test_numbers_are_found_as_they_are_written(prose, numbers):
    assert quoted_numbers(prose) == numbers


def test_missing_wrong_and_leftover_entries_are_reported():
    entries = {"1.5": 1.54, "2.50": (2.5, 2.506), "99": 99}
    assert problems("1.5, 2.50, 40 and 50", entries, given={"50", "60"}) == [
        "40 has no entry",
        "60 is no longer quoted",
        "99 is no longer quoted",
        "2.50 is really 2.506",
    ]
