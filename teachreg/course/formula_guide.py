"""What the formula sheets say beside a formula: its title, its other names and its lesson."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from teachreg import formulas
from teachreg.core.formula import Formula
from teachreg.course.lessons import Lesson, lessons
from teachreg.course.usage import first_lessons

PROGRAMS = ("SPSS", "R", "statsmodels", "Excel")


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


OTHER_NAMES, GUIDE = _read("other_names.toml"), _read("formula_guide.toml")


class TaughtAt(NamedTuple):
    """A lesson, and one of its headings or ""."""

    lesson: Lesson
    section: str = ""


def plain_title(formula: Formula) -> str:
    """Return a title that says what a formula is, and tells it from its other forms."""
    title: str = GUIDE["titles"].get(formula.__name__, formula.title)
    is_a_symbol = title[1:2] in (" ", "-") and title[0] != "a"
    return title if is_a_symbol else title[0].upper() + title[1:]


def places_taught() -> dict[Formula, TaughtAt]:
    """Map each formula to where it is taught, or else to the first lesson that uses it."""
    by_label = {each.label: each for each in lessons()}
    used = {each: TaughtAt(by_label[str(number)]) for each, number in first_lessons().items()}
    return used | {
        formulas.ALL[name]: TaughtAt(by_label[label], section)
        for label, sections in GUIDE["taught"].items()
        if label in by_label
        for section, names in sections.items()
        for name in names
    }
