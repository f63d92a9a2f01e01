"""Answers from outside the package: exact fractions, and data for property tests."""

from fractions import Fraction

import numpy as np  # noqa: F401  (Formulas such as "np.log(y) ~ x" look for it here.)
import statsmodels.formula.api as smf
from hypothesis import strategies as st

from teachreg import dataset


def exact_least_squares(columns, y):
    """Coefficients, intercept first, by Gauss-Jordan elimination on X'X in fractions."""
    X = [[Fraction(1)] * len(y), *columns]
    rows = [[sum(p * q for p, q in zip(u, v)) for v in [*X, y]] for u in X]
    for j in range(len(X)):
        rows[j] = [value / rows[j][j] for value in rows[j]]
        for m in range(len(X)):
            if m != j:
                rows[m] = [value - rows[m][j] * p for value, p in zip(rows[m], rows[j])]
    return [row[-1] for row in rows]


def fractions(values):
    return [Fraction(str(value)) for value in values]


@st.composite
def columns(draw, n):
    """Numbers as people type them: years, negatives, decimals, and very small or large units."""
    digits = draw(st.lists(st.integers(-99, 99), min_size=n, max_size=n, unique=True))
    offset = draw(st.sampled_from([0, 0, 2000, -5000, 10**9]))
    power = draw(st.sampled_from([0, 0, -1, -2, -9, 6]))
    return [float(f"{offset + digit}e{power}") for digit in digits]


@st.composite
def pairs(draw, fewest=4, most=14):
    n = draw(st.integers(fewest, most))
    return draw(columns(n)), draw(columns(n))


def ols(formula, data, **options):
    """A statsmodels fit to a table, or to the bundled set of that name."""
    return (smf.wls if options else smf.ols)(
        formula, dataset(data) if isinstance(data, str) else data, **options
    ).fit()
