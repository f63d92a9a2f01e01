"""Evaluate the formulas on a scene's data. A result that does not exist is NaN, not an error."""

from functools import cache, lru_cache
from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.core.evaluator import Computable, Evaluator, ModelType
from teachreg.core.formula import Formula
from teachreg.data.bundled import columns, reads_data_set
from teachreg.data.simulation import generator

# For a formula of plain numbers: `of_numbers(t_from_r, 0.5, 30)`.
evaluate_formula = Evaluator()


def _formula_property(formula: Formula, **given: Any) -> Any:
    return property(lambda sample: sample(formula, **given))


class Sample(Evaluator):
    """An evaluator of formulas on x and y, which returns NumPy arrays.

    `sample(formulas.ss_total)` gives any formula's value, and `a`, `b`, `r` and so on the usual
    ones.
    """

    def __init__(self, x: Any, y: Any, weights: Any = None) -> None:
        self.x, self.y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
        self.n = len(self.y)
        if weights is None:
            super().__init__(x=self.x, y=self.y)
        else:
            super().__init__(ModelType.WEIGHTED, x=self.x, y=self.y, w=weights)

    def __call__(self, formula: Computable, /, *numbers: Any, **given: Any) -> Any:
        result = super().__call__(formula, *numbers, **given)
        return np.array(result) if isinstance(result, list) else result

    a = _formula_property(formulas.intercept)
    b = _formula_property(formulas.slope)
    r = _formula_property(formulas.correlation)
    x_bar = _formula_property(formulas.mean)
    y_bar = _formula_property(formulas.mean, x="y")
    y_hat = _formula_property(formulas.fitted_values)
    e = _formula_property(formulas.residuals)


@reads_data_set
@cache
def bundled_columns(name: str) -> dict[str, np.ndarray]:
    """Return the columns of a bundled data set."""
    return {title: np.array(column) for title, column in columns(name).items()}


def complete_cases(x: Any, y: Any) -> Sample:
    """Return a sample of the cases that have both values."""
    both = np.array([x, y], dtype=float)
    return Sample(*both[:, np.isfinite(both).all(axis=0)])


@reads_data_set
@lru_cache(maxsize=16)
def bundled_sample(name: str, x: str, y: str) -> Sample:
    """Return a sample of the complete cases in two columns of a bundled data set."""
    return complete_cases(bundled_columns(name)[x], bundled_columns(name)[y])


def normal_errors(n: int, sigma: float, seed: int) -> np.ndarray:
    """Return the errors that `simulate` draws from this seed."""
    return sigma * generator(seed).standard_normal(n)


def line_plus_errors(x: Any, alpha: float, beta: float, errors: np.ndarray) -> Sample:
    y = evaluate_formula(formulas.line_plus_error, x, alpha, beta, errors)
    return Sample(x, y)
