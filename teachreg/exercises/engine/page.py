"""Lay a question out. The statement and the help are apart, so either can be shown alone."""

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import Question
from teachreg.exercises.engine.choice import ChoiceQuestion
from teachreg.present.ink import Ink, image
from teachreg.present.prose import inline, paragraphs
from teachreg.present.tables import Table
from teachreg.scenes.kit import Scene
from teachreg.working import Working


def table_of(question: Question) -> Table | None:
    columns = [
        [inline(cell) if isinstance(cell, str) else prose.number(cell) for cell in (name, *cells)]
        for name, cells in question.table.items()
    ]
    words = [at for at, cells in enumerate(question.table.values()) if isinstance(cells[0], str)]
    return Table(list(zip(*columns, strict=True)), words) if columns else None


def options_of(question: Question) -> str:
    lettered = question.lettered if isinstance(question, ChoiceQuestion) else {}
    return "".join(f"**({letter})** {option}\n\n" for letter, option in lettered.items())


def still(picture: Scene | Ink) -> Ink:
    if isinstance(picture, Ink):
        return picture
    from teachreg.views.still import png  # Only now is Matplotlib needed.

    return Ink(picture.description, image(png(picture), picture.description))


def statement_html(question: Question) -> str:
    """The question, its data and options, and the form that the answer takes."""
    table = table_of(question)
    parts = [
        paragraphs(question.text),
        table.html() if table else "",
        still(question.picture).html if question.picture else "",
        paragraphs(options_of(question) + question.instructions()),
    ]
    return "".join(parts)


def solution_html(question: Question, depth: int | None = None) -> str:
    """The worked solution. `depth` is that of `Working.html`."""
    return "".join(
        step.html(depth) if isinstance(step, Working) else paragraphs(step)
        for step in question.worked_solution()
    )


def help_html(question: Question) -> str:
    """Hints that open one inside another, with the worked solution innermost."""
    html = prose.folded("Worked solution", solution_html(question))
    for number, hint in reversed(list(enumerate(question.hints, start=1))):
        html = prose.folded(f"Hint {number}", paragraphs(hint) + html)
    return html


def as_text(question: Question) -> str:
    """The question in plain text, without its hints."""
    table, request = table_of(question), options_of(question) + question.instructions()
    parts = [inline(str(question.text)).text, table.text() if table else "", inline(request).text]
    return "\n\n".join(filter(None, parts))


def in_notebook(question: Question, footnote: str) -> str:
    """The whole question, with its hints folded away."""
    another = f'<div class="another-one">{paragraphs(footnote)}</div>'
    return prose.box(statement_html(question) + another + help_html(question), prose.BLUE)
