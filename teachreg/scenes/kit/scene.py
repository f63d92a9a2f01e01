"""A figure as data: panels of marks, what stands beside them, and what it all says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from teachreg.scenes.kit.marks import Mark


@dataclass(frozen=True)
class Axis:
    """The range is fixed by the scene, so that axes hold still while the data move."""

    label: str
    low: float
    high: float
    ticks: Mapping[float, str] | None = None


@dataclass(frozen=True)
class Panel:
    """`share` is its part of the width. `square` makes the plotting area square."""

    x: Axis
    y: Axis
    marks: Sequence[Mark]
    title: str = ""
    share: float = 1.0
    square: bool = False


@dataclass(frozen=True)
class Readout:
    """A number beside the panels. With `fill`, from 0 to 1, it is also a bar with a `tick`."""

    label: str
    value: str
    role: str = "ink"
    fill: float | None = None
    tick: float | None = None


@dataclass(frozen=True)
class Table:
    """The first row is the heading. With `cases`, row i lights with case i."""

    rows: Sequence[Sequence[str]]
    cases: bool = False
    footer: Sequence[str] = ()
    lit_cell: tuple[int, int] | None = None


@dataclass(frozen=True)
class Terms:
    """A sum written out under the panels. Term i lights with case i."""

    before: str
    terms: Sequence[str]
    after: str


@dataclass(frozen=True)
class Scene:
    """`message` is shown in the figure. `description` says what a sighted student would see."""

    panels: Sequence[Panel]
    description: str
    message: str = ""
    side: Sequence[Readout | Table] = ()
    side_width: float = 210
    terms: Terms | None = None
    case: int = 0
    rows: int = 1
    height: float = 420
