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
from teachreg.formatting.result_table import ResultTable
from teachreg.model import quantities
from teachreg.model.inference.f_tests import named_working
from teachreg.model.inference.moderator_values import usual_values
from teachreg.model.inference.predictions import extrapolation_notes
from teachreg.model.reporting.notes import about_robust_errors
from teachreg.model.specification.coding import ColumnFactor
from teachreg.model.specification.design import Design
from teachreg.model.specification.terms import Source
from teachreg.model.specification.variables import Categorical, Numeric

MOST_SLOPES = 1000
SLOPE_COLUMNS = {
    "b": formulas.simple_slope,
    "se": formulas.se_simple_slope,
    "t": formulas.t_of_simple_slope,
    "p": formulas.p_of_simple_slope,
    "ci_low": formulas.simple_slope_interval,
    "ci_high": formulas.simple_slope_interval,
}


def simple_slopes(design: Design, of: Any, at: Any) -> ResultTable:
    """Tabulate the slope of the column `of`, at each combination of the moderators' values."""
    columns = list(dict.fromkeys(source.column for source in design.variables))
    if not isinstance(at, Mapping | None):
        raise DataError('Give the places as a dict, such as at={"age": [20, 40, 60]}.')
    for name in (of, *(at or {})):
        if not isinstance(name, Hashable) or name not in columns:
            raise DataError(unknown_name_message("column among the predictors", name, columns))
    for name in (of, *(at or {})):
        design.refuse_derived(name)
    design = design.with_products_expanded
    if any(isinstance(v, Categorical) for s, v in design.variables.items() if s.column == of):
        raise DataError(f"{of} holds groups, so it has no slope. Ask for that of a number.")
    settings = {name: list(v) if is_sequence(v) else [v] for name, v in (at or {}).items()}
    notes = [slope_note(design, of)]
    for name in moderators_of(design, of):
        if name not in settings:
            design.refuse_derived(name)
            settings[name], said = _usual_values(design, name)
            notes += said
    if not 0 < prod(map(len, settings.values())) <= MOST_SLOPES:
        raise DataError(
            f"Give from 1 to {MOST_SLOPES:,} combinations of values", PythonOnly(" in `at`"), "."
        )
    combinations = list(product(*settings.values()))
    values = _values(design, dict(zip(settings, zip(*combinations))), notes)
    derivatives = [
        _derivatives(design, of, {s: v[at] for s, v in values.items()})
        for at in range(len(combinations))
    ]
    labels = [each[0] if len(each) == 1 else each or of for each in combinations]
    return ResultTable.of_rows(
        [quantities.row(design.calculate, SLOPE_COLUMNS, g=g) for g in derivatives],
        labels,
        label_names=list(settings),
        notes=[*notes, *about_robust_errors(design)],
        working=lambda name, row: named_working(
            design, SLOPE_COLUMNS, name, g=derivatives[labels.index(row)]
        ),
        corner="" if settings else "slope of",
        about=f"simple slopes of {of}",
        percent=design.percent,
    )


def slope_note(design: Design, of: Hashable) -> str:
    """Say what each simple slope measures."""
    variables = [v for source, v in design.variables.items() if source.column == of]
    match variables:
        case [Numeric(day_scale=None, keeps_means=True) as v] if v.high - v.low == 1:
            if len(set(design.raw_values(v))) == 2:
                ends = f"where {of} is {float(v.high):g}, less that where it is {float(v.low):g}"
                return f"Each is the predicted {design.y.name} {ends}."
    unit = "day" if any(isinstance(v, Numeric) and v.day_scale for v in variables) else "unit"
    return f"Each is the slope of the predicted {design.y.name} for one {unit} of {of}."


def moderators_of(design: Design, of: Hashable) -> list[Hashable]:
    """List the columns whose values change this slope. On a curve, that includes its own."""
    found = []
    for spec in design.column_specs:
        if own := [factor for factor in spec if factor.source.column == of]:
            variables = [design.variables[factor.source] for factor in own]
            is_straight = all(isinstance(v, Numeric) and v.keeps_means for v in variables)
            is_straight &= sum(factor.degree for factor in own) == 1
            found += [
                factor.source.column for factor in spec if not (factor in own and is_straight)
            ]
    return list(dict.fromkeys(found))


def _usual_values(design: Design, name: Hashable) -> tuple[list[Any], list[str]]:
    variable = next(v for source, v in design.variables.items() if source.column == name)
    if isinstance(variable, Categorical):
        return variable.levels, []
    column = design.raw_values(variable)
    chosen = usual_values(column)
    settings = [
        variable.day_scale.moment(v) if variable.day_scale else _label(v, column) for v in chosen
    ]
    if not any(chosen.values()):
        return settings, [f"{name} is at each value that it takes."]
    written = (str(setting).removesuffix(" 00:00:00") for setting in settings)
    reasons = (f"{setting} ({why})" for setting, why in zip(written, chosen.values()))
    return settings, [f"{name} is at {listed(reasons)}."]


def _label(value: float, column: list[float]) -> float:
    """Round a value so that it can be typed: to six digits, or more in a narrow range."""
    if value in column:
        return int(value) if value.is_integer() else value
    spread = max(column) - min(column)
    size, scale = (floor(log10(each)) for each in (abs(value) or spread, spread))
    return round(value, max(5 - size, 3 - scale))


def _values(
    design: Design, settings: Mapping[Hashable, Any], notes: list[str]
) -> dict[Source, list[Any]]:
    """Read the values in `at`, as levels or as numbers in their raw units."""
    values: dict[Source, list[Any]] = {}
    for source, variable in design.variables.items():
        if source.column in settings:
            cells = RawColumn.of(settings[source.column], str(source.column))
            if cells.has_gaps:
                raise DataError(f"A value of {source.column} is missing in `at`. Fill it in.")
            values[source] = variable.values(cells)
            if isinstance(variable, Numeric):
                values[source] = variable.raw_values(cells)
                notes += [
                    note for note in extrapolation_notes(variable, cells) if note not in notes
                ]
    return values


def _derivatives(design: Design, of: Hashable, setting: Mapping[Source, Any]) -> Any:
    """Differentiate each of the design's columns with respect to `of`, by the product rule."""

    def factor_value(factor: ColumnFactor) -> Decimal:
        variable = design.variables[factor.source]
        if isinstance(variable, Categorical):
            return Decimal(setting[factor.source] == factor.level)
        return variable.at(setting[factor.source]) ** factor.degree

    def derivative(factor: ColumnFactor) -> Decimal:
        variable = design.variables[factor.source]
        assert isinstance(variable, Numeric)
        raw = setting.get(factor.source, variable.high)
        lower = variable.at(raw) ** (factor.degree - 1) if factor.degree > 1 else 1
        return factor.degree * lower * variable.derivative_at(raw)

    derivatives = []
    with localcontext(EXACT):
        for spec in design.column_specs:
            moving = [factor for factor in spec if factor.source.column == of]
            terms = (
                derivative(p) * prod(factor_value(other) for other in spec if other != p)
                for p in moving
            )
            derivatives.append(sum(terms, ZERO))
    if not all(map(Decimal.is_finite, derivatives)):
        raise DataError(
            f"The curve in {of} is vertical at {listed(setting.values())}. Move from there."
        )
    return derivatives[0] if len(derivatives) == 1 else tuple(derivatives)
