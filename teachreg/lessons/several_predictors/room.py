"""Three axes, seen from any side and flattened into the marks of one panel."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from teachreg.scenes.kit import Area, Axis, Label, Mark, Panel, Segments
from teachreg.scenes.kit.pieces import axis_without_ticks

# The floor runs from -1 to 1 each way, and the walls this far above and below the middle.
_HALF_HEIGHT = 0.85
# An axis that is foreshortened to less than this has no room for words.
_SHORTEST = 1.1
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def _scaled(values: Any, axis: Axis) -> Any:
    return 2 * (np.asarray(values) - axis.low) / axis.span - 1


@dataclass(frozen=True)
class Room:
    """Two predictors along the floor and the outcome up the wall. Each axis needs its `ticks`.

    With `turn` and `look_down` both 0 degrees, this is the scatterplot of y against x₁. There is no
    perspective, so upright lines stay upright and parallel ones parallel.
    """

    x_1: Axis
    x_2: Axis
    y: Axis
    turn: float
    look_down: float

    def seen(self, x_1: Any, x_2: Any, y: Any) -> tuple[Any, Any]:
        """Where these points fall on the panel."""
        return self._flat(_scaled(x_1, self.x_1), _scaled(x_2, self.x_2), _scaled(y, self.y))

    def corners(self) -> tuple[np.ndarray, np.ndarray]:
        """x₁ and x₂, going round the floor."""
        u, v = (_CORNERS.T + 1) / 2
        return self.x_1.low + u * self.x_1.span, self.x_2.low + v * self.x_2.span

    def panel(self, marks: list[Mark], share: float) -> Panel:
        floor = Area(
            *self._flat(_CORNERS[:, 0], _CORNERS[:, 1], -1), role="muted", fill=0.08, width=1
        )
        words = [*self._floor_scale(0), *self._floor_scale(1), *self._wall_scale()]
        across, up = axis_without_ticks("", -2.05, 1.95), axis_without_ticks("", -1.9, 1.7)
        return Panel(across, up, [floor, *marks, *words], share=share)

    def _depth(self, u: Any, v: Any) -> Any:
        turn = math.radians(self.turn)
        return v * math.cos(turn) - u * math.sin(turn)

    def _flat(self, u: Any, v: Any, w: Any = 0) -> tuple[Any, Any]:
        turn, down = math.radians(self.turn), math.radians(self.look_down)
        across = u * math.cos(turn) + v * math.sin(turn)
        wall, floor = _HALF_HEIGHT * math.cos(down), math.sin(down)
        # Stretched so that the room fills the panel's height, from whatever height it is seen.
        stretch = 1.5 / (wall + math.sqrt(2) * floor)
        return across, stretch * (wall * w + floor * self._depth(u, v))

    def _floor_scale(self, which: int) -> list[Mark]:
        """Numbers and a name, outside the nearer of the two edges that run along this predictor."""
        axis, (along, out) = (self.x_1, self.x_2)[which], np.roll(np.eye(2), which, axis=0)
        out = -out if self._depth(*out) > 0 else out
        run = np.array(self._flat(*along))
        if 2 * np.hypot(*run) < _SHORTEST:
            return []
        away = np.array([run[1], -run[0]]) / np.hypot(*run)
        is_upright = abs(away[1]) < 1e-6
        away *= np.sign(away[0] * self._flat(*out)[0] if is_upright else -away[1])
        anchor = "middle" if abs(away[0]) < 0.2 else "start" if away[0] > 0 else "end"

        def beside(place: float, text: str, gap: float, role: str) -> Label:
            u, v = out + place * along
            x, y = self._flat(u, v, -1)
            return Label(x, y, text, anchor, (gap * away[0], gap * away[1]), role=role)

        ticks = (axis.ticks or {}).items()
        numbers = [beside(_scaled(at, axis), text, 12, "muted") for at, text in ticks]
        return [*numbers, beside(0, axis.label, 32, "ink")]

    def _wall_scale(self) -> list[Mark]:
        """A post on the corner that is furthest to the left."""
        u, v = min(_CORNERS.tolist(), key=lambda at: round(self._flat(*at)[0], 6))
        (x, bottom), (_, top) = self._flat(u, v, -1), self._flat(u, v, 1)
        if top - bottom < _SHORTEST:
            return []
        numbers = [
            Label(*self._flat(u, v, _scaled(at, self.y)), text, "end", (-6, 0), role="muted")
            for at, text in (self.y.ticks or {}).items()
        ]
        name = Label(x, top, self.y.label, "end", (-6, 8))
        return [Segments(x, bottom, x, top, role="muted", width=1), *numbers, name]
