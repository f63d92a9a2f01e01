"""Marks, as a pure function of the copies handed in and the instructor's decisions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle
from typing import Any

from teachreg.classroom.homework.answer_lines import UNPLACED, under_names
from teachreg.classroom.homework.database import CHOSEN, WITHDRAWN, Copy, Decision
from teachreg.classroom.homework.store import Key
from teachreg.exercises.engine.feedback import Verdict

HELD, COUNTS, PASSED_OVER = "held", "counts", "does not count"


class MarkedQuestion:
    """A student's answers to one question, as the question itself marks them."""

    def __init__(self, key: Key, answers: Mapping[str, str]) -> None:
        self.key = key
        self.typed = {name: answers.get(name, "") for name in key.names}
        marks = key.question.check(*self.typed.values()).marks
        # A question left wholly blank gets one mark for all its fields.
        self.marks = dict(zip(key.names, cycle(marks)))
        earned = sum(mark.verdict in (Verdict.RIGHT, Verdict.CARRIED) for mark in marks)
        # A written answer waits for a person.
        self.score = None if key.is_written else self._share(earned)
        # What the marker could not read, by the name that it stands under.
        self.unread = {
            name: self.typed[name]
            for name, mark in self.marks.items()
            if mark.verdict is Verdict.UNREADABLE
        }
        doubtful = len(self.unread)
        if unplaced := answers.get(key.label + UNPLACED):
            self.unread[key.label + UNPLACED] = unplaced
            doubtful += list(self.typed.values()).count("")
        is_to_judge = key.is_written and any(self.typed.values())
        # The most that a person who read it could give.
        self.most = key.out_of if is_to_judge else self._share(earned + doubtful)

    def _share(self, parts: int) -> float:
        whole, out_of = len(self.key.names), self.key.out_of
        return float(out_of) if parts == whole else round(out_of * parts / whole, 2)


