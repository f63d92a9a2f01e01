"""From the user's variables to the exact columns that the formulas work on."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from functools import cached_property
from itertools import product

import numpy as np
import pandas as pd

from teachreg import formulas
from teachreg.boundary.arithmetic import EXACT, is_constant
from teachreg.boundary.collinearity import refuse_redundant
from teachreg.boundary.columns import Cases, Named, Several, brief, numbers
from teachreg.boundary.kinds import ColumnKind
from teachreg.boundary.limits import refuse_too_large
from teachreg.boundary.worksheet import Setting, Worksheet
from teachreg.errors import DataError
from teachreg.markup import counted, listed
from teachreg.model.coding import Part, Recipe, Rows, cut, recipes
from teachreg.model.inputs import Inputs
from teachreg.model.terms import Term
from teachreg.model.variables import Categorical, Variable, read_variable


@dataclass(frozen=True)
class Design:
    y: Named
    terms: list[Term]
    rows: Rows
    weights: Named | None
    has_intercept: bool
    labels: pd.Index
    notes: list[str]
    worksheet: Worksheet

    @classmethod
    def of(cls, inputs: Inputs, intercept: bool = True) -> "Design":
        refuse_too_large(len(inputs.y), len(inputs.terms))
        if repeated := [term for term in inputs.terms if inputs.terms.count(term) > 1]:
            raise DataError(f"{repeated[0]} is among the predictors twice. List it once.")
        if not inputs.terms and not intercept:
            raise DataError("With no predictor and no intercept there is nothing to fit.")
        with localcontext(EXACT):
            cases, weights = _cases(inputs)
            y = _outcome(cases, inputs.y, intercept)
            variables, data = {}, {}
            for name, column in inputs.variables.items():
                variables[name], values = read_variable(cases.keep(column), cases.notes)
                data[name] = cases.keep(column) if values is None else values
        notes, sheet = [*inputs.notes, *cases.notes], _worksheet(weights, intercept)
        rows = Rows(variables, data)
        design = cls(y, inputs.terms, rows, weights, intercept, cases.labels, notes, sheet)
        names = [x_j.name for x_j in design.columns]
        if clash := next((name for name in names if names.count(name) > 1), None):
            raise DataError(f"Two terms would both be called {clash!r}. Rename that column.")
        return design

    @cached_property
    def recipes(self) -> list[Recipe]:
        """What each column is made of. That depends on which other terms are in the model."""
        by_term = recipes(self.terms, self.rows.variables, self.has_intercept)
        refuse_too_large(len(self.y), sum(map(len, by_term.values())))
        return [recipe for block in by_term.values() for recipe in block]

    @cached_property
    def columns(self) -> list[Named]:
        with localcontext(EXACT):
            return [self.rows.column(recipe) for recipe in self.recipes]

    @cached_property
    def x(self) -> Several | Named:
        return Several.of(self.columns, len(self.y))

    @property
    def variables(self) -> dict[Hashable, Variable]:
        used = [name for term in self.terms for name, _ in term.factors]
        return {name: self.rows.variables[name] for name in used}

    def with_terms(self, terms: Sequence[Term]) -> "Design":
        """Some of the terms, on the same cases. Sums already worked out are shared."""
        return replace(self, terms=list(terms))

    def with_rows(self, positions: Sequence[int]) -> "Design":
        weights = cut(self.weights, positions) if self.weights else None
        return replace(
            self,
            y=cut(self.y, positions),
            rows=self.rows.at(positions),
            weights=weights,
            labels=self.labels[list(positions)],
            worksheet=_worksheet(weights, self.has_intercept),
        )

    def noting(self, note: str) -> "Design":
        return replace(self, notes=[*self.notes, note])

    def refuse_unfittable(self) -> None:
        n, needed = len(self.y), max(len(self.columns) + self.has_intercept, 1)
        if n < needed:
            raise DataError(
                f"This model has {counted(needed, 'coefficient')} to estimate, but only "
                f"{counted(n, 'complete case')}. Add cases, or use fewer predictors."
            )
        with self.worksheet.opened():
            for term in self.terms:
                self._refuse_empty_groups(term)
            for column in self.columns:
                ColumnKind(must_vary=self.has_intercept or not any(column)).check(column)
            if len(self.columns) > 1:
                weight = sum(self.weights, Decimal(0)) / n if self.weights else Decimal(1)
                S, centres = formulas.cross_products(self.x), formulas.centres(self.x)
                refuse_redundant(self.columns, S, centres, weight)

    def _refuse_empty_groups(self, term: Term) -> None:
        groupings = [
            [Part(name, 1, level) for level in variable.levels]
            for name, _ in term.factors
            if isinstance(variable := self.variables[name], Categorical)
        ]
        for group in product(*groupings) if len(groupings) > 1 else ():
            if not any(map(all, zip(*(self.rows.column((part,)) for part in group)))):
                levels = listed(f"{part.variable} {part.level}" for part in group)
                raise DataError(
                    f"No case has {levels}, so {term} cannot be fitted. Leave it out, or make "
                    "one column of the combinations that do occur."
                )


def _worksheet(weights: Named | None, intercept: bool) -> Worksheet:
    setting = Setting.PLAIN if intercept else Setting.NO_INTERCEPT
    return Worksheet(setting | Setting.WEIGHTED, w=weights) if weights else Worksheet(setting)


def _cases(inputs: Inputs) -> tuple[Cases, Named | None]:
    weighted = [] if inputs.weights is None else [inputs.weights]
    cases = Cases.complete([inputs.y, *inputs.variables.values(), *weighted])
    weights = None
    if inputs.weights is not None:
        refuse_negative(given := numbers(cases.keep(inputs.weights)), cases.labels)
        is_zero = np.zeros(len(cases.rows), dtype=bool)
        is_zero[cases.used] = [not w for w in given]
        cases.leave_out(is_zero, "a weight of zero")
        weights = Named(filter(None, given), given.name)
    if not cases.used.any():
        raise DataError(
            "No row has a value for every variable in the model. " + " ".join(cases.notes)
            if len(cases.rows)
            else "The data have no rows. Give at least two cases."
        )
    return cases, weights


def refuse_negative(weights: Named, labels: pd.Index) -> None:
    for w, label in zip(weights, labels):
        if w < 0:
            raise DataError(
                f"{weights.name} is {brief(float(w))} in row {label}. A weight must be 0 or more."
            )


def _outcome(cases: Cases, column: pd.Series, intercept: bool) -> Named:
    if (
        isinstance(column.dtype, pd.CategoricalDtype)
        or pd.api.types.infer_dtype(column) == "string"
    ):
        read_variable(cases.keep(column).iloc[:1000], [])
        raise DataError(f"{column.name} holds categories. The outcome must be a column of numbers.")
    y = cases.numbers(column)
    # Values that differ only as 0.3 and 0.1 + 0.2 do are one value.
    return Named([y[0]] * len(y), y.name) if intercept and is_constant(y) else y
