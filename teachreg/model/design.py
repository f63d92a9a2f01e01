"""From the user's variables to the exact columns that the formulas work on."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from functools import cached_property
from itertools import product

from teachreg import formulas
from teachreg.core.arithmetic import EXACT, is_constant
from teachreg.core.calculator import Calculator, Setting
from teachreg.core.collinearity import refuse_redundant
from teachreg.core.columns import Cases, Cells, Labels, Named, Several, labels_at
from teachreg.core.kinds import ColumnKind
from teachreg.core.limits import refuse_too_large
from teachreg.errors import DataError
from teachreg.model.coding import Recipe, Rows, recipes
from teachreg.model.inputs import Inputs
from teachreg.model.terms import Source, Term
from teachreg.model.variables import Categorical, Measured, Variable, read_variable
from teachreg.present.words import brief, counted, listed, not_among


@dataclass(frozen=True)
class Design:
    """`shared` holds y and the weights. Designs on the same cases share what it works out."""

    outcome: Measured
    terms: list[Term]
    rows: Rows
    labels: Labels
    notes: list[str]
    shared: Calculator

    @classmethod
    def of(cls, inputs: Inputs, intercept: bool = True) -> "Design":
        refuse_too_large(len(inputs.y), len(inputs.terms))
        if repeated := [term for term in inputs.terms if inputs.terms.count(term) > 1]:
            raise DataError(f"{repeated[0]} is among the predictors twice. List it once.")
        if not inputs.terms and not intercept:
            raise DataError("With no predictor and no intercept there is nothing to fit.")
        cases, weights = _cases(inputs)
        outcome, y = _outcome(inputs.outcome, cases.keep(inputs.y), intercept, cases.notes)
        variables, values = {}, {}
        for source in dict.fromkeys(source for term in inputs.terms for source, _ in term.factors):
            column = cases.keep(inputs.columns[source.column])
            variables[source], values[source] = read_variable(source, column, cases.notes)
        setting = Setting.PLAIN if intercept else Setting.NO_INTERCEPT
        if weights:
            shared = Calculator(setting | Setting.WEIGHTED, y=y, w=weights)
        else:
            shared = Calculator(setting, y=y)
        notes = list(dict.fromkeys([*inputs.notes, *cases.notes]))
        design = cls(outcome, inputs.terms, Rows(variables, values), cases.labels, notes, shared)
        names = [x_j.name for x_j in design.columns]
        if clash := next((name for name in names if names.count(name) > 1), None):
            raise DataError(f"Two terms would both be called {clash!r}. Rename that column.")
        return design

    @property
    def y(self) -> Named:
        return self.shared.data["y"]

    @property
    def weights(self) -> Named | None:
        return self.shared.data.get("w")

    @property
    def has_intercept(self) -> bool:
        return Setting.NO_INTERCEPT not in self.shared.setting

    @cached_property
    def blocks(self) -> dict[Term, list[Recipe]]:
        """What each term's columns are made of. That depends on the other terms in the model."""
        blocks = recipes(self.terms, self.rows.variables, self.has_intercept)
        refuse_too_large(len(self.y), sum(map(len, blocks.values())))
        return blocks

    @cached_property
    def recipes(self) -> list[Recipe]:
        return [recipe for block in self.blocks.values() for recipe in block]

    @cached_property
    def columns(self) -> list[Named]:
        return [self.rows.column(recipe) for recipe in self.recipes]

    @cached_property
    def x(self) -> Several | Named:
        return Several.of(self.columns, len(self.y))

    @cached_property
    def calculate(self) -> Calculator:
        return self.shared.with_data(x=self.x)

    @cached_property
    def variables(self) -> dict[Source, Variable]:
        used = [source for term in self.terms for source, _ in term.factors]
        return {source: self.rows.variables[source] for source in used}

    @cached_property
    def places(self) -> dict[int, str]:
        """Each coefficient's number and name."""
        slopes = {j: x_j.name for j, x_j in enumerate(self.columns, start=1)}
        intercept = "(intercept)" if "intercept" in slopes.values() else "intercept"
        return {0: intercept, **slopes} if self.has_intercept else slopes

    def place_of(self, term: Hashable) -> int:
        for place, name in self.places.items():
            if str(term) == name:
                return place
        raise DataError(not_among("term", term, self.places.values()))

    def with_terms(self, terms: Sequence[Term]) -> "Design":
        """Some of the terms, on the same cases."""
        return replace(self, terms=list(terms))

    def with_rows(self, positions: Sequence[int]) -> "Design":
        """Some of the cases, with the same columns."""
        data = {
            name: value.at(positions) if isinstance(value, Named) else value
            for name, value in self.shared.data.items()
        }
        return replace(
            self,
            rows=self.rows.at(positions),
            labels=labels_at(self.labels, positions),
            shared=Calculator(self.shared.setting, **data),
        )

    def noting(self, note: str) -> "Design":
        return replace(self, notes=[*self.notes, note])

    def fittable(self) -> "Design":
        """Itself, unless there is a reason that it cannot be fitted."""
        n, needed = len(self.y), max(len(self.places), 1)
        if n < needed:
            raise DataError(
                f"This model has {counted(needed, 'coefficient')} to estimate, but only "
                f"{counted(n, 'complete case')}. Add cases, or use fewer predictors."
            )
        for term in self.terms:
            self._refuse_empty_groups(term)
        with self.calculate.opened():
            for column in self.columns:
                ColumnKind(must_vary=self.has_intercept or not any(column)).check(column)
            if len(self.columns) > 1:
                weight = sum(self.weights, Decimal(0)) / n if self.weights else Decimal(1)
                S, centres = formulas.cross_products(self.x), formulas.centres(self.x)
                refuse_redundant(self.columns, S, centres, weight)
        return self

    def _refuse_empty_groups(self, term: Term) -> None:
        levels = {
            source: variable.levels
            for source, _ in term.factors
            if isinstance(variable := self.variables[source], Categorical)
        }
        if len(levels) > 1:
            present = set(zip(*(self.rows.values[source] for source in levels)))
            for group in product(*levels.values()):
                if group not in present:
                    absent = listed(f"{source} {level}" for source, level in zip(levels, group))
                    raise DataError(
                        f"No case has {absent}, so {term} cannot be fitted. Leave it out, or make "
                        "one column of the combinations that do occur."
                    )


