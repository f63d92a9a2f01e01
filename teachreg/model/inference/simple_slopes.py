"""Simple slopes: how steeply the prediction rises with one variable, at given values of others."""

from collections.abc import Hashable, Mapping
from decimal import Decimal, localcontext
from itertools import product
from math import floor, log10, prod
from typing import Any

from teachreg import formulas
from teachreg.core.arithmetic import EXACT, ZERO
from teachreg.core.columns import RawColumn, is_sequence
from teachreg.errors import DataError, PythonOnly
from teachreg.formatting.phrases import listed, unknown_name_message
from teachreg.formatting.tables import data_frame
from teachreg.model import quantities
from teachreg.model.inference.f_tests import shown
from teachreg.model.inference.moderator_values import usual_values
from teachreg.model.inference.predictions import outside_the_data
from teachreg.model.reporting.notes import about_robust_errors
from teachreg.model.specification.coding import ColumnFactor
from teachreg.model.specification.design import Design
from teachreg.model.specification.terms import Source
from teachreg.model.specification.variables import Categorical, Numeric

MOST_SLOPES = 1000
_COLUMNS = {
    "b": formulas.simple_slope,
    "se": formulas.se_simple_slope,
    "t": formulas.t_of_simple_slope,
    "p": formulas.p_of_simple_slope,
    "ci_low": formulas.simple_slope_interval,
    "ci_high": formulas.simple_slope_interval,
}


def simple_slopes(design: Design, of: Any, at: Any) -> Any:
    columns = list(dict.fromkeys(source.column for source in design.variables))
    if not isinstance(at, Mapping | None):
        raise DataError('Give the places as a dict, such as at={"age": [20, 40, 60]}.')
    for name in (of, *(at or {})):
        if not isinstance(name, Hashable) or name not in columns:
            raise DataError(unknown_name_message("column among the predictors", name, columns))
    for name in (of, *(at or {})):
        design.refuse_tied(name)
    design = design.spelled_out
    if any(isinstance(v, Categorical) for s, v in design.variables.items() if s.column == of):
        raise DataError(f"{of} holds groups, so it has no slope. Ask for that of a number.")
    places = {name: list(v) if is_sequence(v) else [v] for name, v in (at or {}).items()}
    notes = [_what_each_is(design, of)]
    for name in _moderators(design, of):
        if name not in places:
            design.refuse_tied(name)
            places[name], said = _usual_values(design, name)
            notes += said
    if not 0 < prod(map(len, places.values())) <= MOST_SLOPES:
        raise DataError(
            f"Give from 1 to {MOST_SLOPES:,} combinations of values", PythonOnly(" in `at`"), "."
        )
    combinations = list(product(*places.values()))
    values = _values(design, dict(zip(places, zip(*combinations))), notes)
    rates = [
        _rates(design, of, {s: v[at] for s, v in values.items()}) for at in range(len(combinations))
    ]
    index = _index(combinations, list(places), of)
    by_label = dict(zip(index, rates))
    return data_frame(
        [quantities.row(design.calculate, _COLUMNS, g=g) for g in rates],
        index,
        notes=[*notes, *about_robust_errors(design)],
        working=lambda name, row: shown(design, _COLUMNS, name, g=by_label[row]),
    )


def _what_each_is(design: Design, of: Hashable) -> str:
    variables = [v for source, v in design.variables.items() if source.column == of]
    match variables:
        case [Numeric(clock=None, keeps_means=True) as v] if v.high - v.low == 1:
            if len(set(design.raw_values(v))) == 2:
                ends = f"where {of} is {float(v.high):g}, less that where it is {float(v.low):g}"
                return f"Each is the predicted {design.y.name} {ends}."
    unit = "day" if any(isinstance(v, Numeric) and v.clock for v in variables) else "unit"
    return f"Each is the slope of the predicted {design.y.name} for one {unit} of {of}."


def _index(rows: list[Any], names: list[Hashable], of: Hashable) -> Any:
    import pandas as pd

    if len(names) > 1:
        return pd.MultiIndex.from_tuples(rows, names=names)
    return pd.Index([value for (value,) in rows], name=names[0]) if names else [of]


def _moderators(design: Design, of: Hashable) -> list[Hashable]:
    """The columns whose values change this slope. On a curve, that includes its own."""
    found = []
    for recipe in design.recipes:
        if own := [part for part in recipe if part.source.column == of]:
            variables = [design.variables[part.source] for part in own]
            is_straight = all(isinstance(v, Numeric) and v.keeps_means for v in variables)
            is_straight &= sum(part.degree for part in own) == 1
            found += [part.source.column for part in recipe if not (part in own and is_straight)]
    return list(dict.fromkeys(found))


def _usual_values(design: Design, name: Hashable) -> tuple[list[Any], list[str]]:
    variable = next(v for source, v in design.variables.items() if source.column == name)
    if isinstance(variable, Categorical):
        return variable.levels, []
    column = design.raw_values(variable)
    chosen = usual_values(column)
    places = [variable.clock.moment(v) if variable.clock else _label(v, column) for v in chosen]
    if not any(chosen.values()):
        return places, [f"{name} is at each value that it takes."]
    written = (str(place).removesuffix(" 00:00:00") for place in places)
    reasons = (f"{place} ({why})" for place, why in zip(written, chosen.values()))
    return places, [f"{name} is at {listed(reasons)}."]


def _label(value: float, column: list[float]) -> float:
    """Short enough to type: a value in the data, or else six digits, and more in a narrow range."""
    if value in column:
        return int(value) if value.is_integer() else value
    spread = max(column) - min(column)
    size, scale = (floor(log10(each)) for each in (abs(value) or spread, spread))
    return round(value, max(5 - size, 3 - scale))


def _values(
    design: Design, places: Mapping[Hashable, Any], notes: list[str]
) -> dict[Source, list[Any]]:
    """Levels, and numbers in their raw units."""
    values: dict[Source, list[Any]] = {}
    for source, variable in design.variables.items():
        if source.column in places:
            cells = RawColumn.of(places[source.column], str(source.column))
            if cells.has_gaps:
                raise DataError(f"A value of {source.column} is missing in `at`. Fill it in.")
            values[source] = variable.values(cells)
            if isinstance(variable, Numeric):
                values[source] = variable.raw_values(cells)
                notes += [note for note in outside_the_data(variable, cells) if note not in notes]
    return values


def _rates(design: Design, of: Hashable, place: Mapping[Source, Any]) -> Any:
    """How fast each column rises with `of`, by the product rule."""

    def height(part: ColumnFactor) -> Decimal:
        variable = design.variables[part.source]
        if isinstance(variable, Categorical):
            return Decimal(place[part.source] == part.level)
        return variable.at(place[part.source]) ** part.degree

    def rate(part: ColumnFactor) -> Decimal:
        variable = design.variables[part.source]
        assert isinstance(variable, Numeric)
        raw = place.get(part.source, variable.high)
        lower = variable.at(raw) ** (part.degree - 1) if part.degree > 1 else 1
        return part.degree * lower * variable.rate_at(raw)

    rates = []
    with localcontext(EXACT):
        for recipe in design.recipes:
            moving = [part for part in recipe if part.source.column == of]
            terms = (
                rate(p) * prod(height(other) for other in recipe if other != p) for p in moving
            )
            rates.append(sum(terms, ZERO))
    if not all(map(Decimal.is_finite, rates)):
        raise DataError(
            f"The curve in {of} is vertical at {listed(place.values())}. Move from there."
        )
    return rates[0] if len(rates) == 1 else tuple(rates)
