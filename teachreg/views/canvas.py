"""The canvas: shapes and text at pixel positions, which SVG and Matplotlib both draw."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from teachreg.scenes.kit.scene import SUBSCRIPT

WIDTH, NARROW = 900, 380
# With less room than this, a wide figure's text would be too small to read.
LEAST_ROOM = 640
TEXT = 14.0
BOLDER = 1.2  # How much wider bold text can be.
_SMALLEST = 10.0

Box = tuple[float, float, float, float]  # Left, top, right, bottom.


@dataclass
class Shapes:
    """Outlines with one style. `outlines` is an array of shape (count, corners, 2)."""

    outlines: np.ndarray
    role: str
    width: float = 1
    fill: float | None = None
    opacity: float = 1
    dashed: bool = False
    clip: Box | None = None


@dataclass
class Dots:
    centres: np.ndarray
    radius: float
    role: str
    hollow: bool = False
    opacity: float = 1


@dataclass
class Text:
    """One line of text. `y` is the middle of the line.

    `haloed` text has an outline in the page's colour, so that it can be read on top of other marks.
    `upright` text is rotated to run upwards. `narrowed` is its horizontal scale, on a slide.
    """

    x: float
    y: float
    text: str
    anchor: str = "start"
    role: str = "ink"
    size: float = TEXT
    bold: bool = False
    upright: bool = False
    haloed: bool = False
    narrowed: float = 1

    @property
    def span(self) -> tuple[float, float]:
        """Estimate where horizontal text starts and ends."""
        width = text_width(self.text, self.size) * self.narrowed
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return left, left + width

    def shifted_between(self, left: float, right: float) -> "Text":
        """Shift the text sideways, if need be, so that it lies between two edges."""
        start, end = self.span
        return replace(self, x=self.x + max(left - start, min(right - end, 0)))

    def overlaps(self, other: "Text") -> bool:
        (start, end), (other_start, other_end) = self.span, other.span
        shared = min(end, other_end) - max(start, other_start)
        return shared > 0 and abs(self.y - other.y) < 0.8 * self.size

    def fitted_to(self, room: float) -> "Text":
        """Fit the text in this width, by shrinking it and then by cutting out its middle."""
        room /= BOLDER if self.bold else 1
        if (width := text_width(self.text, self.size)) <= room:
            return self
        text, size = self.text, max(self.size * room / width, _SMALLEST)
        kept = min(len(text) // 2, int(room / 6))
        while text_width(text, size) > room + 1 and kept > 1:
            kept -= 1
            text = f"{self.text[:kept]}…{self.text[-kept:]}"
        return replace(self, text=text, size=size)


@dataclass
class PlacedHandle:
    """A draggable handle, with its position in the data's units and the panel that it is in."""

    name: str
    index: int
    at: tuple[float, float]
    about: str
    moves: str
    role: str
    area: Any
    step: tuple[float, float] | None
    is_point: bool = False


@dataclass
class Canvas:
    """Everything to draw for one scene.

    `panels` has each panel's area, with its x label, y label and title. `labels` are the texts that
    name marks. `targets` are the boxes in which a click selects a case.
    """

    height: float
    width: float = WIDTH
    items: list[Shapes | Dots | Text] = field(default_factory=list)
    handles: list[PlacedHandle] = field(default_factory=list)
    targets: list[tuple[Box, int]] = field(default_factory=list)
    panels: list[tuple[Any, list[Text]]] = field(default_factory=list)
    labels: list[Text] = field(default_factory=list)
    label_size: float = 13

    def add(self, item: Shapes | Dots | Text) -> None:
        self.items.append(item)

    def box(self, box: Box, role: str, fill: float | None, width: float = 0) -> None:
        self.add(Shapes(rectangles(*box), role, width, fill))

    def rule(self, x0: Any, y0: Any, x1: Any, y1: Any, role: str, **style: Any) -> None:
        self.add(Shapes(outlines((x0, y0), (x1, y1)), role, **style))


def width_for(room: float) -> int:
    """Choose the wide or the narrow layout for the width that a page has."""
    return WIDTH if room >= LEAST_ROOM else NARROW


def outlines(*corners: tuple[Any, Any]) -> np.ndarray:
    """Build an array of outlines from each corner's x and y. Drop any with a missing value."""
    flat = np.broadcast_arrays(*(np.atleast_1d(value) for corner in corners for value in corner))
    shapes = np.stack(flat, axis=-1).reshape(-1, len(corners), 2).astype(float)
    return shapes[np.isfinite(shapes).all(axis=(1, 2))]


def rectangles(x0: Any, y0: Any, x1: Any, y1: Any) -> np.ndarray:
    return outlines((x0, y0), (x1, y0), (x1, y1), (x0, y1))


def text_width(text: str, size: float = TEXT) -> float:
    """Estimate the width of text in pixels, a little too high, for the fonts in use."""
    letters = SUBSCRIPT.sub(r"\1", text).replace("\u0304", "")
    narrow = len(re.findall(r"[ .,:()ilfjtr]", letters))
    return size * (0.6 * len(letters) - 0.27 * narrow + 0.25 * letters.count("_"))
