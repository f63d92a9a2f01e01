"""Draw what surrounds the panels: the legend, readouts, tables, a sum's terms and notes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

import numpy as np

from teachreg.scenes.kit import Mark, Points, Readout, SceneTable, Terms
from teachreg.views.canvas import BOLDER, TEXT, WIDTH, Box, Canvas, Text, text_width
from teachreg.views.marks import draw_points

LINE = 20
_ROW = 23
_SMALL_PRINT = 12


def legend(canvas: Canvas, marks: Sequence[Mark], size: float = 13, line: float = LINE) -> float:
    """Draw the legend, and return its height."""
    x, y = 12.0, 12.0
    labelled: dict[str, dict[type, Mark]] = {}
    for mark in marks:
        if mark.label:
            labelled.setdefault(mark.label, {})[type(mark)] = mark
    for label, kinds in labelled.items():
        width = 50 + text_width(label, size)
        if x + width > canvas.width + 8 and x > 12:
            x, y = 12, y + line
        for mark in kinds.values():
            _legend_key(canvas, mark, x, y)
        canvas.add(Text(x + 30, y, label, size=size).fitted_to(canvas.width - 42))
        x += width
    return y + 12 if labelled else 0


def _legend_key(canvas: Canvas, mark: Mark, x: float, y: float) -> None:
    if isinstance(mark, Points):
        draw_points(canvas, np.array([[x + 14, y]]), mark)
    elif (fill := getattr(mark, "fill", None)) is not None:
        canvas.box((x + 8, y - 7, x + 22, y + 7), mark.role, fill, width=1.2)
    else:
        canvas.rule(x, y, x + 24, y, mark.role, width=max(mark.width, 1.5), dashed=mark.dashed)


def fits(item: Readout | SceneTable, room: float) -> bool:
    """Say whether the item is a readout that fits in this width."""
    return isinstance(item, Readout) and room >= max(
        text_width(item.label, 12.5), text_width(item.value, 14 * BOLDER)
    )


def readout(canvas: Canvas, item: Any, left: float, top: float, right: float) -> float:
    """Draw a labelled value, with its bar if it has one, and return its height."""
    width = right - left
    label = Text(left, top + 9, item.label, role="muted", size=13)
    canvas.add(label.fitted_to(min(width + 16, canvas.width - 6 - left)))
    # A value that is too long at a readable size goes onto more lines.
    lines = wrapped(item.value, 12 * BOLDER, width)
    for number, line in enumerate(lines):
        value = Text(left, top + 29 + 17 * number, line, role=item.role, bold=True)
        canvas.add(replace(value, size=17 if len(lines) == 1 else 13).fitted_to(width + 8))
    if item.fill is None:
        return 31 + 17 * len(lines)
    bar(canvas, item, (left, top + 42, right, top + 53))
    return 64


def bar(canvas: Canvas, item: Any, box: Box) -> None:
    left, top, right, bottom = box
    width = right - left
    canvas.box(box, "grid", 1)
    if np.isfinite(item.fill):
        canvas.box((left, top, left + width * min(max(item.fill, 0), 1), bottom), item.role, 1)
    if item.tick is not None:
        at = left + width * item.tick
        canvas.rule(at, top - 4, at, bottom + 4, "ink", width=2)


def table(
    canvas: Canvas, item: SceneTable, left: float, top: float, case: int, row_height: float = _ROW
) -> float:
    """Draw a table with the selected case highlighted, and return its height."""
    rows = [*item.rows, *filter(None, [item.footer])]
    # Widths follow the headings if they can, so that columns hold still while the numbers change.
    needs = np.array([max(text_width(heading), 30) + 14 for heading in item.rows[0]])
    right = canvas.width - 8
    longest = np.array([max(map(text_width, cells)) for cells in zip_longest(*rows, fillvalue="")])
    if any(longest + 13 > (right - left) * needs / needs.sum()):
        needs = longest + 14
    edges = [left, *(left + (right - left) * np.cumsum(needs) / needs.sum())]
    for number, row in enumerate(rows):
        y = top + row_height * number
        is_case = item.cases and 0 < number < len(item.rows)
        if is_case:
            canvas.targets.append(((left, y, right, y + row_height), item.first + number - 1))
        for column, text in enumerate(row):
            is_highlighted = (is_case and item.first + number - 1 == case) or (
                number,
                column,
            ) == item.lit_cell
            if is_highlighted:
                canvas.box((edges[column], y, edges[column + 1], y + row_height), "lit", 0.7)
            bold = is_highlighted or number in (0, len(item.rows))
            cell_text = Text(edges[column + 1] - 5, y + row_height / 2, text, "end", bold=bold)
            canvas.add(cell_text.fitted_to(edges[column + 1] - edges[column]))
    for number in {1, len(item.rows)}:
        canvas.rule(left, top + row_height * number, right, top + row_height * number, "muted")
    return row_height * len(rows) + 12


def terms(canvas: Canvas, item: Terms, top: float, case: int, may_wrap: bool = False) -> float:
    """Draw the terms of a sum, and return their height. They wrap only on a phone."""
    pieces: list[tuple[str, int]] = [(item.before, 0)]
    for number, term in enumerate(item.terms, start=item.first):
        pieces += [("+", 0), (term, number)] if number > item.first else [(term, number)]
    pieces.append((item.after, 0))
    room = canvas.width - 24
    size = min(17, 17 * room / sum(text_width(text, 17) + 10 for text, _ in pieces))
    size = max(size, TEXT) if may_wrap else size
    widths = [text_width(text, size) + 10 * size / 17 for text, _ in pieces]
    x, y = max((canvas.width - sum(widths)) / 2, 12), top
    for (text, number), width in zip(pieces, widths):
        if x + width > canvas.width - 11:
            x, y = 12, y + 28
        box = (x, y - 13, x + width, y + 13)
        if number:
            canvas.targets.append((box, number))
        if number and number == case:
            canvas.box(box, "lit", 0.7)
            canvas.rule(x, y + 13, x + width, y + 13, "ink", width=2)
        canvas.add(Text(x + width / 2, y, text, "middle", size=size))
        x += width
    return y - top + 34


def notes(canvas: Canvas, sentences: Sequence[str], top: float) -> float:
    """Draw the small print, and return its height."""
    lines = wrapped(" ".join(sentences), _SMALL_PRINT, 0.9 * canvas.width)
    for number, line in enumerate(lines):
        note = Text(12, top + 10 + 16 * number, line, role="muted", size=_SMALL_PRINT)
        canvas.add(note.fitted_to(canvas.width - 24))
    return 16 * len(lines) + 4


def text_room(width: float) -> float:
    """Return the width to wrap text at. A wide font exceeds `text_width` by 3%."""
    return 0.955 * width - 23.5


def wrapped(message: str, size: float = TEXT, room: float = text_room(WIDTH)) -> list[str]:
    """Break text into lines that fit in `room`."""
    lines = [""]
    for word in re.findall(r"\S+", message):
        if text_width(f"{lines[-1]} {word}", size) > room and lines[-1]:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines
