"""Some viewers strip inline styles. The working must then read as its plain text does."""

import html
import re

import pytest
from working.calculator import evaluate

import teachreg as tr
from teachreg.working import layout
from teachreg.working.lines import WorkedLine

X, Y = [1, 2, 3, 4, 10], [2, 4, 5, 4, 15]


def read_unstyled(markup):
    """The characters that are left, with a subscript written as plain text writes it."""
    text = re.sub(r"<[^>]*>", "", markup.replace("<sub>", "_").replace("</div>", "\n"))
    return re.sub(r"[^\S\n]", "", html.unescape(text))


def powers(x):
    return sum((x_i / 2) ** 3 for x_i in x) ** (1 / 3) / (2 / 5 + 1e-9)


@pytest.mark.parametrize(
    ("formula", "data", "reads"),
    [
        (tr.mean, [[3, 4, 5, 6, 7]], "=25/5"),
        (tr.mean, [X], "x\u0304=(Σ[i=1..n]x_i)/n"),
        (tr.t_from_r, [0.6, 18], "√(1−0.6²)"),
        (tr.ss_model, [X, Y], "(ŷ_i−y\u0304)²"),
        (tr.durbin_watson, [X, Y], "Σ[i=2..n](e_i−e_i−1)²"),
        (powers, [X], "(x_i/2)^3"),
        (powers, [X], "1×10^−9"),
    ],
)
def test_fractions_roots_bars_hats_limits_and_powers(formula, data, reads):
    assert reads in read_unstyled(tr.show(formula, *data).html())


@pytest.mark.parametrize(
    "formula", [tr.correlation, tr.se_estimate, tr.r_squared, tr.cooks_distance, tr.p_value]
)
def test_each_line_has_the_characters_of_its_plain_text(formula):
    lines = [step for step in tr.show(formula, X, Y).steps if isinstance(step, WorkedLine)]
    assert lines
    for line in lines:
        text = "".join("".join(layout.as_text([line])).split())
        assert read_unstyled(layout.as_html([line])).replace("\n", "") == text


def test_a_stripped_line_gives_its_result_on_a_calculator():
    *_, line = (
        step for step in tr.show(tr.t_from_r, 0.6, 18).steps if isinstance(step, WorkedLine)
    )
    assert evaluate(read_unstyled(line.stages[1].rich_text.html)) == 3


def test_fractions_are_multiplied_with_a_sign():
    stein = read_unstyled(tr.show(tr.stein_from_r_squared, 0.5, 20, 2).html())
    assert "(1−R²)×((n−1)/(n−k−1))×((n−2)/(n−k−2))×((n+1)/n)" in stein


@pytest.mark.parametrize(
    ("formula", "data", "reads"),
    [(tr.aic_change, [10, 8, 20, 1], "ln(8/10)"), (tr.cases_for_se, [6, 2, 3], "(6/(2×3))²")],
)
def test_brackets_round_a_fraction_are_drawn_to_its_height_and_written_too(formula, data, reads):
    markup = tr.show(formula, *data).html()
    assert reads in read_unstyled(markup)
    assert re.search(r'border-width:0 1px[^>]*><span style="display:none">\(', markup)
