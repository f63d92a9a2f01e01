"""The controls for a model's shape: groups, transforms, products, blocks, rows and errors."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import reduce
from itertools import count
from typing import Any

import ipywidgets
import pandas as pd

from teachreg.core.columns import RawColumn
from teachreg.errors import DataError
from teachreg.model.specification.terms import (
    Source,
    categorical,
    centered,
    interaction,
    log,
    power,
    root,
    standardized,
)
from teachreg.model.specification.variables import Categorical, read_variable
from teachreg.own_data import parts, typed
from teachreg.own_data import wording as words
from teachreg.own_data.analysis import Analysis, Origin, PrintableCall
from teachreg.own_data.forms import WidgetForm

_TRANSFORMS: dict[str, list[Callable[..., Any]]] = {
    "none": [],
    "log": [log],
    "square root": [root],
    "centred": [centered],
    "standardised": [standardized],
    "log, then centred": [log, centered],
}
_POWERS = {"none": 1, "square": 2, "square and cube": 3, "up to the 4th": 4, "up to the 5th": 5}
_LEVEL = "Confidence level, in %"
_MOST_MULTIPLIED = 3


class Shaping:
    """`groups` is the row of ticks that makes numbers into groups, which is done on reading."""

    def __init__(self, groups: Any, changed: parts.Action) -> None:
        self._forms = {title: WidgetForm(changed) for title in words.SHAPING}
        panels = {words.GROUPS: ipywidgets.VBox([groups, self._forms[words.GROUPS]])}
        self.folds = parts.Folds(self._forms | panels)

    def clear(self) -> None:
        for form in self._forms.values():
            form.clear()

    def wait(self) -> None:
        """There is no model to shape yet. The controls keep what they hold."""
        for form in self._forms.values():
            with form.asking():
                form.hint("Choose an outcome and a predictor, and the choices will appear here.")

    def analysis(self, origin: Origin, y: str, x: list[str]) -> Analysis:
        table = origin.table
        forms, levels = self._forms, {name: _levels(table[name], name) for name in x}
        with forms[words.FITTING].asking() as ask:
            weights, se, level, ordered = _fitting(ask, table)
        with forms[words.NAMES].asking() as ask:
            names = _short_names(ask, list(dict.fromkeys(filter(None, [y, *x, weights]))))
        short = {name: names.get(name, name) for name in map(str, table)}
        with forms[words.GROUPS].asking() as ask:
            references = _references(ask, levels)
        with forms[words.TRANSFORMS].asking() as ask:
            ask.hint(
                "A log is a natural log. Powers are fitted beside the column, to give a curve."
            )
            outcome = _transformed(ask, y, short[y], is_outcome=True)
            plain, terms = _columns(ask, {name: short[name] for name in x}, levels, references)
        with forms[words.INTERACTIONS].asking() as ask:
            terms |= _interactions(ask, plain)
        with forms[words.BLOCKS].asking() as ask:
            blocks = _blocks(ask, terms)
        with forms[words.LEAVING_OUT].asking() as ask:
            ask.hint("Type rows as the plots and checks name them, and press Enter.")
            without = typed.rows(
                ask.entry("Rows to leave out", f"such as {table.index[0]}"), table.index
            )
        # Last, so that a slip in typing it takes no other control off the page.
        options = {"weights": short.get(weights), "se": se, "level": _share(level)}
        options = {name: value for name, value in options.items() if value is not None}
        predictors = list(plain.values())
        return Analysis(origin, outcome, predictors, blocks, names, options, without, ordered)


def _levels(column: pd.Series, name: str) -> list[Hashable]:
    """Those of a column of groups. Any other has none, and the fit will say if it is unusable."""
    if not pd.api.types.is_numeric_dtype(column):
        with suppress(DataError):
            variable, _ = read_variable(Source(name), RawColumn.of(column.dropna(), name), [])
            return variable.levels if isinstance(variable, Categorical) else []
    return []


def _references(ask: WidgetForm, levels: dict[str, list[Hashable]]) -> dict[str, Hashable]:
    chosen = {}
    for name, groups in levels.items():
        if groups:
            # The first is the reference unless the model is told otherwise.
            options = {str(groups[0]): None} | {str(group): group for group in groups[1:]}
            chosen[name] = ask.menu(f"Reference group of {name}", options)
    if chosen:
        ask.hint("Each other group is compared with the reference group.")
    return {name: group for name, group in chosen.items() if group is not None}


def _transformed(ask: WidgetForm, name: str, short: str, is_outcome: bool = False) -> Any:
    term: Any = short
    for step in ask.menu(f"Transform {name}", _TRANSFORMS, key=is_outcome):
        term = PrintableCall(step, term)
    return term


def _columns(
    ask: WidgetForm,
    x: dict[str, str],
    levels: dict[str, list[Hashable]],
    references: dict[str, Hashable],
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A term for each column; and those terms, each followed by its powers."""
    plain, terms = {}, {}
    for name, short in x.items():
        if levels[name]:
            is_moved = name in references
            term = (
                PrintableCall(categorical, short, reference=references[name]) if is_moved else short
            )
            plain[name] = terms[name] = term
            continue
        ask.new_line()
        plain[name] = terms[name] = _transformed(ask, name, short)
        for degree in range(2, ask.menu(f"Powers of {name}", _POWERS) + 1):
            terms[f"{name} to the power {degree}"] = PrintableCall(power, plain[name], degree)
    return plain, terms


