"""Where a handle is, and where a drag or an arrow key takes it."""

from typing import Any

import numpy as np

from teachreg.scenes.kit import Axis
from teachreg.scenes.kit.scales import places_for, round_step, round_to_step, short
from teachreg.views.canvas import Dots, PlacedHandle

_DRAG_STEPS, _KEY_STEPS = 1000, 60


def on_canvas(handle: PlacedHandle) -> tuple[float, float]:
    """Return a handle's pixel position, clamped to its panel so that it can be reached."""
    left, top, right, bottom = handle.area.box
    across, down = (
        float(handle.area.x_pixel(handle.at[0])),
        float(handle.area.y_pixel(handle.at[1])),
    )
    return min(max(across, left), right), min(max(down, top), bottom)


def handle_dots(handle: PlacedHandle) -> list[Dots]:
    """Draw a handle as two dots, for a still picture."""
    centre = np.array([on_canvas(handle)])
    outer, inner = (10, 5) if handle.is_point else (12, 8)
    return [Dots(centre, outer, handle.role, opacity=0.22), Dots(centre, inner, handle.role)]


def for_browser(handle: PlacedHandle) -> dict[str, Any]:
    """Describe a handle for figure.js."""
    where = ", ".join(
        short(value, places_for(axis.span, 4))
        for name, value, axis in zip("xy", handle.at, _axes(handle))
        if name in handle.moves
    )
    return {
        "id": f"{handle.name}-{handle.index}",
        "at": on_canvas(handle),
        "box": handle.area.box,
        "moves": handle.moves,
        "role": handle.role,
        "isPoint": handle.is_point,
        "label": f"{handle.about}, at {where}. Move it with the arrow keys.",
    }


def dragged_to(handle: PlacedHandle, across: float, down: float) -> tuple[float, float]:
    """Convert a drag to this pixel into the handle's new x and y."""
    return _snapped(handle, handle.area.data_at(across, down))


def nudged(handle: PlacedHandle, right: int, up: int) -> tuple[float, float]:
    """Convert presses of the arrow keys into the handle's new x and y."""
    steps = _steps(handle, _KEY_STEPS)
    return _snapped(handle, (handle.at[0] + right * steps[0], handle.at[1] + up * steps[1]))


def _axes(handle: PlacedHandle) -> tuple[Axis, Axis]:
    return handle.area.panel.x, handle.area.panel.y


def _steps(handle: PlacedHandle, parts: int) -> list[float]:
    return list(handle.step or (round_step(axis.span, parts) for axis in _axes(handle)))


def _snapped(handle: PlacedHandle, to: tuple[float, float]) -> tuple[float, float]:
    """Round a position, clamp it to the panel, and keep only the axes that the handle moves on."""
    x, y = (
        min(max(round_to_step(new, step), axis.low), axis.high)
        if name in handle.moves and new != old
        else old
        for name, old, new, step, axis in zip(
            "xy", handle.at, to, _steps(handle, _DRAG_STEPS), _axes(handle)
        )
    )
    return x, y
