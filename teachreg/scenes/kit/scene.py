"""A figure as data: panels of marks, what stands beside them, and what it all says."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from teachreg.scenes.kit.marks import Mark

SUBSCRIPT = re.compile(r"_\{(.*?)\}")
_ZERO_WIDTH_SPACE = "\u200b"


def literal(text: object) -> str:
    """Escape a user's text, so that _{ in it starts no subscript."""
    return str(text).replace("_{", f"_{_ZERO_WIDTH_SPACE}{{")


@dataclass(frozen=True)
class Axis:
    """An axis with a fixed range, so that it holds still while the data move."""

    label: str
    low: float
    high: float
    ticks: Mapping[float, str] | None = None

    @property
    def span(self) -> float:
        return self.high - self.low


@dataclass(frozen=True)
class Panel:
    """One plot: two axes and the marks on them.

    `share` is its part of the width. `square` makes the plotting area square.
    """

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
class SceneTable:
    """A table beside the panels.

    The first row is the heading. With `cases`, the rest are cases, from number `first` on.
    """

    rows: Sequence[Sequence[str]]
    cases: bool = False
    footer: Sequence[str] = ()
    lit_cell: tuple[int, int] | None = None
    first: int = 1


@dataclass(frozen=True)
class Terms:
    """A sum written out under the panels. The terms are those of cases, from `first` on."""

    before: str
    terms: Sequence[str]
    after: str
    first: int = 1


@dataclass(frozen=True)
class Scene:
    """Everything that a figure shows in one state.

    `message` is shown in the figure. `description` says what a sighted student would see.

    `notes`, such as which rows were left out, go in small print underneath.
    """

    panels: Sequence[Panel]
    description: str
    message: str = ""
    side: Sequence[Readout | SceneTable] = ()
    side_width: float = 210
    terms: Terms | None = None
    case: int = 0
    rows: int = 1
    height: float = 420
    notes: Sequence[str] = ()

    @property
    def spoken(self) -> str:
        """The description and the notes, as plain text."""
        text = " ".join([self.description, *self.notes])
        return SUBSCRIPT.sub(r"_\1", text).replace(_ZERO_WIDTH_SPACE, "")
