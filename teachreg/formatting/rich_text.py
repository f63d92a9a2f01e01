"""Text set twice at once: plain, and as HTML in which users' words stay words."""

import base64
import html
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class RichText:
    text: str
    html: str

    def __add__(self, other: "RichText | str") -> "RichText":
        return joined("", [self, other])

    def __radd__(self, other: str) -> "RichText":
        return joined("", [other, self])

    def __str__(self) -> str:
        return self.text

    def __html__(self) -> str:
        return self.html


def plain(text: RichText | str) -> RichText:
    return text if isinstance(text, RichText) else RichText(text, escape(text))


def italic(text: str) -> RichText:
    return RichText(text, f"<i>{escape(text)}</i>")


def styled(rich_text: RichText, style: str) -> RichText:
    return RichText(rich_text.text, f'<span style="{style}">{rich_text.html}</span>')


def unstyled(text: str) -> RichText:
    """Seen only in plain text, and where styles have been stripped."""
    return styled(plain(text), "display:none")


def joined(between: RichText | str, parts: Iterable[RichText | str]) -> RichText:
    gap, inks = plain(between), [plain(part) for part in parts]
    return RichText(
        gap.text.join(rich_text.text for rich_text in inks),
        gap.html.join(rich_text.html for rich_text in inks),
    )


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
