"""`@formula`: lets a bare textbook function take any user's data and return plain floats."""

import inspect
import math
import warnings
from collections.abc import Callable, Hashable
from decimal import Decimal, localcontext
from functools import partial, update_wrapper
from typing import Any, overload

from teachreg.boundary.arguments import Checked, bound_arguments, checked
from teachreg.boundary.arithmetic import BRISK, EXACT, ZERO, as_floats, reach, tidy
from teachreg.boundary.worksheet import Setting, Worksheet, current, identity
from teachreg.errors import DataError, DataWarning


class Formula:
    """Called by a user, it checks and converts. Called by another formula, it only computes."""

    __name__: str

    def __init__(
        self,
        function: Callable[..., Any],
        cases: int = 1,
        units: str | None = None,
        settle: Callable[..., Any] | None = None,
        symmetric: bool = False,
        brisk: bool = False,
    ) -> None:
        update_wrapper(self, function)
        self.function = function
        self.signature = inspect.signature(function)
        self.parameters = list(self.signature.parameters)
        self.editions: list[tuple[Setting, Formula]] = []
        self._fewest_cases = cases
        self._units = None if units is None else self.parameters.index(units)
        self._settle = settle
        self._symmetric = symmetric
        self._context = BRISK if brisk else EXACT

    def __repr__(self) -> str:
        return f"<formula {self.__name__}({', '.join(self.parameters)})>"

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        worksheet = current.get()
        if worksheet is None:
            return self._for_user(args, kwargs)
        arguments = self.bind(args, kwargs)
        key = self.identity(arguments)
        if key not in worksheet.results:
            worksheet.announce(self.__name__)
            edition, supplied = self.edition_for(arguments)
            # Holding the arguments stops Python from reusing the ids in the key.
            worksheet.results[key] = edition._compute(supplied), arguments
        return worksheet.results[key][0]

    def edition(self, *settings: Setting, **options: Any) -> Callable[..., "Formula"]:
        """Mark a function as the form that this formula takes in any of these settings."""

        def register(function: Callable[..., Any]) -> Formula:
            edition = Formula(function, **options)
            self.editions += [(setting, edition) for setting in settings]
            # The edition that asks for the most is tried first.
            self.editions.sort(key=lambda pair: -len(pair[0]))
            return edition

        return register

    def edition_for(self, arguments: tuple[Any, ...]) -> tuple["Formula", tuple[Any, ...]]:
        """The form that applies on the open worksheet, and all the arguments that it takes."""
        worksheet = current.get()
        if worksheet and self.editions:
            setting = worksheet.setting
            if isinstance(arguments[0], tuple):
                setting |= Setting.SEVERAL
            for needed, edition in self.editions:
                if needed in setting:
                    extra = [worksheet.supplies[p] for p in edition.parameters[len(arguments) :]]
                    return edition, (*arguments, *extra)
        return self, arguments

    def identity(self, arguments: tuple[Any, ...]) -> Hashable:
        """Equal for the same work on the same columns."""
        if self._symmetric:
            return self, frozenset(map(identity, arguments))
        return self, identity(arguments)

    def _compute(self, arguments: tuple[Any, ...]) -> Any:
        size = ZERO if self._units is None else reach(arguments[self._units])
        with localcontext(self._context):
            value = self.function(*arguments)
        with localcontext(EXACT):
            value = tidy(value, size)
            return self._settle(value, *arguments) if self._settle else value

    def bind(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, ...]:
        """Every argument, in order."""
        if len(args) == len(self.parameters) and not kwargs:
            return args
        return tuple(bound_arguments(self.function, args, kwargs).values())

    def kind_of(self, parameter: str) -> Any:
        return self.signature.parameters[parameter].annotation.__metadata__[0]

    def check(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Checked:
        given = dict(zip(self.parameters, self.bind(args, kwargs)))
        kinds = {name: self.kind_of(name) for name in given}
        return checked(self.__name__, given, kinds, self._fewest_cases)

    def _for_user(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        ready = self.check(args, kwargs)
        for note in ready.notes:
            warnings.warn(note, DataWarning, stacklevel=3)
        with Worksheet().opened(ready.rows):
            return self.hand_back(self(*ready.arguments), ready)

    def hand_back(self, value: Any, ready: Checked) -> Any:
        """Floats. A value per case keeps its place, with NaN for the rows that were left out."""
        result = floats(value)
        items = result if isinstance(result, list | tuple) else [result]
        if all(isinstance(item, float) and math.isnan(item) for item in items):
            raise DataError(
                f"{self.__name__} does not exist here, because it would divide by zero. That "
                "happens when the points lie exactly on a line, when the fitted line is flat, or "
                "when no degrees of freedom are left. Use more cases, or cases with some scatter."
            )
        cases = ready.cases
        if (
            isinstance(result, list)
            and cases
            and len(cases.rows) > len(cases.labels) == len(result)
        ):
            kept = iter(result)
            return [next(kept) if used else math.nan for used in cases.used]
        return result


@overload
def formula(function: Callable[..., Any], /) -> Formula: ...
@overload
def formula(**options: Any) -> Callable[[Callable[..., Any]], Formula]: ...
def formula(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Mark a function as a formula.

    cases: the fewest that it can work with, given one predictor.
    units: the column whose units the result has; a speck beside that column is a true zero.
    settle: takes the result and the arguments, and removes noise that `units` cannot.
    symmetric: the order of its arguments does not matter.
    brisk: nothing cancels in its own arithmetic or in any use of its result, so 19 digits will do.
    """
    return Formula(function, **options) if function else partial(Formula, **options)


def floats(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    if isinstance(value, tuple):
        return tuple(map(floats, value))
    return as_floats(value) if value and isinstance(value[0], Decimal) else list(map(floats, value))
