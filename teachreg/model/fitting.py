"""`fit`, and the model that it returns."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from teachreg import formulas
from teachreg.boundary.formula import Formula
from teachreg.boundary.kinds import LEVEL
from teachreg.model import quantities, showing
from teachreg.model.design import Design
from teachreg.model.inputs import Inputs
from teachreg.model.notes import undefined_values
from teachreg.model.predictions import predictions
from teachreg.model.solution import Solution
from teachreg.model.summary import Summary
from teachreg.tables import NotedTable
from teachreg.working import Working

if TYPE_CHECKING:
    from teachreg.model.checks import Checks
    from teachreg.model.plots import Plot
    from teachreg.model.report import Report


def fit(
    data: Any = None, y: Any = None, x: Any = None, weights: Any = None, intercept: bool = True
) -> "Model":
    """Fit by least squares. With `data`, the rest are column names; without, they are columns."""
    return Model(Design.of(Inputs.of(data, y, x, weights), bool(intercept)))


def _number(name: str) -> Any:
    formula = quantities.SUMMARY[name]
    return property(lambda model: model.solution.number(formula), doc=formula.__doc__)


class Model:
    """A fitted model. Tables are worked out when first asked for, and `show` opens any number."""

    def __init__(self, design: Design) -> None:
        self.solution = Solution(design)
        self.n, self.k = len(design.y), len(design.columns)

    ss_total = _number("ss_total")
    ss_model = _number("ss_model")
    ss_residual = _number("ss_residual")
    r_squared = _number("r_squared")
    adjusted_r_squared = _number("adjusted_r_squared")
    stein_r_squared = _number("stein_r_squared")
    se_estimate = _number("se_estimate")
    f = _number("f")
    p = _number("p")
    durbin_watson = _number("durbin_watson")

    @cached_property
    def notes(self) -> list[str]:
        """The rows that were left out, and why any value is undefined."""
        return [*self.solution.design.notes, *undefined_values(self.solution)]

    @cached_property
    def anova(self) -> pd.DataFrame:
        with self.solution.working():
            rows = {
                source: {name: self.solution.value(formula) for name, formula in row.items()}
                for source, row in quantities.ANOVA.items()
            }
        return pd.DataFrame.from_dict(rows, orient="index").astype({"df": int})

    @cached_property
    def coefficients(self) -> pd.DataFrame:
        solution, rows = self.solution, []
        with solution.working():
            for j in solution.places:
                wanted = quantities.PER_COEFFICIENT | (quantities.PER_PREDICTOR if j else {})
                values = {name: solution.value(formula, j=j) for name, formula in wanted.items()}
                rows.append({name: quantities.end_of(name, v) for name, v in values.items()})
        columns = [*quantities.PER_COEFFICIENT, *quantities.PER_PREDICTOR]
        return NotedTable(rows, index=list(solution.places.values()), columns=columns, dtype=float)

    @cached_property
    def cases(self) -> pd.DataFrame:
        with self.solution.working():
            columns = {name: self.solution.value(f) for name, f in quantities.PER_CASE.items()}
        return self._per_case(columns)

    @cached_property
    def dfbeta(self) -> pd.DataFrame:
        """Each coefficient, minus what it would be without the case."""
        return self._per_case_and_coefficient(formulas.dfbeta)

    @cached_property
    def dfbetas(self) -> pd.DataFrame:
        """`dfbeta` in standard errors."""
        return self._per_case_and_coefficient(formulas.dfbetas)

    def _per_case_and_coefficient(self, formula: Formula) -> pd.DataFrame:
        solution = self.solution
        with solution.working():
            columns = {name: solution.value(formula, j=j) for j, name in solution.places.items()}
        return self._per_case(columns)

    def _per_case(self, columns: dict[str, Any]) -> pd.DataFrame:
        values = np.empty((len(columns), self.n))
        for at, column in enumerate(columns.values()):
            values[at] = column
        return NotedTable(values.T, self.solution.design.labels, list(columns))

    def predict(self, new: Any, level: float = 0.95) -> pd.DataFrame:
        """Predictions and both intervals. `new` is a table, a dict, or one predictor's values."""
        return predictions(self.solution, new, LEVEL.read(level, "level"))

    def show(
        self, name: Any, case: Any = None, term: Any = None, at: Any = None, **given: Any
    ) -> Working:
        """A number's working. `case` is a row's label, `term` a table's row, `at` a new row."""
        return showing.working(self.solution, name, case, term, at, **given)

    # Imported on use, because SciPy's tests and Matplotlib are slow to load.

    def check(self, ordered: bool | None = None) -> "Checks":
        """The assumptions and the rules of thumb, each beside what chance alone would give.

        `ordered` says that the rows are in order of time or place. Dates in order say so too.
        """
        from teachreg.model.checks import Checks

        return Checks.of(self.solution, ordered)

    def plot(self, kind: str | None = None, term: Any = None) -> "Plot":
        """A Matplotlib figure: an overview, or one kind of plot (see `plots.KINDS`)."""
        from teachreg.model.plots import plot

        return plot(self.solution, kind, term)

    def report(self, ordered: bool | None = None) -> "Report":
        """A write-up in APA style. `.save(path)` makes one self-contained HTML file."""
        from teachreg.model.report import Report

        return Report(self.solution, self.notes, ordered)

    @cached_property
    def _summary(self) -> Summary:
        return Summary.of(self.solution, self.notes)

    def __repr__(self) -> str:
        return self._summary.text()

    def _repr_html_(self) -> str:
        return self._summary.html()
