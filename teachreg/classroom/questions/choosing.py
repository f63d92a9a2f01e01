"""Which questions go into a handout, a homework or a quiz, and for how many marks."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from teachreg.classroom.questions import data_options
from teachreg.core.numerals import as_typed
from teachreg.course.lessons import Lesson, exercises_in, full_title, lesson, lessons
from teachreg.errors import CourseError
from teachreg.exercises.engine import Question
from teachreg.exercises.engine.catalogue import draw_question
from teachreg.formatting.markdown import inline
from teachreg.formatting.phrases import listed, suggestion
from teachreg.formatting.tables import Table

WRITTEN_MARKS, MOST_MARKS = 2, 1000
_SHOWN_OF_A_TEXT = 60


@dataclass(frozen=True)
class ChosenQuestion:
    """`version` gives the question for a seed. `source` is its lesson's label, or a file's name."""

    name: str
    source: str
    version: Callable[[int | str], Question]
    sample: Question
    marks: float


@dataclass(frozen=True)
class QuestionSet:
    """`about` completes "Homework on ..."."""

    questions: list[ChosenQuestion]
    about: str

    def listing(self) -> str:
        rows = [["name", "from", "kind", "marks", "question"]]
        for each in self.questions:
            text = " ".join(inline(str(each.sample.text)).text.split())
            text = text if len(text) <= _SHOWN_OF_A_TEXT else text[: _SHOWN_OF_A_TEXT - 1] + "…"
            rows.append([each.name, each.source, each.sample.kind, f"{each.marks:g}", text])
        return Table(rows, words=(0, 1, 2, 4)).text()


def usual_marks(question: Question) -> int:
    return WRITTEN_MARKS if question.kind == "written" else len(question.key)


def selected(
    options: argparse.Namespace, unfit: Callable[[Question], str] = lambda question: ""
) -> QuestionSet:
    """`unfit` says why a question does not suit the command. Coding ones never do."""

    def why_not(each: ChosenQuestion) -> str:
        return "it is answered in Python" if each.sample.kind == "function" else unfit(each.sample)

    chosen_lessons = list(dict.fromkeys(map(lesson, options.lessons)))
    own = _own(options)
    if options.questions:
        offered = {each.name: each for each in own}
        named = [word.partition("=")[0] for word in options.questions]
        questions = [offered.get(name) or _called(name, offered) for name in dict.fromkeys(named)]
        insisted = questions
    else:
        questions = [each for one in chosen_lessons for each in _of(one) if not why_not(each)] + own
        insisted = own
    for each in insisted:
        if why := why_not(each):
            raise CourseError(f"{each.name} cannot be used here, because {why}. Leave it out.")
    if not questions:
        raise CourseError(
            "There are no questions to set. Name a lesson, or use --questions, --from or --data."
        )
    marks = _marks([*(word for word in options.questions if "=" in word), *options.marks])
    for name in marks.keys() - {each.name for each in questions}:
        advice = suggestion(name, [each.name for each in questions])
        raise CourseError(f"{name!r} has marks, and is not among the questions. {advice}")
    questions = [replace(each, marks=marks.get(each.name, each.marks)) for each in questions]
    return QuestionSet(questions, _about(questions))


def _chosen(name: str, source: str, version: Callable[[int | str], Question]) -> ChosenQuestion:
    sample = version(1)
    return ChosenQuestion(name, source, version, sample, usual_marks(sample))


def _in_the_course(name: str, home: Lesson) -> ChosenQuestion:
    return _chosen(name, home.label, partial(_version, name))


def _version(name: str, seed: int | str) -> Question:
    return draw_question(name, seed)[0]


def _of(home: Lesson) -> list[ChosenQuestion]:
    """A lesson's opening questions are about earlier lessons, and are set only by name."""
    questions = [_in_the_course(name, home) for name in exercises_in(home)]
    return [each for each in questions if home.is_review or not each.sample.revisit]


def _called(name: str, own: dict[str, ChosenQuestion]) -> ChosenQuestion:
    homes = {exercise: home for home in lessons() for exercise in exercises_in(home)}
    if name not in homes:
        advice = suggestion(name, [*own, *homes]).partition("The choices")[0]
        raise CourseError(f"There is no question {name!r}. {advice or 'See them with --list.'}")
    return _in_the_course(name, homes[name])


def _own(options: argparse.Namespace) -> list[ChosenQuestion]:
    from teachreg.classroom.questions import from_data, from_file

    own = []
    if options.own:
        versions = from_file.in_file(options.own.expanduser())
        own += [_chosen(name, options.own.name, version) for name, version in versions.items()]
    if options.data:
        reading = data_options.for_read_data(options)
        with data_options.advice_as_options():
            versions = from_data.on_data(
                options.data, options.x, options.y, options.rows, **reading
            )
        own += [_chosen(name, options.data.name, version) for name, version in versions.items()]
    elif options.x or options.y:
        raise CourseError("--x and --y name columns of a file. Give it with --data.")
    return own


def _marks(words: Sequence[str]) -> dict[str, float]:
    marks = {}
    for word in words:
        name, _, typed = word.partition("=")
        number = as_typed(typed)
        marks[name] = float(number[0]) if number else 0
        if not 0 < marks[name] <= MOST_MARKS:
            raise CourseError(f"Give marks above 0 and up to {MOST_MARKS:,}, as in {name}=3.")
    return marks


def _about(questions: list[ChosenQuestion]) -> str:
    sources = {each.source for each in questions}
    homes = [home for home in lessons() if home.label in sources]
    numbers = [home.label for home in homes if not home.is_review]
    about = [f"{'lessons' if numbers[1:] else 'lesson'} {listed(numbers, 30)}"] if numbers else []
    about += [f"the {full_title(home).lower()}" for home in homes if home.is_review]
    return listed(about) or "regression"
