"""Ready-made mistakes, for functions and for numbers that no formula gives. `by` finds the rest.

Each name completes "It looks like ...". Each function gives a one-entry table of the name and the
value that the mistake leads to; join tables with `|`. Questions that ask for a function pair the
names with mistaken functions instead.
"""

import math
from collections.abc import Callable, Sequence

SWAPPED = "x and y are swapped. Check which variable is predicted from which"
N_FOR_DF = "you divided by n. Divide by the degrees of freedom, which are fewer"
MISSING_ROOT = "the last step, taking the square root, is missing"
MISSING_SQUARE = "the terms were added without being squared"
R_FOR_R_SQUARED = "this is r, and the question asks for r²"
R_SQUARED_FOR_R = "this is r², and the question asks for r"
REVERSED_RESIDUAL = "the subtraction is reversed. A residual is observed minus predicted"
SQUARED_AFTER_ADDING = "you added first and squared the total. Square each term, then add"
ABSOLUTE_FOR_SQUARED = "you added the sizes of the terms, without squaring them"


def swapped(
    formula: Callable[..., float], x: Sequence[float], y: Sequence[float]
) -> dict[str, float]:
    """The formula with x and y exchanged."""
    return {SWAPPED: formula(y, x)}


def n_for_df(right: float, n: int, df: int, *, under_root: bool = False) -> dict[str, float]:
    """Dividing by n where df (n - 2, or n - 1) belongs, perhaps inside a square root."""
    return {N_FOR_DF: right * (math.sqrt(df / n) if under_root else df / n)}


def missing_root(right: float) -> dict[str, float]:
    """Stopping before the final square root."""
    return {MISSING_ROOT: right**2}


def missing_square(terms: Sequence[float]) -> dict[str, float]:
    """Σx where Σx² belongs."""
    return {MISSING_SQUARE: sum(terms)}


def r_for_r_squared(r: float) -> dict[str, float]:
    """r where r² belongs."""
    return {R_FOR_R_SQUARED: r}


def r_squared_for_r(r: float) -> dict[str, float]:
    """r² where r belongs."""
    return {R_SQUARED_FOR_R: r**2}


def reversed_residual(right: float) -> dict[str, float]:
    """ŷ - y where y - ŷ belongs."""
    return {REVERSED_RESIDUAL: -right}


def squared_after_adding(terms: Sequence[float]) -> dict[str, float]:
    """(Σx)² where Σx² belongs."""
    return {SQUARED_AFTER_ADDING: sum(terms) ** 2}


def absolute_for_squared(terms: Sequence[float]) -> dict[str, float]:
    """Σ|x| where Σx² belongs."""
    return {ABSOLUTE_FOR_SQUARED: sum(abs(term) for term in terms)}
