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
    """The base class of everything drawn in a panel, with the style that they share."""

    role: str = "ink"
    label: str = ""
    opacity: float = 1.0
    width: float = 2.0
    dashed: bool = False
    cases: bool = False
    every: int = 1


@dataclass(frozen=True)
class Points(Mark):
    """Points at (x, y). With a name in `drag`, each can be moved."""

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
    """A line that joins the points (x, y) in order."""

    x: Values
    y: Values


@dataclass(frozen=True)
class Segments(Mark):
    """Straight segments from (x0, y0) to (x1, y1)."""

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
    """Rectangles with opposite corners at (x0, y0) and (x1, y1)."""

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
    """Text at (x, y). `nudge` moves it by so many pixels, to the right and up."""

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
