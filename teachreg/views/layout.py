"""A scene laid out on the canvas: across a page, or down a phone."""

import math
from collections.abc import Sequence

from teachreg.scenes.kit import Panel, Readout, Scene
from teachreg.views import margins
from teachreg.views.canvas import BOLDER, WIDTH, Canvas, Text, text_width
from teachreg.views.marks import draw_mark
from teachreg.views.panel_area import PanelArea

MESSAGE_LINES = 2
# On a phone: a row's height, by how many panels there are, and the most that each have a row.
_HEIGHTS, _SMALL_HEIGHT, _MOST_STACKED = {1: 310, 2: 250, 3: 210}, 200, 3
_LABELS = 40


def page_layout(scene: Scene, width: float = WIDTH) -> Canvas:
    canvas = Canvas(scene.height, width)
    top = margins.legend(canvas, [mark for panel in scene.panels for mark in panel.marks])
    frames = _across(canvas, scene, top) if width == WIDTH else _down(canvas, scene, top)
    for frame in frames:
        frame.draw_axes(canvas)
        for mark in frame.panel.marks:
            draw_mark(canvas, frame, mark, scene.case)
    return canvas


def _across(canvas: Canvas, scene: Scene, top: float) -> list[PanelArea]:
    bottom = scene.height
    if scene.message:
        # The room for it is always the same, so that the panels do not jump as it changes.
        bottom -= MESSAGE_LINES * margins.LINE + 2
        canvas.height += max(_message(canvas, scene, bottom) - MESSAGE_LINES, 0) * margins.LINE
    if scene.notes:
        canvas.height += margins.notes(canvas, scene.notes, canvas.height)
    if scene.terms:
        bottom -= 34
        margins.terms(canvas, scene.terms, bottom + 16, scene.case)
    right, y = WIDTH - scene.side_width if scene.side else WIDTH, top + 6
    for item in scene.side:
        if isinstance(item, Readout):
            y += margins.readout(canvas, item, right + 4, y, WIDTH - 8)
        else:
            y += margins.table(canvas, item, right + 4, y, scene.case)
    heights = [(bottom - top) / scene.rows] * scene.rows
    return _frames(scene.panels, [panel.share for panel in scene.panels], heights, top, right)


def _down(canvas: Canvas, scene: Scene, top: float) -> list[PanelArea]:
    """The panels come first, so that nothing which changes its height can move them."""
    if scene.rows > 1 and len({bool(panel.x.label) for panel in scene.panels}) > 1:
        # A matrix means something only as a matrix. Its first column and last row have the labels.
        side = (canvas.width - _LABELS) / scene.rows
        shares = [side + _LABELS * bool(panel.y.label) for panel in scene.panels]
        heights = [side] * (scene.rows - 1) + [side + _LABELS]
    else:
        shares, heights = [1] * len(scene.panels), _heights_down(scene, canvas.width)
    frames = _frames(scene.panels, shares, heights, top, canvas.width)
    y = top + sum(heights) + 8
    if scene.terms:
        y += margins.terms(canvas, scene.terms, y + 13, scene.case, may_wrap=True)
    waiting, half = list(scene.side), canvas.width / 2
    while waiting:
        item = waiting.pop(0)
        if not isinstance(item, Readout):
            y += margins.table(canvas, item, 12, y, scene.case)
        elif waiting and margins.fits(item, half - 20) and margins.fits(waiting[0], half - 20):
            left = margins.readout(canvas, item, 12, y, half - 8)
            y += max(left, margins.readout(canvas, waiting.pop(0), half + 8, y, canvas.width - 12))
        else:
            y += margins.readout(canvas, item, 12, y, canvas.width - 12)
    if scene.message:
        # In steps, so that the controls below seldom move.
        y += 4 * math.ceil(_message(canvas, scene, y) / 4) * margins.LINE
    canvas.height = y + (margins.notes(canvas, scene.notes, y) if scene.notes else 0)
    return frames


def _heights_down(scene: Scene, width: float) -> list[float]:
    """One for each row of panels."""
    panels = scene.panels
    height = min(_HEIGHTS.get(len(panels), _SMALL_HEIGHT), scene.height / scene.rows + 40)
    widest_title = max(text_width(panel.title, 12 * BOLDER) for panel in panels)
    if len(panels) > _MOST_STACKED and widest_title < width / 2 - 30:
        return [height] * math.ceil(len(panels) / 2)
    # A diagram is laid out round its words, so it cannot shrink.
    return [width - 30 if is_diagram(panel) else height for panel in panels]


def is_diagram(panel: Panel) -> bool:
    return panel.square and panel.x.ticks == panel.y.ticks == {}


def _message(canvas: Canvas, scene: Scene, top: float) -> int:
    """Returns how many lines it took."""
    lines = margins.wrapped(scene.message, room=margins.room_for_words(canvas.width))
    for number, line in enumerate(lines):
        canvas.add(Text(12, top + 11 + margins.LINE * number, line).within(canvas.width - 24))
    return len(lines)


def line_up_columns(frames: Sequence[PanelArea], per_row: int) -> None:
    """Plots that stand one above another start at the same left edge."""
    for place in range(per_row):
        column = [frame for frame in frames[place::per_row] if not frame.panel.square]
        edge = max((frame.box[0] for frame in column), default=0)
        for frame in column:
            frame.box = (edge, *frame.box[1:])


def _level(row: Sequence[PanelArea]) -> None:
    """Plots side by side on the same scale put each value at the same height."""
    for frame in row:
        scale = frame.panel.y.low, frame.panel.y.high
        alike = [other.box for other in row if (other.panel.y.low, other.panel.y.high) == scale]
        left, _, right, _ = frame.box
        frame.box = left, max(box[1] for box in alike), right, min(box[3] for box in alike)


def _frames(
    panels: Sequence[Panel], shares: Sequence[float], heights: list[float], top: float, right: float
) -> list[PanelArea]:
    per_row = math.ceil(len(panels) / len(heights))
    unit = right / sum(shares[:per_row])
    frames = []
    for at, panel in enumerate(panels):
        row, place = divmod(at, per_row)
        x, y = unit * sum(shares[at - place : at]), top + sum(heights[:row])
        # Keeps an x axis apart from the panel under it.
        gap = 8 if (panel.x.label or panel.x.ticks) and row < len(heights) - 1 else 0
        frames.append(
            PanelArea.within(panel, (x, y, x + unit * shares[at], y + heights[row] - gap))
        )
    line_up_columns(frames, per_row)
    for first in range(0, len(frames), per_row):
        _level([frame for frame in frames[first : first + per_row] if not frame.panel.square])
    return frames
