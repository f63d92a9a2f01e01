"""Data splitting: fit two random halves, and let each predict the other."""

from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.boundary.columns import Named
from teachreg.boundary.formula import floats
from teachreg.boundary.kinds import whole_from
from teachreg.errors import DataError
from teachreg.markup import Sheet, figure, suggestion
from teachreg.model.design import Design
from teachreg.model.fitting import Model
from teachreg.model.inputs import Inputs
from teachreg.tables import NotedTable
from teachreg.working import Working, steps_of

_OWN, _OTHER = "R² on its own half", "R² on the other half"


class Split(Sheet):
    """`.first` and `.second` are the two models, and `.table` sets them side by side."""

    def __init__(self, design: Design, seed: int) -> None:
        n = len(design.y)
        order = np.random.default_rng(seed).permutation(n).tolist()
        halves = sorted(order[: n // 2]), sorted(order[n // 2 :])
        self._notes = design.notes
        design = design.noting(f"This model was fitted to a random half of the {n:,} cases.")
        try:
            self.first, self.second = (Model(design.with_rows(half)) for half in halves)
        except DataError as error:
            raise DataError(f"One half cannot be fitted; another seed may help. {error}") from None
        self._pairs = {"first": (self.first, self.second), "second": (self.second, self.first)}
        self.table = NotedTable(
            {
                half: {**own.coefficients["b"], _OWN: own.r_squared, _OTHER: self._held_out(half)}
                for half, (own, _) in self._pairs.items()
            }
        )

    def _arguments(self, half: str) -> tuple[Named, list[Any]]:
        own, other = (model.solution.design for model in self._pairs[half])
        points = other.x if isinstance(other.x, Named) else zip(*other.x)
        return other.y, [formulas.predict(own.x, own.y, x_0) for x_0 in points]

    def _held_out(self, half: str) -> float:
        with self._pairs[half][0].solution.working():
            return floats(formulas.r_squared_on_new_cases(*self._arguments(half)))

    def show(self, half: str = "first") -> Working:
        """The working for this half's R² on the other half."""
        if half not in self._pairs:
            raise DataError(f"There is no half {half!r}. {suggestion(half, self._pairs)}")
        own, other = self._pairs[half]
        with own.solution.working():
            labels = other.solution.design.labels
            steps = steps_of(formulas.r_squared_on_new_cases, self._arguments(half), labels)
        return Working(self._held_out(half), steps)

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        heading = ["", f"first half (n = {self.first.n})", f"second half (n = {self.second.n})"]
        rows = [[str(name), *map(figure, row)] for name, row in self.table.iterrows()]
        return [heading, *rows], self._notes


def split(data: Any = None, y: Any = None, x: Any = None, seed: int = 1) -> Split:
    """Split the complete rows at random into halves. The same seed gives the same halves."""
    design = Design.of(Inputs.of(data, y, x))
    if not design.columns:
        raise DataError("Give at least one predictor in x.")
    design.refuse_unfittable()
    return Split(design, int(whole_from(0).read(seed, "seed")))
