"""Code a model's terms as columns of the design matrix: dummies, powers and products."""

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

_ZERO, _ONE = InputDecimal(0), InputDecimal(1)


@dataclass(frozen=True)
class ColumnFactor:
    """One factor of a column: a variable raised to a `degree`, or the dummy for a `level`.

    A dummy is `full_rank` if the reference group has a column too, so that it is not a contrast.
    """

    source: Source
    degree: int = 1
    level: Hashable = None
    full_rank: bool = field(default=False, compare=False)


ColumnSpec = tuple[ColumnFactor, ...]


def column_specs(
    terms: Sequence[Term], variables: Mapping[Source, Variable], intercept: bool
) -> dict[Term, list[ColumnSpec]]:
    """List each term's columns, leaving out those that simpler terms already span."""
    covered = {frozenset[tuple[Source, int]]()} if intercept else set()
    found: dict[Term, list[ColumnSpec]] = {term: [] for term in terms}
    for term in sorted(terms, key=lambda term: len(term.factors)):
        levels = _levels(term, variables)
        refuse_too_large(0, prod(map(len, levels.values())) - 1)
        numeric = frozenset(factor for factor in term.factors if factor[0] not in levels)
        new = []
        for size in range(len(levels) + 1):
            for groupings in combinations(levels, size):
                if (piece := numeric | {(name, 1) for name in groupings}) not in covered:
                    covered.add(piece)
                    new.append(dict.fromkeys(groupings, False))
        for full_rank in _merge_codings(new, list(levels)):
            options = [
                [
                    ColumnFactor(name, 1, level, full_rank[name])
                    for level in levels[name][not full_rank[name] :]
                ]
                if name in levels
                else [ColumnFactor(name, degree)]
                for name, degree in term.factors
                if name in full_rank or name not in levels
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


def _merge_codings(
    pieces: list[dict[Source, bool]], groupings: list[Source]
) -> list[dict[Source, bool]]:
    """Recode a slope and each group's difference from it as one slope for each group."""
    for name in groupings:
        for piece in [piece for piece in pieces if name in piece]:
            rest = {other: full_rank for other, full_rank in piece.items() if other != name}
            if rest in pieces:
                pieces.remove(rest)
                piece[name] = True
    return pieces


class VariableValues:
    """The variables' values in some rows. Each column is built once, so models share its sums."""

    def __init__(
        self, variables: Mapping[Source, Variable], values: Mapping[Source, ExactColumn]
    ) -> None:
        self.variables, self.values = variables, values
        self._columns: dict[ColumnSpec, ExactColumn] = {}

    def column(self, spec: ColumnSpec) -> ExactColumn:
        if spec not in self._columns:
            self._columns[spec] = call_in_context(EXACT, self._build, spec)
        return self._columns[spec]

    def _build(self, spec: ColumnSpec) -> ExactColumn:
        if len(spec) > 1:
            factors = [self.column((factor,)) for factor in spec]
            name = spec[0].source.times.join(factor.name for factor in factors)
            return ExactColumn(map(prod, zip(*factors)), name)
        (factor,), values = spec, self.values[spec[0].source]
        if factor.level is not None:
            dummy = (_ONE if level == factor.level else _ZERO for level in values)
            return ExactColumn(dummy, factor.source.with_level(factor.level))
        if factor.degree == 1:
            return values
        return ExactColumn(
            (value**factor.degree for value in values), str(factor.source.raised(factor.degree))
        )

    def at(self, positions: Sequence[int]) -> "VariableValues":
        return VariableValues(
            self.variables, {s: column.at(positions) for s, column in self.values.items()}
        )
