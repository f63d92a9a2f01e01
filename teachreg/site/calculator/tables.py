"""A line's results as tables, in which each number knows how to make its own working."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from teachreg import formulas as f
from teachreg.core.formula import Formula
from teachreg.formatting.numbers import rounded
from teachreg.formatting.rich_text import RichText
from teachreg.formatting.symbols import labelled, symbol
from teachreg.model import quantities
from teachreg.model.fitting import Model
from teachreg.model.inference.predictions import NewRows, predicted
from teachreg.model.tables import ANOVA_SYMBOLS
from teachreg.own_data.tables import cell_text
from teachreg.working import Working


class TableNumber(NamedTuple):
    """`about` names it in a sentence. One that is undefined has no `working`."""

    text: str
    about: str
    working: Callable[[], Working] | None


Rows = list[list[TableNumber | RichText | str]]

_ANOVA = {
    "ss": "the {} sum of squares",
    "df": "the {} degrees of freedom",
    "ms": "the {} mean square",
    "f": "F",
    "p": "the p of F",
}


def _number(
    row: Mapping[str, float], name: str, about: str, working: Callable[[], Working]
) -> TableNumber:
    """`name` is a column of the row, or the start of the two that hold an interval's ends."""
    if math.isnan(row[name if name in row else f"{name}_low"]):
        return TableNumber("undefined", about, None)
    if name in row:
        return TableNumber(cell_text(name, row[name], ""), about, working)
    return TableNumber(_interval(row[f"{name}_low"], row[f"{name}_high"]), about, working)


def _interval(low: float, high: float) -> str:
    """With enough digits to show its width, however far it is from 0."""
    far = max(abs(low), abs(high)) / (high - low) if low < high < low + math.inf else 0
    digits = max(4, 2 + math.ceil(math.log10(far))) if far else 4
    return f"{rounded(low, digits)} to {rounded(high, digits)}"


def coefficients(model: Model) -> Rows:
    """The two coefficients stand side by side, which suits a phone."""
    design = model.design
    interval = f"{design.percent} interval"
    labels = {"b": "estimate", "se": "standard error", "t": "t", "p": "p", "ci": interval}
    rows: Rows = [[label] for label in ("quantity", *labels.values())]
    terms = {"intercept": ("a", f.intercept, f.se_intercept), "slope": ("b", f.slope, f.se_slope)}
    for j, (term, (letter, estimate, error)) in enumerate(terms.items()):
        values = quantities.row(design.calculate, quantities.PER_COEFFICIENT, j=j)
        worked = quantities.PER_COEFFICIENT | {"b": estimate, "se": error}
        rows[0].append(f"{term} " + symbol(letter))
        for row, (name, label) in zip(rows[1:], labels.items()):
            about = f"the {term}" if name == "b" else f"the {term}’s {label}"
            formula = worked.get(name, f.coefficient_interval)
            row.append(
                _number(
                    values,
                    name,
                    about,
                    partial(model.show, formula, term=design.coefficient_names[j]),
                )
            )
    return rows


def goodness(model: Model) -> Rows:
    measures: list[tuple[str, str, Formula]] = [
        ("correlation", "r", f.correlation),
        ("share of the variation explained", "R2", f.r_squared),
        ("typical miss", "s", f.se_estimate),
    ]
    values = quantities.row(model.design.calculate, {name: each for _, name, each in measures})
    rows: Rows = [["quantity", "value"]]
    for label, name, formula in measures:
        number = _number(values, name, f"the {label}", partial(model.show, formula))
        rows.append([f"{label}, " + symbol(name), number])
    return rows


def anova(model: Model) -> Rows:
    rows: Rows = [["source", *map(symbol, ("SS", "df", "MS", "F", "p"))]]
    for source, formulas in quantities.ANOVA.items():
        values = quantities.row(model.design.calculate, formulas)
        numbers = [
            _number(values, name, about.format(source), partial(model.show, formulas[name]))
            if name in formulas
            else ""
            for name, about in _ANOVA.items()
        ]
        rows.append([labelled(source, *ANOVA_SYMBOLS[source]), *numbers])
    return rows


def predictions(model: Model, at: Any) -> tuple[Rows, list[str]]:
    """With a note, if `at` is outside the data."""
    new, percent = NewRows.of(at, model.design), model.design.percent
    (values,) = predicted(model.design, new)
    wanted = {
        "fitted": ("predicted y", f.predict),
        "ci": (f"{percent} interval for the mean", f.mean_interval),
        "pi": (f"{percent} interval for a new case", f.prediction_interval),
    }
    rows: Rows = [["quantity", f"at x = {at:.12g}".replace("-", "−")]]
    for name, (label, formula) in wanted.items():
        working = partial(model.show, formula, at=at)
        rows.append([label, _number(values, name, f"the {label}", working)])
    return rows, new.cases.notes
