"""Mathematics set twice at once: as plain text, and as HTML that needs no script or network.

Jupyter strips <style> from a stored notebook, so styles are inline.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from teachreg.markup import escape

_STACK = '<span style="display:inline-block;vertical-align:middle;text-align:center{}">{}</span>'
_LIMIT = '<span style="display:block;font-size:65%">{}</span>'


@dataclass(frozen=True)
class Ink:
    text: str
    html: str

    def __add__(self, other: "Ink | str") -> "Ink":
        return joined("", [self, other])

    def __radd__(self, other: str) -> "Ink":
        return joined("", [other, self])


def plain(text: "Ink | str") -> Ink:
    return text if isinstance(text, Ink) else Ink(text, escape(text))


def joined(between: Ink | str, parts: Iterable[Ink | str]) -> Ink:
    gap, inks = plain(between), [plain(part) for part in parts]
    return Ink(gap.text.join(ink.text for ink in inks), gap.html.join(ink.html for ink in inks))


def sign(text: str) -> Ink:
    """An operator at which a line never breaks."""
    return Ink(f" {text} ", f"\u00a0{escape(text)}\u00a0")


def fraction(top: Ink, bottom: Ink, text: str) -> Ink:
    above = f'<span style="display:block;border-bottom:1px solid;padding:2px 4px">{top.html}</span>'
    below = f'<span style="display:block;padding:2px 4px">{bottom.html}</span>'
    return Ink(text, _STACK.format("", above + below))


def root(inner: Ink) -> Ink:
    tall = "display:block" in inner.html
    radical = '<span style="font-size:220%;vertical-align:middle">√</span>' if tall else "√"
    roof = "display:inline-block;border-top:1px solid;padding:0 2px;line-height:1.15"
    return Ink(f"√({inner.text})", f'{radical}<span style="{roof}">{inner.html}</span>')


def sigma(lower: Ink, upper: Ink) -> Ink:
    letter = '<span style="display:block;font-size:170%">Σ</span>'
    stack = _LIMIT.format(upper.html) + letter + _LIMIT.format(lower.html)
    return Ink(f"Σ[{lower.text}..{upper.text}] ", _STACK.format(";line-height:1", stack) + "\u2009")


def remark(text: Ink | str) -> Ink:
    """Words among the mathematics."""
    ink = plain(text)
    return Ink(ink.text, f'<span style="font-family:sans-serif;font-size:78%">{ink.html}</span>')
