"""Columns that the user made from other predictors, such as a square or a product.

Neither such a column nor its sources can change while the others are held fixed.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations
from typing import TYPE_CHECKING, Any

from teachreg.formatting.phrases import listed
from teachreg.model.specification.coding import ColumnFactor, ColumnSpec, VariableValues
from teachreg.model.specification.terms import Source, Term, interaction
from teachreg.model.specification.variables import Numeric

if TYPE_CHECKING:
    from numpy import ndarray

_SCREENED_ROWS = 200
_SINGLE_PRECISION = 1e-6  # Some programs store a product so.
# A curve must miss every case by less than this share of a straight fit's median miss, and have
# this many different cases to spare. Rounding passes that test, and chance does not.
_ROUNDING, _SPARE_CASES = 0.05, 5


@dataclass
class DerivedColumns:
    """`products` has each exact square or product as a term. `curves` has the other made columns,
    each with what it is made from.
    """

    products: dict[Source, Term] = field(default_factory=dict)
    curves: dict[Source, list[Source]] = field(default_factory=dict)

    def spelled_out(self, term: Term) -> Term:
        """With each product in it replaced by its factors."""
        factors = [
            self.spelled_out(self.products[s]) if s in self.products else Term.of_source(s)
            for s, degree in term.factors
            for _ in range(degree)
        ]
        return reduce(interaction, factors)

    def why_not_alone(self, column: Any) -> str | None:
        """The reason that no term can say what happens when this raw column changes."""
        for made, term in self.products.items():
            if made.column == column:
                return _made_from(made, [source for source, _ in term.factors])
        for made, sources in self.curves.items():
            if column in (source.column for source in (made, *sources)):
                return _made_from(made, sources)
        return None


def _made_from(made: Source, sources: Sequence[Source]) -> str:
    return f"In these data {made} follows from {listed(sources)}, so they cannot change separately."


def find_derived_columns(rows: VariableValues, recipes: Sequence[ColumnSpec]) -> DerivedColumns:
    """Each pair is tried on a sample of the rows, and what passes is tried on them all."""
    parts = list(
        dict.fromkeys(ColumnFactor(p.source, 1, p.level) for recipe in recipes for p in recipe)
    )
    if len({part.source.column for part in parts}) < 2:
        return DerivedColumns()
    import numpy as np

    table = np.array([rows.column((part,)) for part in parts], dtype=float).T
    sample, ties = table[:: len(table) // _SCREENED_ROWS + 1], DerivedColumns()
    sources = [part.source for part in parts]
    measured = [j for j, s in enumerate(sources) if isinstance(rows.variables[s], Numeric)]
    pairs = [*((j, j) for j in measured), *_promising_pairs(sample)]

    def passing(test: Callable[..., Any], a: int, b: int) -> Iterator[Source]:
        parents = sources[a].column, sources[b].column
        found = [j for j in measured if sources[j].column not in parents]
        for cases in (sample, table):
            if found:
                with np.errstate(all="ignore"):
                    passed = test(cases[:, found], cases[:, a], None if a == b else cases[:, b])
                found = [j for j, has_passed in zip(found, passed) if has_passed]
        return (sources[j] for j in reversed(found) if sources[j] not in ties.products)

    for a, b in pairs:
        if a in measured and b in measured:
            term = interaction(Term.of_source(sources[a]), Term.of_source(sources[b]))
            for made in passing(_is_product, a, b):
                # With codes of −1 and 1, each of three columns is the product of the other two.
                if not made.steps and made not in dict(ties.spelled_out(term).factors):
                    ties.products[made] = term
    for a, b in pairs:
        if not {sources[a], sources[b]} & {*ties.products, *ties.curves}:
            for made in passing(_is_curve, a, b):
                ties.curves.setdefault(made, list(dict.fromkeys([sources[a], sources[b]])))
    return ties


def _promising_pairs(table: "ndarray") -> list[tuple[int, int]]:
    """Those whose product accounts for nearly all that the pair leave of some third column."""
    import numpy as np

    z = table - table.mean(axis=0)
    z /= abs(z).max(axis=0).clip(min=np.finfo(float).tiny)
    pairs = np.array(list(combinations(range(z.shape[1]), 2)))
    a, b = z.T[pairs.T]
    basis = np.linalg.qr(np.stack([a**0, a, b, a * b], axis=-1)).Q
    total, fitted = (z**2).sum(axis=0), (basis.swapaxes(1, 2) @ z) ** 2
    before, after = total - fitted[:, :3].sum(axis=1), total - fitted.sum(axis=1)
    is_close = after <= _ROUNDING * before + _SINGLE_PRECISION * total
    np.put_along_axis(is_close, pairs, False, axis=1)
    return [(j, m) for j, m in pairs[is_close.any(axis=1)].tolist()]


def _is_product(columns: "ndarray", a: "ndarray", b: "ndarray | None") -> "ndarray":
    product = (a * (a if b is None else b))[:, None]
    room = _SINGLE_PRECISION * abs(product).clip(max=product.max() - product.min())
    return (abs(columns - product) <= room).all(axis=0)


def _is_curve(columns: "ndarray", a: "ndarray", b: "ndarray | None") -> "ndarray":
    """Which columns are a cubic, log, root or reciprocal of `a`, or else a product of `a` and `b`,
    after any centring, scaling and rounding.
    """
    import numpy as np

    def misses(basis: list["ndarray"]) -> "ndarray":
        x = np.column_stack(basis)
        x = x / abs(x).max(axis=0).clip(min=np.finfo(float).tiny)
        return abs(columns - x @ (np.linalg.pinv(x) @ columns))

    u, found = a - a.mean(), np.zeros(columns.shape[1], bool)
    if b is None:
        straight, bends = [a**0, u], [[u**2, u**3], [np.log(a)], [np.sqrt(a)], [1 / a]]
    else:
        straight, bends = [a**0, u, b - b.mean()], [[u * (b - b.mean())]]
    different = len(np.unique(a if b is None else a + 1j * b))
    bends = [bend for bend in bends if different >= len(straight + bend) + _SPARE_CASES]
    if bends := [bend for bend in bends if np.isfinite(bend).all()]:
        room = _ROUNDING * np.median(misses(straight), axis=0)
        for bend in bends:
            found |= misses(straight + bend).max(axis=0) < room
    return found
