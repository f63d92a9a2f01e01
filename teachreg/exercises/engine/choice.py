"""Multiple-choice questions, with a reply to every option."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from string import ascii_lowercase
from typing import TYPE_CHECKING, Self

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import OneAnswerQuestion
from teachreg.exercises.engine.feedback import Feedback, Mark, Verdict

if TYPE_CHECKING:
    from teachreg.working import Working


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion(OneAnswerQuestion):
    """Answered as `q.check("b")`. `options` maps each option to the reply for choosing it."""

    options: Mapping[str, str]
    right: str
    shuffle: bool = True

    def __post_init__(self) -> None:
        if self.right not in self.options:
            raise ValueError(f"The right answer, {self.right!r}, is not one of the options.")

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_lowercase, self.options))

    @property
    def right_letter(self) -> str:
        return ascii_lowercase[list(self.options).index(self.right)]

    def arranged(self, rng: Random) -> Self:
        if not self.shuffle:
            return self
        return replace(self, options=dict(rng.sample([*self.options.items()], len(self.options))))

    def instructions(self) -> str:
        return f'Give one letter, from `"a"` to `"{max(self.lettered)}"`, in quotes.'

    def worked_solution(self) -> list[str | Working]:
        return [
            *self.solution,
            f"The answer is **({self.right_letter})**. {self.options[self.right]}",
        ]

    def judge(self, answer: object) -> Feedback:
        option = self._chosen(answer) if isinstance(answer, str) else None
        if option is None:
            return Feedback.of(Verdict.UNREADABLE, self.instructions())
        if option == self.right:
            return Feedback.of(Verdict.RIGHT, self.options[option])
        return Feedback((Mark(Verdict.WRONG, self.options[option], mistake=option),))

    def _chosen(self, answer: str) -> str | None:
        typed = _loosely(answer)
        if letter := re.fullmatch(r"(?:option )?\(?([a-z])\)?", typed):
            return self.lettered.get(letter[1])
        for letter_shown, option in self.lettered.items():
            words = _loosely(prose.plain(option))
            if typed in (words, f"{letter_shown}) {words}", f"({letter_shown}) {words}"):
                return option
        return None


def _loosely(text: str) -> str:
    return text.lower().strip(" \n.")
