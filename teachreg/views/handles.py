"""Where a handle is, and where a drag or an arrow key takes it."""

from typing import Any

import numpy as np

from teachreg.scenes.kit import Axis
from teachreg.scenes.kit.scales import on_step, places_for, round_step, short
from teachreg.views.canvas import Dots, PlacedHandle

_DRAG_STEPS, _KEY_STEPS = 1000, 60


def on_canvas(grip: PlacedHandle) -> tuple[float, float]:
    """Kept inside its panel, so that it can always be reached."""
    left, top, right, bottom = grip.frame.box
    across, down = float(grip.frame.across(grip.at[0])), float(grip.frame.down(grip.at[1]))
    return min(max(across, left), right), min(max(down, top), bottom)


def knob(grip: PlacedHandle) -> list[Dots]:
    """How it looks in a still picture."""
    centre = np.array([on_canvas(grip)])
    outer, inner = (10, 5) if grip.is_point else (12, 8)
    return [Dots(centre, outer, grip.role, opacity=0.22), Dots(centre, inner, grip.role)]


def for_browser(grip: PlacedHandle) -> dict[str, Any]:
    where = ", ".join(
        short(value, places_for(axis.span, 4))
        for name, value, axis in zip("xy", grip.at, _axes(grip))
        if name in grip.moves
    )
    return {
        "id": f"{grip.name}-{grip.index}",
        "at": on_canvas(grip),
        "box": grip.frame.box,
        "moves": grip.moves,
        "role": grip.role,
        "isPoint": grip.is_point,
        "label": f"{grip.about}, at {where}. Move it with the arrow keys.",
    }


def dragged_to(grip: PlacedHandle, across: float, down: float) -> tuple[float, float]:
    return _settled(grip, grip.frame.data_at(across, down))


def nudged(grip: PlacedHandle, right: int, up: int) -> tuple[float, float]:
    steps = _steps(grip, _KEY_STEPS)
    return _settled(grip, (grip.at[0] + right * steps[0], grip.at[1] + up * steps[1]))


def _axes(grip: PlacedHandle) -> tuple[Axis, Axis]:
    return grip.frame.panel.x, grip.frame.panel.y


def _steps(grip: PlacedHandle, parts: int) -> list[float]:
    return list(grip.step or (round_step(axis.span, parts) for axis in _axes(grip)))


def _settled(grip: PlacedHandle, to: tuple[float, float]) -> tuple[float, float]:
    """Inside the panel, on round numbers, and only along the way that it may move."""
    x, y = (
        min(max(on_step(new, step), axis.low), axis.high)
        if name in grip.moves and new != old
        else old
        for name, old, new, step, axis in zip(
            "xy", grip.at, to, _steps(grip, _DRAG_STEPS), _axes(grip)
        )
    )
    return x, y
