"""Predicting from coefficients that are given, as in a textbook's printout, with no data."""

import math
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from teachreg import formulas
from teachreg.core.argument_kinds import NumberKind
from teachreg.core.arithmetic import ZERO
from teachreg.core.columns import Cases, ExactColumn
from teachreg.core.evaluator import Evaluator
from teachreg.core.limits import refuse_too_large
from teachreg.errors import DataError
from teachreg.formatting.phrases import listed
from teachreg.formatting.result_table import ResultTable
from teachreg.model.inference.predictions import about_units, new_table
from teachreg.model.specification.coding import ColumnFactor, VariableValues
from teachreg.model.specification.inputs import column_of
from teachreg.model.specification.terms import Source, Term
from teachreg.model.specification.transforms import TRANSFORMS
from teachreg.model.specification.variables import Numeric
from teachreg.working import Working, working_for

_INTERCEPT = {"intercept", "(intercept)", "constant", "(constant)", "const"}


def predict_from(coefficients: Any, new: Any, y: Any = "y") -> Any:
    """Predict for the rows `new` from given coefficients, with no data.

    `coefficients` has "intercept" and a number for each term. `y` may be a log or a root.
    """
    if not hasattr(coefficients, "items"):
        raise DataError('Give the coefficients by name, as in {"intercept": 40, "hours": 2.5}.')
    given = {
        key: NumberKind().read(b, f"The coefficient of {key}") for key, b in coefficients.items()
    }
    intercepts = [key for key in given if str(key).casefold() in _INTERCEPT]
    if len(intercepts) != 1 or len(given) < 2:
        raise DataError('Give one "intercept", which may be 0, and at least one other coefficient.')
    a, terms = given.pop(intercepts[0]), [Term.of(key) for key in given]
    outcome = _variable(Term.of(y).single_source("The outcome"))
    cases, points, label_names = _points(terms, new)
    b = ExactColumn(given.values(), "b")
    evaluators = [Evaluator(a=a, b=b, x=ExactColumn(point, "x")) for point in points]
    exact = [calculate.exact(formulas.predict_from_coefficients) for calculate in evaluators]
    fitted = [
        float(outcome.back_transformed(value) if outcome.is_invertible else value)
        for value in exact
    ]
    notes = about_units(outcome)

    def working(name: str, row: Any) -> Working:
        if row not in (labels := list(cases.labels)):
            raise DataError(f"Row {row} has a missing value, so it has no prediction.")
        at = labels.index(row)
        said = [f"The predictors, in order, are {listed(terms, most=60)}."]
        if fitted[at] != float(exact[at]):
            said.append(f"That is {outcome.source}. Turned back, it is {fitted[at]:.6g}.")
        found = working_for(evaluators[at], formulas.predict_from_coefficients, {}, notes=said)
        return Working(fitted[at], found.steps)

    column = {"fitted": cases.spread_over_rows(fitted, math.nan)}
    return ResultTable(column, cases.rows, label_names, [*cases.notes, *notes], working).to_frame()


def _variable(source: Source) -> Numeric:
    if source.as_groups or any(TRANSFORMS[name].statistics for name, *_ in source.steps):
        raise DataError(
            f"{source} needs the data that the model was fitted to. Work it out yourself, and "
            "give it as a plain column. For a group, that is a column of 0 or 1."
        )
    return Numeric(source, None, ZERO, ZERO, tuple(tuple(step[1:]) for step in source.steps))


def _points(terms: list[Term], new: Any) -> tuple[Cases, list[tuple[Decimal, ...]], Any]:
    variables = {source: _variable(source) for term in terms for source, _ in term.factors}
    table, label_names = new_table(new, list(dict.fromkeys(source.column for source in variables)))
    cells = {source: column_of(table, source.column) for source in variables}
    cases = Cases.complete(list(cells.values()))
    refuse_too_large(len(cases.rows), len(terms))
    values: Mapping = {
        s: variable.values(cases.keep(cells[s])) for s, variable in variables.items()
    }
    rows = VariableValues(variables, values)
    columns = [
        rows.column(tuple(ColumnFactor(*factor) for factor in term.factors)) for term in terms
    ]
    return cases, list(zip(*columns)), label_names