def _cases(inputs: Inputs) -> tuple[Cases, Named | None]:
    cases, weights = Cases.complete(inputs.all_columns), None
    if inputs.weights is not None:
        given = weights_in(cases.keep(inputs.weights))
        cases.leave_out({at for at, w in zip(cases.used, given) if not w}, "a weight of zero")
        weights = Named(filter(None, given), given.name)
    if not cases.used:
        raise DataError(
            "No row has a value for every variable in the model. " + " ".join(cases.notes)
            if len(cases.rows)
            else "The data have no rows. Give at least two cases."
        )
    return cases, weights


def weights_in(column: Cells) -> Named:
    weights = column.numbers()
    for w, label in zip(weights, column.labels):
        if w < 0:
            raise DataError(
                f"{weights.name} is {brief(float(w))} in row {label}. A weight must be 0 or more."
            )
    return weights


def _outcome(
    source: Source, column: Cells, intercept: bool, notes: list[str]
) -> tuple[Measured, Named]:
    if column.levels is not None or column.holds(str):
        read_variable(Source(source.column), column.at(range(min(len(column), 1000))), [])
        raise DataError(f"{column.name} holds categories. The outcome must be a column of numbers.")
    outcome, y = Measured.learn(source, column, notes)
    with localcontext(EXACT):
        # Values that differ only as 0.3 and 0.1 + 0.2 do are one value.
        return outcome, Named([y[0]] * len(y), y.name) if intercept and is_constant(y) else y
