"""Two models on the same cases, one inside the other: the test behind blocks and selection."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from teachreg import formulas
from teachreg.errors import DataError
from teachreg.model.design import Design
from teachreg.present.words import not_among
from teachreg.working import Working, worked_out

CHANGE = {
    "r_squared": formulas.r_squared,
    "r_squared_change": formulas.r_squared_change,
    "f_change": formulas.f_change,
    "df1": formulas.df_change,
    "df2": formulas.df_residual,
    "p": formulas.p_of_change,
}


@dataclass(frozen=True)
class Step:
    """`r_squared` is that of the model after the step, which `removes` terms or adds them."""

    smaller: Design
    larger: Design
    removes: bool = False

    @property
    def adds_columns(self) -> bool:
        """Not if an interaction in the smaller model stands in for what the larger one adds."""
        return len(self.larger.places) > len(self.smaller.places)

    def _owner(self, name: str) -> Design:
        return self.smaller if self.removes and name == "r_squared" else self.larger

    @cached_property
    def numbers(self) -> dict[str, Any]:
        row = {n: self._owner(n).calculate(f, x_old=self.smaller.x) for n, f in CHANGE.items()}
        return row | {"df1": int(row["df1"]), "df2": int(row["df2"])}

    def show(self, name: str) -> Working:
        if name not in CHANGE:
            raise DataError(not_among("number in a step", name, CHANGE))
        design = self._owner(name)
        return worked_out(design.calculate, CHANGE[name], {"x_old": self.smaller.x}, design.labels)


def numbered(items: list[Any], number: Any, noun: str) -> Any:
    """The item with this number, counting from 1. With none given, the last."""
    if number is None and items:
        return items[-1]
    if number not in range(1, len(items) + 1):
        raise DataError(f"There is no {noun} {number!r}. The {noun}s run from 1 to {len(items)}.")
    return items[int(number) - 1]
