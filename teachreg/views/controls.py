"""A figure's sliders, menus and buttons: what the browser is sent, and what each one does."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from teachreg.scenes.kit import Figure
from teachreg.scenes.kit.figure import Control
from teachreg.scenes.kit.scales import format_number, places_for


class BoundControl(NamedTuple):
    """One control. `for_browser` describes it, and `state_at` maps a position to the next state."""

    for_browser: dict[str, Any]
    state_at: Callable[[int], Figure]


def controls_of(state: Figure, start: Figure) -> Iterator[BoundControl]:
    """List a figure's controls: its settings, its buttons, its presets, and Reset."""
    for name, control in state.controls().items():
        yield _setting(state, name, control)
    for label, action in state.buttons().items():
        yield _button(label, action, state)
    if presets := list(state.presets):
        states = [state, *(start.but(**state.presets[name]) for name in presets)]
        # Any other change leaves the preset, so that it can be chosen again.
        at = next((at for at in range(1, len(states)) if states[at] == state), 0)
        for_browser = {"kind": "menu", "label": "Preset", "at": at, "options": ["…", *presets]}
        yield BoundControl(for_browser, states.__getitem__)
    yield _button("Reset", lambda _: start, state)


def _button(label: str, action: Callable[[Any], Figure], state: Figure) -> BoundControl:
    return BoundControl({"kind": "button", "label": label}, lambda _: action(state))


def _setting(state: Figure, name: str, control: Control) -> BoundControl:
    stops = control.stops
    at = stops.index(control.position(getattr(state, name)))
    for_browser: dict[str, Any] = {"kind": control.kind, "label": control.label, "at": at}
    if control.kind == "choice" and isinstance(stops[0], str):
        for_browser |= {"kind": "menu", "options": list(stops)}
    elif control.kind in ("choice", "slider"):
        room = max(len(slider_text(control, end)) for end in (stops[0], stops[-1]))
        for_browser |= {"kind": "slider", "last": len(stops) - 1, "room": room}
        for_browser |= {"reading": slider_text(control, stops[at])}
    return BoundControl(for_browser, lambda to: state.chosen(name, stops[to]))


def slider_text(control: Control, stop: float) -> str:
    """Format a slider's value, with enough digits to tell one stop from the next."""
    if control.kind == "choice" or (isinstance(stop, int) and abs(stop) < 1e6):
        return str(stop).replace("-", "−")
    digits = len(Decimal(str(control.step)).normalize().as_tuple().digits)
    return format_number(stop, places_for(control.step, digits))
