"""The pages and the tally that marking writes."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from teachreg.classroom.judging import Judged
from teachreg.classroom.paper import with_mathematics
from teachreg.classroom.results import Result
from teachreg.exercises.engine import prose
from teachreg.exercises.engine.feedback import Mark, Verdict
from teachreg.present.ink import escape
from teachreg.present.pages import document
from teachreg.present.words import listed

_WORDS = {
    Verdict.RIGHT: "✓ Correct.",
    Verdict.CARRIED: "✓ Right method.",
    Verdict.WRONG: "✗ Not right.",
    Verdict.BLANK: "○ Not answered.",
    Verdict.UNREADABLE: "? Could not be read.",
    Verdict.WRITTEN: "",
}
_NO_ANSWERS = (
    "<p>No answers were found in the notebook that you handed in. If you did answer, it may not "
    "have been saved, or may be the wrong file. Tell your instructor.</p>"
)
_STYLE = (
    "blockquote { white-space: pre-wrap; margin: 4px 0 12px; padding-left: "
    "12px; border-left: 3px solid #888; }"
)


def for_student(title: str, result: Result, counted: Mapping[str, int]) -> str:
    top = f"<h1>{escape(title)}</h1>{_total(result, counted)}"
    if not result.has_answers:
        return document(title, top + _NO_ANSWERS, _STYLE)
    sections = []
    for number, each in enumerate(result.questions, start=1):
        key = each.key
        answers = "".join(
            _answer(name, each.typed[name], mark) for name, mark in each.marks.items()
        )
        heading = "A model answer" if key.kind == "written" else "The working, with your numbers"
        sections.append(
            f"<h2>Question {number}: {_earned(result, each, counted)}</h2>"
            f"{with_mathematics(key.statement)}{answers}"
            f"<h3>{heading}</h3>{with_mathematics(key.solution)}"
        )
    return document(title, top + "".join(sections), _STYLE)


def _total(result: Result, counted: Mapping[str, int]) -> str:
    score, waiting = result.score(counted), result.to_judge
    # An answer that nobody has read yet is not a lost mark.
    out_of = max(0, result.out_of(counted) - sum(counted.get(key.label, 0) for key in waiting))
    sentences = []
    if change := round(score - result.total, 6):
        did = f"added {change:g}" if change > 0 else f"taken off {-change:g}"
        sentences.append(
            f"The questions add up to {result.total:g}, and your instructor has {did}."
        )
    if "out_of" in result.entries:
        sentences.append("Your instructor has set what your paper is marked out of.")
    if waiting:
        numbers = listed(key.label.removeprefix("q") for key in waiting)
        which = f"questions {numbers}" if len(waiting) > 1 else f"question {numbers}"
        worth = sum(key.out_of for key in waiting)
        sentences.append(f"Your instructor has still to judge {which}, for up to {worth} more.")
    so_far = " so far" if waiting else ""
    lines = [f"<b>{escape(result.who)}: {score:g} of {out_of:g}{so_far}</b>", *sentences]
    return "".join(f"<p>{line}</p>" for line in lines)


def _earned(result: Result, question: Judged, counted: Mapping[str, int]) -> str:
    key, mark = question.key, result.marks[question.key.label]
    if key in result.to_judge:
        return "to be judged by your instructor"
    if key.label not in counted:
        return "not answered"
    earned, entry = f"{mark or 0:g} of {key.out_of}", result.entries.get(key.label)
    if entry and result.best and not result.is_meant_for(entry, result.best):
        return f"{earned}, given before this answer was read"
    return earned if question.score in (None, mark) else f"{earned}, set by your instructor"


def _answer(name: str, typed: str, mark: Mark) -> str:
    if mark.verdict is Verdict.WRITTEN:
        return f"<blockquote>{escape(typed)}</blockquote>"
    given = f"<code>{escape(name)} = {escape(typed[:80] or '...')}</code>"
    said = (
        f"<p>{given}&ensp;<b>{_WORDS[mark.verdict]}</b> "
        f"{with_mathematics(prose.inline(mark.message))}</p>"
    )
    return prose.box(said, prose.GREEN if _WORDS[mark.verdict][0] == "✓" else prose.ORANGE)


def written_answers(title: str, results: Collection[Result]) -> str:
    """Grouped by question, and under IDs alone, so that names do not sway the judging."""
    sections = [
        f"<h2>{key.label}: enter 0 to {key.out_of} in marks.csv</h2>"
        f"{with_mathematics(key.statement + key.solution)}<hr>"
        + "".join(_written(result, key.label) for result in results)
        for key in next(iter(results)).keys
        if key.kind == "written"
    ]
    return document(title, f"<h1>{escape(title)}: written answers</h1>{''.join(sections)}", _STYLE)


def _written(result: Result, label: str) -> str:
    """The answer in the copy that counts, and then any other wording."""
    entry, blocks = result.entries.get(label), dict[str, str]()
    for copy in sorted(result.eligible, key=lambda copy: copy != result.best):
        notes = [] if copy == result.best else [f"in {copy.code}, a copy that does not count"]
        if entry and result.is_meant_for(entry, copy):
            notes.append(f"you gave this {entry.value:g}")
        elif entry and copy == result.best:
            notes.append(f"not the answer that you gave {entry.value:g}")
        about = escape(f" ({'; '.join(notes)})") if notes else ""
        for text in result.answers_under(label, copy).values():
            block = f"<b>{escape(result.id)}</b>{about}<blockquote>{escape(text)}</blockquote>"
            blocks.setdefault(text, block)
    return "".join(blocks.values())


def tally(results: Iterable[Result]) -> list[list[Any]]:
    counts = Counter(
        (name, each.key.exercise, prose.plain(mark.mistake or "another wrong answer"))
        for result in results
        for each in result.questions
        for name, mark in each.marks.items()
        if mark.verdict is Verdict.WRONG
    )
    return [
        ["answer", "exercise", "mistake", "students"],
        *([*what, n] for what, n in counts.most_common()),
    ]
