"""The result of `find_slip`: a verdict, and the explanation that is displayed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from itertools import zip_longest

from teachreg.core.arithmetic import EXACT, to_floats
from teachreg.formatting.rich_text import RichText, attribute, joined, plain, styled
from teachreg.formatting.tables import Displayable, Table
from teachreg.slips.answers import WrittenAnswer
from teachreg.slips.likelihood import rank_causes
from teachreg.slips.messages import Cause, StepWriter
from teachreg.slips.search import SlipSearch
from teachreg.working.lines import WorkedLine
from teachreg.working.math_markup import MATHS
from teachreg.working.scope import CaseContext

MOST_SHOWN = 3
_CLOSE = Decimal("0.02")


class Diagnosis(Displayable):
    """The verdict on an answer, and the slips that would give it.

    `verdict` is "right", "rounding", "slip" or "unknown". `value` is the right answer. `causes` has
    the slips that give the student's answer, the likeliest first, each with a `kind` and its
    `words`. If they could well have matched by chance, they are in `guesses` instead.
    """

    def __init__(
        self,
        search: SlipSearch,
        answer: Sequence[WrittenAnswer],
        case_context: CaseContext,
        notes: Sequence[str] = (),
    ) -> None:
        self._search, self._answer, self._notes = search, answer, notes
        self.value = to_floats(search.right if len(search.right) > 1 else search.right[0])
        self.causes: list[Cause] = []
        self.guesses: list[Cause] = []
        self.verdict = "right"
        with localcontext(EXACT):
            if all(map(WrittenAnswer.agrees_with, answer, search.right)):
                return
        matches, is_convincing = rank_causes(search, answer)
        causes = [
            Cause(search, slip, StepWriter(search.recording, case_context)) for slip in matches
        ]
        if is_convincing:
            self.verdict, self.causes = "rounding" if matches[0].is_rounding else "slip", causes
        else:
            self.verdict, self.guesses = "unknown", causes

    def parts(self) -> list[Table | RichText | str]:
        with localcontext(EXACT):
            message = (
                self._right_answer_message() if self.verdict == "right" else self._explanation()
            )
            return [*message, *self._notes]

    @property
    def _answer_text(self) -> str:
        return self._separator.join(map(str, self._answer))

    @property
    def _separator(self) -> str:
        return " to " if isinstance(self._search.value, tuple) else ", "

    def _right_text(self, extra: int) -> str:
        """Write the right answer with 4 digits or more, and `extra` places beyond the student's."""
        texts = []
        for number, value in zip(self._answer, self._search.right):
            place = max(min(number.place - extra, value.adjusted() - 3), value.adjusted() - 11)
            near = value.quantize(Decimal(1).scaleb(place), "ROUND_HALF_UP")
            texts.append(str(WrittenAnswer(near.normalize() if near == value else near, place)))
        return self._separator.join(texts)

    def _right_answer_message(self) -> Iterator[RichText | str]:
        if all(number.value == value for number, value in zip(self._answer, self._search.right)):
            yield _bold(f"{self._answer_text} is right.")
            return
        yield _bold(f"{self._answer_text} is right, to the digits that you gave.")
        yield f"With more digits it is {self._right_text(extra=2)}."
        if any(abs(number.value) < 10 * number.unit for number in self._answer):
            yield "One digit can hide a slip, so compare three or four."

    def _explanation(self) -> Iterator[Table | RichText | str]:
        yield f"You have {self._answer_text}, and the answer is {self._right_text(extra=0)}."
        if not self.causes:
            yield from self._no_cause_message()
            return
        first, *others = self.causes
        if self.verdict == "rounding" and all(each.slip.is_rounding for each in others):
            yield from _cause_message(first, "Your method is right. It looks like ")
            if others:
                yield "Rounding in another way could also give your number."
        elif others:
            yield f"{len(self.causes)} different slips give your number. See which you made."
            for number, cause in enumerate(self.causes[:MOST_SHOWN], start=1):
                yield from _cause_message(cause, f"{number}. Perhaps ")
            for number, cause in enumerate(self.causes[MOST_SHOWN:], start=MOST_SHOWN + 1):
                yield f"{number}. Perhaps " + cause.words + "."
        else:
            yield from _cause_message(first, "It looks like ")
        if self.verdict == "rounding":
            yield "Keep all the digits until the last step, and round only then."

    def _no_cause_message(self) -> Iterator[RichText | str]:
        if self.guesses:
            yield _bold("Your answer has too few digits to show what went wrong.")
            yield "So short a number can match a slip by chance. Give it again with more digits."
            yield "One guess, and no more than that: " + self.guesses[0].words + "."
            return
        yield _bold("No single slip that was tried gives your number.")
        pairs = zip(self._answer, self._search.right)
        if all(abs(number.value - value) <= _CLOSE * abs(value) for number, value in pairs):
            yield "It is close, as answers often are when several steps have been rounded."
        else:
            yield "There may be two slips, an error in the arithmetic, or a number copied wrongly."
        if not self._search.is_complete:
            yield "This formula has so many steps that the least likely slips were not tried."
        yield "Compare your working with the full working, a line at a time."


@dataclass(frozen=True)
class SideBySide(Table):
    """A table with the student's working on the left and the right working beside it."""

    def text(self) -> str:
        rows = [
            parts
            for row in self.rows
            for parts in zip_longest(*(str(cell).splitlines() for cell in row), fillvalue="")
        ]
        return Table(rows, words=(0, 1)).text()

    def html(self) -> str:
        styles = ["font-weight:bold"] + [f"{MATHS};white-space:pre-wrap"] * len(self.rows)
        cells = [
            f'<div style="padding:4px 10px;border-left:3px solid {colour};{style}">'
            f"{plain(cell).html}</div>"
            for row, style in zip(self.rows, styles)
            for cell, colour in zip(row, ("#d55e00", "#0072b2"))
        ]
        grid = "display:grid;grid-template-columns:1fr 1fr;overflow:auto;margin:8px 0"
        return f'<div tabindex="0" style="{grid}">{"".join(cells)}</div>'


def _cause_message(cause: Cause, opening: str) -> Iterator[Table | RichText]:
    """Yield a slip's words, the two workings, and the other steps that it could be in."""
    yield _bold(opening + cause.words + ".")
    if pairs := [[_as_rows(line) for line in pair] for pair in cause.lines()]:
        yield SideBySide([["What gives your number", "The right working"], *pairs])
    if cause.repeated_in:
        yield "To reach your number, the same is done for " + joined(", ", cause.repeated_in) + "."
    if cause.elsewhere:
        steps = joined(" or ", cause.elsewhere)
        yield "The same slip in the step for " + steps + " gives the same number."


def _as_rows(line: WorkedLine | RichText) -> RichText:
    """Lay out a line of working. In a long one, each equals sign starts a new row."""
    if isinstance(line, RichText):
        return line
    whole = line.on_one_row()
    stages = [stage.relation + RichText(" ", "\u00a0") + stage.rich_text for stage in line.stages]
    rows = joined(RichText("\n  ", "<br>\u2003"), stages) if line.is_long else joined(" ", stages)
    rich_text = line.left + " " + rows
    spoken = attribute(whole.text)
    return RichText(
        rich_text.text, f'<span role="math" aria-label="{spoken}">{rich_text.html}</span>'
    )


def _bold(words: RichText | str) -> RichText:
    return styled(plain(words), "font-weight:600")
