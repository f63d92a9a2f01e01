"""A lesson's exercises as a worksheet for pencil and paper, and its key."""

import io
from dataclasses import replace
from pathlib import Path

from PIL import Image

from teachreg.course.lessons import Lesson, exercises_in, full_title
from teachreg.errors import CourseError
from teachreg.exercises import exercise
from teachreg.exercises.engine import Question, page
from teachreg.present.ink import image
from teachreg.present.pages import rendered
from teachreg.present.prose import paragraphs
from teachreg.scenes.kit import Axis, Panel, Points, Sample, Scene
from teachreg.scenes.kit.pieces import fitted_line, gaps
from teachreg.views.still import drawn


def write_handout(lesson: Lesson, seed: int, folder: Path) -> list[Path]:
    drawn_ = [exercise(name, f"handout {seed}").question for name in exercises_in(lesson)]
    questions = [question for question in drawn_ if question.kind != "function"]
    if not questions:
        raise CourseError(f"Lesson {lesson.label} has no exercises to print. Choose another.")
    stem = f"handout_{lesson.label.zfill(2)}_version_{seed}"
    pages = {
        folder / f"{stem}.html": _page(lesson, seed, questions, is_key=False),
        folder / f"{stem}_key.html": _page(lesson, seed, questions, is_key=True),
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


def _page(lesson: Lesson, seed: int, questions: list[Question], is_key: bool) -> bytes:
    sections = [
        {
            "question": question,
            "table": page.table_of(question),
            "plot": _scatterplot(question, is_key) if {"x", "y"} <= set(question.table) else "",
            "picture": _image(question.picture) if isinstance(question.picture, Scene) else "",
            "hand_tables": page.hand_tables(question),
        }
        for question in questions
    ]
    values = {"title": full_title(lesson), "version": seed, "is_key": is_key}
    helpers = {"page": page, "paragraphs": paragraphs}
    return rendered("handout.html", sections=sections, **values, **helpers).encode()


def _scatterplot(question: Question, is_key: bool) -> str:
    data = Sample(question.table["x"], question.table["y"])
    y = Axis("y", 0, 5 * (data.y.max() // 5 + 1))
    panel = Panel(Axis("x", 0, 10), y, [Points(data.x, data.y)])
    if is_key:
        line = [gaps(data.x, data.y, data.y_hat, "residual", dashed=True), fitted_line(data, "")]
        panel = Panel(panel.x, y, [*line, *panel.marks], "The least-squares line")
    # An empty second panel leaves the plot half as wide, with its type no smaller.
    panels = [panel, replace(panel, marks=[])]
    return _image(Scene(panels, "A scatterplot of the table's x and y.", height=270), share=0.5)


def _image(scene: Scene, share: float = 1) -> str:
    """In grey, and cut down to this share of its width."""
    raw, grey = io.BytesIO(), io.BytesIO()
    drawn(scene).savefig(raw, format="png", dpi=170)
    picture = Image.open(raw).convert("L")
    picture.crop((0, 0, int(picture.width * share), picture.height)).save(grey, "png")
    return image(grey.getvalue(), scene.description)
