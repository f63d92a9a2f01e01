"""A lesson's exercises as a worksheet for pencil and paper, and its key."""

import io
from dataclasses import replace
from pathlib import Path

from PIL import Image

from teachreg.classroom.paper import with_mathematics
from teachreg.course.lessons import Lesson, exercises_in, title_of
from teachreg.errors import CourseError
from teachreg.exercises import exercise
from teachreg.exercises.engine import (
    ChoiceQuestion,
    FunctionQuestion,
    NumberQuestion,
    Question,
    page,
    prose,
)
from teachreg.present.ink import escape, image
from teachreg.present.pages import document
from teachreg.scenes.kit import Axis, Panel, Points, Sample, Scene
from teachreg.scenes.kit.pieces import fitted_line, gaps
from teachreg.views.still import drawn
from teachreg.working import Working
from teachreg.working.hand_table import HandTable

_STYLE = """
.blank td, .blank th { border: 1px solid #777; height: 24px; min-width: 34px; }
.blank tfoot td { height: 28px; }
.rule { display: inline-block; width: 110px; border-bottom: 1px solid; margin: 18px 18px 0 6px; }
.room { height: 70px; } .lined { height: 28px; border-bottom: 1px solid #999; }
.beside { display: flex; gap: 24px; align-items: center; } .beside img { width: 60%; }
"""


def write_handout(lesson: Lesson, seed: int, folder: Path) -> list[Path]:
    drawn_ = [exercise(name, f"handout {seed}").question for name in exercises_in(lesson)]
    questions = [question for question in drawn_ if not isinstance(question, FunctionQuestion)]
    if not questions:
        raise CourseError(f"Lesson {lesson.number} has no exercises to print. Choose another.")
    stem = f"handout_{lesson.number:02}_version_{seed}"
    pages = {
        folder / f"{stem}{'_key' * key}.html": _page(
            title_of(lesson), seed, questions, key
        ).encode()
        for key in (False, True)
    }
    for file, content in pages.items():
        if file.exists() and file.read_bytes() != content:
            raise CourseError(
                f"{file} already exists, and is different. Move it, or choose another --out."
            )
    folder.mkdir(parents=True, exist_ok=True)
    for file, content in pages.items():
        file.write_bytes(content)
    return list(pages)


def _page(title: str, seed: int, questions: list[Question], key: bool) -> str:
    top = "<b>Key</b>" if key else 'Name <span class="rule" style="width:260px"></span>'
    sections = []
    for number, question in enumerate(questions, start=1):
        asked = f"<h2>Question {number}</h2>{_statement(question, key)}"
        if key:
            sections.append(f"<section>{asked}</section>{page.solution_html(question, depth=1)}")
        else:
            sections.append(f"<section>{asked}{_room_to_answer(question)}</section>")
    body = f"<h1>Lesson {escape(title)}</h1><p>{top} Version {seed}</p>{''.join(sections)}"
    return document(f"Lesson {title}", with_mathematics(body), _STYLE)


def _statement(question: Question, key: bool) -> str:
    table = prose.table(question.table) if question.table else ""
    if {"x", "y"} <= set(question.table):
        table = f'<div class="beside">{table}{_image(_scatterplot(question, key), crop=True)}</div>'
    picture = _image(question.picture) if question.picture else ""
    options = question.lettered if isinstance(question, ChoiceQuestion) else {}
    choices = "\n\n".join(f"**({letter})** {option}" for letter, option in options.items())
    return prose.paragraphs(question.text) + table + picture + prose.paragraphs(choices)


def _room_to_answer(question: Question) -> str:
    if isinstance(question, ChoiceQuestion):
        return "<p>Circle one letter.</p>"
    if not isinstance(question, NumberQuestion):
        return '<div class="lined"></div>' * 4
    steps = [step for each in question.solution if isinstance(each, Working) for step in each.steps]
    tables = [
        step.blank().html() for step in steps if isinstance(step, HandTable) and len(step.rows) > 1
    ]
    answers = "".join(
        f'<nobr><code>{name or "answer"}</code><span class="rule"></span></nobr> '
        for name in question.parts
    )
    sketch = "<p>On the plot, sketch the least-squares line.</p>" * (
        {"x", "y"} <= set(question.table)
    )
    return (
        f'<div class="blank">{"".join(tables)}</div><div class="room"></div>{sketch}'
        f"{prose.paragraphs(question.instructions())}{answers}"
    )


def _scatterplot(question: Question, key: bool) -> Scene:
    data = Sample(question.table["x"], question.table["y"])
    answer = [
        gaps(data.x, data.y, data.y_hat, "residual", dashed=True),
        fitted_line(data, ""),
    ] * key
    y = Axis("y", 0, 5 * (data.y.max() // 5 + 1))
    panel = Panel(
        Axis("x", 0, 10), y, [*answer, Points(data.x, data.y)], "The least-squares line" * key
    )
    # An empty second panel leaves the plot half as wide, with its type no smaller.
    return Scene(
        [panel, replace(panel, marks=[])], "A scatterplot of the table's x and y.", height=270
    )


def _image(scene: Scene, crop: bool = False) -> str:
    raw, grey = io.BytesIO(), io.BytesIO()
    drawn(scene).savefig(raw, format="png", dpi=170)
    picture = Image.open(raw).convert("L")
    picture.crop((0, 0, picture.width // (1 + crop), picture.height)).save(grey, "png")
    return image(grey.getvalue(), scene.description)
