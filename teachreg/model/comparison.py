"""Two models on the same cases, one inside the other: the test behind blocks and selection."""

from dataclasses import dataclass
from typing import Any

from teachreg import formulas
from teachreg.boundary.formula import floats
from teachreg.errors import DataError
from teachreg.markup import suggestion
from teachreg.model.showing import number_the_columns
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
    """`r_squared` is that of the model after the step, which `removes` terms or adds them."""

    smaller: Solution
    larger: Solution
    removes: bool = False

    @property
    def adds_columns(self) -> bool:
        """Not if an interaction in the smaller model stands in for what the larger one adds."""
        return len(self.larger.slope_names) > len(self.smaller.slope_names)

    def _owner(self, name: str) -> Solution:
        return self.smaller if self.removes and name == "r_squared" else self.larger

    def numbers(self) -> dict[str, Any]:
        x_old = self.smaller.design.x
        row = {name: self._owner(name).number(f, x_old=x_old) for name, f in CHANGE.items()}
        return row | {"df1": int(row["df1"]), "df2": int(row["df2"])}

    def show(self, name: str) -> Working:
        if name not in CHANGE:
            raise DataError(f"A step has no number called {name!r}. {suggestion(name, CHANGE)}")
        formula, solution, old = CHANGE[name], self._owner(name), self.smaller.design
        columns = [*solution.design.columns, *old.columns]
        number_the_columns(list({id(column): column for column in columns}.values()))
        with solution.working():
            arguments = solution.arguments(formula, x_old=old.x)
            return Working(floats(formula(*arguments)), steps_of(formula, arguments, old.labels))


def numbered(items: list[Any], number: Any, noun: str) -> Any:
    """The item with this number, counting from 1. With none given, the last."""
    if number is None and items:
        return items[-1]
    if number not in range(1, len(items) + 1):
        raise DataError(f"There is no {noun} {number!r}. The {noun}s run from 1 to {len(items)}.")
    return items[int(number) - 1]
