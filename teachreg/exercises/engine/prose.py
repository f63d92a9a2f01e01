"""Turn the text of questions and feedback into HTML.

Jupyter strips <style> from a stored notebook, so styles are inline. Text keeps the theme's own
colour and backgrounds are translucent, so the same HTML suits light and dark themes.
"""

import html
import re
import textwrap
from collections.abc import Mapping, Sequence

from teachreg.present.ink import escape

BLUE, GREEN, GREY, ORANGE = "0, 114, 178", "0, 158, 115", "128, 128, 128", "230, 159, 0"

_BLOCK = re.compile(r"```\n(.*?)\n```", re.DOTALL)
_INLINE = re.compile(r"(`[^`]+`|\*\*.+?\*\*|\\\(.+?\\\))", re.DOTALL)


def number(value: float) -> str:
    """A number as it is printed in a book, free of floating-point dust."""
    return f"{value + 0:.10g}".replace("-", "−")


def quoted(text: str) -> str:
    """A student's own text, shortened and made safe to put in a message."""
    line = " ".join(text.replace("`", "'").split())
    return f"`{line[:160]}{'…' if len(line) > 160 else ''}`"


def plain(text: str) -> str:
    """The text without its markup."""
    parts = _INLINE.split(_BLOCK.sub(lambda block: f"`{block[1]}`", text))
    return "".join(_unmarked(part) if i % 2 else part for i, part in enumerate(parts))


def _unmarked(span: str) -> str:
    return span[1:-1] if span.startswith("`") else span[2:-2]


def inline(text: str) -> str:
    r"""HTML for a run of text that may hold `code`, **bold** and \(LaTeX\)."""
    parts = _INLINE.split(text)
    return "".join(_span(part) if i % 2 else escape(part) for i, part in enumerate(parts))


def _span(span: str) -> str:
    if span.startswith("`"):
        return f"<code>{html.escape(_unmarked(span))}</code>"
    if span.startswith("**"):
        return f"<strong>{escape(_unmarked(span))}</strong>"
    return html.escape(span)


def paragraphs(text: str) -> str:
    """HTML for paragraphs, lists whose lines start with "- ", and fenced code."""
    blocks = []
    for i, part in enumerate(_BLOCK.split(text)):
        if i % 2:
            blocks.append(f'<pre style="margin: 6px 0"><code>{html.escape(part)}</code></pre>')
        else:
            blocks += [_paragraph(lines.strip()) for lines in part.split("\n\n") if lines.strip()]
    return "".join(blocks)


def _paragraph(text: str) -> str:
    if text.startswith("- "):
        items = "".join(f"<li>{inline(item)}</li>" for item in text[2:].split("\n- "))
        return f'<ul style="margin: 6px 0">{items}</ul>'
    return f'<p style="margin: 6px 0">{inline(text)}</p>'


def code_block(code: str) -> str:
    """Text that `paragraphs` sets as a block of code."""
    return f"```\n{textwrap.dedent(code).strip()}\n```"


def table_rows(columns: Mapping[str, Sequence[float | str]]) -> list[list[str]]:
    """The heading, then each row, as text."""
    rows = zip(*columns.values(), strict=True)
    return [list(columns), *([c if isinstance(c, str) else number(c) for c in row] for row in rows)]


def table(columns: Mapping[str, Sequence[float | str]]) -> str:
    """HTML for a small table of data."""
    heading, *rows = table_rows(columns)

    def row(cells: list[str], tag: str) -> str:
        style = "padding: 3px 14px; text-align: right"
        inner = "".join(f'<{tag} style="{style}">{inline(cell)}</{tag}>' for cell in cells)
        return f"<tr>{inner}</tr>"

    body = "".join(row(cells, "td") for cells in rows)
    return (
        '<table style="margin: 8px 0; font-size: 14px">'
        f"<thead>{row(heading, 'th')}</thead><tbody>{body}</tbody></table>"
    )


def folded(title: str, inner: str) -> str:
    """HTML that stays hidden until its title is clicked."""
    summary = f'<summary style="cursor: pointer"><strong>{escape(title)}</strong></summary>'
    return f'<details style="margin: 6px 0">{summary}{inner}</details>'


def box(inner: str, tint: str) -> str:
    """A lightly tinted panel with a bar down its left side."""
    style = (
        f"border-left: 4px solid rgb({tint}); background-color: rgba({tint}, 0.08); "
        "padding: 6px 14px; max-width: 760px; line-height: 1.5"
    )
    return f'<div style="{style}">{inner}</div>'
