"""Turn a document's parts, among them scenes, into a Word file, HTML, or a form's download.

Word needs each picture as a PNG. In plain Python, Matplotlib draws it. A form sends the picture as
SVG, and download.js draws it, because the website's Python cannot.
"""

import base64
import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from teachreg.formatting.palette import LIGHT
from teachreg.formatting.rich_text import RichText, attribute
from teachreg.formatting.word_document import Picture, WordPart, printable, word_document
from teachreg.scenes.kit import Scene
from teachreg.views.canvas import LEAST_ROOM, NARROW, WIDTH, Canvas
from teachreg.views.layout import page_layout
from teachreg.views.svg import markup

DocumentPart = WordPart | Scene

_STYLE = (
    f"svg{{{';'.join(f'--{role}:{colour}' for role, colour in LIGHT.items())};"
    "font-family:Arial,'Liberation Sans',sans-serif}text{white-space:pre}"
    ".haloed{paint-order:stroke;stroke:var(--page);stroke-width:4px;stroke-linejoin:round}"
    ".target{fill:none}"
)
# Drawn this wide, one panel's lettering is about the size of the text on an A4 page.
_ONE_PANEL_WIDTH = 660
_PNG_WIDTH = 1600


def download(name: str, content: str | bytes) -> dict[str, Any]:
    """Describe a file, for `Form.pressed` to return."""
    if isinstance(content, str):
        return {"name": name, "text": content}
    return {"name": name, "base64": base64.b64encode(content).decode()}


def word_download(name: str, parts: Sequence[DocumentPart]) -> dict[str, Any]:
    """Describe a Word file, for `Form.pressed` to return. The browser adds its pictures."""
    placed, canvases = _with_pictures(parts)
    pictures = {picture.path: _svg_address(canvas) for picture, canvas in canvases.items()}
    return download(name, word_document(placed)) | {"pictures": pictures, "width": _PNG_WIDTH}


def word_file(parts: Sequence[DocumentPart]) -> bytes:
    """Make a whole Word file. This needs Matplotlib."""
    placed, canvases = _with_pictures(parts)
    return word_document(
        [replace(p, png=_png(canvases[p])) if isinstance(p, Picture) else p for p in placed]
    )


def scene_image(scene: Scene) -> RichText:
    """Embed a scene in an <img>, which needs no style sheet. A phone gets the narrow layout."""
    canvas = _layout(scene)
    return RichText(
        scene.spoken,
        f'<picture><source media="(max-width: {LEAST_ROOM}px)" '
        f'srcset="{_svg_address(page_layout(scene, NARROW))}">'
        f'<img src="{_svg_address(canvas)}" alt="{attribute(scene.spoken)}" '
        'style="max-width:100%"></picture>',
    )


def _layout(scene: Scene) -> Canvas:
    is_plain = len(scene.panels) == 1 and not scene.side
    return page_layout(scene, _ONE_PANEL_WIDTH if is_plain else WIDTH)


def _with_pictures(parts: Sequence[DocumentPart]) -> tuple[list[WordPart], dict[Picture, Canvas]]:
    """Put an empty picture in each scene's place, and return what is to be drawn in each."""
    placed: list[WordPart] = []
    canvases: dict[Picture, Canvas] = {}
    for part in parts:
        if isinstance(part, Scene):
            canvas = _layout(part)
            part = Picture(
                f"figure{len(canvases) + 1}.png", part.spoken, canvas.height / canvas.width
            )
            canvases[part] = canvas
        placed.append(part)
    return placed, canvases


def _svg_address(canvas: Canvas) -> str:
    size = f'width="{canvas.width}" height="{canvas.height}"'
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {canvas.width} {canvas.height}"><style>{_STYLE}</style>'
        f'<rect {size} fill="{LIGHT["page"]}"/>{markup(canvas, with_handles=True)}</svg>'
    )
    return f"data:image/svg+xml;base64,{base64.b64encode(printable(svg).encode()).decode()}"


def _png(canvas: Canvas) -> bytes:
    from teachreg.views import still  # Only now is Matplotlib needed.

    content = io.BytesIO()
    dpi = still.DPI * _PNG_WIDTH / canvas.width
    still.figure_of(canvas).savefig(content, format="png", dpi=dpi)
    return content.getvalue()
