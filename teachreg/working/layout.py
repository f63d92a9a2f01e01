"""Steps laid out as HTML and as plain text."""

from collections.abc import Iterator, Sequence

from teachreg.markup import attribute, escape
from teachreg.working.hand_table import HandTable
from teachreg.working.ink import Ink, joined, remark
from teachreg.working.lines import Line
from teachreg.working.steps import Code, Fold, Note, Sentence, Step

MATHS = "font-family:'STIX Two Text',Cambria,'Times New Roman',serif;font-size:18px"
_RULE = "rgba(128,128,128,0.55)"
_SCROLLS_FROM = 17
_ROUNDING = (
    "Entries are rounded, so one that you work out from its row may differ in the last digit."
)


def as_html(steps: Sequence[Step], depth: int | None = None) -> str:
    return "".join(_html(step, depth) for step in steps)


def _html(step: Step, depth: int | None) -> str:
    match step:
        case Line():
            return _line_html(step)
        case HandTable():
            return table_html(step)
        case Code(source):
            return f'<pre style="margin:6px 0;white-space:pre-wrap">{escape(source)}</pre>'
        case Note(ink):
            return f'<div style="margin:6px 0">{ink.html}</div>'
        case Sentence(ink):
            return f'<div style="margin:10px 0 6px;font-weight:600">{ink.html}</div>'
    heading = _fold_heading(step).html
    font = MATHS if isinstance(step.heading, Line) else "font-size:13px"
    if depth is not None and not isinstance(step.heading, Line):
        return ""
    stated = f'<div style="margin:4px 0 4px 17px;{font}">{heading}</div>'
    if step.steps is None or depth == 0:
        return stated
    inside = f"margin:4px 0 10px 5px;padding-left:14px;border-left:2px solid {_RULE}"
    steps = [each for each in step.steps if depth is None or _earns_its_paper(each)]
    inner = f'<div style="{inside}">{as_html(steps, depth and depth - 1)}</div>'
    if depth:
        return stated + inner
    return (
        '<details><summary style="cursor:pointer;margin:4px '
        f'0;{font}">{heading}</summary>{inner}</details>'
    )


def _earns_its_paper(step: Step) -> bool:
    only_repeats_the_data = isinstance(step, HandTable) and all(step.given)
    return not only_repeats_the_data and not isinstance(step, Sentence)


def _on_one_row(line: Line) -> Ink:
    return joined(" ", [line.left, *(f"{stage.relation} " + stage.ink for stage in line.stages)])


def _fold_heading(fold: Fold) -> Ink:
    heading = _on_one_row(fold.heading) if isinstance(fold.heading, Line) else fold.heading
    return heading + Ink("   ", "\u2003") + remark(f"({fold.about})") if fold.about else heading


def _line_html(line: Line) -> str:
    # Built-up fractions mean nothing when read aloud, so a screen reader gets the plain text.
    spoken = attribute(_on_one_row(line).text)
    start = f'<div role="math" aria-label="{spoken}" style="margin:6px 0 6px 17px;{MATHS}">'
    if not line.is_long:
        return f"{start}{_on_one_row(line).html}</div>"
    cell = '<span style="display:table-cell;padding:2px 3px 2px 0;white-space:{}">{}</span>'
    rows = [
        cell.format("nowrap", "" if at else line.left.html)
        + cell.format("nowrap", f"\u2009{stage.relation}\u2009")
        + cell.format("normal", stage.ink.html)
        for at, stage in enumerate(line.stages)
    ]
    return start + "".join(f'<div style="display:table-row">{row}</div>' for row in rows) + "</div>"


def table_html(table: HandTable) -> str:
    # A style on each cell would double the size of a long table.
    padding = ' style="padding:2px 10px"' * (len(table.rows) <= _SCROLLS_FROM)

    def row(cells: Sequence[Ink], tag: str, style: str = "") -> str:
        inner = "".join(f"<{tag}{padding}>{cell.html}</{tag}>" for cell in cells)
        return f'<tr style="{style}">{inner}</tr>' if style else f"<tr>{inner}</tr>"

    lit = "font-weight:bold;background-color:rgba(240,228,66,0.35)"
    body = [row(cells, "td", lit * (at == table.focus)) for at, cells in enumerate(table.rows)]
    head = row(table.headings, "th", f"{MATHS};font-size:16px;white-space:nowrap")
    foot = row(table.totals, "td", "font-weight:bold;border-top:2px solid") if table.totals else ""
    # Totals stay in view while the rows scroll.
    pinned = "position:sticky;background-color:var(--jp-layout-color0,white)"
    height = "max-height:380px;" * (len(table.rows) > _SCROLLS_FROM)
    said = "Scroll the table for the other rows. " * bool(height) + _ROUNDING * table.rounded
    note = f'<div style="font-size:12px;margin-left:17px">{said}</div>' * bool(said)
    return (
        f'<div tabindex="0" style="{height}overflow:auto;margin:10px 0 4px 17px">'
        '<table style="margin:0;font-size:14px;text-align:right;border-collapse:collapse">'
        f'<thead style="{pinned};top:0">{head}</thead><tbody>{"".join(body)}</tbody>'
        f'<tfoot style="{pinned};bottom:0">{foot}</tfoot></table></div>{note}'
    )


def as_text(steps: Sequence[Step], opened: bool = True) -> Iterator[str]:
    for step in steps:
        match step:
            case Line(left, stages, is_long=True):
                for at, stage in enumerate(stages):
                    yield (
                        f"{' ' * len(left.text) if at else left.text} "
                        f"{stage.relation} {stage.ink.text}"
                    )
            case Line():
                yield _on_one_row(step).text
            case HandTable():
                yield from _table_text(step)
            case Code(source):
                yield from source.splitlines()
            case Note(ink) | Sentence(ink):
                yield ink.text
            case Fold(heading, _, inner):
                is_source = all(isinstance(each, Code) for each in inner or [])
                if isinstance(heading, Line) or (opened and not is_source):
                    yield _fold_heading(step).text
                if opened and inner and not is_source:
                    yield from (f"  | {line}".rstrip() for line in as_text(inner))


def _table_text(table: HandTable) -> Iterator[str]:
    rows = [table.headings, *table.rows, *filter(None, [table.totals])]
    texts = [[cell.text for cell in cells] for cells in rows]
    widths = [max(map(len, column)) for column in zip(*texts)]
    yield ""
    yield from ("   ".join(map(str.rjust, cells, widths)).rstrip() for cells in texts)
    yield ""