def _interactions(ask: WidgetForm, plain: dict[str, Any]) -> dict[str, Any]:
    """Each line that is filled in brings an empty one after it."""
    if len(plain) < 2:
        ask.hint("An interaction needs two predictors. Tick another.")
        return {}
    ask.hint("An interaction, or moderation, lets the slope of one predictor depend on another.")
    products: dict[frozenset[str], list[str]] = {}
    for line in count(1):
        chosen: list[str] = []
        while len(chosen) < min(len(plain), _MOST_MULTIPLIED):
            options = {"…": ""} | {name: name for name in plain if name not in chosen}
            label = "times" if chosen else f"Interaction {line}"
            if not (name := ask.menu(label, options, key=(line, len(chosen)))):
                break
            chosen.append(name)
        if len(chosen) > 1:
            products.setdefault(frozenset(chosen), chosen)
        elif not ask.holds(f"Interaction {line + 1}", key=(line + 1, 0)):
            break
        ask.new_line()
    return {
        " × ".join(names): reduce(
            lambda a, b: PrintableCall(interaction, a, b), map(plain.get, names)
        )
        for names in products.values()
    }


def _blocks(ask: WidgetForm, terms: dict[str, Any]) -> list[list[Any]]:
    ask.hint("Move a term to a later block, to test what it adds to the blocks before it.")
    numbers = {str(number): number for number in range(1, len(terms) + 1)}
    place = {label: ask.menu(f"Block of {label}", numbers) for label in terms}
    return [[terms[t] for t in terms if place[t] == block] for block in sorted({*place.values()})]


def _fitting(ask: WidgetForm, table: pd.DataFrame) -> tuple[Any, str | None, str, bool | None]:
    numeric = {name: name for name in map(str, table.select_dtypes("number", exclude="timedelta"))}
    weights = ask.menu("Weights", {"none: every case counts alike": None} | numeric)
    se = ask.menu("Standard errors", {"classical": None, "robust": "robust"})
    ask.new_line()
    return weights, se, ask.entry(_LEVEL, "95"), ask.tick(words.IN_ORDER) or None


def _share(percent: str) -> float | None:
    return typed.level(percent, _LEVEL, f", under “{words.FITTING}”,") if percent else None


def _short_names(ask: WidgetForm, columns: list[str]) -> dict[str, str]:
    ask.hint("The results and the write-up use these names. Your file is not changed.")
    names = {}
    for name in columns:
        names[name] = ask.entry(f"Short name for {name}")
        ask.new_line()
    return {name: short for name, short in names.items() if short}
