"""Questions on a page of their own, with no notebook to typeset them."""

import html
import re

from latex2mathml.converter import convert


def with_mathematics(markup: str) -> str:
    """The LaTeX in a question's HTML as MathML, which a browser sets with no script."""
    return re.sub(r"\\\((.+?)\\\)", lambda latex: convert(html.unescape(latex[1])), markup)
