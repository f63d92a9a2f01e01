"""Solve simultaneous equations by Gaussian elimination and back substitution.

Sums of cross-products never need their rows exchanged, so there is no pivoting.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from operator import mul, neg

from teachreg.core.arithmetic import NOISE, ZERO, sum

Equations = Sequence[Sequence[Decimal]]


def eliminations(left: Equations, right: Sequence[Decimal]) -> Iterator[Equations]:
    """Yield the equations as given, then again after each unknown is eliminated."""
    rows = [[*row, total] for row, total in zip(left, right)]
    yield rows
    for j in range(len(rows) - 1):
        pivot = rows[j]
        rows = rows[: j + 1] + [
            _subtract_multiple(row, row[j] / pivot[j], pivot) for row in rows[j + 1 :]
        ]
        yield rows


def solve(left: Equations, right: Sequence[Decimal]) -> list[Decimal]:
    *_, rows = eliminations(left, right)
    unknowns: list[Decimal] = []
    for j in reversed(range(len(rows))):
        known = map(mul, rows[j][j + 1 :], unknowns)
        unknowns.insert(0, sum([rows[j][-1], *map(neg, known)]) / rows[j][j])
    return unknowns


def _subtract_multiple(
    row: Sequence[Decimal], multiple: Decimal, pivot: Sequence[Decimal]
) -> list[Decimal]:
    left = [value - multiple * above for value, above in zip(row, pivot)]
    return [new if abs(new) > NOISE * abs(old) else ZERO for new, old in zip(left, row)]
