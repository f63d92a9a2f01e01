"""Render whole HTML pages that open offline and print well. Templates escape their values."""

import html
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from teachreg.formatting.markdown import LATEX
from teachreg.formatting.mathml import PUNCTUATION, mathml
from teachreg.formatting.rich_text import attribute

_IN_A_SENTENCE = re.compile(f"{LATEX.pattern}({PUNCTUATION})", re.DOTALL)


def latex_to_mathml(markup: str) -> Markup:
    """Convert the LaTeX in our own HTML to MathML."""
    return Markup(_IN_A_SENTENCE.sub(lambda m: mathml(html.unescape(m[1]), then=m[2]), markup))


_TEMPLATES = Environment(
    loader=FileSystemLoader(sorted(Path(__file__).parents[1].rglob("templates"))),
    autoescape=True,
    finalize=lambda value: Markup(attribute(value)) if type(value) is str else value,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters["typeset"] = latex_to_mathml


def render_template(template: str, /, **values: object) -> str:
    """Render a file from any of the package's `templates` folders."""
    return _TEMPLATES.get_template(template).render(values)


def html_document(title: str, body: str, style: str = "") -> str:
    """Wrap finished HTML in a whole page."""
    return render_template("page.html", title=title, body=body, style=style)
