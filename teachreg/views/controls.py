"""An ipywidget for each control that a figure declares."""

from decimal import Decimal
from typing import Any

import ipywidgets

from teachreg.scenes.kit.figure import Control
from teachreg.scenes.kit.scales import places_for, written
from teachreg.views.canvas import text_width

_FITTED = {"width": "auto"}


def _sliding(named: dict[str, Any], readout: float = 0) -> dict[str, Any]:
    width = 138 + text_width(named["description"], 13) + max(readout, 54)
    return {**named, "layout": {"width": f"{width:.0f}px"}}


def widget_for(control: Control, value: Any) -> Any:
    named = {"description": control.label, "value": control.position(value)}
    match control.kind, control.options[0]:
        case "slider", _:
            low, high = control.options
            if all(isinstance(n, int) and abs(n) < 1e6 for n in (low, high, control.step)):
                return ipywidgets.IntSlider(min=low, max=high, step=control.step, **_sliding(named))
            # A FloatSlider sends each value back with rounding dust, which undoes any later move.
            digits = len(Decimal(str(control.step)).normalize().as_tuple().digits)
            stops = [
                (written(stop, places_for(control.step, digits)), stop) for stop in control.stops
            ]
            longest = max(text_width(label, 13) for label, _ in stops)
            return ipywidgets.SelectionSlider(options=stops, **_sliding(named, longest))
        case "choice", str():
            return ipywidgets.Dropdown(options=control.options, layout=_FITTED, **named)
        case "choice", _:
            return ipywidgets.SelectionSlider(options=control.options, **_sliding(named))
        case "toggle", _:
            return ipywidgets.Checkbox(indent=False, layout=_FITTED, **named)
    return ipywidgets.ToggleButton(layout={"width": "90px"}, **named)


def under(view: Any, inputs: list[Any]) -> Any:
    """The view, with a bar of controls below it."""
    bar = ipywidgets.Box(inputs).add_class("teachreg-controls")
    return ipywidgets.VBox([view, bar]).add_class("teachreg")


def button_for(label: str) -> Any:
    return ipywidgets.Button(description=label, layout=_FITTED)


def menu_of(presets: list[str], chosen: str | None) -> Any:
    options = [("…", ""), *((name, name) for name in presets)]
    return ipywidgets.Dropdown(
        description="Preset", options=options, value=chosen or "", layout=_FITTED
    )
