"""Steps laid out as HTML and as plain text."""

from collections.abc import Iterator, Sequence

from teachreg.present.ink import Ink, attribute, escape, plain
from teachreg.present.tables import Table
from teachreg.working.hand_table import HandTable
from teachreg.working.ink import MATHS, remark
from teachreg.working.lines import Line
from teachreg.working.steps import Code, Fold, Note, Sentence, Step

_RULE = "rgba(128,128,128,0.55)"


def as_html(steps: Sequence[Step], depth: int | None = None, indent: int = 0) -> str:
    return "".join(_html(step, depth, indent) for step in steps)


def _html(step: Step, depth: int | None, indent: int) -> str:
    match step:
        case Line():
            return _line_html(step)
        case HandTable():
            return step.html(indent)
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
    inner = f'<div style="{inside}">{as_html(steps, depth and depth - 1, indent + 1)}</div>'
    if depth:
        return stated + inner
    return (
        '<details><summary style="cursor:pointer;margin:4px '
        f'0;{font}">{heading}</summary>{inner}</details>'
    )


def _earns_its_paper(step: Step) -> bool:
    only_repeats_the_data = isinstance(step, HandTable) and all(step.given)
    return not only_repeats_the_data and not isinstance(step, Sentence)


def _fold_heading(fold: Fold) -> Ink:
    heading = fold.heading.on_one_row() if isinstance(fold.heading, Line) else fold.heading
    return heading + Ink("   ", "\u2003") + remark(f"({fold.about})") if fold.about else heading


def _line_html(line: Line) -> str:
    # Built-up fractions mean nothing when read aloud, so a screen reader gets the plain text.
    spoken = attribute(line.on_one_row().text)
    start = f'<div role="math" aria-label="{spoken}" style="margin:6px 0 6px 17px;{MATHS}">'
    if not line.is_long:
        return f"{start}{line.on_one_row().html}</div>"
    cell = '<span style="display:table-cell;padding:2px 3px 2px 0;white-space:{}">{}</span>'
    rows = [
        cell.format("nowrap", "" if at else line.left.html)
        + cell.format("nowrap", f"\u2009{stage.relation}\u2009")
        + cell.format("normal", stage.ink.html)
        for at, stage in enumerate(line.stages)
    ]
    return start + "".join(f'<div style="display:table-row">{row}</div>' for row in rows) + "</div>"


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
                yield step.on_one_row().text
            case HandTable():
                yield from ["", *step.table().text().splitlines(), ""]
            case Code(source):
                yield from source.splitlines()
            case Note(ink) | Sentence(ink):
                yield ink.text
            case Fold(heading, _, inner):
                is_source = all(isinstance(each, Code) for each in inner or [])
                if isinstance(heading, Line) or (opened and not is_source):
                    # The rows of a matrix stand under its first.
                    first, *rows = _fold_heading(step).text.split("\n")
                    yield from [first, *(" " * first.find("(") + row for row in rows)]
                if opened and inner and not is_source:
                    yield from (f"  | {line}".rstrip() for line in as_text(inner))


def as_parts(steps: Sequence[Step], depth: int = 0) -> Iterator[Table | Ink]:
    """Paragraphs and tables for a word processor. A step's own steps are indented under it."""
    indent = plain("\u2003\u2003" * depth)
    for step in steps:
        match step:
            case Line():
                yield indent + step.on_one_row()
            case HandTable():
                yield step.table()
            case Code(source):
                yield from (indent + line for line in source.splitlines())
            case Note(ink) | Sentence(ink):
                yield indent + ink
            case Fold(Line(), _, inner):
                yield indent + _fold_heading(step)
                yield from as_parts(inner or [], depth + 1)
