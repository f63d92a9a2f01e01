"""What the marking commands say in the terminal."""

from collections.abc import Iterator
from pathlib import Path

from teachreg.classroom.homework.database import WITHDRAWN, Decision
from teachreg.classroom.homework.intake import Intake
from teachreg.classroom.homework.marking import MarkingRun
from teachreg.classroom.homework.reports.problems import replacement, unsettled, what_was_typed
from teachreg.classroom.homework.scoring import MarkedQuestion, Result
from teachreg.formatting.phrases import counted, listed

_NEED_A_RULING = {
    "held",
    "after feedback",
    "changed",
    "solution",
    "undecided",
    "unreadable",
    "undone",
}


def of_marking(outcome: MarkingRun, folder: Path) -> Iterator[str]:
    intake, results = outcome.intake, outcome.gradebook.results.values()
    if intake and intake.solutions:
        yield _trial(outcome, intake)
        if not intake.papers:
            return
    elif intake and not intake.papers:
        yield f"No paper from this homework was found in {intake.place.name}."
    yield from of_edits(outcome)
    for problem in outcome.problems:
        if problem.kind not in ("missing", "replaced"):
            yield f"{problem.kind}: {problem.about}: {problem.detail}"
    if missing := [problem.about for problem in outcome.problems if problem.kind == "missing"]:
        yield f"missing: {listed(missing)}."
    if any(problem.kind in _NEED_A_RULING for problem in outcome.problems):
        yield f"To settle a copy: teachreg homework accept {folder.parent} COPY, or withdraw."
    if waiting := len(unsettled(outcome.problems)):
        yield f"Until these are settled, export leaves out {counted(waiting, 'student')}."
    marked = sum(result.has_answers for result in results)
    yield f"Marked {marked:,} of {counted(len(results), 'student')}. See {folder / 'marks.csv'}."
    if marked:
        yield f"The class at a glance is in {folder / 'class.html'}."
    if waiting := sum(len(result.to_judge) for result in results):
        yield (
            f"{counted(waiting, 'written answer')} to judge: read written_answers.html, "
            "enter the marks in marks.csv, and mark again."
        )


def of_ruling(outcome: MarkingRun, ruling: str) -> Iterator[str]:
    gradebook = outcome.gradebook
    yield from of_edits(outcome)
    for result in gradebook.results.values():
        if not (codes := [copy.code for copy in result.copies if copy.code in outcome.ruled]):
            continue
        yield from (f"{ruling.capitalize()}: {listed(outcome.ruled[c])} [{c}]." for c in codes)
        score, out_of = result.score(gradebook.counted), result.out_of(gradebook.counted)
        source = f"from {result.best.code}" if result.best else "with no copy that counts"
        yield f"{result.who} has {score:g} of {out_of:g}, {source}."
        if ruling != WITHDRAWN:
            yield from _taken_as_it_is(result, codes)
        for problem in outcome.problems:
            if result.id in problem.unsettles:
                yield f"Still to settle: {problem.kind}: {problem.about}: {problem.detail}"
    if ruling == WITHDRAWN:
        yield "To make a withdrawn copy count again, accept it."


def _taken_as_it_is(result: Result, accepted: list[str]) -> Iterator[str]:
    """What accepting a copy has also settled, which the instructor may not have had in mind."""
    if not (result.best and result.best.code in accepted):
        return
    for question in result.unread(result.best):
        yield f"It has {what_was_typed(question)}, which cannot be read and earns nothing."
    for heading, entry in result.entries.items():
        if not result.is_about(entry, result.best):
            yield f"You entered {heading} for different answers. It stands unless you change it."


def _trial(outcome: MarkingRun, intake: Intake) -> str:
    questions = [
        MarkedQuestion(key, paper.submission.answers)
        for paper in intake.solutions
        for key in outcome.gradebook.results[paper.student].keys
        if not key.is_written
    ]
    earned = sum(each.score or 0 for each in questions)
    return (
        f"Tried the marker on {len(intake.solutions):,} of your own solutions: {earned:,g} of "
        f"{sum(each.key.out_of for each in questions):,g} automatic marks. They count for nobody."
    )


def of_edits(outcome: MarkingRun) -> Iterator[str]:
    if edits := [_edit(each, outcome) for each in outcome.edits]:
        yield f"Took {counted(len(edits), 'edit')} from marks.csv: {listed(edits)}."
    if replaced := [each for each in outcome.edits if each.former is not None]:
        yield "That was an older copy of the sheet, and it changed these:"
        yield from (
            f"  {each.student} {replacement(each, outcome.gradebook)}." for each in replaced
        )
    if outcome.spared:
        yield (
            f"Kept, though empty in this older copy of the sheet: {listed(outcome.spared)}. "
            "To erase one, open marks.csv again and empty it there."
        )


def _edit(edit: Decision, outcome: MarkingRun) -> str:
    cell, result = f"{edit.student} {edit.heading}", outcome.gradebook.results[edit.student]
    if result.has_lapsed(edit):
        return f"{cell} set aside with the withdrawn {edit.code}"
    if edit.value is None:
        return f"{cell} reset"
    if edit.heading == "score":
        return f"{cell} adjusted by {edit.value[0]:+g}"
    shown = repr(edit.value[:20]) if isinstance(edit.value, str) else f"{edit.value:g}"
    return f"{cell} = {shown}"
