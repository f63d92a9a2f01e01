"""What stands around the panels: the legend, readouts, tables, a sum's terms, the message."""

import re
from collections.abc import Sequence

import numpy as np

from teachreg.scenes.kit import Mark, Points, Readout, Table, Terms
from teachreg.views.canvas import TEXT, WIDTH, Canvas, Words, text_width
from teachreg.views.marks import draw_points

LINE = 20
_ROW = 23
_SMALL_PRINT = 12


def legend(canvas: Canvas, marks: Sequence[Mark]) -> float:
    """Returns the height used."""
    x, y = 12.0, 12.0
    labelled: dict[str, dict[type, Mark]] = {}
    for mark in marks:
        if mark.label:
            labelled.setdefault(mark.label, {})[type(mark)] = mark
    for label, kinds in labelled.items():
        width = 50 + text_width(label, 13)
        if x + width > WIDTH + 14 and x > 12:
            x, y = 12, y + LINE
        for mark in kinds.values():
            _key(canvas, mark, x, y)
        canvas.add(Words(x + 30, y, label, size=13).within(WIDTH - 42))
        x += width
    return y + 12 if labelled else 0


def _key(canvas: Canvas, mark: Mark, x: float, y: float) -> None:
    if isinstance(mark, Points):
        draw_points(canvas, np.array([[x + 14, y]]), mark)
    elif (fill := getattr(mark, "fill", None)) is not None:
        canvas.box((x + 8, y - 7, x + 22, y + 7), mark.role, fill, width=1.2)
    else:
        canvas.rule(x, y, x + 24, y, mark.role, width=max(mark.width, 1.5), dashed=mark.dashed)


def readout(canvas: Canvas, item: Readout, left: float, top: float) -> float:
    canvas.add(Words(left, top + 9, item.label, role="muted", size=13))
    canvas.add(Words(left, top + 29, item.value, role=item.role, size=17, bold=True))
    if item.fill is None:
        return 48
    width = WIDTH - 8 - left
    canvas.box((left, top + 42, left + width, top + 53), "grid", 1)
    if np.isfinite(item.fill):
        canvas.box(
            (left, top + 42, left + width * min(max(item.fill, 0), 1), top + 53), item.role, 1
        )
    if item.tick is not None:
        canvas.rule(
            left + width * item.tick, top + 38, left + width * item.tick, top + 57, "ink", width=2
        )
    return 64


def table(canvas: Canvas, item: Table, left: float, top: float, case: int) -> float:
    rows = [*item.rows, *filter(None, [item.footer])]
    # Widths follow the headings alone, so that columns hold still while the numbers change.
    needs = np.array([max(text_width(heading), 30) + 14 for heading in item.rows[0]])
    right = WIDTH - 8
    edges = [left, *(left + (right - left) * np.cumsum(needs) / needs.sum())]
    for number, row in enumerate(rows):
        y = top + _ROW * number
        is_case = item.cases and 0 < number < len(item.rows)
        if is_case:
            canvas.targets.append(((left, y, right, y + _ROW), number))
        for column, text in enumerate(row):
            lit = (is_case and number == case) or (number, column) == item.lit_cell
            if lit:
                canvas.box((edges[column], y, edges[column + 1], y + _ROW), "lit", 0.7)
            bold = lit or number in (0, len(item.rows))
            canvas.add(Words(edges[column + 1] - 5, y + _ROW / 2, text, "end", bold=bold))
    for number in {1, len(item.rows)}:
        canvas.rule(left, top + _ROW * number, right, top + _ROW * number, "muted")
    return _ROW * len(rows) + 12


def terms(canvas: Canvas, item: Terms, y: float, case: int) -> None:
    pieces: list[tuple[str, int]] = [(item.before, 0)]
    for number, term in enumerate(item.terms, start=1):
        pieces += [("+", 0), (term, number)] if number > 1 else [(term, number)]
    pieces.append((item.after, 0))
    size = min(17, 17 * (WIDTH - 24) / sum(text_width(text, 17) + 10 for text, _ in pieces))
    widths = [text_width(text, size) + 10 * size / 17 for text, _ in pieces]
    x = (WIDTH - sum(widths)) / 2
    for (text, number), width in zip(pieces, widths):
        box = (x, y - 13, x + width, y + 13)
        if number:
            canvas.targets.append((box, number))
        if number and number == case:
            canvas.box(box, "lit", 0.7)
            canvas.rule(x, y + 13, x + width, y + 13, "ink", width=2)
        canvas.add(Words(x + width / 2, y, text, "middle", size=size))
        x += width


def notes(canvas: Canvas, sentences: Sequence[str], top: float) -> float:
    lines = wrapped(" ".join(sentences), _SMALL_PRINT)
    for number, line in enumerate(lines):
        canvas.add(Words(12, top + 10 + 16 * number, line, role="muted", size=_SMALL_PRINT))
    return 16 * len(lines) + 4


def wrapped(message: str, size: float = TEXT) -> list[str]:
    lines = [""]
    for word in re.findall(r"\S+", message):
        if text_width(f"{lines[-1]} {word}", size) > WIDTH - 40:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines
