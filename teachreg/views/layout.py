"""Lay a scene out on a canvas, in the wide layout or in the narrow one for a phone."""

import math
from collections.abc import Sequence
from dataclasses import replace

from teachreg.scenes.kit import Panel, Readout, Scene
from teachreg.views import margins
from teachreg.views.canvas import BOLDER, TEXT, WIDTH, Canvas, Text, text_width
from teachreg.views.marks import draw_mark
from teachreg.views.panel_area import PanelArea

MESSAGE_LINES = 2
# On a phone: a row's height, by how many panels there are, and the most that each have a row.
_HEIGHTS, _SMALL_HEIGHT, _MOST_STACKED = {1: 310, 2: 250, 3: 210}, 200, 3
# A matrix on a phone: the gap between its plots, and the most columns that have room for ticks.
_MATRIX_GAP, _MOST_WITH_TICKS = 6, 4
# To fit the screen, a row shrinks as far as the first. Under the second, 3 panels take 2 rows.
_LEAST_HEIGHT, _LEAST_FOR_THREE_ROWS = 150, 175
# The narrow layout's message: its type, its line, and the lines that it always has room for.
_MESSAGE_SIZE, _MESSAGE_LINE, _NARROW_MESSAGE_LINES = 13, 17, 4


def page_layout(scene: Scene, width: float = WIDTH, panel_room: float = math.inf) -> Canvas:
    """Place a scene's legend, panels, marks and text on a canvas of this width.

    In the narrow layout, the panels together are made no taller than `panel_room`, if they can be.
    """
    canvas = Canvas(scene.height, width)
    top = _legend(canvas, scene)
    areas = (
        _wide_layout(canvas, scene, top)
        if width == WIDTH
        else _narrow_layout(canvas, scene, top, panel_room)
    )
    for area in areas:
        area.draw_axes(canvas)
        for mark in area.panel.marks:
            draw_mark(canvas, area, mark, scene.case)
    return canvas


def height_around_panels(scene: Scene, width: float) -> float:
    """Return the height of all but the panels, in the narrow layout."""
    canvas = Canvas(scene.height, width)
    return _below_panels(canvas, scene, _legend(canvas, scene))


def _legend(canvas: Canvas, scene: Scene) -> float:
    return margins.legend(canvas, [mark for panel in scene.panels for mark in panel.marks])


def _wide_layout(canvas: Canvas, scene: Scene, top: float) -> list[PanelArea]:
    """Lay the panels out side by side, with readouts and tables to their right."""
    bottom = scene.height
    if scene.message:
        # The room for it is always the same, so that the panels do not jump as it changes.
        bottom -= MESSAGE_LINES * margins.LINE + 2
        lines = _message(canvas, scene, bottom, TEXT, margins.LINE)
        canvas.height += max(lines - MESSAGE_LINES, 0) * margins.LINE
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
    return _panel_areas(scene.panels, [panel.share for panel in scene.panels], heights, top, right)


