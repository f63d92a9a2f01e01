"""`show`: replay a function's source on the data, and typeset what happened.

Nothing here knows any statistics. `replay` runs the statements, `reading` turns each into an
expression, `lines` and `hand_table` write those out, and `layout` makes the page. A student's own
function may do anything, so `recording` runs it once, and `retelling` takes the place of `replay`.
"""

import inspect
import warnings
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from decimal import localcontext
from typing import Any

import pandas as pd

from teachreg.boundary.arguments import bound_arguments
from teachreg.boundary.arithmetic import EXACT
from teachreg.boundary.columns import brief, is_sequence, position_of, side_by_side
from teachreg.boundary.formula import Formula
from teachreg.boundary.worksheet import Worksheet
from teachreg.errors import DataError
from teachreg.working import layout
from teachreg.working.calls import Page
from teachreg.working.ink import joined, plain
from teachreg.working.recording import record
from teachreg.working.scope import Subject
from teachreg.working.source import source_of
from teachreg.working.steps import Note, Sentence, Step
from teachreg.working.symbols import Symbol


@dataclass(frozen=True, repr=False)
class Working:
    """How a value was reached. Rich in Jupyter; `str()` gives all of it in plain text."""

    value: Any
    steps: list[Step]

    def html(self, depth: int | None = None) -> str:
        """For paper, give a `depth`: steps are open that far down, and nothing is left to click."""
        inner = layout.as_html(self.steps, depth)
        return f'<div class="teachreg" style="max-width:900px;line-height:1.4">{inner}</div>'

    def _repr_html_(self) -> str:
        return self.html()

    def __str__(self) -> str:
        return "\n".join(layout.as_text(self.steps))

    def __repr__(self) -> str:
        return "\n".join(layout.as_text(self.steps, opened=False))


def show(formula: Callable[..., Any], /, *data: Any, case: Any = None, **named: Any) -> Working:
    """The working for a formula, or for a function of your own. `case` picks out one row."""
    if isinstance(formula, Formula):
        checked = formula.check(data, named)
        labels = checked.cases.labels if checked.cases else None
        with Worksheet().opened(checked.rows):
            value = formula.hand_back(formula(*checked.arguments), checked)
            steps = steps_of(formula, checked.arguments, labels, case, checked.notes)
        return Working(value, steps)
    if not inspect.isfunction(formula):
        raise DataError(
            f"show needs a formula first, not {brief(formula)}. Leave the brackets off its name, "
            "as in tr.show(tr.mean, x)."
        )
    return _own_function(formula, data, named, case)


def steps_of(
    formula: Formula,
    arguments: tuple[Any, ...],
    labels: pd.Index | None,
    case: Any = None,
    notes: Sequence[str] = (),
) -> list[Step]:
    """The working for arguments that are already checked, inside an open worksheet."""
    subject = _subject(labels, case)
    replayed = Page(subject).of_formula(formula, arguments)
    steps = [*_key(arguments), *replayed.steps[:-1]]
    if subject.focus is not None and isinstance(formula(*arguments), list):
        result = replayed.result
        stated = joined(" ", [result.left, result.stages[0].relation, result.stages[0].ink])
        steps.append(Sentence(f"For row {case}, " + stated + "."))
    return [*steps, *(Note(plain(note)) for note in notes), replayed.steps[-1]]


def _own_function(
    function: Callable[..., Any], data: tuple[Any, ...], named: dict[str, Any], case: Any
) -> Working:
    source_of(function)
    data = tuple(list(each) if isinstance(each, Iterator) else each for each in data)
    columns = {
        name: column
        for name, column in bound_arguments(function, data, named).items()
        if is_sequence(column) and hasattr(column, "__len__")
    }
    labels = None
    if columns:
        first = next(iter(columns.values()))
        labels = first.index if isinstance(first, pd.Series) else pd.RangeIndex(1, len(first) + 1)
    is_ragged = len(set(map(len, columns.values()))) > 1 or any(map(side_by_side, columns.values()))
    subject = replace(_subject(labels, case), is_ragged=is_ragged)
    # Copies, because the function may change its lists.
    data, named = deepcopy((data, named))
    run = record(function, *data, **named)
    # Any warning was given when the function ran.
    with localcontext(EXACT), warnings.catch_warnings(action="ignore"):
        return Working(run.value, Page(subject).of_function(function, run, columns.keys()).steps)


def _subject(labels: pd.Index | None, case: Any) -> Subject:
    if labels is None:
        return Subject()
    return Subject(list(labels), None if case is None else position_of(case, labels))


def _key(arguments: tuple[Any, ...]) -> list[Step]:
    """Which predictor is x₁, and which x₂."""
    columns = [c for a in arguments for c in (a if isinstance(a, tuple) else [a])]
    names = {c.place: c.name for c in columns if getattr(c, "place", None)}
    pairs = [
        Symbol("x").indexed(str(place)).ink() + f" is {names[place]}" for place in sorted(names)
    ]
    return [Note(joined(", ", pairs) + ".")] if pairs else []
