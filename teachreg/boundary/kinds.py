"""The kinds of argument that a formula can ask for. Its annotations say what gets checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

from teachreg.boundary.arithmetic import Given, is_constant
from teachreg.boundary.columns import Named, brief, exact, is_sequence
from teachreg.errors import DataError


@dataclass(frozen=True)
class ColumnKind:
    must_vary: bool = False

    def check(self, column: Named) -> None:
        if self.must_vary and is_constant(column):
            raise DataError(
                f"{column.name} is {float(column[0]):g} for every case, so it has no spread to "
                f"work with. Use cases that differ in {column.name}, or another variable."
            )


@dataclass(frozen=True)
class PredictorsKind(ColumnKind):
    """One column, or several as a table or a list of columns."""

    must_vary: bool = True


@dataclass(frozen=True)
class NumberKind:
    wanted: str = "one number"
    allows: Callable[[Decimal], bool] = lambda value: True

    def read(self, value: Any, name: str) -> Given:
        number = exact(value)
        if number is None or not number.is_finite() or not self.allows(number):
            raise DataError(f"{name} should be {self.wanted}, not {brief(value)}.")
        return number


def whole_from(least: int) -> NumberKind:
    return NumberKind(
        f"a whole number from {least} up",
        lambda value: value >= least and value == value.to_integral_value(),
    )


class Place(int):
    """Which coefficient: 0 for the intercept, 1 for the first slope.

    `name` says what the coefficient is, and `column` what it multiplies.
    """

    name: str
    column: str

    @classmethod
    def among(cls, j: Any, predictors: Sequence[str], least: int = 0) -> "Place":
        if isinstance(j, str) and j in predictors:
            j = list(predictors).index(j) + 1
        if not isinstance(j, int) or not least <= j <= len(predictors):
            raise DataError(
                f"j should be a predictor's name or its number, from 1 to {len(predictors)}"
                f"{'' if least else ', or 0 for the intercept'}. It is {brief(j)}."
            )
        place = cls(j)
        place.column = predictors[j - 1] if j else "1"
        place.name = f"the slope of {place.column}" if j else "the intercept"
        return place


@dataclass(frozen=True)
class PlaceKind:
    least: int


class PointKind:
    """A value for each predictor."""

    def read(self, value: Any, name: str, k: int) -> Given | tuple[Given, ...]:
        values = list(value) if is_sequence(value) else [value]
        if len(values) != k:
            wanted = "one number" if k == 1 else f"a list of {k} numbers, one for each predictor"
            raise DataError(f"{name} should be {wanted}, not {brief(value)}.")
        point = tuple(NumberKind().read(each, name) for each in values)
        return point[0] if k == 1 else point


LEVEL = NumberKind("between 0 and 1, such as 0.95", lambda value: 0 < value < 1)
SPREAD = NumberKind("0 or more", lambda value: value >= 0)

Column = Annotated[Sequence[Decimal], ColumnKind()]
Varying = Annotated[Sequence[Decimal], ColumnKind(must_vary=True)]
Number = Annotated[Decimal, NumberKind()]
Spread = Annotated[Decimal, SPREAD]
Level = Annotated[Decimal, LEVEL]
Correlation = Annotated[Decimal, NumberKind("between -1 and 1", lambda value: abs(value) <= 1)]
Share = Annotated[Decimal, NumberKind("between 0 and 1", lambda value: 0 <= value <= 1)]
Count = Annotated[Decimal, whole_from(1)]
SampleSize = Annotated[Decimal, whole_from(3)]
Coefficient = Annotated[int, PlaceKind(least=0)]
Which = Annotated[int, PlaceKind(least=1)]
Predictors = Annotated[Any, PredictorsKind()]
Point = Annotated[Any, PointKind()]
PerPredictor = Sequence[Decimal]
Interval = tuple[Decimal, Decimal]
