"""A scene laid out on the canvas: across a page, or down a phone."""

import math
from collections.abc import Sequence

from teachreg.scenes.kit import Panel, Readout, Scene
from teachreg.views import margins
from teachreg.views.canvas import WIDTH, Box, Canvas, Words
from teachreg.views.frames import Frame
from teachreg.views.marks import draw_mark

MESSAGE_LINES = 2
# On a phone: a panel's height, by how many there are, and the most that each have a row.
_HEIGHTS, _SMALL_HEIGHT, _MOST_STACKED = {1: 310, 2: 250, 3: 210}, 185, 3


def laid_out(scene: Scene, width: float = WIDTH) -> Canvas:
    canvas = Canvas(scene.height, width)
    top = margins.legend(canvas, [mark for panel in scene.panels for mark in panel.marks])
    frames = _across(canvas, scene, top) if width == WIDTH else _down(canvas, scene, top)
    for frame in frames:
        frame.draw_axes(canvas)
        for mark in frame.panel.marks:
            draw_mark(canvas, frame, mark, scene.case)
    return canvas


def _across(canvas: Canvas, scene: Scene, top: float) -> list[Frame]:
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
    return _frames(scene.panels, scene.rows, (0, top, right, bottom))


def _down(canvas: Canvas, scene: Scene, top: float) -> list[Frame]:
    """The panels come first, so that nothing which changes its height can move them."""
    count = len(scene.panels)
    rows = count if count <= _MOST_STACKED else math.ceil(count / 2)
    y = top + rows * min(_HEIGHTS.get(count, _SMALL_HEIGHT), scene.height / scene.rows + 40)
    frames = _frames(scene.panels, rows, (0, top, canvas.width, y), by_share=False)
    y += 8
    if scene.terms:
        y += margins.terms(canvas, scene.terms, y + 13, scene.case)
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


def _message(canvas: Canvas, scene: Scene, top: float) -> int:
    """Returns how many lines it took."""
    lines = margins.wrapped(scene.message, room=margins.room_for_words(canvas.width))
    for number, line in enumerate(lines):
        canvas.add(Words(12, top + 11 + margins.LINE * number, line).within(canvas.width - 24))
    return len(lines)


def _frames(panels: Sequence[Panel], rows: int, area: Box, by_share: bool = True) -> list[Frame]:
    left, top, right, bottom = area
    per_row, height = math.ceil(len(panels) / rows), (bottom - top) / rows
    shares = [panel.share if by_share else 1 for panel in panels]
    frames = []
    for at, panel in enumerate(panels):
        row, place = divmod(at, per_row)
        unit = (right - left) / sum(shares[:per_row])
        x = left + unit * sum(shares[at - place : at])
        # Keeps an x label apart from the title under it.
        gap = 8 if panel.x.label and row < rows - 1 else 0
        cell = (x, top + row * height, x + unit * shares[at], top + (row + 1) * height - gap)
        frames.append(Frame.within(panel, cell))
    for column in (frames[place::per_row] for place in range(per_row)):
        edge = max(frame.box[0] for frame in column)
        for frame in column:
            frame.box = (edge, *frame.box[1:])
    return frames