@dataclass
class Result:
    """Where one student stands. `decisions` are oldest first; the copies' order does not matter."""

    id: str
    name: str
    keys: Sequence[Key]
    copies: Sequence[Copy]
    decisions: Sequence[Decision]

    def __post_init__(self) -> None:
        names = [name for key in self.keys for name in key.names]
        self.copies = [replace(c, answers=under_names(c.answers, names)) for c in self.copies]
        self._judged: dict[str | None, list[MarkedQuestion]] = {}

    @property
    def who(self) -> str:
        return f"{self.name} ({self.id})"

    def copy(self, code: str | None) -> Copy | None:
        return next((copy for copy in self.copies if copy.code == code), None)

    def judged(self, copy: Copy | None) -> list[MarkedQuestion]:
        code, answers = (copy.code, copy.answers) if copy else (None, {})
        if code not in self._judged:
            self._judged[code] = [MarkedQuestion(key, answers) for key in self.keys]
        return self._judged[code]

    def automatic(self, copy: Copy | None) -> dict[str, float | None]:
        """Each question's mark before the instructor has a say. A written one has none."""
        return {each.key.label: each.score for each in self.judged(copy)}

    def points(self, copy: Copy) -> float:
        return added_up(self.automatic(copy).values())

    def ruling(self, code: str | None) -> Decision | None:
        rulings = (d for d in reversed(self.decisions) if d.heading is None and d.code == code)
        return next(rulings, None)

    def barred(self, copy: Copy) -> str | None:
        """WITHDRAWN or HELD, if this copy cannot count."""
        if ruling := self.ruling(copy.code):
            return WITHDRAWN if ruling.value == WITHDRAWN else None
        return HELD if copy.named_for else None

    def state(self, copy: Copy) -> str:
        return self.barred(copy) or (COUNTS if copy == self.best else PASSED_OVER)

    @cached_property
    def eligible(self) -> list[Copy]:
        return [copy for copy in self.copies if not self.barred(copy)]

    @cached_property
    def choice(self) -> Decision | None:
        """The instructor's latest choice of a copy, unless they have ruled on it since."""
        choices = (d for d in reversed(self.decisions) if d.heading is None and d.value == CHOSEN)
        return next((made for made in choices if made is self.ruling(made.code)), None)

    def is_passed_over(self, copy: Copy) -> bool:
        """Whether the instructor chose another copy when this one was there to choose."""
        choice, ruling = self.choice, self.ruling(copy.code)
        since = max(copy.run, copy.reread, ruling.run if ruling else 0)
        return bool(choice and choice.code != copy.code and since <= choice.run)

    @cached_property
    def best(self) -> Copy | None:
        """The copy that counts: the instructor's choice, or else the one that could earn most.

        File dates do not survive a download, so no tie is settled by which came last.
        """
        if self.choice:
            return self.copy(self.choice.code)
        labels = {key.label for key in self.keys}
        read = {d.code: at for at, d in enumerate(self.decisions) if d.heading in labels}

        def merit(copy: Copy) -> tuple[float, float, int, int, int, str]:
            points = self.points(copy)
            written = added_up(each.most for each in self.judged(copy) if each.key.is_written)
            length = sum(map(len, copy.answers.values()))
            return points + written, points, copy.filled, read.get(copy.code, -1), length, copy.code

        return max(self.eligible, key=merit, default=None)

    @cached_property
    def rivals(self) -> list[Copy]:
        """The copies that could earn more than the one that counts, and await the instructor."""
        return [c for c in self.eligible if not self.is_passed_over(c) and self._gain(c) > 0]

    def _gain(self, other: Copy) -> float:
        """The most that the student could gain if this copy counted instead."""

        def entered(label: str, copy: Copy | None, otherwise: float) -> float:
            entry = self.entries.get(label)
            return entry.value if entry and self.is_about(entry, copy) else otherwise

        return added_up(
            entered(new.key.label, other, new.most)
            - entered(new.key.label, self.best, old.score or 0)
            for old, new in zip(self.questions, self.judged(other))
            if (old.typed, old.unread) != (new.typed, new.unread)
        )

    def unread(self, copy: Copy | None) -> list[MarkedQuestion]:
        """The questions with something that could not be read, and no mark entered for it."""
        return [
            each
            for each in self.judged(copy)
            if each.unread
            and not ((entry := self.entries.get(each.key.label)) and self.is_about(entry, copy))
        ]

    @property
    def has_answers(self) -> bool:
        return bool(self.best and self.best.filled)

    @cached_property
    def questions(self) -> list[MarkedQuestion]:
        return self.judged(self.best)

    def answers_under(self, heading: str, copy: Copy | None) -> dict[str, str]:
        """What a mark under this heading is for: one question's answers or, for `score`, all."""
        typed = copy.typed if copy else {}
        keys = [key for key in self.keys if heading in (key.label, "score")]
        return {name: typed[name] for key in keys for name in key.names if name in typed}

    def is_about(self, decision: Decision, copy: Copy | None) -> bool:
        """Whether this copy has the answers that the instructor had before them."""
        heading, seen = decision.heading or "", self.copy(decision.code)
        if seen and decision.run <= seen.reread:
            seen = replace(seen, answers=under_names(seen.first_read, list(seen.answers)))
        return self.answers_under(heading, seen) == self.answers_under(heading, copy)

    def is_meant_for(self, decision: Decision, copy: Copy) -> bool:
        """Whether the entry is about this copy, or the copy has been accepted since."""
        ruling = self.ruling(copy.code)
        is_confirmed = (
            ruling and ruling.value != WITHDRAWN and ruling.run >= max(decision.run, copy.reread)
        )
        return bool(is_confirmed) or self.is_about(decision, copy)

    def has_lapsed(self, decision: Decision) -> bool:
        """An entry goes with its withdrawn copy, unless the one that counts says the same."""
        copy = self.copy(decision.code)
        if copy is None or not self.barred(copy):
            return False
        return self.best is None or not self.is_about(decision, self.best)

    @cached_property
    def entries(self) -> dict[str, Decision]:
        """The instructor's entries that are in force, by heading."""
        latest = {}
        for decision in self.decisions:
            if decision.heading is not None and not self.has_lapsed(decision):
                latest[decision.heading] = decision
        return {heading: made for heading, made in latest.items() if made.value is not None}

    def entry(self, heading: str, otherwise: Any) -> Any:
        made = self.entries.get(heading)
        return made.value if made else otherwise

    @cached_property
    def marks(self) -> dict[str, float | None]:
        return {each.key.label: self.entry(each.key.label, each.score) for each in self.questions}

    @property
    def total(self) -> float:
        return added_up(self.marks.values())

    @property
    def to_judge(self) -> list[Key]:
        return [
            each.key
            for each in self.questions
            if self.marks[each.key.label] is None and any(each.typed.values())
        ]

    def out_of(self, counted: Mapping[str, float]) -> float:
        return self.entry("out_of", sum(counted.values()))

    def score(self, counted: Mapping[str, float]) -> float:
        added, above = self.entry("score", (0, 0))
        ceiling = max(self.total, self.out_of(counted) + above)
        return round(min(max(self.total + added, 0), ceiling), 6)


def added_up(marks: Iterable[float | None]) -> float:
    return round(sum(mark or 0 for mark in marks), 6)


def counted_questions(keys: Sequence[Key], rows: Sequence[Mapping[str, Any]]) -> dict[str, float]:
    """The marks on offer, by question. A written one joins once anyone's has been judged."""
    return {
        key.label: key.out_of
        for key in keys
        if not key.is_written or any(row.get(key.label) is not None for row in rows)
    }
