"""Predicting for new rows."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal, localcontext
from typing import Any

import pandas as pd

from teachreg import formulas
from teachreg.boundary.arithmetic import EXACT, NAN
from teachreg.boundary.columns import Cases, Named, aligned, is_sequence, numbers
from teachreg.boundary.limits import refuse_too_large
from teachreg.errors import DataError
from teachreg.markup import listed
from teachreg.model.coding import Rows
from teachreg.model.design import Design, refuse_negative
from teachreg.model.inputs import as_table, column_of
from teachreg.model.quantities import PREDICTED, end_of
from teachreg.model.solution import Solution
from teachreg.model.variables import Measured
from teachreg.progress import Progress
from teachreg.tables import NotedTable


@dataclass
class NewRows:
    """A point and a weight for each complete row."""

    cases: Cases
    points: list[Any]
    weights: list[Decimal]

    @classmethod
    def of(cls, new: Any, design: Design) -> "NewRows":
        table = _as_table(new, design)
        refuse_too_large(len(table), len(design.columns))
        series = {name: column_of(table, name) for name in design.variables}
        cases = Cases.complete(list(series.values()) or [pd.Series(0, index=table.index)])
        data: dict[Hashable, pd.Series | Named] = {n: cases.keep(c) for n, c in series.items()}
        with localcontext(EXACT):
            for name, variable in design.variables.items():
                if isinstance(variable, Measured):
                    data[name] = values = variable.values(cases.keep(series[name]))
                    _note_outside(variable, values, cases)
            columns = list(map(Rows(design.variables, data).column, design.recipes))
        points = list(zip(*columns)) if columns else [()] * len(cases.labels)
        points = [point[0] for point in points] if len(columns) == 1 else points
        return cls(cases, points, _weights(table, cases, design))


def predictions(solution: Solution, new: Any, level: Decimal) -> pd.DataFrame:
    design = solution.design
    rows = NewRows.of(new, design)
    with solution.working():
        # Worked out once, on the model's own sheet, for every row to share.
        solution.value(formulas.se_estimate)
        solution.value(formulas.leverage_at, x_0=formulas.notation.origin(design.x))
    results: list[list[object]] = []
    with Progress("Predicting") as progress:
        for x_0, w_0 in zip(rows.points, rows.weights):
            progress.say(f"row {len(results):,} of {len(rows.points):,}")
            with design.worksheet.scrap(w_0=w_0).opened():
                values = {n: solution.value(f, x_0=x_0, level=level) for n, f in PREDICTED.items()}
            results.append([end_of(name, value) for name, value in values.items()])
    done = iter(results)
    filled = [next(done) if used else [math.nan] * len(PREDICTED) for used in rows.cases.used]
    table = NotedTable(filled, index=rows.cases.rows, columns=list(PREDICTED), dtype=float)
    table.attrs["notes"] = rows.cases.notes
    return table


def _as_table(new: Any, design: Design) -> pd.DataFrame:
    if isinstance(new, dict):
        return as_table({name: v if is_sequence(v) else [v] for name, v in new.items()})
    if isinstance(new, pd.DataFrame):
        return new
    if len(design.variables) != 1:
        example = ", ".join(f"{name!r}: ..." for name in design.variables)
        raise DataError(f"Give a table or a dict with every predictor, as in {{{example}}}.")
    (name,) = design.variables
    (column,) = aligned([(str(name), new if is_sequence(new) else [new])])
    if not isinstance(new, pd.Series):
        column.index = pd.Index(column.tolist(), name=name)
    return pd.DataFrame({name: column})


def _note_outside(variable: Measured, values: Named, cases: Cases) -> None:
    outside = [f"{float(v):g}" for v in values if not variable.low <= v <= variable.high]
    if outside:
        cases.notes.append(
            f"Outside the data: {variable.name} = "
            f"{listed(outside)}{' days' * bool(variable.clock)}. "
            f"The model saw {float(variable.low):g} to {float(variable.high):g}, "
            "and nothing shows that it holds beyond that."
        )


def _weights(table: pd.DataFrame, cases: Cases, design: Design) -> list[Decimal]:
    if design.weights is None:
        return [NAN] * len(cases.labels)
    name = design.weights.name
    column = cases.keep(column_of(table, name)) if name in table.columns else None
    if column is None or column.isna().any():
        cases.notes.append(
            "A prediction interval needs each new row's weight. "
            f"Give a full column called {name!r}."
        )
        return [NAN] * len(cases.labels)
    refuse_negative(weights := numbers(column), cases.labels)
    return weights
