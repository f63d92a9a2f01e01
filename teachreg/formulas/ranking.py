"""Ranks, u of x and v of y: each is midway between a value's lowest place L and its highest, H."""

from bisect import bisect_left, bisect_right
from decimal import Decimal

from teachreg.formulas.describing import sum_of_products, sum_of_squares
from teachreg.formulas.notation import *


def lowest_places(x: Column) -> Column:
    """With the values in order from the smallest, the first place that this value takes."""
    ordered = sorted(x)
    return [Decimal(bisect_left(ordered, x_i) + 1) for x_i in x]


def highest_places(x: Column) -> Column:
    """The last place that it takes, which is the same place unless there is a tie."""
    ordered = sorted(x)
    return [Decimal(bisect_right(ordered, x_i)) for x_i in x]


@formula
def ranks(x: Column) -> Column:
    """A rank `R` is a case's place in order of `x`, from 1 for the smallest. Tied cases each get
    the mean of their places.

    >>> ranks([30, 10, 30, 50])
    [2.5, 1.0, 2.5, 4.0]
    """
    L = lowest_places(x)
    H = highest_places(x)
    R = [(L_i + H_i) / 2 for L_i, H_i in zip(L, H)]
    return R


@formula(cases=2, title="Spearman's correlation", in_menu=True)
def spearman(x: Varying, y: Varying) -> Number:
    """On a scale from −1 to 1, the correlation of the ranks of `x` with the ranks of `y` is `r_s`.

    >>> spearman([1, 2, 3], [1, 10, 1000])
    1.0
    """
    u = ranks(x)
    v = ranks(y)
    S_uv = sum_of_products(u, v)
    S_uu = sum_of_squares(u)
    S_vv = sum_of_squares(v)
    r_s = S_uv / sqrt(S_uu * S_vv)
    return r_s
