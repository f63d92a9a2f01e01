"""Putting users' text into a page or a sentence."""

import base64
import html
import math
import re
from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches
from typing import Any


def escape(text: object) -> str:
    """HTML that shows `text` as typed.

    MathJax does not look for mathematics across elements, so each `$` and `\\` gets its own.
    """
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(str(text)))


def attribute(text: object) -> str:
    """Text for a title or an attribute, where elements cannot go."""
    return html.escape(str(text))


def image(png: bytes, description: object) -> str:
    """A picture inside the page. JupyterLab gives a bare PNG output no alternative text."""
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<img src="{source}" alt="{attribute(description)}" style="max-width:100%">'


def listed(items: Iterable[object], most: int = 8) -> str:
    """`a, b and c`, cut short after `most` items."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, noun: str) -> str:
    """`1 case`, `2 cases`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(typed: object, choices: Iterable[object]) -> str:
    """The remedy for a name that is not among the choices."""
    spellings = {str(choice).casefold().strip(): choice for choice in choices}
    if close := get_close_matches(str(typed).casefold().strip(), spellings, n=1):
        return f"Did you mean {spellings[close[0]]!r}?"
    return f"The choices are {listed(map(repr, spellings.values()), most=20)}."


def figure(value: Any, digits: int = 4) -> str:
    """A number for reading: about `digits` significant digits, and never a whole digit lost."""
    if math.isnan(value):
        return "undefined"
    if value and not 1e-5 <= abs(value) < 1e12:
        return f"{value:.{digits}g}".replace("-", "−")
    places = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    text = f"{value + 0:.{places}f}"
    if "." in text and float(text) == value:
        text = text.rstrip("0").rstrip(".")
    return text.replace("-", "−")


def p_text(p: Any) -> str:
    if math.isnan(p):
        return "undefined"
    return "< 0.0001" if p < 0.0001 else f"{p:.4f}"


def p_phrase(p: Any) -> str:
    """`p = 0.0028`, or `p < 0.0001`."""
    text = p_text(p)
    return f"p {text}" if text[0] == "<" else f"p = {text}"


def text_table(rows: Sequence[Sequence[str]], words: Container[int] = (0,)) -> str:
    """The columns in `words` are set to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    sides = [str.ljust if at in words else str.rjust for at in range(len(widths))]
    lines = ([side(*cell) for side, cell in zip(sides, zip(row, widths))] for row in rows)
    return "\n".join("  ".join(line).rstrip() for line in lines)


def html_table(rows: Sequence[Sequence[str]], words: Container[int] = (0,)) -> str:
    """The first row is the heading. The columns in `words` are set to the left."""

    def row(cells: Sequence[str], tag: str) -> str:
        sides = ("left" if at in words else "right" for at in range(len(cells)))
        style = "padding:3px 10px;text-align:"
        inner = (f'<{tag} style="{style}{s}">{escape(c)}</{tag}>' for c, s in zip(cells, sides))
        return f"<tr>{''.join(inner)}</tr>"

    body = "".join(row(cells, "td") for cells in rows[1:])
    style = "margin:8px 0;font-size:14px;table-layout:auto"
    return (
        f'<table style="{style}"><thead>{row(rows[0], "th")}</thead><tbody>{body}</tbody></table>'
    )


class Sheet:
    """A result that displays as a table with sentences under it."""

    word_columns: Container[int] = (0,)

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        raise NotImplementedError

    def __repr__(self) -> str:
        rows, sentences = self.sheet()
        return "\n".join([text_table(rows, self.word_columns), "", *sentences])

    def _repr_html_(self) -> str:
        rows, sentences = self.sheet()
        under = "".join(f'<p style="margin:4px 0">{escape(s)}</p>' for s in sentences)
        table = html_table(rows, self.word_columns)
        return f'<div class="teachreg" style="max-width:900px">{table}{under}</div>'
