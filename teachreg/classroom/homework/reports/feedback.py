"""The pages and the tally that marking writes."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from teachreg.classroom.homework.scoring import Result
from teachreg.exercises.engine import prose, rendering
from teachreg.exercises.engine.feedback import Verdict
from teachreg.formatting.html_pages import render_template
from teachreg.formatting.markdown import inline
from teachreg.formatting.phrases import listed

UNEXPLAINED = "another wrong answer"
_HELPERS = {"page": rendering, "prose": prose, "inline": inline, "listed": listed}


def out_of_so_far(result: Result, counted: Mapping[str, float]) -> float:
    """An answer that nobody has read yet is not a lost mark."""
    unread = sum(counted.get(key.label, 0) for key in result.to_judge)
    return max(0, result.out_of(counted) - unread)


def for_student(title: str, result: Result, counted: Mapping[str, float]) -> str:
    out_of = out_of_so_far(result, counted)
    return render_template(
        "feedback.html", title=title, result=result, counted=counted, out_of=out_of, **_HELPERS
    )


def written_answers(title: str, results: Collection[Result]) -> str:
    """Grouped by question, and under IDs alone, so that names do not sway the judging."""
    questions = [
        (key, _versions(results, at))
        for at, key in enumerate(next(iter(results)).keys)
        if key.is_written
    ]
    return render_template("written_answers.html", title=title, questions=questions, **_HELPERS)


def _versions(results: Iterable[Result], at: int) -> list[tuple[Any, dict[str, Any]]]:
    """Each version of a question that was answered, with the wordings of those who were set it."""
    versions: dict[str, tuple[Any, dict[str, Any]]] = {}
    for result in results:
        key = result.keys[at]
        if wordings := _wordings(result, key.label):
            look = rendering.asked_html(key.question) + rendering.solution_html(key.question)
            versions.setdefault(look, (key.question, {}))[1][result.id] = wordings
    return list(versions.values())


def _wordings(result: Result, label: str) -> dict[str, list[str]]:
    """The answer in the copy that counts, and then any other wording, with notes on each."""
    entry, wordings = result.entries.get(label), dict[str, list[str]]()
    for copy in sorted(result.eligible, key=lambda copy: copy != result.best):
        if copy == result.best:
            notes = [f"in {copy.code}, which counts for now"] if result.rivals else []
        elif copy in result.rivals:
            notes = [f"in {copy.code}, which counts if you accept it"]
        else:
            notes = [f"in {copy.code}, a copy that does not count"]
        if entry and result.is_meant_for(entry, copy):
            notes.append(f"you gave this {entry.value:g}")
        elif entry and copy == result.best:
            notes.append(f"not the answer that you gave {entry.value:g}")
        for text in result.answers_under(label, copy).values():
            wordings.setdefault(text, notes)
    return wordings


def tally(results: Iterable[Result]) -> list[list[Any]]:
    counts = Counter[tuple[str, str, str]]()
    for each in (each for result in results for each in result.questions):
        did = "chose: " if each.key.question.kind == "choice" else ""
        for name, mark in each.marks.items():
            if mark.verdict is Verdict.WRONG:
                mistake = inline(mark.mistake or UNEXPLAINED).text
                counts[name, each.key.exercise, did + mistake] += 1
    rows = [[*what, n] for what, n in counts.most_common()]
    return [["answer", "exercise", "mistake", "students"], *rows]
