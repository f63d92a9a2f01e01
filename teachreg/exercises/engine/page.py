"""Lay a question out. The statement and the help are apart, so either can be shown alone."""

import base64

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import Question
from teachreg.exercises.engine.choice import ChoiceQuestion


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


def picture_png(question: Question) -> bytes | None:
    """The still picture of a plot-reading question."""
    if question.picture is None:
        return None

    from teachreg.views.still import png

    return png(question.picture)


def as_text(question: Question) -> str:
    """The question in plain text, without its hints."""
    return f"{_statement_text(question)}\n\n{prose.plain(_request(question))}"


def outputs(question: Question, footnote: str) -> list[dict[str, str]]:
    """The notebook outputs that show the question."""
    statement = statement_html(question)
    rest = (
        f"{request_html(question)}<div "
        f'class="another-one">{prose.paragraphs(footnote)}</div>{help_html(question)}'
    )
    picture = picture_png(question)
    if picture is None or question.picture is None:
        return [_panel(statement + rest, as_text(question))]
    # The picture is an output of its own: inside the HTML, its bytes would differ between
    # machines, and a stored notebook could no longer be compared with a fresh run.
    return [
        _panel(statement, _statement_text(question)),
        {
            "image/png": base64.b64encode(picture).decode(),
            "text/plain": question.picture.description,
        },
        _panel(rest, prose.plain(_request(question))),
    ]


def _panel(html: str, text: str) -> dict[str, str]:
    return {"text/html": prose.box(html, prose.BLUE), "text/plain": text}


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
