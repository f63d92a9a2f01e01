"""`show`: replay a function's source on the data, and typeset each step.

Nothing here knows any statistics. `replay` runs the statements, `parser` turns each into an
expression tree, `lines` and `hand_table` write those out, and `layout` makes the page. A student's
own function may have side effects, so `tracing` runs it once, and `traced_replay` reads the record.
"""

import inspect
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from decimal import localcontext
from pathlib import Path
from typing import Any

from teachreg.core.arguments import bound_arguments
from teachreg.core.arithmetic import EXACT, to_floats
from teachreg.core.columns import Labels, each, is_sequence, position_of, split_columns
from teachreg.core.evaluator import Evaluator
from teachreg.core.formula import REGISTRY, Formula
from teachreg.core.limits import MOST_WORKED_CELLS
from teachreg.errors import DataError, DataFix, Remedy
from teachreg.formatting.phrases import short_repr
from teachreg.formatting.rich_text import RichText, plain
from teachreg.formatting.symbols import Symbol
from teachreg.formatting.synonyms import suggestion
from teachreg.formatting.tables import Table
from teachreg.working import layout
from teachreg.working.calls import WorkingBuilder
from teachreg.working.scope import CaseContext
from teachreg.working.source import source_of
from teachreg.working.steps import Collapsible, Note, Sentence, Step
from teachreg.working.tracing import record


@dataclass(frozen=True, repr=False)
class Working:
    """The steps that lead to a value. Jupyter shows HTML, and `str()` gives plain text."""

    value: Any
    steps: list[Step]

    def html(self, depth: int | None = None) -> str:
        """Render as HTML. For paper, give a `depth`: steps are expanded that many levels down."""
        inner = layout.as_html(self.steps, depth)
        return f'<div class="teachreg" style="max-width:900px;line-height:1.4">{inner}</div>'

    def parts(self, depth: int | None = None) -> list[Table | RichText]:
        """List its paragraphs and tables for a document, expanded fully or to a `depth`."""
        return list(layout.as_parts(self.steps if depth is None else _cut(self.steps, depth)))

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """Save as .html, whose steps open on a click, or as .txt or .docx, fully expanded."""
        from teachreg.formatting.html_pages import html_document
        from teachreg.formatting.word_document import word_document
        from teachreg.saving import save

        forms: dict[str, Callable[[], str | bytes]] = {
            ".html": lambda: html_document("Working", self.html()),
            ".docx": lambda: word_document(self.parts()),
            ".txt": lambda: f"{self}\n",
        }
        return save(path, forms, overwrite)

    def _repr_html_(self) -> str:
        return self.html()

    def __str__(self) -> str:
        return "\n".join(layout.as_text(self.steps))

    def __repr__(self) -> str:
        return "\n".join(layout.as_text(self.steps, expanded=False))


def _cut(steps: list[Step], depth: int) -> list[Step]:
    """Drop the steps that are nested deeper than this."""
    return [
        replace(step, steps=_cut(step.steps, depth - 1) if depth else [])
        if isinstance(step, Collapsible) and step.steps
        else step
        for step in steps
    ]


def show(formula: Callable[..., Any], /, *data: Any, case: Any = None, **named: Any) -> Working:
    """Show the working for a formula, or for a function of your own. `case` picks out one row."""
    if isinstance(formula, Formula):
        renames = {}
        # A formula of one column calls it x. Given as y=…, it is written as y.
        if list(formula.parameters) == ["x"] and not data and list(named) == ["y"]:
            named, renames = {"x": named["y"]}, {"x": Symbol("y")}
        checked = formula.check(data, named)
        if renames and checked.given["x"].name == "x":
            checked.given["x"].name = "y"
        labels = checked.cases.labels if checked.cases else None
        evaluator = Evaluator(**checked.given)
        found = working_for(evaluator, formula, {}, labels, case, checked.notes, renames=renames)
        return replace(found, value=checked.result_for_user(found.value))
    if isinstance(formula, str):
        raise DataError(
            "show needs a formula first, as in tr.show(tr.mean, x), not the text "
            f"{short_repr(formula)}. {suggestion(formula, REGISTRY)}"
        )
    if not inspect.isfunction(formula):
        raise DataError(
            f"show needs a formula first, not {short_repr(formula)}. Leave the brackets off its "
            "name, as in tr.show(tr.mean, x)."
        )
    return _working_for_function(formula, data, named, case)


def fits_working_limit(evaluator: Evaluator) -> bool:
    """Are these data small enough for their working to be written out?"""
    columns = [x_j for x_j in each(evaluator.data.get("x")) if isinstance(x_j, list)]
    return sum(map(len, columns)) <= MOST_WORKED_CELLS


def working_for(
    evaluator: Evaluator,
    formula: Formula,
    given: Mapping[str, Any],
    labels: Labels = None,
    case: Any = None,
    notes: Sequence[str] = (),
    words: Callable[..., str | None] | None = None,
    renames: Mapping[str, Symbol] | None = None,
) -> Working:
    """Build the working for a formula on an evaluator's data, whose rows have these labels."""
    if not fits_working_limit(evaluator):
        raise DataError(
            f"The working is written out for at most {MOST_WORKED_CELLS:,} values of the "
            "predictors. ",
            Remedy(DataFix.FEWER_ROWS, "Take a sample of the rows, as in data.sample(1000)."),
        )
    builder = WorkingBuilder(replace(_case_context(labels, case), words=words))
    with evaluator.open_evaluation(**given) as evaluation:
        value = to_floats(evaluation.value(formula))
        replayed = builder.of_formula(formula, evaluation.arguments(formula), renames or {})
    *steps, python = replayed.steps
    if builder.subject.focus is not None and isinstance(value, list):
        steps.append(Sentence(f"For row {case}, " + replayed.result.on_one_row() + "."))
    return Working(value, [*builder.legend, *steps, *(Note(plain(note)) for note in notes), python])


def _working_for_function(
    function: Callable[..., Any], data: tuple[Any, ...], named: dict[str, Any], case: Any
) -> Working:
    """Build the working for a student's function, from one traced run."""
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
        labels = first.index if hasattr(first, "iloc") else range(1, len(first) + 1)
    is_ragged = len(set(map(len, columns.values()))) > 1 or any(
        map(split_columns, columns.values())
    )
    subject = replace(_case_context(labels, case), is_ragged=is_ragged)
    # Copies, because the function may change its lists.
    data, named = deepcopy((data, named))
    run = record(function, *data, **named)
    # Any warning was given when the function ran.
    with localcontext(EXACT), warnings.catch_warnings(action="ignore"):
        return Working(
            run.value, WorkingBuilder(subject).of_function(function, run, columns.keys()).steps
        )


def _case_context(labels: Labels, case: Any) -> CaseContext:
    if labels is None:
        return CaseContext()
    return CaseContext(list(labels), None if case is None else position_of(case, labels))
