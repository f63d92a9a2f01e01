"""Data for a scene to put through the formulas, quickly and without ever raising."""

from functools import lru_cache
from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.core.calculator import Calculator, Setting
from teachreg.core.formula import Formula
from teachreg.data.bundled import columns

# For a formula of plain numbers: `of_numbers(t_from_r, 0.5, 30)`.
of_numbers = Calculator()


def _short_for(formula: Formula, **given: Any) -> Any:
    return property(lambda sample: sample(formula, **given))


class Sample(Calculator):
    """A calculator whose data, and whose results for each case, are arrays to draw."""

    def __init__(self, x: Any, y: Any, weights: Any = None) -> None:
        self.x, self.y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
        self.n = len(self.y)
        if weights is None:
            super().__init__(x=self.x, y=self.y)
        else:
            super().__init__(Setting.WEIGHTED, x=self.x, y=self.y, w=weights)

    def __call__(self, formula: Formula, /, *numbers: Any, **given: Any) -> Any:
        result = super().__call__(formula, *numbers, **given)
        return np.array(result) if isinstance(result, list) else result

    a = _short_for(formulas.intercept)
    b = _short_for(formulas.slope)
    r = _short_for(formulas.correlation)
    x_bar = _short_for(formulas.mean)
    y_bar = _short_for(formulas.mean, x="y")
    y_hat = _short_for(formulas.fitted_values)
    e = _short_for(formulas.residuals)


@lru_cache(maxsize=16)
def bundled(name: str, x: str, y: str) -> Sample:
    both = np.array([columns(name)[x], columns(name)[y]], dtype=float)
    return Sample(*both[:, np.isfinite(both).all(axis=0)])
