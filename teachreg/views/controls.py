"""What stands under a figure, as data for the browser, with what each control does."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from teachreg.scenes.kit import Figure
from teachreg.scenes.kit.figure import Control
from teachreg.scenes.kit.scales import places_for, written


class Input(NamedTuple):
    """`moved` takes the place that it was moved to, counted from 0, and gives the next state."""

    shown: dict[str, Any]
    moved: Callable[[int], Figure]


def inputs_of(state: Figure, start: Figure) -> Iterator[Input]:
    for name, control in state.controls().items():
        yield _setting(state, name, control)
    for label, action in state.buttons().items():
        yield _button(label, action, state)
    if presets := list(state.presets):
        states = [state, *(start.but(**state.presets[name]) for name in presets)]
        # Any other change leaves the preset, so that it can be chosen again.
        at = next((at for at in range(1, len(states)) if states[at] == state), 0)
        shown = {"kind": "menu", "label": "Preset", "at": at, "options": ["…", *presets]}
        yield Input(shown, states.__getitem__)
    yield _button("Reset", lambda _: start, state)


def _button(label: str, action: Callable[[Any], Figure], state: Figure) -> Input:
    return Input({"kind": "button", "label": label}, lambda _: action(state))


def _setting(state: Figure, name: str, control: Control) -> Input:
    stops = control.stops
    at = stops.index(control.position(getattr(state, name)))
    shown: dict[str, Any] = {"kind": control.kind, "label": control.label, "at": at}
    if control.kind == "choice" and isinstance(stops[0], str):
        shown |= {"kind": "menu", "options": list(stops)}
    elif control.kind in ("choice", "slider"):
        room = max(len(reading(control, end)) for end in (stops[0], stops[-1]))
        shown |= {"kind": "slider", "last": len(stops) - 1, "room": room}
        shown |= {"reading": reading(control, stops[at])}
    return Input(shown, lambda to: state.chosen(name, stops[to]))


def reading(control: Control, stop: float) -> str:
    """A slider's value, with the digits that tell one stop from the next."""
    if control.kind == "choice" or (isinstance(stop, int) and abs(stop) < 1e6):
        return str(stop).replace("-", "−")
    digits = len(Decimal(str(control.step)).normalize().as_tuple().digits)
    return written(stop, places_for(control.step, digits))
