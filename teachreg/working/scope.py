"""The names that a function can see at one point in its source, as values and as symbols."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from types import CodeType
from typing import Any

from teachreg.boundary.columns import exact
from teachreg.working.symbols import Symbol


class Untypesettable(Exception):
    """This piece of Python has no form in mathematics. Its source is shown instead."""


@dataclass(frozen=True)
class Subject:
    """What a whole piece of working is about: the rows' labels, and the one case of interest."""

    labels: Sequence[object] | None = None
    focus: int | None = None


@dataclass
class Scope:
    """`data` is None inside a formula. For a student's function it holds the floats given."""

    values: dict[str, Any]
    subject: Subject
    open_call: Callable[[ast.Call, "Scope"], Symbol]
    data: frozenset[float] | None = None
    renames: Mapping[str, Symbol] = field(default_factory=dict)
    symbols: dict[str, Symbol] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)
    varying: frozenset[str] = frozenset()

    def evaluate(self, expression: ast.expr) -> Any:
        return eval(_compiled(expression), self.values)

    def symbol(self, name: str) -> Symbol:
        known = self.symbols.get(name) or Symbol.of(name).renamed(self.renames)
        return known.at(self.places)

    def in_row(self, values: Mapping[str, Any], symbols: Mapping[str, Symbol]) -> "Scope":
        return replace(
            self,
            values={**self.values, **values},
            symbols={**self.symbols, **symbols},
            varying=self.varying | set(values),
        )

    def number(self, value: Any) -> Decimal:
        if isinstance(value, Decimal):
            return value
        number = exact(value)
        if number is None:
            raise Untypesettable
        if isinstance(value, float) and value not in (self.data or ()):
            # The last two digits of a computed float are noise.
            return Decimal(f"{value:.15g}")
        return number


@lru_cache(maxsize=2048)
def _compiled(expression: ast.expr) -> CodeType:
    return compile(ast.fix_missing_locations(ast.Expression(expression)), "<working>", "eval")
