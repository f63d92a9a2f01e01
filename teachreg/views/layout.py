"""A scene laid out on the canvas."""

import math

from teachreg.scenes.kit import Readout, Scene
from teachreg.views import margins
from teachreg.views.canvas import WIDTH, Box, Canvas, Words
from teachreg.views.frames import Frame
from teachreg.views.marks import draw_mark

MESSAGE_LINES = 2


def laid_out(scene: Scene) -> Canvas:
    canvas = Canvas(scene.height)
    top = margins.legend(canvas, [mark for panel in scene.panels for mark in panel.marks])
    bottom = scene.height
    if scene.message:
        # The room for it is always the same, so that the panels do not jump as it changes.
        bottom -= MESSAGE_LINES * margins.LINE + 2
        for number, line in enumerate(margins.wrapped(scene.message)):
            canvas.add(Words(12, bottom + 11 + margins.LINE * number, line))
    if scene.terms:
        bottom -= 34
        margins.terms(canvas, scene.terms, bottom + 16, scene.case)
    right, y = WIDTH - scene.side_width if scene.side else WIDTH, top + 6
    for item in scene.side:
        if isinstance(item, Readout):
            y += margins.readout(canvas, item, right + 4, y)
        else:
            y += margins.table(canvas, item, right + 4, y, scene.case)
    for panel, cell in zip(scene.panels, _cells(scene, (0, top, right, bottom))):
        frame = Frame.within(panel, cell)
        frame.draw_axes(canvas)
        for mark in panel.marks:
            draw_mark(canvas, frame, mark, scene.case)
    return canvas


def _cells(scene: Scene, area: Box) -> list[Box]:
    left, top, right, bottom = area
    per_row, height = math.ceil(len(scene.panels) / scene.rows), (bottom - top) / scene.rows
    cells = []
    for row in range(scene.rows):
        panels, x = scene.panels[row * per_row : (row + 1) * per_row], left
        for panel in panels:
            width = (right - left) * panel.share / sum(each.share for each in panels)
            cells.append((x, top + row * height, x + width, top + (row + 1) * height))
            x += width
    return cells
