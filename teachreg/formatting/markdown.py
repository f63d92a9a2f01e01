r"""A little Markdown: paragraphs, lists, `code`, **bold** and \(LaTeX\). The rest is text."""

import html
import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from teachreg.formatting.rich_text import RichText, escape, joined, plain

LATEX = re.compile(r"\\\((.+?)\\\)", re.DOTALL)


def _latex(state: StateInline, silent: bool) -> bool:
    if found := LATEX.match(state.src, state.pos):
        if not silent:
            state.push("latex", "", 0).content = found[1]
        state.pos = found.end()
    return bool(found)


def _render_token(token: Token) -> RichText:
    """Render one inline token."""
    if token.type == "latex":
        return RichText(token.content, rf"\({html.escape(token.content)}\)")
    if token.type == "code_inline":
        return RichText(token.content, f"<code>{escape(token.content)}</code>")
    if token.markup == "**":
        return RichText("", "<strong>" if token.nesting > 0 else "</strong>")
    # A single * or _ belongs to a name such as t*, so it makes no italics.
    return plain(token.content or token.markup)


_MARKDOWN = MarkdownIt("zero").enable(["backticks", "emphasis", "fence", "list"])
_MARKDOWN.inline.ruler.before("backticks", "latex", _latex)


# A class's papers share most of their text.
@lru_cache(maxsize=1024)
def inline(text: str) -> RichText:
    """Render text that has no paragraphs. The result's `text` is without the markup."""
    return joined("", map(_render_token, _MARKDOWN.parseInline(text)[0].children or []))


@lru_cache(maxsize=1024)
def paragraphs(text: str | RichText) -> str:
    """Render paragraphs and lists as HTML. Styles are inline, as Jupyter strips <style>."""
    if isinstance(text, RichText):
        return text.html
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type == "inline":
            token.children = [Token("html_inline", "", 0, content=inline(token.content).html)]
        elif token.level == 0 and token.nesting > 0:
            token.attrSet("style", "margin: 6px 0")
    return _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
