"""Lay a question out. The statement and the help are apart, so either can be shown alone."""

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import Question
from teachreg.exercises.engine.choice import ChoiceQuestion
from teachreg.present.ink import image


def statement_html(question: Question) -> str:
    """The question and its data."""
    return prose.paragraphs(question.text) + (prose.table(question.table) if question.table else "")


def request_html(question: Question) -> str:
    """The options, if there are any, and the form that the answer takes."""
    return prose.paragraphs(_request(question))


def solution_html(question: Question, depth: int | None = None) -> str:
    """The worked solution. `depth` is that of `Working.html`."""
    return "".join(
        prose.paragraphs(step) if isinstance(step, str) else step.html(depth)
        for step in question.worked_solution()
    )


def help_html(question: Question) -> str:
    """Hints that open one inside another, with the worked solution innermost."""
    html = prose.folded("Worked solution", solution_html(question))
    for number, hint in reversed(list(enumerate(question.hints, start=1))):
        html = prose.folded(f"Hint {number}", prose.paragraphs(hint) + html)
    return html


def as_text(question: Question) -> str:
    """The question in plain text, without its hints."""
    return f"{_statement_text(question)}\n\n{prose.plain(_request(question))}"


def in_notebook(question: Question, footnote: str) -> str:
    """The whole question, with its hints folded away."""
    picture = ""
    if question.picture:
        from teachreg.views.still import png

        picture = image(png(question.picture), question.picture.description)
    another = f'<div class="another-one">{prose.paragraphs(footnote)}</div>'
    parts = [
        statement_html(question),
        picture,
        request_html(question),
        another,
        help_html(question),
    ]
    return prose.box("".join(parts), prose.BLUE)


def _request(question: Question) -> str:
    options = question.lettered if isinstance(question, ChoiceQuestion) else {}
    lines = [f"**({letter})** {option}" for letter, option in options.items()]
    return "\n\n".join([*lines, question.instructions()])


def _statement_text(question: Question) -> str:
    text = prose.plain(question.text)
    if not question.table:
        return text
    rows = [[prose.plain(cell) for cell in row] for row in prose.table_rows(question.table)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join([text, "", *("  ".join(map(str.rjust, row, widths)) for row in rows)])
