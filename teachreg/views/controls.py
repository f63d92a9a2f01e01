"""An ipywidget for each control that a figure declares."""

from typing import Any

import ipywidgets

from teachreg.scenes.kit.figure import Control
from teachreg.scenes.kit.pieces import fixed
from teachreg.views.canvas import text_width

_FITTED = {"width": "auto"}


def widget_for(control: Control, value: Any) -> Any:
    named = {"description": control.label, "value": control.position(value)}
    sliding = {**named, "layout": {"width": f"{192 + text_width(control.label, 13):.0f}px"}}
    match control.kind, control.options[0]:
        case "slider", _:
            low, high = control.options
            if all(isinstance(number, int) for number in (low, high, control.step)):
                return ipywidgets.IntSlider(min=low, max=high, step=control.step, **sliding)
            # A FloatSlider sends each value back with rounding dust, which undoes any later move.
            places = len(f"{control.step:g}".partition(".")[2])
            stops = [(fixed(stop, places), stop) for stop in control.stops]
            return ipywidgets.SelectionSlider(options=stops, **sliding)
        case "choice", str():
            return ipywidgets.Dropdown(options=control.options, layout=_FITTED, **named)
        case "choice", _:
            return ipywidgets.SelectionSlider(options=control.options, **sliding)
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
