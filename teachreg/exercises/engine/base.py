"""What every kind of question has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Self

from teachreg.exercises.engine.feedback import NOT_ANSWERED, Feedback, Verdict
from teachreg.exercises.engine.reading import is_blank

if TYPE_CHECKING:
    from teachreg.scenes.kit import Scene
    from teachreg.working import Working


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    """A question as data. It marks answers, and knows nothing of how it is displayed."""

    text: str
    table: Mapping[str, Sequence[float | str]] = field(default_factory=dict)
    picture: Scene | None = None
    hints: Sequence[str] = ()
    solution: Sequence[str | Working] = ()

    @abstractmethod
    def instructions(self) -> str:
        """What form the answer takes."""

    @abstractmethod
    def worked_solution(self) -> list[str | Working]:
        """The steps of the solution, with the answer."""

    @abstractmethod
    def check(self, /, *answers: object, **named: object) -> Feedback:
        """Judge whatever the student put between the brackets."""

    def ambiguity(self) -> str | None:
        """Why these numbers could not tell a known mistake from another answer, if so."""
        return None

    def arranged(self, rng: Random) -> Self:
        """The question in the order in which it is shown."""
        return self


class OneAnswerQuestion(Question):
    """A question whose answer is a single thing: a letter, a function or a sentence."""

    @abstractmethod
    def judge(self, answer: object) -> Feedback:
        """Judge an answer that is not blank."""

    def check(self, /, *answers: object, **named: object) -> Feedback:
        given = [*answers, *named.values()]
        if all(is_blank(answer) for answer in given):
            return NOT_ANSWERED
        if len(given) > 1:
            return Feedback.of(Verdict.UNREADABLE, f"There is one answer. {self.instructions()}")
        return self.judge(given[0])
