"""Work out how tall a figure's panels can be, to fit a phone's screen with its controls."""

from collections.abc import Iterable, Mapping
from typing import Any

from teachreg.scenes.kit import Figure
from teachreg.views.canvas import NARROW, text_width
from teachreg.views.controls import controls_of
from teachreg.views.layout import height_around_panels

# A screen of 390 by 844 pixels, less the website's bar at the top.
SCREEN = 780
# The sizes that figure.css gives to the controls.
_BAR_WIDTH, _BAR_PADDING, _ROW, _ROW_GAP, _GAP, _SLIDER = 366, 15, 26, 6, 18, 126


def panel_room(start: Figure) -> float:
    """Return the height that is left for the panels.

    It is found once, from the start, so that no drag can change the size of what is being dragged.
    """
    state = start.but(revealed=True) if "revealed" in start.settings() else start
    controls = [each.for_browser for each in controls_of(state, start)]
    return SCREEN - controls_height(controls) - height_around_panels(state.scene(), NARROW)


def controls_height(controls: Iterable[Mapping[str, Any]]) -> float:
    """Estimate the height of the bar of controls, which wrap as words do."""
    rows, left = 0, 0.0
    for width in map(_width, controls):
        if width > left:
            rows, left = rows + 1, _BAR_WIDTH
        left -= width + _GAP
    return _BAR_PADDING + rows * (_ROW + _ROW_GAP) - _ROW_GAP


def _width(control: Mapping[str, Any]) -> float:
    label = text_width(control["label"])
    match control["kind"]:
        case "slider":
            return label + _SLIDER + 12 + 8 * (control["room"] + 1)
        case "menu":
            return label + 46 + max(map(text_width, control["options"]))
    return label + 22
