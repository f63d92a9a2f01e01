"""Write the website's formula sheet, which has names in words and no Python."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from teachreg import formulas
from teachreg.core.evaluator import ModelType
from teachreg.core.formula import Formula
from teachreg.course.formula_sheet import OTHER_NAMES, example_for, is_symbolic, written_out
from teachreg.course.usage import first_lessons
from teachreg.formatting.html_pages import render_template
from teachreg.formatting.markdown import inline
from teachreg.formatting.rich_text import RichText
from teachreg.working import working_for
from teachreg.working.lines import WorkedLine
from teachreg.working.math_markup import MATHS

_PROGRAMS = ("SPSS", "R", "statsmodels", "Excel")
_SPELLED_OUT = {
    "^ss ": "sum of squares: ",
    "^ms ": "mean square: ",
    "^df ": "degrees of freedom: ",
    "^se ": "standard error: ",
    "r squared": "R²",
    "cooks": "Cook's",
    "mallows cp": "Mallows' Cp",
    "durbin watson": "Durbin-Watson",
    "breusch pagan": "Breusch-Pagan",
    "stein": "Stein",
    "centered": "centred",
}
_CAPITALS = re.compile(r"\b(f|se|sd|aic|bic|vif|press)\b")


class FormulaEntry(NamedTuple):
    name: str
    lines: list[RichText]
    elsewhere: dict[str, RichText]


def formula_page() -> str:
    """Write the page, with the formulas that a lesson uses or another program prints."""
    used = first_lessons()
    chapters = {
        title: [
            FormulaEntry(_in_words(formula), lines, _elsewhere(formula.__name__))
            for formula in chapter
            if formula in used or formula.__name__ in OTHER_NAMES
            if (lines := list(_lines(formula)))
        ]
        for title, chapter in formulas.chapters().items()
    }
    return render_template("formulas.md", chapters=chapters, maths=MATHS)


def _in_words(formula: Formula) -> str:
    """Spell out a formula's name. Its title alone would not do, since several can share one."""
    words = formula.__name__.replace("_", " ")
    if formula.title.casefold().startswith(f"{words}'"):  # It is named after someone.
        return formula.title
    for short, full in _SPELLED_OUT.items():
        words = re.sub(short, full, words)
    return _CAPITALS.sub(lambda found: found[0].upper(), words)


def _elsewhere(name: str) -> dict[str, RichText]:
    """Look up a formula's names in other programs."""
    theirs = zip(_PROGRAMS, OTHER_NAMES.get(name, ()))
    return {program: inline(called) for program, called in theirs if called}


def _lines(formula: Formula) -> Iterator[RichText]:
    """Typeset a formula's equations. A look-up, or one that is only Python, has none."""
    if formula.is_look_up or written_out(formula, formula, ModelType.PLAIN).startswith("`"):
        return
    calculator, given = example_for(formula, ModelType.PLAIN)
    for step in working_for(calculator, formula, given, range(len(calculator.data["y"]))).steps:
        if isinstance(step, WorkedLine) and is_symbolic(step):
            line = step.left + " = " + step.formula
            if "j" in formula.parameters:
                # The example was the first predictor, and the sheet is for any.
                html = re.sub(r"(?<=<sub>)[1,]+", "<i>j</i>", line.html)
                line = RichText(re.sub(r"_[1,]+", "_j", line.text), html)
            yield _for_any_groups(line)


def _for_any_groups(line: RichText) -> RichText:
    """Replace the example's number of groups, in a Σ's upper limit, by G."""
    if not (found := re.search(r"\[g=1\.\.(\d+)\]", line.text)):
        return line
    html = line.html.replace(f">{found[1]}<", "><i>G</i><")
    return RichText(line.text.replace(found[0], "[g=1..G]"), html)
