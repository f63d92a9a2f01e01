"""Text set twice at once: plain, and as HTML in which users' words stay words."""

import base64
import html
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Ink:
    text: str
    html: str

    def __add__(self, other: "Ink | str") -> "Ink":
        return joined("", [self, other])

    def __radd__(self, other: str) -> "Ink":
        return joined("", [other, self])

    def __str__(self) -> str:
        return self.text

    def __html__(self) -> str:
        return self.html


def plain(text: Ink | str) -> Ink:
    return text if isinstance(text, Ink) else Ink(text, escape(text))


def italic(text: str) -> Ink:
    return Ink(text, f"<i>{escape(text)}</i>")


def styled(ink: Ink, style: str) -> Ink:
    return Ink(ink.text, f'<span style="{style}">{ink.html}</span>')


def unstyled(text: str) -> Ink:
    """Seen only in plain text, and where styles have been stripped."""
    return styled(plain(text), "display:none")


def joined(between: Ink | str, parts: Iterable[Ink | str]) -> Ink:
    gap, inks = plain(between), [plain(part) for part in parts]
    return Ink(gap.text.join(ink.text for ink in inks), gap.html.join(ink.html for ink in inks))


def escape(text: object) -> str:
    """HTML that shows `text` as typed."""
    return without_mathematics(html.escape(str(text)))


def without_mathematics(markup: str) -> str:
    """MathJax does not look for mathematics across elements, so each $ and \\ gets its own."""
    return markup.replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def attribute(text: object) -> str:
    """Text for a title or an attribute, where elements cannot go."""
    # As an entity, a backslash starts no mathematics when a page is typeset.
    return html.escape(str(text)).replace("\\", "&#92;")


def image(png: bytes, description: object) -> str:
    """A picture inside the page. JupyterLab gives a bare PNG output no alternative text."""
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<img src="{source}" alt="{attribute(description)}" style="max-width:100%">'
