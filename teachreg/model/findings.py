"""One check of a model, and the floats that the checks and plots are made from."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.boundary.formula import Formula
from teachreg.model.solution import Solution

# With fewer, errors whose spread doubles across x go unnoticed more often than not.
FEW_CASES = 30


@dataclass(frozen=True)
class Finding:
    """`flagged` says that the rule tripped; `concern`, that chance is a poor excuse.

    `remark` is what a write-up should mention even so.
    """

    check: str
    value: float
    reading: str
    cases: list[Any] = field(default_factory=list)
    flagged: bool = False
    concern: str = ""
    remark: str = ""
    judged: bool = True


class Arrays:
    def __init__(self, solution: Solution) -> None:
        self.solution, self.design = solution, solution.design
        self.n, self.k = len(self.design.y), len(self.design.columns)
        self.df = int(solution.number(formulas.df_residual))

    def __call__(self, formula: Formula, **more: Any) -> Any:
        value = self.solution.number(formula, **more)
        return np.array(value) if isinstance(value, list) else value

    def rows(self, chosen: np.ndarray) -> list[Any]:
        return self.design.labels[chosen].tolist()

    @cached_property
    def root_weights(self) -> np.ndarray:
        return np.sqrt(np.array(self.design.weights or [1] * self.n, dtype=float))

    @cached_property
    def x(self) -> np.ndarray:
        """A column for each predictor, centred exactly so that a huge offset costs no digits."""
        with self.solution.working():
            centres = formulas.centres(self.design.x)
            columns = [[v - c for v in x_j] for x_j, c in zip(self.design.columns, centres)]
        return np.array(columns, dtype=float).reshape(self.k, self.n).T

    @cached_property
    def basis(self) -> np.ndarray:
        """Orthonormal columns that span the weighted model."""
        ones = np.ones((self.n, int(self.design.has_intercept)))
        return np.linalg.qr(np.hstack([ones, self.x]) * self.root_weights[:, None])[0]

    @property
    def is_small(self) -> bool:
        return self.n < FEW_CASES

    def left_by_model(self, values: np.ndarray) -> np.ndarray:
        """The residuals of each row of `values`."""
        return values - values @ self.basis @ self.basis.T
