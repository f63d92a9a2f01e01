"""The class at a glance: its scores, each question's success and slips, and what to reteach."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from teachreg.classroom.homework.marks_sheet import Gradebook
from teachreg.classroom.homework.reports import feedback
from teachreg.classroom.homework.scoring import Result
from teachreg.classroom.homework.store import Key
from teachreg.course.lessons import Lesson, lessons, placed_in
from teachreg.course.outline import Activity
from teachreg.exercises.engine import rendering
from teachreg.exercises.engine.prediction import prediction_called
from teachreg.formatting.html_pages import render_template
from teachreg.formatting.markdown import inline
from teachreg.scenes.kit.catalogue import figure_called, name_of

_BANDS, _MOST_SLIPS = 10, 3
# This section teaches nothing of its own.
_PRACTICE = "Optional: more practice"


class Reteach(NamedTuple):
    lesson: str
    section: str
    figure: str
    shows: str


class Success(NamedTuple):
    """`share` is of the marks, among the `judged` papers. `slips` each have a part and a count."""

    key: Key
    share: float | None
    judged: int
    blank: int
    slips: list[tuple[str, str, int]]
    reteach: Reteach | None


def class_page(title: str, gradebook: Gradebook) -> str:
    """It names nobody, so it can be shown to the class."""
    papers = [result for result in gradebook.results.values() if result.has_answers]
    shares = [share for paper in papers if (share := _share(paper, gradebook)) is not None]
    bands = Counter(min(int(round(share * _BANDS, 9)), _BANDS - 1) for share in shares)
    _, *mistakes = feedback.tally(papers)
    questions = [_success(at, papers, key, mistakes) for at, key in enumerate(gradebook.keys)]
    return render_template(
        "class.html",
        title=title,
        students=len(gradebook.results),
        papers=len(papers),
        waiting=sum(bool(paper.to_judge) for paper in papers),
        spread=shares and (min(shares), statistics.median(shares), max(shares)),
        bands=[bands[band] for band in range(_BANDS)],
        questions=sorted(questions, key=lambda each: 2 if each.share is None else each.share),
        inline=inline,
    )


def _share(paper: Result, gradebook: Gradebook) -> float | None:
    out_of = feedback.out_of_so_far(paper, gradebook.counted)
    return paper.score(gradebook.counted) / out_of if out_of else None


def _success(at: int, papers: Sequence[Result], key: Key, mistakes: list[list[Any]]) -> Success:
    marks = [
        paper.marks[key.label] or 0 for paper in papers if paper.keys[at] not in paper.to_judge
    ]
    blank = sum(not any(paper.questions[at].typed.values()) for paper in papers)
    # Blanks alone say nothing of written answers that nobody has read.
    is_known = len(marks) > (blank if len(marks) < len(papers) else 0)
    parts = dict(zip(key.names, key.question.key))
    slips = [
        (rendering.label_of(parts[name]).text if len(parts) > 1 else "", mistake, count)
        for name, _, mistake, count in mistakes
        if name in parts and mistake != feedback.UNEXPLAINED
    ]
    share = sum(marks) / len(marks) / key.out_of if is_known else None
    return Success(key, share, len(marks), blank, slips[:_MOST_SLIPS], _reteach(key))


def _reteach(key: Key) -> Reteach | None:
    """Where the question is asked or, for one on an earlier lesson, where that sends a student."""
    name, _, heading = key.question.revisit.partition("#")
    for lesson in lessons():
        placed = placed_in(lesson)
        if name == lesson.name:
            under = [at for at, each in enumerate(placed) if heading in each.headings]
            return _up_to(lesson, placed[: under[-1] + 1] if under else placed, heading)
        asked = [
            at for at, e in enumerate(placed) if (e.kind, e.name) == ("question", key.exercise)
        ]
        if asked and not name:
            return _up_to(lesson, placed[: asked[0] + 1], "")
    return None


def _up_to(lesson: Lesson, placed: list[Activity], heading: str) -> Reteach:
    """With the nearest figure in its section, or else the last before it."""
    nearest_first = [*reversed(placed), *placed_in(lesson)]
    for each in sorted(nearest_first, key=lambda each: each.heading != placed[-1].heading):
        if each.kind == "figure":
            figure = figure_called(each.name)
        elif each.kind == "guess" and (state := prediction_called(each.name).figure):
            figure = type(state)
        else:
            continue
        section = heading or (each if placed[-1].heading == _PRACTICE else placed[-1]).heading
        return Reteach(lesson.label, section, name_of(figure), figure.title())
    return Reteach(lesson.label, heading or placed[-1].heading, "", "")
