"""LaTeX as MathML, for the site, the forms and handouts."""

import re
from xml.etree import ElementTree

import pytest

from teachreg.course.lessons import lessons
from teachreg.present.mathml import mathml
from teachreg.present.pages import typeset


@pytest.mark.parametrize("latex", [r"\bar x", r"\bar{y}_1", r"\frac{1}{\bar x^2}"])
def test_a_bar_is_ruled_whatever_the_font(latex):
    (mover,) = ElementTree.fromstring(mathml(latex)).iterfind(".//{*}mover")
    assert any("currentColor" in space.get("style", "") for space in mover.iterfind(".//{*}mspace"))


@pytest.mark.parametrize(
    ("latex", "signs"),
    [
        ("(-1)(-1)", [True, True]),
        ("a - b = -3", [False, True]),
        (r"(a) - 2 \times -1", [False, True]),
    ],
)
def test_a_minus_is_a_sign_unless_it_subtracts(latex, signs):
    operators = ElementTree.fromstring(mathml(latex)).iterfind(".//{*}mo")
    assert [each.get("form") == "prefix" for each in operators if each.text == "−"] == signs


def test_punctuation_stays_on_the_line_of_its_mathematics():
    assert re.fullmatch(
        r"Take <span [^>]*nowrap.*</math>,</span> then", typeset(r"Take \(b\), then")
    )


def test_a_long_sum_can_break_between_its_terms_but_not_inside_one():
    lines = re.findall(r"<math.*?</math>", mathml(" + ".join(["(11 + 2)^2"] * 5)))
    assert [line.count("<msup>") for line in lines] == [2, 2, 1]


def test_no_latex_in_a_lesson_shows_through():
    for lesson in lessons():
        prose = "\n".join(re.findall(r"(?m)^# (.*)", lesson.source.read_text(encoding="utf-8")))
        for dollars, latex in re.findall(r"(?s)(?<!\\)(\$\$?)(.+?)(?<!\\)\1", prose):
            markup = mathml(latex, "inline" if dollars == "$" else "block")
            shown = re.sub(r"<[^>]*>|&#x\w+;", "", markup)
            assert not re.search(r"[\\&]", shown), (lesson.name, latex)
