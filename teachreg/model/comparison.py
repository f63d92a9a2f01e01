"""Two models on the same cases, one inside the other: the test behind blocks and selection."""

from dataclasses import dataclass
from typing import Any

from teachreg import formulas
from teachreg.boundary.formula import floats
from teachreg.errors import DataError
from teachreg.markup import suggestion
from teachreg.model.design import Design
from teachreg.model.solution import Solution
from teachreg.working import Working, steps_of

CHANGE = {
    "r_squared": formulas.r_squared,
    "r_squared_change": formulas.r_squared_change,
    "f_change": formulas.f_change,
    "df1": formulas.df_change,
    "df2": formulas.df_residual,
    "p": formulas.p_of_change,
}


@dataclass(frozen=True)
class Comparison:
    smaller: Design
    larger: Solution

    def numbers(self) -> dict[str, Any]:
        with self.larger.working():
            row = {name: self.larger.value(f, x_old=self.smaller.x) for name, f in CHANGE.items()}
        return row | {"df1": int(row["df1"]), "df2": int(row["df2"])}

    def show(self, name: str) -> Working:
        if name not in CHANGE:
            raise DataError(f"A step has no number called {name!r}. {suggestion(name, CHANGE)}")
        formula = CHANGE[name]
        with self.larger.working():
            arguments = self.larger.arguments(formula, x_old=self.smaller.x)
            steps = steps_of(formula, arguments, self.smaller.labels)
            return Working(floats(formula(*arguments)), steps)


def numbered(items: list[Any], number: Any, noun: str) -> Any:
    """The item with this number, counting from 1. With none given, the last."""
    if number is None and items:
        return items[-1]
    if number not in range(1, len(items) + 1):
        raise DataError(f"There is no {noun} {number!r}. The {noun}s run from 1 to {len(items)}.")
    return items[int(number) - 1]
