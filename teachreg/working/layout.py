"""Lay steps out as HTML, as plain text, or for a Word document."""

from collections.abc import Iterator, Sequence

from teachreg.formatting.rich_text import RichText, attribute, escape, plain
from teachreg.formatting.tables import Table
from teachreg.working.hand_table import HandTable
from teachreg.working.lines import WorkedLine
from teachreg.working.math_markup import MATHS, remark
from teachreg.working.steps import Code, Collapsible, Note, Sentence, Step

_RULE = "rgba(128,128,128,0.55)"
# Beside a longer left side, such as a Σ, a phone has no room for the terms.
_LONGEST_LEFT = 12


def as_html(steps: Sequence[Step], depth: int | None = None, indent: int = 0) -> str:
    return "".join(_html(step, depth, indent) for step in steps)


def _html(step: Step, depth: int | None, indent: int) -> str:
    match step:
        case WorkedLine():
            return _line_html(step)
        case HandTable():
            return step.html(indent)
        case Code(source):
            return f'<pre style="margin:6px 0;white-space:pre-wrap">{escape(source)}</pre>'
        case Note(rich_text):
            return f'<div style="margin:6px 0">{rich_text.html}</div>'
        case Sentence(rich_text):
            return f'<div style="margin:10px 0 6px;font-weight:600">{rich_text.html}</div>'
    heading = _collapsible_heading(step).html
    font = MATHS if isinstance(step.heading, WorkedLine) else "font-size:13px"
    if depth is not None and not isinstance(step.heading, WorkedLine):
        return ""
    stated = f'<div style="margin:4px 0 4px 17px;{font}">{heading}</div>'
    if step.steps is None or depth == 0:
        return stated
    inside = f"margin:4px 0 10px 5px;padding-left:14px;border-left:2px solid {_RULE}"
    steps = [each for each in step.steps if depth is None or _is_worth_printing(each)]
    inner = f'<div style="{inside}">{as_html(steps, depth and depth - 1, indent + 1)}</div>'
    if depth:
        return stated + inner
    return (
        '<details><summary style="cursor:pointer;margin:4px '
        f'0;{font}">{heading}</summary>{inner}</details>'
    )


def _is_worth_printing(step: Step) -> bool:
    """Is a nested step worth printing? A sentence, or a table of only the data, is not."""
    only_repeats_the_data = isinstance(step, HandTable) and all(step.given)
    return not only_repeats_the_data and not isinstance(step, Sentence)


def _collapsible_heading(step: Collapsible) -> RichText:
    heading = step.heading.on_one_row() if isinstance(step.heading, WorkedLine) else step.heading
    return (
        heading + RichText("   ", "\u2003") + remark(f"({step.about})") if step.about else heading
    )


def _line_html(line: WorkedLine) -> str:
    # Built-up fractions mean nothing when read aloud, so a screen reader gets the plain text.
    spoken = attribute(line.on_one_row().text)
    start = f'<div role="math" aria-label="{spoken}" style="margin:6px 0 6px 17px;{MATHS}">'
    if not line.is_long:
        return f"{start}{line.on_one_row().html}</div>"
    cell = '<span style="display:table-cell;padding:2px 3px 2px 0;white-space:{}">{}</span>'
    is_left_above = len(line.left.text) > _LONGEST_LEFT
    start += f"<div>{line.left.html}</div>" if is_left_above else ""
    rows = [
        cell.format("nowrap", "" if at or is_left_above else line.left.html)
        + cell.format("nowrap", f"\u2009{stage.relation}\u2009")
        + cell.format("normal", stage.rich_text.html)
        for at, stage in enumerate(line.stages)
    ]
    return start + "".join(f'<div style="display:table-row">{row}</div>' for row in rows) + "</div>"


def as_text(steps: Sequence[Step], expanded: bool = True) -> Iterator[str]:
    for step in steps:
        match step:
            case WorkedLine(left, stages, is_long=True):
                for at, stage in enumerate(stages):
                    yield (
                        f"{' ' * len(left.text) if at else left.text} "
                        f"{stage.relation} {stage.rich_text.text}"
                    )
            case WorkedLine():
                yield step.on_one_row().text
            case HandTable():
                yield from ["", *step.table().text().splitlines(), ""]
            case Code(source):
                yield from source.splitlines()
            case Note(rich_text) | Sentence(rich_text):
                yield rich_text.text
            case Collapsible(heading, _, inner):
                is_source = all(isinstance(each, Code) for each in inner or [])
                if isinstance(heading, WorkedLine) or (expanded and not is_source):
                    # The rows of a matrix stand under its first.
                    first, *rows = _collapsible_heading(step).text.split("\n")
                    yield from [first, *(" " * first.find("(") + row for row in rows)]
                if expanded and inner and not is_source:
                    yield from (f"  | {line}".rstrip() for line in as_text(inner))


def as_parts(steps: Sequence[Step], depth: int = 0) -> Iterator[Table | RichText]:
    """Yield paragraphs and tables for a word processor, with nested steps indented."""
    indent = plain("\u2003\u2003" * depth)
    for step in steps:
        match step:
            case WorkedLine():
                yield indent + step.on_one_row()
            case HandTable():
                yield step.table()
            case Code(source):
                yield from (indent + line for line in source.splitlines())
            case Note(rich_text) | Sentence(rich_text):
                yield indent + rich_text
            case Collapsible(WorkedLine(), _, inner):
                yield indent + _collapsible_heading(step)
                yield from as_parts(inner or [], depth + 1)
