"""Which columns a model's terms come to, and the numbers in them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from math import prod

from teachreg.core.arithmetic import EXACT, InputDecimal, call_in_context
from teachreg.core.columns import ExactColumn
from teachreg.core.limits import refuse_too_large
from teachreg.errors import DataError
from teachreg.model.specification.terms import Source, Term
from teachreg.model.specification.variables import Categorical, Variable

_NO, _YES = InputDecimal(0), InputDecimal(1)


@dataclass(frozen=True)
class ColumnFactor:
    """One variable's part in a column: its values to a `degree`, or a dummy for a `level`.

    A dummy is `in_full` if the reference group has a column too, so it is compared with nothing.
    """

    source: Source
    degree: int = 1
    level: Hashable = None
    in_full: bool = field(default=False, compare=False)


ColumnSpec = tuple[ColumnFactor, ...]


def column_specs(
    terms: Sequence[Term], variables: Mapping[Source, Variable], intercept: bool
) -> dict[Term, list[ColumnSpec]]:
    """Each term gets columns for all that it can fit, less what simpler terms fit already."""
    covered = {frozenset[tuple[Source, int]]()} if intercept else set()
    found: dict[Term, list[ColumnSpec]] = {term: [] for term in terms}
    for term in sorted(terms, key=lambda term: len(term.factors)):
        levels = _levels(term, variables)
        refuse_too_large(0, prod(map(len, levels.values())) - 1)
        measured = frozenset(factor for factor in term.factors if factor[0] not in levels)
        new = []
        for size in range(len(levels) + 1):
            for groupings in combinations(levels, size):
                if (piece := measured | {(name, 1) for name in groupings}) not in covered:
                    covered.add(piece)
                    new.append(dict.fromkeys(groupings, False))
        for in_full in _merged(new, list(levels)):
            options = [
                [
                    ColumnFactor(name, 1, level, in_full[name])
                    for level in levels[name][not in_full[name] :]
                ]
                if name in levels
                else [ColumnFactor(name, degree)]
                for name, degree in term.factors
                if name in in_full or name not in levels
            ]
            found[term] += product(*options)
    return found


def _levels(term: Term, variables: Mapping[Source, Variable]) -> dict[Source, list[Hashable]]:
    levels = {}
    for name, degree in term.factors:
        if isinstance(variable := variables[name], Categorical):
            if degree > 1:
                raise DataError(f"{name} holds categories, so it has no powers. Use it as it is.")
            levels[name] = variable.levels
    return levels


def _merged(pieces: list[dict[Source, bool]], groupings: list[Source]) -> list[dict[Source, bool]]:
    """A slope, and each group's difference from it, read better as a slope for each group."""
    for name in groupings:
        for piece in [piece for piece in pieces if name in piece]:
            rest = {other: in_full for other, in_full in piece.items() if other != name}
            if rest in pieces:
                pieces.remove(rest)
                piece[name] = True
    return pieces


class VariableValues:
    """The variables' values in some rows. A column is made once, so models can share its sums."""

    def __init__(
        self, variables: Mapping[Source, Variable], values: Mapping[Source, ExactColumn]
    ) -> None:
        self.variables, self.values = variables, values
        self._columns: dict[ColumnSpec, ExactColumn] = {}

    def column(self, recipe: ColumnSpec) -> ExactColumn:
        if recipe not in self._columns:
            self._columns[recipe] = call_in_context(EXACT, self._made, recipe)
        return self._columns[recipe]

    def _made(self, recipe: ColumnSpec) -> ExactColumn:
        if len(recipe) > 1:
            parts = [self.column((part,)) for part in recipe]
            return ExactColumn(map(prod, zip(*parts)), ":".join(part.name for part in parts))
        (part,), values = recipe, self.values[recipe[0].source]
        if part.level is not None:
            dummy = (_YES if level == part.level else _NO for level in values)
            return ExactColumn(dummy, f"{part.source}[{part.level}]")
        if part.degree == 1:
            return values
        return ExactColumn(
            (value**part.degree for value in values), str(part.source.raised(part.degree))
        )

    def at(self, positions: Sequence[int]) -> "VariableValues":
        return VariableValues(
            self.variables, {s: column.at(positions) for s, column in self.values.items()}
        )
