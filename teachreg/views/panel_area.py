"""A panel's area on the canvas: its axes, and the conversion between data and pixels."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from teachreg.scenes.kit import Axis, Panel
from teachreg.scenes.kit.scales import (
    format_position,
    order_of_magnitude,
    round_step,
    round_to_step,
)
from teachreg.views.canvas import Box, Canvas, Text, text_width

_TICK = 12.5


@dataclass
class PanelArea:
    """`overhang` is about how far the labels may reach past each side of the box."""

    panel: Panel
    box: Box
    overhang: float = 16

    @classmethod
    def within(cls, panel: Panel, cell: Box) -> "PanelArea":
        """Fit a panel into a cell, leaving room for its title, labels and ticks."""
        left, top, right, bottom = cell
        top += 24 if panel.title else 6
        bottom -= (26 if panel.x.label else 6) + (0 if panel.x.ticks == {} else 16)
        labels = _ticks(panel.y, (bottom - top) / 42).values()
        left += (28 if panel.y.label else 8) + max(
            (text_width(t, _TICK) for t in labels), default=0
        )
        right -= 16
        if panel.square:
            side = min(right - left, bottom - top)
            left, top = (left + right - side) / 2, (top + bottom - side) / 2
            right, bottom = left + side, top + side
        return cls(panel, (left, top, right, bottom))

    def x_pixel(self, x: Any) -> Any:
        left, _, right, _ = self.box
        return left + (right - left) * _fraction_along(x, self.panel.x)

    def y_pixel(self, y: Any) -> Any:
        _, top, _, bottom = self.box
        return bottom + (top - bottom) * _fraction_along(y, self.panel.y)

    def data_at(self, across: float, down: float) -> tuple[float, float]:
        """Convert a pixel position to x and y."""
        left, top, right, bottom = self.box
        x, y = self.panel.x, self.panel.y
        return (
            x.low + (x.high - x.low) * (across - left) / (right - left),
            y.low + (y.high - y.low) * (bottom - down) / (bottom - top),
        )

    def draw_axes(self, canvas: Canvas) -> None:
        left, top, right, bottom = self.box
        x, y = self.panel.x, self.panel.y
        x_ticks, y_ticks = (
            _ticks(x, (right - left) / 58, right - left),
            _ticks(y, (bottom - top) / 42),
        )
        across, down = self.x_pixel(list(x_ticks)), self.y_pixel(list(y_ticks))
        canvas.rule(across, top, across, bottom, "grid")
        canvas.rule(left, down, right, down, "grid")
        canvas.box(self.box, "muted", None, width=1)
        first, last = left - 2 * self.overhang + 2, right + self.overhang + 2
        for at, text in zip(across, x_ticks.values()):
            tick_label = Text(at, bottom + 12, text, "middle", "muted", _TICK)
            if x.ticks:
                canvas.add(tick_label.fitted_to((right - left) / len(x.ticks)))
            elif first < at - (half := text_width(text, _TICK) / 2) and at + half < last:
                canvas.add(tick_label.shifted_between(1, canvas.width - 1))
        for at, text in zip(down, y_ticks.values()):
            canvas.add(Text(left - 5, at, text, "end", "muted", _TICK))
        middle = (left + right) / 2
        widest = max((text_width(text, _TICK) for text in y_ticks.values()), default=0)
        wide, tall = right - left + 2 * self.overhang, bottom - top + 1.5 * self.overhang
        halfway = (top + bottom) / 2
        names = [
            Text(middle, bottom + (31 if x_ticks else 15), x.label, "middle").fitted_to(wide),
            Text(left - widest - 17, halfway, y.label, "middle", upright=True).fitted_to(tall),
            Text(middle, top - 13, self.panel.title, "middle", bold=True).fitted_to(wide),
        ]
        canvas.items += names
        canvas.panels.append((self, names))


def _fraction_along(value: Any, axis: Axis) -> Any:
    # Far-off marks are clipped anyway, and huge coordinates break both renderers.
    share = (np.asarray(value, dtype=float) - axis.low) / (axis.high - axis.low)
    return np.minimum(np.maximum(share, -1000), 1000)


def _ticks(axis: Axis, most: float, width: float = math.inf) -> dict[float, str]:
    """Choose about `most` ticks, or fewer if their labels would not fit side by side."""
    if axis.ticks is not None:
        return dict(axis.ticks)
    step = round_step(axis.span, max(most, 4.5))
    while True:
        steps = range(math.ceil(axis.low / step - 1e-9), math.floor(axis.high / step + 1e-9) + 1)
        # Up to five zeros are written out.
        places = 0 if 1 <= step < 1e6 else -order_of_magnitude(step)
        ticks = {round_to_step(k * step, step): format_position(k * step, places) for k in steps}
        widest = max((text_width(text, _TICK) for text in ticks.values()), default=0)
        if len(ticks) < 2 or widest + 4 <= width * step / axis.span:
            return ticks
        step = round_step(1.5 * step, 1)
