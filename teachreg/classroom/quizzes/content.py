"""`teachreg quiz`: a bank with many versions of each question, for an LMS to draw from and mark."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from teachreg.classroom.questions.choosing import ChosenQuestion, QuestionSet
from teachreg.errors import CourseError
from teachreg.exercises.engine import ChoiceQuestion, Question, rendering
from teachreg.formatting.markdown import inline, paragraphs
from teachreg.formatting.rich_text import attribute
from teachreg.progress_bar import progress

MOST_VERSIONS = 100
# Seeds in a row that bring nothing new, before a question is taken to have no more versions.
_PATIENCE = 12


@dataclass
class Group:
    """One question, from whose `versions` the LMS gives each student one."""

    name: str
    marks: float
    versions: list[Question]


def groups_of(
    selection: QuestionSet, versions: int, seed: str | None, suits: Callable[[Question], bool]
) -> list[Group]:
    """With no seed the versions are new, and so are not those of any lesson or earlier quiz."""
    if not 1 <= versions <= MOST_VERSIONS:
        raise CourseError(f"--versions may be from 1 to {MOST_VERSIONS}.")
    seed = seed or secrets.token_hex(8)
    return [
        Group(each.name, each.marks, list(_different(each, versions, seed, suits)))
        for each in progress(selection.questions, "Drawing versions", "questions")
    ]


def _different(
    chosen: ChosenQuestion, most: int, seed: str, suits: Callable[[Question], bool]
) -> Iterator[Question]:
    seen, tries, in_vain = set[Any](), 0, 0
    while len(seen) < most and in_vain < _PATIENCE:
        tries, in_vain = tries + 1, in_vain + 1
        question = chosen.version(f"quiz {seed} {tries}")
        # The same options in another order are not another version.
        offered = frozenset(getattr(question, "options", ()))
        look = (str(question.text), repr(question.table), repr(question.picture), offered)
        if look not in seen and suits(question):
            seen.add(look)
            in_vain = 0
            yield question
    if not seen:
        raise CourseError(
            f"{chosen.name} has answers too small for this LMS, which keeps four decimal places. "
            "Leave it out, or give its data in other units."
        )


class Pictures:
    """Pictures as files. `folder` is the LMS's word for where it will keep them."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.files: dict[str, bytes] = {}

    def __call__(self, scene: Any) -> str:
        from teachreg.views.still import png

        content = png(scene)
        self.files[name := f"{hashlib.sha256(content).hexdigest()[:16]}.png"] = content
        words = attribute(scene.spoken)
        return f'<p><img src="{self._folder}/{name}" alt="{words}" style="max-width:100%"></p>'


def asked(question: Question, pictures: Pictures, request: str = "") -> str:
    """Both systems typeset mathematics between \\( and \\), so that is left as it is."""
    return rendering.with_labels(
        rendering.asked_html(question, pictures) + paragraphs(request), question
    )


def options(question: Question) -> list[tuple[str, bool, str]]:
    """Each option, whether it is right, and the reply to it. Only a choice has any."""
    if not isinstance(question, ChoiceQuestion):
        return []
    return [
        (inline(option).html, option == question.right, inline(reply).html)
        for option, reply in question.options.items()
    ]


def solution(question: Question) -> str:
    return rendering.with_labels(rendering.solution_html(question, depth=1), question)


def figures(value: float) -> str:
    """With no exponent, and no floating-point dust."""
    return np.format_float_positional(round(value, 14) + 0.0, 12, fractional=False, trim="-")
