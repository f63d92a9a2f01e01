"""Questions answered with one number, or with several named ones."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import TYPE_CHECKING

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import Question
from teachreg.exercises.engine.feedback import NOT_ANSWERED, Feedback, Mark, Verdict
from teachreg.exercises.engine.reading import Unreadable, is_blank, read_number
from teachreg.markup import listed

if TYPE_CHECKING:
    from teachreg.working import Working


@dataclass(frozen=True)
class Number:
    """A right answer, and the values that known mistakes would give instead.

    Each key of `mistakes` completes "It looks like ...". `follows` recomputes this part from
    earlier parts, which its parameters name, so that a slip is not held against a student twice.
    """

    value: float
    mistakes: Mapping[str, float] = field(default_factory=dict)
    tolerance: float = 0.01
    follows: Callable[..., float] | None = None

    @property
    def places(self) -> int:
        """Rounding to this many decimal places always stays within the tolerance."""
        return max(0, math.ceil(-math.log10(self.tolerance))) if self.tolerance else 10

    def matches(self, given: float, target: float) -> bool:
        # In floats 2.51 - 2.5 can exceed 0.01, and the stated tolerance must hold exactly.
        return abs(given - target) <= self.tolerance + 1e-11 * max(1, abs(target))

    def carried_from(self, earlier: Mapping[str, float]) -> float:
        """What this part comes to on the student's earlier answers; NaN if they lead nowhere."""
        if self.follows is None:
            return math.nan
        needs = inspect.signature(self.follows).parameters
        try:
            return self.follows(**{name: earlier[name] for name in needs})
        except (KeyError, ArithmeticError, ValueError):
            return math.nan

    def mark(self, given: float, earlier: Mapping[str, float]) -> Mark:
        if self.matches(given, self.value):
            return Mark(Verdict.RIGHT)
        carried = self.carried_from(earlier)
        # The root of a negative number is complex, and earns nothing.
        if not isinstance(carried, complex) and self.matches(given, carried):
            message = "This follows from your earlier answer. Improve that one, then redo this."
            return Mark(Verdict.CARRIED, message)
        for mistake, value in self.mistakes.items():
            if self.matches(given, value):
                return Mark.for_mistake(mistake)
        if self.tolerance < 0.1 and abs(given - self.value) <= 5 * self.tolerance:
            return Mark(
                Verdict.WRONG, "You are close. Keep more digits, and round only at the end."
            )
        return Mark(Verdict.WRONG, "Go through it once more, or open a hint under the question.")

    def ambiguity(self) -> str | None:
        values = {"the answer is right": self.value, **self.mistakes}
        for (first, one), (second, other) in combinations(values.items(), 2):
            # Twice the tolerance, so that no answer lies within reach of both.
            if not abs(one - other) > 2 * self.tolerance + 1e-9:
                return f"{first!r} and {second!r} gave {one} and {other}"
        return None


@dataclass(frozen=True, kw_only=True)
class NumberQuestion(Question):
    """Answered as `q.check(2.5)`, or as `q.check(slope=2.5, intercept=1)` when it has parts."""

    answer: Number | Mapping[str, Number]

    @property
    def parts(self) -> Mapping[str, Number]:
        return {"": self.answer} if isinstance(self.answer, Number) else self.answer

    def instructions(self) -> str:
        rules = {name: _tolerance_rule(part) for name, part in self.parts.items()}
        if len(set(rules.values())) > 1:
            return "Give " + "; ".join(f"`{name}` {rule}" for name, rule in rules.items()) + "."
        asked = listed([f"`{name}`" if name else "your answer" for name in rules])
        return f"Give {asked} {rules.popitem()[1]}."

    def worked_solution(self) -> list[str | Working]:
        answers = []
        for name, part in self.parts.items():
            rounded = round(part.value, part.places)
            sign = "=" if math.isclose(rounded, part.value, abs_tol=1e-12) else "≈"
            label = f"`{name}`" if name else "Answer"
            answers.append(f"{label} {sign} **{prose.number(rounded)}**")
        return [*self.solution, ", ".join(answers)]

    def check(self, /, *answers: object, **named: object) -> Feedback:
        if all(is_blank(answer) for answer in [*answers, *named.values()]):
            return NOT_ANSWERED
        if isinstance(self.answer, Number):
            answers, named = (*answers, *named.values()), {}
        given = dict(zip(self.parts, answers))
        if len(answers) > len(self.parts) or set(named) - (set(self.parts) - set(given)):
            blanks = ", ".join(f"{name}=..." if name else "..." for name in self.parts)
            message = (
                f"Answer in the form `check({blanks})`, with one number in place of each set of "
                "dots. Write decimals with a point and no commas: `1.5`, not `1,5`."
            )
            return Feedback.of(Verdict.UNREADABLE, message)
        return Feedback(self._mark_parts(given | named))

    def _mark_parts(self, given: Mapping[str, object]) -> tuple[Mark, ...]:
        marks = []
        earlier: dict[str, float] = {}
        for name, part in self.parts.items():
            try:
                value = read_number(given.get(name))
            except Unreadable as problem:
                blank = is_blank(given.get(name))
                mark = Mark(Verdict.BLANK) if blank else Mark(Verdict.UNREADABLE, str(problem))
            else:
                mark = part.mark(value, earlier)
                earlier[name] = value
            marks.append(replace(mark, part=name))
        return tuple(marks)

    def ambiguity(self) -> str | None:
        return next(filter(None, (part.ambiguity() for part in self.parts.values())), None)


def _tolerance_rule(part: Number) -> str:
    if not part.tolerance:
        return "exactly"
    return f"to within {part.tolerance:.10f}".rstrip("0").rstrip(".")
