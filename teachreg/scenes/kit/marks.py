"""What can be drawn in a panel, in the data's own units.

A `role` is a key of the palette. A `label` goes in the legend. With `cases`, item i belongs to
case i + 1 and lights up with it. With `every`, only one shape in so many is drawn.
In any text, `S_{xy}` is S with a subscript.
"""

from dataclasses import dataclass
from typing import Any

Values = Any  # A number, or a sequence of them.


@dataclass(frozen=True, kw_only=True)
class Mark:
    role: str = "ink"
    label: str = ""
    opacity: float = 1.0
    width: float = 2.0
    dashed: bool = False
    cases: bool = False
    every: int = 1


@dataclass(frozen=True)
class Points(Mark):
    """With a name in `drag`, each point can be moved."""

    x: Values
    y: Values
    size: float = 4.5
    shape: str = "circle"
    hollow: bool = False
    drag: str = ""
    step: tuple[float, float] | None = None


@dataclass(frozen=True)
class Lines(Mark):
    """Straight lines from edge to edge, with intercepts `a` and slopes `b`."""

    a: Values
    b: Values


@dataclass(frozen=True)
class VerticalLines(Mark):
    """Vertical lines from bottom to top."""

    x: Values


@dataclass(frozen=True)
class Curve(Mark):
    x: Values
    y: Values


@dataclass(frozen=True)
class Segments(Mark):
    x0: Values
    y0: Values
    x1: Values
    y1: Values


@dataclass(frozen=True)
class Area(Mark):
    """A filled outline."""

    x: Values
    y: Values
    fill: float = 0.18


@dataclass(frozen=True)
class Rectangles(Mark):
    x0: Values
    y0: Values
    x1: Values
    y1: Values
    fill: float = 0.18


@dataclass(frozen=True)
class Squares(Mark):
    """Squares on the vertical gaps from `y0` to `y1`: square on the screen, whatever the units."""

    x: Values
    y0: Values
    y1: Values
    fill: float = 0.16


@dataclass(frozen=True)
class Label(Mark):
    """`nudge` is in pixels, to the right and up."""

    x: float
    y: float
    text: str
    anchor: str = "start"
    nudge: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Handle(Mark):
    """Something to drag. `about` is read aloud, `moves` is "x", "y" or "xy"."""

    name: str
    x: float
    y: float
    about: str
    moves: str = "xy"
    step: tuple[float, float] | None = None
