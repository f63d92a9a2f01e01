"""Data for a scene to put through the formulas, quickly and without ever raising."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.boundary.columns import Named, Several, exact
from teachreg.boundary.formula import Formula, floats
from teachreg.boundary.kinds import Place
from teachreg.boundary.worksheet import Setting, Worksheet
from teachreg.data import dataset


class Sample:
    """`sample(formula)` is its value here: NaN where it does not exist, an array if per case."""

    def __init__(self, x: Any, y: Any, weights: Any = None) -> None:
        self.x, self.y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
        self.n = len(self.y)
        columns = [_exact(column) for column in np.atleast_2d(self.x)]
        self._columns = {"x": Several.of(columns, self.n), "y": _exact(self.y)}
        weighted = weights is not None
        self._sheet = Worksheet(Setting.WEIGHTED, w=_exact(weights)) if weighted else Worksheet()

    def __call__(self, formula: Formula, **more: Any) -> Any:
        """A value of "x" or "y" in `more` stands for that column."""
        known: dict[str, Any] = dict(self._columns)
        for name, value in more.items():
            if name == "j":
                known[name] = Place(value)
            else:
                known[name] = self._columns[value] if isinstance(value, str) else exact(value)
        arguments = [known.get(n, p.default) for n, p in formula.signature.parameters.items()]
        # Results for a passing value, such as a trial slope, are not worth keeping.
        passing = any(not isinstance(value, str) for name, value in more.items() if name != "j")
        with (self._sheet.scrap(w_0=known.get("w_0")) if passing else self._sheet).opened():
            result = floats(formula(*arguments))
        return np.array(result) if isinstance(result, list) else result

    @property
    def a(self) -> float:
        return self(formulas.intercept)

    @property
    def b(self) -> float:
        return self(formulas.slope)

    @property
    def r(self) -> float:
        return self(formulas.correlation)

    @property
    def x_bar(self) -> float:
        return self(formulas.mean)

    @property
    def y_bar(self) -> float:
        return self(formulas.mean, x="y")

    @property
    def y_hat(self) -> np.ndarray:
        return self(formulas.fitted_values)

    @property
    def e(self) -> np.ndarray:
        return self(formulas.residuals)


@lru_cache(maxsize=16)
def bundled(name: str, x: str, y: str) -> Sample:
    data = dataset(name)[[x, y]].dropna()
    return Sample(data[x], data[y])


def of_numbers(formula: Callable[..., Any], *numbers: float) -> float:
    """A formula of plain numbers. NaN where it does not exist."""
    with Worksheet().opened():
        return floats(formula(*map(exact, numbers)))


def _exact(values: Iterable[float]) -> Named:
    return Named(map(exact, np.asarray(values, dtype=float).tolist()), "x")
