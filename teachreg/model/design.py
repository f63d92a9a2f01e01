"""From the user's variables to the exact columns that the formulas work on."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from functools import cached_property
from itertools import product
from math import prod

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
from teachreg.markup import counted
from teachreg.model.inputs import Inputs
from teachreg.model.terms import Term, raised
from teachreg.model.variables import Categorical, Measured, Variable, read_variable


@dataclass(frozen=True)
class Coding:
    """How rows of variables become rows of predictor columns.

    `in_full` holds each term and category that gets a column for its baseline level too.
    """

    variables: Mapping[Hashable, Variable]
    in_full: frozenset[tuple[Term, Hashable]]

    def width(self, term: Term) -> int:
        variables = [(name, self.variables[name]) for name, _ in term.factors]
        return prod(
            len(variable.levels) - ((term, name) not in self.in_full)
            for name, variable in variables
            if isinstance(variable, Categorical)
        )

    def columns(self, term: Term, data: Mapping[Hashable, pd.Series | Named]) -> list[Named]:
        factors = [self._factor(term, name, degree, data[name]) for name, degree in term.factors]
        if len(factors) == 1:
            return factors[0]
        return [
            Named(map(prod, zip(*parts)), ":".join(part.name for part in parts))
            for parts in product(*factors)
        ]

    def _factor(
        self, term: Term, name: Hashable, degree: int, column: pd.Series | Named
    ) -> list[Named]:
        variable = self.variables[name]
        if isinstance(variable, Measured):
            values = column if isinstance(column, Named) else variable.values(column)
            powers = values if degree == 1 else (value**degree for value in values)
            return [Named(powers, raised(variable.name, degree))]
        if degree > 1:
            raise DataError(f"{name} holds categories, so it has no powers. Use it as it is.")
        return variable.dummies(pd.Series(column), (term, name) in self.in_full)


@dataclass(frozen=True)
class Design:
    y: Named
    blocks: dict[Term, list[Named]]
    weights: Named | None
    has_intercept: bool
    labels: pd.Index
    coding: Coding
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
            coding = Coding(variables, _coded_in_full(inputs.terms, variables, intercept))
            refuse_too_large(len(y), sum(map(coding.width, inputs.terms)))
            blocks = {term: coding.columns(term, data) for term in inputs.terms}
        sheet = _worksheet(weights, intercept)
        notes = [*inputs.notes, *cases.notes]
        design = cls(y, blocks, weights, intercept, cases.labels, coding, notes, sheet)
        names = [x_j.name for x_j in design.columns]
        if clash := next((name for name in names if names.count(name) > 1), None):
            raise DataError(f"Two terms would both be called {clash!r}. Rename that column.")
        if len(design.columns) > 1:
            for place, x_j in enumerate(design.columns, start=1):
                x_j.place = place
        return design

    @cached_property
    def columns(self) -> list[Named]:
        return [column for block in self.blocks.values() for column in block]

    @cached_property
    def x(self) -> Several | Named:
        return Several.of(self.columns, len(self.y))

    @property
    def variables(self) -> dict[Hashable, Variable]:
        used = [name for term in self.blocks for name, _ in term.factors]
        return {name: self.coding.variables[name] for name in used}

    def with_terms(self, terms: Sequence[Term]) -> "Design":
        """Some of the terms, on the same cases. Sums already worked out are shared."""
        return replace(self, blocks={term: self.blocks[term] for term in terms})

    def with_rows(self, positions: Sequence[int]) -> "Design":
        def cut(column: Named) -> Named:
            return Named((column[at] for at in positions), column.name, column.place)

        blocks = {term: [cut(column) for column in block] for term, block in self.blocks.items()}
        weights = cut(self.weights) if self.weights else None
        sheet = _worksheet(weights, self.has_intercept)
        labels = self.labels[list(positions)]
        return replace(
            self, y=cut(self.y), blocks=blocks, weights=weights, labels=labels, worksheet=sheet
        )

    def refuse_unfittable(self) -> None:
        n, needed = len(self.y), max(len(self.columns) + self.has_intercept, 1)
        if n < needed:
            raise DataError(
                f"This model has {counted(needed, 'coefficient')} to estimate, but only "
                f"{counted(n, 'complete case')}. Add cases, or use fewer predictors."
            )
        with self.worksheet.opened():
            for column in self.columns:
                ColumnKind(must_vary=self.has_intercept or not any(column)).check(column)
            if len(self.columns) > 1:
                weight = sum(self.weights, Decimal(0)) / n if self.weights else Decimal(1)
                S, centres = formulas.cross_products(self.x), formulas.centres(self.x)
                refuse_redundant(self.columns, S, centres, weight)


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


def _coded_in_full(
    terms: Sequence[Term], variables: Mapping[Hashable, Variable], intercept: bool
) -> frozenset[tuple[Term, Hashable]]:
    """A baseline has no column only if the rest of its term is in the model to stand for it."""
    present = {frozenset(term.factors) for term in terms}
    if intercept:
        present.add(frozenset())
    in_full = set()
    for term in terms:
        for factor in term.factors:
            rest = frozenset(term.factors) - {factor}
            if isinstance(variables[factor[0]], Categorical) and rest not in present:
                in_full.add((term, factor[0]))
                present.add(rest)
    return frozenset(in_full)
