"""The widgets that show any scene, and any form, in the browser."""

from pathlib import Path

import anywidget
import traitlets

from teachreg.present.palette import DARK, LIGHT

_HERE = Path(__file__).parent
_CELL = (_HERE / "cell.js").read_text(encoding="utf-8")
MEND_CONTROLS = _CELL + (_HERE / "controls.js").read_text(encoding="utf-8")


def _colours(selector: str, palette: dict[str, str]) -> str:
    variables = " ".join(f"--{role}: {colour};" for role, colour in palette.items())
    return f"{selector} {{ {variables} }}\n"


def _styles(block: str, file: str) -> str:
    dark = f'body[data-jp-theme-light="false"] {block}'
    return _colours(block, LIGHT) + _colours(dark, DARK) + (_HERE / file).read_text("utf-8")


class View(anywidget.AnyWidget):
    _esm = MEND_CONTROLS + (_HERE / "view.js").read_text(encoding="utf-8")
    _css = _styles(".teachreg-figure", "view.css")
    frame = traitlets.Dict().tag(sync=True)


class FormView(anywidget.AnyWidget):
    _esm = _CELL + (_HERE / "form.js").read_text(encoding="utf-8")
    _css = _styles(".teachreg-form", "form.css")
    frame = traitlets.Dict().tag(sync=True)
