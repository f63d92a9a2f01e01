"""Which lessons use which formulas."""

import inspect
import re
from collections.abc import Iterable
from pathlib import Path

from teachreg import formulas
from teachreg.core.formula import Formula
from teachreg.course.lessons import Lesson, lessons
from teachreg.model import quantities as q
from teachreg.model.inference.f_tests import CHANGE

_BY_NAME = {**q.PER_COEFFICIENT, **q.PER_PREDICTOR, **q.PER_CASE, **q.OVERALL, **formulas.ALL}
_BY_METHOD: dict[str, Iterable[Formula]] = {
    r"\.predict\([^)]*\)(?!\[)": q.PREDICTED.values(),
    r"\.anova": [formula for row in q.ANOVA.values() for formula in row.values()],
    r"tr\.hierarchical": CHANGE.values(),
    r"tr\.split": [formulas.r_squared_on_new_cases],
}


def named_in(lesson: Lesson) -> set[Formula]:
    """The formulas that a lesson's code calls, or asks a model for."""
    lines = lesson.source.read_text(encoding="utf-8").splitlines()
    code = "\n".join(line for line in lines if not line.startswith("#"))
    names = re.findall(r'(?:tr|model)\.(\w+)|"(\w{3,})"|show\("(\w+)"', code)
    found = {_BY_NAME[name] for groups in names for name in groups if name in _BY_NAME}
    return found.union(*(each for method, each in _BY_METHOD.items() if re.search(method, code)))


def with_their_steps(named: set[Formula], editions: bool) -> set[Formula]:
    found, unread = set(named), list(named)
    while unread:
        formula = unread.pop()
        for form in [formula, *(edition for _, edition in formula.editions if editions)]:
            new = {formulas.ALL[word] for word in _words(form) if word in formulas.ALL} - found
            found |= new
            unread += new
    return found


def _words(formula: Formula) -> list[str]:
    return re.findall(r"(\w+)\(", inspect.getsource(formula.function).partition('"""')[2])


def _asked_in(lesson: Lesson) -> set[Formula]:
    """The formulas that its questions and predictions mark by, or show the working of."""
    folder = Path(__file__).parents[1] / "lessons" / lesson.topic
    code = "".join(file.read_text(encoding="utf-8") for file in folder.glob("[pq]*.py"))
    names = re.findall(r"\b(?:by|show)\(\s*(?:f|formulas)\.(\w+)", code)
    return {formulas.ALL[name] for name in names}


def first_lessons() -> dict[Formula, int]:
    """For each formula, the first lesson that shows it or asks for it, even as a step."""
    first: dict[Formula, int] = {}
    for lesson in (each for each in lessons() if not each.is_review):
        several = bool(re.search(r"x=\[|weights=", lesson.source.read_text(encoding="utf-8")))
        for formula in with_their_steps(named_in(lesson) | _asked_in(lesson), editions=several):
            first.setdefault(formula, lesson.number)
    return first
