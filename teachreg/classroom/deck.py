"""The widget that turns a page of cells into slides."""

from pathlib import Path

import anywidget
import traitlets

_HERE = Path(__file__).parent


class Deck(anywidget.AnyWidget):
    """Each slide is a heading and the positions of its cells."""

    _esm = (_HERE / "deck.js").read_text(encoding="utf-8")
    _css = (_HERE / "deck.css").read_text(encoding="utf-8")
    slides = traitlets.List(traitlets.Dict()).tag(sync=True)
