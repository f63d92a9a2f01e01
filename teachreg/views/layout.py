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
        lines = margins.wrapped(scene.message)
        for number, line in enumerate(lines):
            canvas.add(Words(12, bottom + 11 + margins.LINE * number, line).within(WIDTH - 24))
        canvas.height += max(len(lines) - MESSAGE_LINES, 0) * margins.LINE
    if scene.notes:
        canvas.height += margins.notes(canvas, scene.notes, canvas.height)
    if scene.terms:
        bottom -= 34
        margins.terms(canvas, scene.terms, bottom + 16, scene.case)
    right, y = WIDTH - scene.side_width if scene.side else WIDTH, top + 6
    for item in scene.side:
        if isinstance(item, Readout):
            y += margins.readout(canvas, item, right + 4, y)
        else:
            y += margins.table(canvas, item, right + 4, y, scene.case)
    for frame in _frames(scene, (0, top, right, bottom)):
        frame.draw_axes(canvas)
        for mark in frame.panel.marks:
            draw_mark(canvas, frame, mark, scene.case)
    return canvas


def _frames(scene: Scene, area: Box) -> list[Frame]:
    frames = list(map(Frame.within, scene.panels, _cells(scene, area)))
    per_row = math.ceil(len(frames) / scene.rows)
    for column in (frames[place::per_row] for place in range(per_row)):
        left = max(frame.box[0] for frame in column)
        for frame in column:
            frame.box = (left, *frame.box[1:])
    return frames


def _cells(scene: Scene, area: Box) -> list[Box]:
    left, top, right, bottom = area
    per_row, height = math.ceil(len(scene.panels) / scene.rows), (bottom - top) / scene.rows
    cells = []
    for row in range(scene.rows):
        panels, x = scene.panels[row * per_row : (row + 1) * per_row], left
        for panel in panels:
            width = (
                (right - left) * panel.share / sum(each.share for each in scene.panels[:per_row])
            )
            # Keeps an x label apart from the title under it.
            gap = 8 if panel.x.label and row < scene.rows - 1 else 0
            cells.append((x, top + row * height, x + width, top + (row + 1) * height - gap))
            x += width
    return cells
