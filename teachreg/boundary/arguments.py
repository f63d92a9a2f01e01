"""A user's arguments, checked against the kinds that a formula asks for."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import localcontext
from typing import Any

from teachreg.boundary.arithmetic import EXACT, sum
from teachreg.boundary.collinearity import refuse_redundant
from teachreg.boundary.columns import Cases, Named, Several, aligned, side_by_side
from teachreg.boundary.kinds import ColumnKind, Place, PlaceKind, PointKind, PredictorsKind
from teachreg.boundary.limits import refuse_too_large
from teachreg.errors import DataError
from teachreg.markup import counted, listed


@dataclass
class Checked:
    """A user's arguments, ready for a formula."""

    arguments: tuple[Any, ...]
    cases: Cases | None

    @property
    def rows(self) -> int:
        return len(self.cases.rows) if self.cases else 0

    @property
    def notes(self) -> list[str]:
        return self.cases.notes if self.cases else []


def checked(name: str, given: dict[str, Any], kinds: Mapping[str, Any], fewest: int) -> Checked:
    cases = None
    with localcontext(EXACT):
        if any(isinstance(kind, ColumnKind) for kind in kinds.values()):
            cases = _read_columns(name, given, kinds, fewest)
        for parameter, kind in kinds.items():
            if not isinstance(kind, ColumnKind):
                given[parameter] = read_other(kind, given[parameter], parameter, given.get("x"))
    if "x_old" in given:
        _refuse_unnested(given["x_old"], given["x"])
    if "n" in given and "k" in given and given["n"] < given["k"] + max(fewest, 2):
        raise DataError(
            f"{name} needs n to be at least k + {max(fewest, 2)}. "
            "Use more cases or fewer predictors."
        )
    return Checked(tuple(given.values()), cases)


def read_other(kind: Any, value: Any, name: str, x: Any) -> Any:
    """An argument that is not a column. Some only make sense beside the predictors, `x`."""
    predictors = x if isinstance(x, tuple) else [x]
    if isinstance(kind, PlaceKind):
        return Place.among(value, [column.name for column in predictors], kind.least)
    if isinstance(kind, PointKind):
        return kind.read(value, name, len(predictors))
    return kind.read(value, name)


def _read_columns(name: str, given: dict[str, Any], kinds: Mapping[str, Any], fewest: int) -> Cases:
    groups = {}
    for parameter, kind in kinds.items():
        if isinstance(kind, ColumnKind):
            table = side_by_side(given[parameter]) if isinstance(kind, PredictorsKind) else None
            groups[parameter] = table or {parameter: given[parameter]}
    series = aligned([column for group in groups.values() for column in group.items()])
    widest = max(map(len, groups.values()))
    refuse_too_large(len(series[0]), widest)
    cases = Cases.complete(series)
    n, fewest = len(cases.labels), fewest + widest - 1
    if n < fewest:
        raise DataError(
            f"{name} needs at least {counted(fewest, 'complete case')}, "
            f"and these data have {n}. Add more cases."
        )
    unread = iter(series)
    for parameter, group in groups.items():
        columns = [cases.numbers(next(unread)) for _ in group]
        for column in columns:
            kinds[parameter].check(column)
        if len(columns) > 1:
            _number_and_screen(columns)
        given[parameter] = Several.of(columns, n)
    return cases


def _refuse_unnested(x_old: Any, x: Any) -> None:
    old, new = (columns if isinstance(columns, tuple) else (columns,) for columns in (x_old, x))
    if len(new) <= len(old) or any(column not in new for column in old):
        raise DataError("x must include every column of x_old, and at least one more.")
    for column in old:
        column.place = new[new.index(column)].place


def _number_and_screen(x: list[Named]) -> None:
    for place, x_j in enumerate(x, start=1):
        x_j.place = place
    centres = [sum(x_j) / len(x_j) for x_j in x]
    d = [[value - centre for value in x_j] for x_j, centre in zip(x, centres)]
    refuse_redundant(x, [[sum(p * q for p, q in zip(u, v)) for v in d] for u in d], centres)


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
