"""Turn each kind of mark into shapes on the canvas."""

from dataclasses import replace

import numpy as np

from teachreg.scenes.kit import (
    Area,
    Axis,
    Curve,
    Handle,
    Label,
    Lines,
    Mark,
    Points,
    Rectangles,
    Segments,
    Squares,
    VerticalLines,
)
from teachreg.views.canvas import Canvas, Dots, PlacedHandle, Shapes, Text, outlines, rectangles
from teachreg.views.panel_area import PanelArea

_MOST_DOTS = 5000
# Among more points than this, a click cannot pick one out.
_MOST_TARGETS = 400
_OTHER_SIDE = {"start": "end", "middle": "middle", "end": "start"}
_CORNERS = {
    "square": [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    "triangle": [(0, -1.25), (1.15, 0.9), (-1.15, 0.9)],
    "diamond": [(0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)],
}


def draw_mark(canvas: Canvas, area: PanelArea, mark: Mark, case: int) -> None:
    """Add a mark to the canvas, and highlight the part of it that belongs to `case`."""
    match mark:
        case Points():
            _points(canvas, area, mark, case)
        case Label(x, y):
            if _is_in_range(area.panel.x, x) and _is_in_range(area.panel.y, y):
                _label(canvas, area, mark)
        case Handle(name, x, y, about, moves, step):
            canvas.handles.append(
                PlacedHandle(name, 0, (x, y), about, moves, mark.role, area, step)
            )
        case _:
            shapes, fill = _outlines(area, mark), getattr(mark, "fill", None)
            if mark.cases and 0 < case <= len(shapes):
                highlighted = shapes[case - 1 : case]
                canvas.add(Shapes(highlighted, "lit", 7, clip=area.box))
                canvas.add(Shapes(highlighted, mark.role, mark.width and 2.5, fill, clip=area.box))
            style = mark.width, fill, mark.opacity, mark.dashed
            canvas.add(Shapes(shapes[:: mark.every], mark.role, *style, clip=area.box))


def _label(canvas: Canvas, area: PanelArea, mark: Label) -> None:
    """Place a label inside the canvas, clear of the y axis's numbers and of earlier labels."""
    across, down, (right, up) = area.x_pixel(mark.x), area.y_pixel(mark.y), mark.nudge
    style = mark.anchor, mark.role, canvas.label_size
    label = Text(across + right, down - up, mark.text, *style, haloed=True)
    limits = 2 if area.panel.y.ticks == {} else area.box[0] - 4, canvas.width - 2
    if right and label.shifted_between(*limits) != label:
        label = replace(label, x=across - right, anchor=_OTHER_SIDE[mark.anchor])
    label = label.shifted_between(*limits)
    if overlapped := next(filter(label.overlaps, canvas.labels), None):
        label.y = overlapped.y + (14 if label.y >= overlapped.y else -14)
    canvas.labels.append(label)
    canvas.add(label)


def _is_in_range(axis: Axis, value: float) -> bool:
    return axis.low <= value <= axis.high


def _outlines(area: PanelArea, mark: Mark) -> np.ndarray:
    across, down = area.x_pixel, area.y_pixel
    left, top, right, bottom = area.box
    match mark:
        case Lines(a, b):
            low, high = area.panel.x.low, area.panel.x.high
            a, b = np.asarray(a), np.asarray(b)
            return outlines((left, down(a + b * low)), (right, down(a + b * high)))
        case VerticalLines(x):
            return outlines((across(x), top), (across(x), bottom))
        case Segments(x0, y0, x1, y1):
            return outlines((across(x0), down(y0)), (across(x1), down(y1)))
        case Rectangles(x0, y0, x1, y1):
            return rectangles(across(x0), down(y0), across(x1), down(y1))
        case Squares(x, y0, y1):
            edge, side = across(x), abs(down(y1) - down(y0))
            # Each square opens towards the middle of the panel, so that less of it is cut off.
            far = np.where(edge > (left + right) / 2, edge - side, edge + side)
            return rectangles(edge, down(y0), far, down(y1))
        case Curve(x, y) | Area(x, y):
            return outlines((across(x), down(y))).reshape(1, -1, 2)
    raise TypeError(f"{type(mark).__name__} cannot be drawn.")


def _points(canvas: Canvas, area: PanelArea, mark: Points, case: int) -> None:
    x, y = np.broadcast_arrays(np.atleast_1d(mark.x), np.atleast_1d(mark.y))
    centres = np.column_stack([area.x_pixel(x), area.y_pixel(y)])
    left, top, right, bottom = area.box
    within = (centres >= (left - 1, top - 1)) & (centres <= (right + 1, bottom + 1))
    inside = within[:, 0] & within[:, 1]
    if mark.cases and 0 < case <= len(centres) and inside[case - 1]:
        canvas.add(Dots(centres[case - 1 : case], 14, "lit"))
        canvas.add(Dots(centres[case - 1 : case], 14, "ink", hollow=True, opacity=0.6))
    if mark.drag:
        for i, at in enumerate(zip(x.tolist(), y.tolist())):
            about = f"Point {i + 1}"
            canvas.handles.append(
                PlacedHandle(mark.drag, i, at, about, "xy", mark.role, area, mark.step, True)
            )
        return
    draw_points(canvas, centres[inside], mark)
    if mark.cases and len(centres) <= _MOST_TARGETS:
        for i in np.flatnonzero(inside).tolist():
            across, down = centres[i].tolist()
            canvas.targets.append(((across - 11, down - 11, across + 11, down + 11), i + 1))


def draw_points(canvas: Canvas, centres: np.ndarray, mark: Points) -> None:
    if len(centres) > _MOST_DOTS:
        # Of the dots on one pixel, only one could be seen.
        pixels = centres.round().astype(int) @ [1, 10_000]
        centres = centres[np.sort(np.unique(pixels, return_index=True)[1])]
    if mark.shape == "circle":
        canvas.add(Dots(centres, mark.size, mark.role, mark.hollow, mark.opacity))
    else:
        shapes = centres[:, None, :] + mark.size * np.array(_CORNERS[mark.shape])
        canvas.add(Shapes(shapes, mark.role, 1.2, 0 if mark.hollow else 1, mark.opacity))
