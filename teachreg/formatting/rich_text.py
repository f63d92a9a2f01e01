"""`RichText`: the same content as plain text and as HTML, with users' words escaped."""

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
    """Make rich text from a string, escaping it for HTML."""
    return text if isinstance(text, RichText) else RichText(text, escape(text))


def italic(text: str) -> RichText:
    return RichText(text, f"<i>{escape(text)}</i>")


def styled(rich_text: RichText, style: str) -> RichText:
    return RichText(rich_text.text, f'<span style="{style}">{rich_text.html}</span>')


def unstyled(text: str) -> RichText:
    """Make text that is seen only in plain text, and in HTML whose styles have been stripped."""
    return styled(plain(text), "display:none")


def joined(between: RichText | str, parts: Iterable[RichText | str]) -> RichText:
    gap, texts = plain(between), [plain(part) for part in parts]
    return RichText(
        gap.text.join(rich_text.text for rich_text in texts),
        gap.html.join(rich_text.html for rich_text in texts),
    )


def escape(text: object) -> str:
    """Escape text so that HTML and MathJax show it as typed."""
    return without_mathematics(html.escape(str(text)))


def without_mathematics(markup: str) -> str:
    """Wrap each $ and backslash in a span. MathJax looks for no mathematics across elements."""
    return markup.replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def attribute(text: object) -> str:
    """Escape text for a title or an attribute, where elements cannot go."""
    # As an entity, a backslash starts no mathematics when a page is typeset.
    return html.escape(str(text)).replace("\\", "&#92;")


def image(png: bytes, description: object) -> str:
    """Embed a PNG in an <img>. JupyterLab gives a bare PNG output no alternative text."""
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<img src="{source}" alt="{attribute(description)}" style="max-width:100%">'
