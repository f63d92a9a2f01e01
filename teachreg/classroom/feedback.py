"""The pages and the tally that marking writes."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from teachreg.classroom.judging import Judged
from teachreg.classroom.paper import with_mathematics
from teachreg.exercises.engine import prose
from teachreg.exercises.engine.feedback import Mark, Verdict
from teachreg.markup import escape
from teachreg.pages import document

_WORDS = {
    Verdict.RIGHT: "✓ Correct.",
    Verdict.CARRIED: "✓ Right method.",
    Verdict.WRONG: "✗ Not right.",
    Verdict.BLANK: "○ Not answered.",
    Verdict.UNREADABLE: "? Could not be read.",
    Verdict.WRITTEN: "",
}
_STYLE = (
    "blockquote { white-space: pre-wrap; margin: 4px 0 12px; padding-left: "
    "12px; border-left: 3px solid #888; }"
)


def for_student(title: str, row: Mapping[str, Any], questions: list[Judged]) -> str:
    sections = []
    for number, each in enumerate(questions, start=1):
        key, earned = each.key, row[each.key.label]
        score = (
            "to be judged by your instructor" if earned is None else f"{earned:g} of {key.out_of}"
        )
        if earned is not None and each.score not in (None, earned):
            score += ", set by your instructor"
        answers = "".join(
            _answer(name, each.typed[name], mark) for name, mark in each.marks.items()
        )
        heading = "A model answer" if key.kind == "written" else "The working, with your numbers"
        sections.append(
            f"<h2>Question {number}: {score}</h2>{with_mathematics(key.statement)}{answers}"
            f"<h3>{heading}</h3>"
            f"{with_mathematics(key.solution)}"
        )
    who = escape(f"{row['name']} ({row['id']})")
    top = f"<h1>{escape(title)}</h1><p><b>{who}: {row['score']:g} of {row['out_of']:g}</b></p>"
    return document(title, top + "".join(sections), _STYLE)


def _answer(name: str, typed: str, mark: Mark) -> str:
    if mark.verdict is Verdict.WRITTEN:
        return f"<blockquote>{escape(typed)}</blockquote>"
    given = f"<code>{escape(name)} = {escape(typed[:80] or '...')}</code>"
    said = (
        f"<p>{given}&ensp;<b>{_WORDS[mark.verdict]}</b> "
        f"{with_mathematics(prose.inline(mark.message))}</p>"
    )
    return prose.box(said, prose.GREEN if _WORDS[mark.verdict][0] == "✓" else prose.ORANGE)


def written_answers(title: str, judged: Mapping[str, list[Judged]]) -> str:
    """Grouped by question, and under IDs alone, so that names do not sway the judging."""
    sections = []
    for versions in zip(*judged.values()):
        key = versions[0].key
        if key.kind == "written":
            answers = [
                (id_, text)
                for id_, each in zip(judged, versions)
                for text in each.typed.values()
                if text
            ]
            sections.append(
                f"<h2>{key.label}: enter 0 to {key.out_of} in marks.csv</h2>"
                f"{with_mathematics(key.statement + key.solution)}<hr>"
                + "".join(
                    f"<b>{escape(id_)}</b><blockquote>{escape(text)}</blockquote>"
                    for id_, text in answers
                )
            )
    return document(title, f"<h1>{escape(title)}: written answers</h1>{''.join(sections)}", _STYLE)


def tally(judged: Mapping[str, list[Judged]]) -> list[list[Any]]:
    counts = Counter(
        (name, each.key.exercise, prose.plain(mark.mistake or "another wrong answer"))
        for questions in judged.values()
        for each in questions
        for name, mark in each.marks.items()
        if mark.verdict is Verdict.WRONG
    )
    return [
        ["answer", "exercise", "mistake", "students"],
        *([*what, n] for what, n in counts.most_common()),
    ]