def _narrow_layout(canvas: Canvas, scene: Scene, top: float, room: float) -> list[PanelArea]:
    """Stack the panels, with all else below them so that a change of height cannot move them."""
    panels, width = scene.panels, canvas.width
    if scene.rows > 1 and len({bool(panel.x.label) for panel in panels}) > 1:
        areas = _matrix_areas(panels, len(panels) // scene.rows, top, width)
        heights = [areas[-1].box[3] - top + (24 if areas[-1].panel.x.ticks == {} else 40)]
    elif len(panels) == 3 and room / 3 < _LEAST_FOR_THREE_ROWS and _fit_in_pairs(panels[1:], width):
        heights = [max(room / 2, _LEAST_HEIGHT)] * 2
        areas = _panel_areas(panels[:1], [1], [heights[0] - 8], top, width)
        areas += _panel_areas(panels[1:], [1, 1], heights[1:], top + heights[0], width)
    else:
        heights = _narrow_row_heights(scene, width)
        if sum(heights) > room:
            heights = [max(room / len(heights), _LEAST_HEIGHT)] * len(heights)
            # A diagram needs its width for its text, but can be flattened.
            panels = [replace(p, square=False) if is_diagram(p) else p for p in panels]
        areas = _panel_areas(panels, [1] * len(panels), heights, top, width)
    canvas.height = _below_panels(canvas, scene, top + sum(heights))
    return areas


def _matrix_areas(panels: Sequence[Panel], k: int, top: float, width: float) -> list[PanelArea]:
    """Pack a matrix of k columns across a phone. Its first column and last row have the labels."""
    if k > _MOST_WITH_TICKS:
        panels = [replace(p, x=replace(p.x, ticks={}), y=replace(p.y, ticks={})) for p in panels]
    left = max(PanelArea.within(panel, (0, 0, width, width / k)).box[0] for panel in panels[::k])
    step, areas = (width - left) / k, []
    side = step - _MATRIX_GAP
    for at, panel in enumerate(panels):
        x, y = left + step * (at % k), top + _MATRIX_GAP + step * (at // k)
        areas.append(PanelArea(panel, (x, y, x + side, y + side), overhang=0))
    return areas


def _below_panels(canvas: Canvas, scene: Scene, top: float) -> float:
    """Draw the terms, readouts, message and notes of the narrow layout. Return where they end."""
    y = top + 8
    if scene.terms:
        y += margins.terms(canvas, scene.terms, y + 13, scene.case, may_wrap=True)
    remaining, half = list(scene.side), canvas.width / 2
    third = (canvas.width - 12) / 3
    if len(remaining) == 3 and all(margins.fits(item, third - 12) for item in remaining):
        lefts = [12 + third * place for place in range(3)]
        y += max(margins.readout(canvas, remaining.pop(0), x, y, x + third - 12) for x in lefts)
    while remaining:
        item = remaining.pop(0)
        if not isinstance(item, Readout):
            y += margins.table(canvas, item, 12, y, scene.case)
        elif remaining and margins.fits(item, half - 20) and margins.fits(remaining[0], half - 20):
            left = margins.readout(canvas, item, 12, y, half - 8)
            y += max(
                left, margins.readout(canvas, remaining.pop(0), half + 8, y, canvas.width - 12)
            )
        else:
            y += margins.readout(canvas, item, 12, y, canvas.width - 12)
    if scene.message:
        # The room for it is nearly always the same, so that the controls below do not move.
        lines = _message(canvas, scene, y, _MESSAGE_SIZE, _MESSAGE_LINE)
        y += max(lines, _NARROW_MESSAGE_LINES) * _MESSAGE_LINE + 2
    return y + (margins.notes(canvas, scene.notes, y) if scene.notes else 0)


def _narrow_row_heights(scene: Scene, width: float) -> list[float]:
    """Choose the height of each row of panels in the narrow layout."""
    panels = scene.panels
    height = min(_HEIGHTS.get(len(panels), _SMALL_HEIGHT), scene.height / scene.rows + 40)
    if len(panels) > _MOST_STACKED and _fit_in_pairs(panels, width):
        return [height] * math.ceil(len(panels) / 2)
    # A diagram is laid out around its text, so it cannot shrink.
    return [width - 30 if is_diagram(panel) else height for panel in panels]


def _fit_in_pairs(panels: Sequence[Panel], width: float) -> bool:
    return all(text_width(panel.title, 12 * BOLDER) < width / 2 - 30 for panel in panels)


def is_diagram(panel: Panel) -> bool:
    return panel.square and panel.x.ticks == panel.y.ticks == {}


def _message(canvas: Canvas, scene: Scene, top: float, size: float, line_height: float) -> int:
    """Write the scene's message, and return how many lines it took."""
    lines = margins.wrapped(scene.message, size, margins.text_room(canvas.width))
    for number, line in enumerate(lines):
        text = Text(12, top + 11 + line_height * number, line, size=size)
        canvas.add(text.fitted_to(canvas.width - 24))
    return len(lines)


def line_up_columns(areas: Sequence[PanelArea], per_row: int) -> None:
    """Give plots that stand one above another the same left edge."""
    for place in range(per_row):
        column = [area for area in areas[place::per_row] if not area.panel.square]
        edge = max((area.box[0] for area in column), default=0)
        for area in column:
            area.box = (edge, *area.box[1:])


def _line_up_row(row: Sequence[PanelArea]) -> None:
    """Give plots that are side by side on the same y scale the same top and bottom."""
    for area in row:
        scale = area.panel.y.low, area.panel.y.high
        alike = [other.box for other in row if (other.panel.y.low, other.panel.y.high) == scale]
        left, _, right, _ = area.box
        area.box = left, max(box[1] for box in alike), right, min(box[3] for box in alike)


def _panel_areas(
    panels: Sequence[Panel], shares: Sequence[float], heights: list[float], top: float, right: float
) -> list[PanelArea]:
    """Divide the space into an area for each panel."""
    per_row = math.ceil(len(panels) / len(heights))
    unit = right / sum(shares[:per_row])
    areas = []
    for at, panel in enumerate(panels):
        row, place = divmod(at, per_row)
        x, y = unit * sum(shares[at - place : at]), top + sum(heights[:row])
        # Keeps an x axis apart from the panel under it.
        gap = 8 if (panel.x.label or panel.x.ticks) and row < len(heights) - 1 else 0
        areas.append(PanelArea.within(panel, (x, y, x + unit * shares[at], y + heights[row] - gap)))
    line_up_columns(areas, per_row)
    for first in range(0, len(areas), per_row):
        _line_up_row([area for area in areas[first : first + per_row] if not area.panel.square])
    return areas
