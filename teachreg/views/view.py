"""The widget that shows any scene in the browser."""

from pathlib import Path

import anywidget
import traitlets

from teachreg.present.palette import DARK, LIGHT

_HERE = Path(__file__).parent
MEND_CONTROLS = (_HERE / "controls.js").read_text(encoding="utf-8")


def _colours(selector: str, palette: dict[str, str]) -> str:
    variables = " ".join(f"--{role}: {colour};" for role, colour in palette.items())
    return f"{selector} {{ {variables} }}\n"


class View(anywidget.AnyWidget):
    _esm = MEND_CONTROLS + (_HERE / "view.js").read_text(encoding="utf-8")
    _css = (
        _colours(".teachreg-figure", LIGHT)
        + _colours('body[data-jp-theme-light="false"] .teachreg-figure', DARK)
        + (_HERE / "view.css").read_text(encoding="utf-8")
    )
    frame = traitlets.Dict().tag(sync=True)
