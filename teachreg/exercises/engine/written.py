"""Questions answered in a sentence, which the student compares with a model answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from teachreg.exercises.engine.base import OneAnswerQuestion
from teachreg.exercises.engine.feedback import Feedback, Mark, Verdict

if TYPE_CHECKING:
    from teachreg.working import Working


@dataclass(frozen=True, kw_only=True)
class WrittenQuestion(OneAnswerQuestion):
    """Answered as `q.check("A sentence.")`. Never marked: matching keywords would mislead."""

    model_answer: str
    checklist: Sequence[str]

    def instructions(self) -> str:
        return "Write a sentence or two between the quotes."

    def worked_solution(self) -> list[str | Working]:
        return [*self.solution, self._comparison()]

    def judge(self, answer: object) -> Feedback:
        if not isinstance(answer, str):
            return Feedback.of(Verdict.UNREADABLE, self.instructions())
        mark = Mark(Verdict.WRITTEN, "A sentence is not marked for you. Judge yours against this.")
        return Feedback((mark,), to_open=("Model answer and checklist", self._comparison()))

    def _comparison(self) -> str:
        points = "\n".join(f"- {point}" for point in self.checklist)
        return f"“{self.model_answer}”\n\nA good answer:\n\n{points}"
