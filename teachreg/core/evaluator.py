"""The one place where formulas are evaluated, for a user, a model, a figure or an exercise."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from contextvars import ContextVar
from copy import copy
from decimal import Decimal, getcontext, setcontext
from enum import Flag, auto
from operator import attrgetter
from time import monotonic
from typing import Any, Generic, Protocol, Self, TypeVar

import teachreg.progress_bar as progress
from teachreg.core.argument_kinds import CoefficientIndex
from teachreg.core.arithmetic import EXACT, to_floats
from teachreg.core.columns import ExactColumn, PredictorColumns, is_sequence, to_decimal
from teachreg.errors import DataError

# An exact number takes over 100 bytes. Past this many, the columns used longest ago are forgotten.
MOST_REMEMBERED = 3_000_000
_PLACES = ("j", "m")
# Columns and their places have keys. Any other argument is only passing.
_KEY = attrgetter("key")


class ModelType(Flag):
    """The ways in which a model can differ from one predictor, an intercept and equal spread."""

    PLAIN = 0
    SEVERAL = auto()
    WEIGHTED = auto()
    NO_INTERCEPT = auto()
    ROBUST = auto()

    __hash__ = object.__hash__  # Every look-up hashes one, and Flag's own way is slow.


_PLAIN = ModelType.PLAIN


class Computable(Protocol):
    """All that this module needs of a formula. `Formula`, which imports this module, has it."""

    __name__: str
    parameters: list[str]
    defaults: dict[str, Any]
    is_symmetric: bool
    steps_without: ModelType

    def edition_for(self, model_type: ModelType, has_several: bool) -> Self: ...
    def compute(self, arguments: tuple[Any, ...]) -> Any: ...


FormulaT = TypeVar("FormulaT", bound=Computable)


class ResultCache(dict[Hashable, Any]):
    """Results that depend on the data alone, so that each is worked out once. None if unknown."""

    def __init__(self) -> None:
        self._columns: OrderedDict[Hashable, ExactColumn] = OrderedDict()
        self._size = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return ResultCache, ()

    def __missing__(self, key: Hashable) -> ExactColumn | None:
        if column := self._columns.get(key):
            self._columns.move_to_end(key)
        return column

    def keep_column(self, key: Hashable, value: ExactColumn) -> None:
        self._columns[key] = value
        self._size += len(value)
        while self._size > MOST_REMEMBERED:
            self._size -= len(self._columns.popitem(last=False)[1])


class Evaluator:
    """Some data, and the kind of model that they are in. `calculator(formula)` gives floats.

    A formula's arguments are found by name: among those given in the call, or else in the data.
    In a call, a string stands for that part of the data, so `x="y"` puts y in the place of x.
    """

    def __init__(self, model_type: ModelType = ModelType.PLAIN, **data: Any) -> None:
        self.model_type = model_type
        self.data = {name: _exactly(name, value) for name, value in data.items()}
        self._memory = ResultCache()

    def with_data(self, **data: Any) -> Self:
        """Other predictors for the same cases, say. What has been worked out is shared."""
        other = copy(self)
        other.data = self.data | {name: _exactly(name, value) for name, value in data.items()}
        return other

    def __call__(self, formula: Computable, /, *numbers: Any, **given: Any) -> Any:
        """NaN where the value does not exist."""
        return to_floats(self.exact(formula, *numbers, **given))

    def exact(self, formula: Computable, /, *numbers: Any, **given: Any) -> Any:
        if numbers:
            given.update(zip(formula.parameters, numbers))
        with self.opened(**given) as evaluation:
            return evaluation.value(formula)

    def opened(self, **given: Any) -> Evaluation:
        """Use it in a `with`. Meanwhile formulas take and give exact numbers, and check nothing."""
        known = dict(self.data)
        for name, value in given.items():
            known[name] = self.data[value] if isinstance(value, str) else _exactly(name, value)
        for name in _PLACES:
            if name in known and not isinstance(known[name], CoefficientIndex):
                known[name] = CoefficientIndex.of(known[name], known["x"])
        return Evaluation(self.model_type, known, self._memory)


class Evaluation(Generic[FormulaT]):
    """One use of a calculator. Results for a passing value, such as a trial slope, end with it."""

    def __init__(
        self, model_type: ModelType, known: Mapping[str, Any], memory: ResultCache
    ) -> None:
        self.model_type, self.known, self.memory = model_type, known, memory
        self.passing: dict[Hashable, Any] = {}
        self._start = monotonic()
        self._bar: Any = None

    def __enter__(self) -> Self:
        self._outer = current_evaluation.set(self), getcontext()
        setcontext(EXACT)
        return self

    def __exit__(self, *error: object) -> None:
        current_evaluation.reset(self._outer[0])
        setcontext(self._outer[1])
        if self._bar is not None:
            self._bar.close()

    def tick(self) -> None:
        """Count a step, for when the work drags on."""
        if self._bar is not None:
            self._bar.update()
        elif monotonic() - self._start >= progress.PATIENCE:
            self._bar = progress.progress(None, "Working through the sums", "steps", at_once=True)

    def arguments(self, formula: FormulaT) -> tuple[Any, ...]:
        known, defaults = self.known, formula.defaults
        try:
            return tuple([known[n] if n in known else defaults[n] for n in formula.parameters])
        except KeyError as missing:
            raise DataError(f"{formula.__name__} also needs {missing.args[0]}.") from None

    def value(self, formula: FormulaT) -> Any:
        return self.result(formula, self.arguments(formula))

    def edition_of(self, formula: FormulaT, arguments: tuple[Any, ...]) -> tuple[FormulaT, tuple]:
        """The edition that runs here, and its arguments, which may include the weights."""
        form = formula.edition_for(self.model_type, isinstance(arguments[0], tuple))
        if len(form.parameters) == len(arguments):
            return form, arguments
        extra = [self.known[name] for name in form.parameters[len(arguments) :]]
        return form, (*arguments, *extra)

    def within(self, form: FormulaT, work: Callable[..., Any], *arguments: Any) -> Any:
        """Do some work in the setting that this form's steps have."""
        if form.steps_without is _PLAIN:
            return work(*arguments)
        outer, self.model_type = self.model_type, self.model_type & ~form.steps_without
        try:
            return work(*arguments)
        finally:
            self.model_type = outer

    def key(self, formula: FormulaT, arguments: tuple[Any, ...]) -> tuple[Hashable, bool]:
        """Equal for the same work on the same columns; and whether it rests on the data alone."""
        try:
            parts, lasts = (*map(_KEY, arguments),), True
        except AttributeError:
            parts, lasts = (*map(_passing_key, arguments),), False
        return (
            formula,
            self.model_type,
            frozenset(parts) if formula.is_symmetric else parts,
        ), lasts

    def result(self, formula: FormulaT, arguments: tuple[Any, ...]) -> Any:
        key, lasts = self.key(formula, arguments)
        value = self.memory[key] if lasts else self.passing.get(key)
        if value is not None:
            return value
        self.tick()
        form, supplied = self.edition_of(formula, arguments)
        is_plain = self.model_type is _PLAIN
        value = form.compute(supplied) if is_plain else self.within(form, form.compute, supplied)
        if not lasts:
            # Holding the arguments stops Python from reusing the ids in the key.
            self.passing[key], self.passing[key, "arguments"] = value, arguments
        elif isinstance(value, list) and value and isinstance(value[0], Decimal):
            value = value if isinstance(value, ExactColumn) else ExactColumn(value, None, key)
            self.memory.keep_column(key, value)
        else:
            self.memory[key] = value
        return value


current_evaluation: ContextVar[Evaluation | None] = ContextVar("sitting", default=None)


def _passing_key(value: Any) -> Hashable:
    return ("column", id(value)) if type(value) is list else getattr(value, "key", value)


def _exactly(name: str, value: Any) -> Any:
    """Numbers, a column of them, or columns side by side."""
    if name in _PLACES or isinstance(value, ExactColumn | PredictorColumns | Decimal):
        return value
    if not is_sequence(value):
        return to_decimal(value)
    items = value.tolist() if hasattr(value, "tolist") else list(value)
    if name in ("x_0", "g"):
        return tuple(map(to_decimal, items))
    if items and is_sequence(items[0]):
        columns = [_exactly(f"{name}{j}", column) for j, column in enumerate(items, start=1)]
        return PredictorColumns.of(columns, len(columns[0]))
    return ExactColumn(map(to_decimal, items), name)
