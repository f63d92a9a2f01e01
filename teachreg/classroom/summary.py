"""What the marking commands say in the terminal."""

from collections.abc import Iterator
from pathlib import Path

from teachreg.classroom.intake import Intake
from teachreg.classroom.marking import Outcome
from teachreg.classroom.record import WITHDRAWN, Decision
from teachreg.classroom.results import Judged
from teachreg.present.words import counted, listed

_NEED_A_RULING = {"held", "after feedback", "changed", "solution"}


def of_marking(outcome: Outcome, folder: Path) -> Iterator[str]:
    intake, results = outcome.intake, outcome.gradebook.results.values()
    if intake and intake.solutions:
        yield _trial(outcome, intake)
        if not intake.papers:
            return
    elif intake and not intake.papers:
        yield f"No paper from this homework was found in {intake.place.name}."
    yield from of_edits(outcome)
    for problem in outcome.problems:
        if problem.kind != "missing":
            yield f"{problem.kind}: {problem.about}: {problem.detail}"
    if missing := [problem.about for problem in outcome.problems if problem.kind == "missing"]:
        yield f"missing: {listed(missing)}."
    if any(problem.kind in _NEED_A_RULING for problem in outcome.problems):
        yield f"To settle a copy: teachreg homework accept {folder.parent} COPY, or withdraw."
    marked = sum(result.has_answers for result in results)
    yield f"Marked {marked:,} of {counted(len(results), 'student')}. See {folder / 'marks.csv'}."
    if marked:
        yield f"The class at a glance is in {folder / 'class.html'}."
    if waiting := sum(len(result.to_judge) for result in results):
        yield (
            f"{counted(waiting, 'written answer')} to judge: read written_answers.html, "
            "enter the marks in marks.csv, and mark again."
        )


def of_ruling(outcome: Outcome, ruling: str) -> Iterator[str]:
    gradebook = outcome.gradebook
    yield from of_edits(outcome)
    for result in gradebook.results.values():
        if not (codes := [copy.code for copy in result.copies if copy.code in outcome.ruled]):
            continue
        yield from (f"{ruling.capitalize()}: {listed(outcome.ruled[c])} [{c}]." for c in codes)
        score, out_of = result.score(gradebook.counted), result.out_of(gradebook.counted)
        source = f"from {result.best.code}" if result.best else "with no copy that counts"
        yield f"{result.who} has {score:g} of {out_of:g}, {source}."
    if ruling == WITHDRAWN:
        yield "To undo this, run the same command with accept in place of withdraw."


def _trial(outcome: Outcome, intake: Intake) -> str:
    questions = [
        Judged(key, paper.submission.answers)
        for paper in intake.solutions
        for key in outcome.gradebook.results[paper.student].keys
        if not key.is_written
    ]
    earned = sum(each.score or 0 for each in questions)
    return (
        f"Tried the marker on {len(intake.solutions):,} of your own solutions: {earned:,g} of "
        f"{sum(each.key.out_of for each in questions):,g} automatic marks. They count for nobody."
    )


def of_edits(outcome: Outcome) -> Iterator[str]:
    if edits := [_edit(each, outcome) for each in outcome.edits]:
        yield f"Took {counted(len(edits), 'edit')} from marks.csv: {listed(edits)}."


def _edit(edit: Decision, outcome: Outcome) -> str:
    cell, result = f"{edit.student} {edit.heading}", outcome.gradebook.results[edit.student]
    if result.has_lapsed(edit):
        return f"{cell} set aside with the withdrawn {edit.code}"
    if edit.value is None:
        return f"{cell} reset"
    if edit.heading == "score":
        return f"{cell} adjusted by {edit.value[0]:+g}"
    shown = repr(edit.value[:20]) if isinstance(edit.value, str) else f"{edit.value:g}"
    return f"{cell} = {shown}"
