"""Work out how tall a figure's panels can be, to fit a phone's screen with its controls."""

from collections.abc import Iterable, Mapping
from typing import Any

from teachreg.scenes.kit import Figure
from teachreg.views.canvas import BOLDER, NARROW, text_width
from teachreg.views.controls import controls_of
from teachreg.views.layout import height_around_panels

# A screen of 390 by 844 pixels, less the website's bar at the top and a margin.
SCREEN = 780
# The website lets a figure into its margins, and the canvas is scaled to this width.
ROOM = 386
# Kept spare, for a further line of the legend, a sum or the message.
_SPARE = 30
# The sizes that figure.css gives to the controls.
_BAR_WIDTH, _BAR_PADDING, _ROW, _ROW_GAP, _GAP, _SLIDER = ROOM - 20, 16, 27, 6, 12, 126


def panel_room(start: Figure) -> float:
    """Return the height that is left for the panels.

    It is found once, from the start, so that no drag can change the size of what is being dragged.
    """
    # With everything switched on, there is most around the panels.
    switches = [n for n, each in start.controls().items() if each.kind in ("toggle", "reveal")]
    around = height_around_panels(start.but(**dict.fromkeys(switches, True)).scene(), NARROW)
    bar = controls_height(each.for_browser for each in controls_of(start, start))
    return (SCREEN - bar) * NARROW / ROOM - around - _SPARE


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
            return label + _SLIDER + 12 + 9 * (control["room"] + 1)
        case "menu":
            return label + 56 + max(map(text_width, control["options"]))
        case "reveal":
            return BOLDER * label + 24
    return label + 24
