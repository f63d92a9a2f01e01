"""`@formula`: lets a bare textbook function take any user's data and return plain floats."""

import inspect
import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal, localcontext
from functools import partial, update_wrapper
from typing import Any, overload

from teachreg.boundary.arithmetic import EXACT, ZERO, tidy
from teachreg.boundary.columns import Cases, aligned, numbers
from teachreg.boundary.kinds import ColumnKind, NumberKind, Place
from teachreg.boundary.worksheet import Worksheet, current
from teachreg.errors import DataError, DataWarning
from teachreg.markup import counted, listed


@dataclass
class Checked:
    """A user's arguments, ready for a formula."""

    arguments: tuple[Any, ...]
    cases: Cases | None

    @property
    def notes(self) -> list[str]:
        return self.cases.notes if self.cases else []


class Formula:
    """Called by a user, it checks and converts. Called by another formula, it only computes."""

    __name__: str

    def __init__(
        self,
        function: Callable[..., Any],
        cases: int = 1,
        units: str | None = None,
        settle: Callable[..., Any] | None = None,
    ) -> None:
        update_wrapper(self, function)
        self.function = function
        self.signature = inspect.signature(function)
        self._parameters = self.signature.parameters
        self._fewest_cases = cases
        self._units = None if units is None else list(self._parameters).index(units)
        self._settle = settle

    def __repr__(self) -> str:
        return f"<formula {self.__name__}({', '.join(self._parameters)})>"

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if worksheet := current.get():
            return worksheet.result(self.compute, self.bind(args, kwargs))
        checked = self.check(args, kwargs)
        for note in checked.notes:
            warnings.warn(note, DataWarning, stacklevel=2)
        with Worksheet().opened():
            return self.hand_back(self(*checked.arguments), checked)

    def compute(self, *arguments: Any) -> Any:
        size = ZERO
        if self._units is not None:
            column = arguments[self._units]
            size = max(max(column), -min(column))
        value = tidy(self.function(*arguments), size)
        return self._settle(value, *arguments) if self._settle else value

    def bind(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, ...]:
        """Every argument, in order."""
        if len(args) == len(self._parameters) and not kwargs:
            return args
        return tuple(bound_arguments(self.function, args, kwargs).values())

    def check(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Checked:
        given = dict(zip(self._parameters, self.bind(args, kwargs)))
        kinds = {name: self._parameters[name].annotation.__metadata__[0] for name in given}
        sequences = {name: given[name] for name in given if isinstance(kinds[name], ColumnKind)}
        cases = None
        if sequences:
            columns = aligned(sequences)
            cases = Cases.complete(columns)
            given |= {name: numbers(cases.keep(column)) for name, column in zip(sequences, columns)}
            self._check_count(cases)
        with localcontext(EXACT):
            for name, kind in kinds.items():
                if isinstance(kind, ColumnKind):
                    kind.check(given[name])
                elif isinstance(kind, NumberKind):
                    given[name] = kind.read(given[name], name)
                else:
                    given[name] = Place.among(given[name], [given["x"].name])
        return Checked(tuple(given.values()), cases)

    def _check_count(self, cases: Cases) -> None:
        if (n := len(cases.labels)) < self._fewest_cases:
            raise DataError(
                f"{self.__name__} needs at least {counted(self._fewest_cases, 'complete case')}, "
                f"and these data have {n}. Add more cases."
            )

    def hand_back(self, value: Any, checked: Checked) -> Any:
        """Floats. A value per case keeps its place, with NaN for the rows that were left out."""
        result = floats(value)
        if all(map(math.isnan, result if isinstance(result, list | tuple) else [result])):
            raise DataError(
                f"{self.__name__} does not exist here, because it would divide by zero. That "
                "happens when the points lie exactly on a line, when the fitted line is flat, or "
                "when no degrees of freedom are left. Use more cases, or cases with some scatter."
            )
        if isinstance(result, list) and checked.cases and not checked.cases.used.all():
            kept = iter(result)
            return [next(kept) if used else math.nan for used in checked.cases.used]
        return result


@overload
def formula(function: Callable[..., Any], /) -> Formula: ...
@overload
def formula(
    *, cases: int = 1, units: str | None = None, settle: Callable[..., Any] | None = None
) -> Callable[[Callable[..., Any]], Formula]: ...
def formula(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Mark a function as a formula.

    cases: the fewest that it can work with.
    units: the column whose units the result has; a speck beside that column is a true zero.
    settle: takes the result and the arguments, and removes noise that `units` cannot.
    """
    return Formula(function, **options) if function else partial(Formula, **options)


def bound_arguments(
    function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> dict[str, Any]:
    signature = inspect.signature(function)
    try:
        bound = signature.bind(*args, **kwargs)
    except TypeError as error:
        takes = listed(signature.parameters) or "nothing"
        raise DataError(f"{function.__name__} takes {takes}: {error}.") from None
    bound.apply_defaults()
    return bound.arguments


def floats(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    return (tuple if isinstance(value, tuple) else list)(map(floats, value))
