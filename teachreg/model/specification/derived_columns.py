"""Detect columns that the user computed from other predictors, such as a square or a product.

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
# A curve counts if its largest residual is under this share of a straight fit's median residual,
# with this many distinct cases to spare. Rounding error passes that test, and chance does not.
_ROUNDING, _SPARE_CASES = 0.05, 5


@dataclass
class DerivedColumns:
    """The derived columns of a design.

    `products` maps each exact square or product to its term. `curves` maps every other derived
    column to the columns that it comes from.
    """

    products: dict[Source, Term] = field(default_factory=dict)
    curves: dict[Source, list[Source]] = field(default_factory=dict)

    def with_products_expanded(self, term: Term) -> Term:
        """Replace each ready-made product in a term by its factors."""
        factors = [
            self.with_products_expanded(self.products[s])
            if s in self.products
            else Term.of_source(s)
            for s, degree in term.factors
            for _ in range(degree)
        ]
        return reduce(interaction, factors)

    def why_cannot_vary(self, column: Any) -> str | None:
        """Explain why this raw column cannot change while the others stay fixed, if it cannot."""
        for made, term in self.products.items():
            if made.column == column:
                return _made_from(made, [source for source, _ in term.factors])
        for made, sources in self.curves.items():
            if column in (source.column for source in (made, *sources)):
                return _made_from(made, sources)
        return None


def _made_from(made: Source, sources: Sequence[Source]) -> str:
    return f"In these data {made} follows from {listed(sources)}, so they cannot change separately."


def find_derived_columns(rows: VariableValues, specs: Sequence[ColumnSpec]) -> DerivedColumns:
    """Find derived columns, by testing each pair on a sample and then on all the rows."""
    factors = list(
        dict.fromkeys(ColumnFactor(p.source, 1, p.level) for spec in specs for p in spec)
    )
    if len({factor.source.column for factor in factors}) < 2:
        return DerivedColumns()
    import numpy as np

    table = np.array([rows.column((factor,)) for factor in factors], dtype=float).T
    sample, derived = table[:: len(table) // _SCREENED_ROWS + 1], DerivedColumns()
    sources = [factor.source for factor in factors]
    numeric = [j for j, s in enumerate(sources) if isinstance(rows.variables[s], Numeric)]
    pairs = [*((j, j) for j in numeric), *_promising_pairs(sample)]

    def passing(test: Callable[..., Any], a: int, b: int) -> Iterator[Source]:
        parents = sources[a].column, sources[b].column
        found = [j for j in numeric if sources[j].column not in parents]
        for cases in (sample, table):
            if found:
                with np.errstate(all="ignore"):
                    passed = test(cases[:, found], cases[:, a], None if a == b else cases[:, b])
                found = [j for j, has_passed in zip(found, passed) if has_passed]
        return (sources[j] for j in reversed(found) if sources[j] not in derived.products)

    for a, b in pairs:
        if a in numeric and b in numeric:
            term = interaction(Term.of_source(sources[a]), Term.of_source(sources[b]))
            for made in passing(_is_product, a, b):
                # With codes of −1 and 1, each of three columns is the product of the other two.
                if not made.steps and made not in dict(
                    derived.with_products_expanded(term).factors
                ):
                    derived.products[made] = term
    for a, b in pairs:
        if not {sources[a], sources[b]} & {*derived.products, *derived.curves}:
            for made in passing(_is_curve, a, b):
                derived.curves.setdefault(made, list(dict.fromkeys([sources[a], sources[b]])))
    return derived


def _promising_pairs(table: "ndarray") -> list[tuple[int, int]]:
    """Screen for pairs whose product explains nearly all that they leave of a third column."""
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
    tolerance = _SINGLE_PRECISION * abs(product).clip(max=product.max() - product.min())
    return (abs(columns - product) <= tolerance).all(axis=0)


def _is_curve(columns: "ndarray", a: "ndarray", b: "ndarray | None") -> "ndarray":
    """Test which columns are a cubic, log, root or reciprocal of `a`, or a product of `a` and `b`.

    They may also have been centred, scaled or rounded.
    """
    import numpy as np

    def residual_sizes(basis: list["ndarray"]) -> "ndarray":
        x = np.column_stack(basis)
        x = x / abs(x).max(axis=0).clip(min=np.finfo(float).tiny)
        return abs(columns - x @ (np.linalg.pinv(x) @ columns))

    u, found = a - a.mean(), np.zeros(columns.shape[1], bool)
    if b is None:
        straight, curves = [a**0, u], [[u**2, u**3], [np.log(a)], [np.sqrt(a)], [1 / a]]
    else:
        straight, curves = [a**0, u, b - b.mean()], [[u * (b - b.mean())]]
    different = len(np.unique(a if b is None else a + 1j * b))
    curves = [curve for curve in curves if different >= len(straight + curve) + _SPARE_CASES]
    if curves := [curve for curve in curves if np.isfinite(curve).all()]:
        tolerance = _ROUNDING * np.median(residual_sizes(straight), axis=0)
        for curve in curves:
            found |= residual_sizes(straight + curve).max(axis=0) < tolerance
    return found
