"""One student's answers against their key."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from teachreg.classroom.carrying import parts_in, replayed
from teachreg.classroom.keys import Key
from teachreg.classroom.submissions import letter_in, number_in
from teachreg.exercises.engine import Number
from teachreg.exercises.engine.feedback import Mark, Verdict
from teachreg.exercises.engine.reading import Unreadable

_EARNS = (Verdict.RIGHT, Verdict.CARRIED)


@dataclass(frozen=True)
class Judged:
    key: Key
    typed: dict[str, str]
    marks: dict[str, Mark]

    @property
    def score(self) -> int | None:
        """None for a written answer, which waits for a person."""
        if self.key.kind == "written":
            return None
        return sum(mark.verdict in _EARNS for mark in self.marks.values())


def judge(key: Key, answers: Mapping[str, str]) -> Judged:
    typed = {name: answers.get(name, "") for name in key.answers}
    marks, earlier = {}, dict[str, float]()
    for name, right in key.answers.items():
        try:
            if not typed[name]:
                marks[name] = Mark(Verdict.BLANK)
            elif key.kind == "number":
                marks[name] = _number(number_in(typed[name]), right, earlier)
            elif key.kind == "choice":
                marks[name] = _choice(letter_in(typed[name]), right)
            else:
                marks[name] = Mark(Verdict.WRITTEN)
        except Unreadable as problem:
            marks[name] = Mark(Verdict.UNREADABLE, str(problem))
    return Judged(key, typed, marks)


def _number(given: float, right: dict[str, Any], earlier: dict[str, float]) -> Mark:
    tree = right["follows"]
    # Roots and ratios turn 0 into 0 and 1 into 1, so one number repeated shows no method.
    shows_method = tree and any(earlier.get(part) != given for part in parts_in(tree))
    follows = (lambda: replayed(tree, earlier)) if shows_method else None
    mark = Number(right["value"], right["mistakes"], right["tolerance"], follows).mark(given, {})
    earlier[right["part"]] = given
    if mark.verdict is Verdict.CARRIED:
        return replace(mark, message="It follows from your earlier answer, so it earns the mark.")
    # The notebook's own replies invite another try, which homework does not offer.
    return mark if mark.mistake else replace(mark, message="")


def _choice(letter: str, right: dict[str, Any]) -> Mark:
    if letter not in right["options"]:
        raise Unreadable(f"There is no option ({letter}).")
    option, reply = right["options"][letter]
    if letter == right["right"]:
        return Mark(Verdict.RIGHT, reply)
    return Mark(Verdict.WRONG, reply, mistake=f"chose: {option}")
