"""Tail probabilities and quantiles of t, F and chi-square, from mpmath, which is pure Python."""

import math
from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from statistics import NormalDist
from typing import Any

NORMAL = NormalDist()
_UNDERFLOW = -760  # The log of a number too small for a float.
_FLOATS_DO_UP_TO = 200
_SEGMENT_WIDTH, _LAST_SEGMENT = 0.25, 200


def exact_look_up(table: Callable[..., float], first: Decimal, *others: Decimal) -> Decimal:
    """Call one of these functions with decimals. With no degrees of freedom it gives NaN."""
    if not all(number.is_finite() for number in (first, *others)) or min(others[:2]) <= 0:
        return Decimal("NaN")
    return Decimal(repr(float(table(max(float(first), 0), *map(float, others)))))


@cache
def _mpmath() -> tuple[Any, Any]:
    """Load mpmath, and return its float context and an arbitrary-precision context."""
    import mpmath  # Slow to import, and not needed until the first test.

    # A context of our own, so that a user's setting of the precision changes nothing here.
    return mpmath.fp, mpmath.MPContext()


def beta_below(x: float, rest: float, a: float, b: float) -> float:
    """Compute the beta distribution's CDF at x. `rest` is 1 - x, given to keep its digits."""
    if x <= 0 or rest <= 0:
        return float(x > 0)
    size = _log_beta_term(x, rest, a, b)
    if size < _UNDERFLOW:
        return float(x > a / (a + b))
    # The series is quick only from the nearer end, and a tiny tail then needs extra digits.
    # mpmath's own `betainc` sums terms of both signs, which takes minutes when a and b are large.
    is_direct = x <= rest or (x <= 0.8 and size < -6 and x < a / (a + b))
    (floats, mp), (z, near, far) = _mpmath(), (x, a, b) if is_direct else (rest, b, a)
    if a + b < _FLOATS_DO_UP_TO and size > -600:
        share = math.exp(size) / near * floats.hypsum(2, 1, "RRR", [a + b, 1, near + 1], z)
        if is_direct or share < 0.999:
            return min(share, 1) if is_direct else 1 - share
    with mp.workdps(20 if is_direct else 20 - int(min(size, 0) / 2)):
        front = mp.power(z, near) * mp.power(1 - mp.mpf(z), far) / mp.beta(a, b) / near
        share = min(front * mp.hyp2f1(a + b, 1, near + 1, z, maxterms=10**6), 1)
        return float(share if is_direct else 1 - share)


def _log_beta_term(x: float, rest: float, a: float, b: float) -> float:
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return a * math.log(x) + b * math.log(rest) - log_beta


def f_above(F: float, df_1: float, df_2: float) -> float:
    whole = df_2 + df_1 * F
    return beta_below(df_2 / whole, df_1 * F / whole, df_2 / 2, df_1 / 2)


def chi_square_above(value: float, df: float) -> float:
    return float(_mpmath()[1].gammainc(df / 2, value / 2, regularized=True))


@lru_cache(maxsize=4096)
def f_quantile(tail: float, df_1: float, df_2: float) -> float:
    """Find the F that has this area above it."""
    if tail > 0.5:
        return 1 / f_quantile(1 - tail, df_2, df_1)
    return _invert_tail(lambda F: f_above(F, df_1, df_2), tail, _approximate_quantile(tail, df_1))


def t_quantile(tails: float, df: float) -> float:
    """Find the t that has this area in its two tails together."""
    return math.sqrt(f_quantile(tails, 1, df))


def chi_square_quantile(tail: float, df: float) -> float:
    return _invert_tail(
        lambda value: chi_square_above(value, df), tail, df * _approximate_quantile(tail, df)
    )


def _approximate_quantile(tail: float, df: float) -> float:
    """Approximate a chi-square quantile over its df, by Wilson and Hilferty's method."""
    spread = 2 / (9 * df)
    return max(1 - spread - NORMAL.inv_cdf(tail) * math.sqrt(spread), 0.01) ** 3


def _invert_tail(above: Callable[[float], float], tail: float, guess: float) -> float:
    """Find the value at which the survival function `above` equals `tail`."""

    # On these scales the tail is nearly a straight line, so a few secants find the root.
    def log_odds_error(log_value: float) -> float:
        share = above(math.exp(log_value))
        return math.log(share / (1 - share) * (1 - tail) / tail)

    start = math.log(guess)
    return math.exp(_mpmath()[1].findroot(log_odds_error, (start, start + 0.01), tol=1e-11))


def noncentral_f_above(F: float, df_1: float, df_2: float, shift: float) -> float:
    """Compute the noncentral F's upper tail, as a Poisson mixture of beta distributions."""
    whole, mean = df_2 + df_1 * F, shift / 2
    x, rest = df_2 / whole, df_1 * F / whole
    half_width = 9 * math.sqrt(mean) + 12
    first, total = max(0, int(mean - half_width)), 0.0
    tail = beta_below(x, rest, df_2 / 2, df_1 / 2 + first)
    if not mean or tail == 1:
        return tail
    for j in range(first, int(mean + half_width)):
        total += tail * math.exp(j * math.log(mean) - mean - math.lgamma(j + 1))
        tail += math.exp(_log_beta_term(x, rest, df_2 / 2, df_1 / 2 + j)) / (df_1 / 2 + j)
    return min(total, 1)


def t_beyond_each(t: Any, df: int) -> Any:
    """Compute two-sided p-values for a large array of t's, by Chebyshev interpolation."""
    import numpy as np

    size = np.arcsinh(np.abs(t)) / _SEGMENT_WIDTH
    segment, p = np.floor(size), np.zeros(len(size))
    for number in range(int(size.min()), int(min(size.max(), _LAST_SEGMENT)) + 1):
        if (inside := segment == number).any():
            p[inside] = np.exp(_log_tails_curve(df, number)(size[inside]))
    return p


@lru_cache(maxsize=1024)
def _log_tails_curve(df: int, number: int) -> Any:
    import numpy as np

    def log_tails(size: float) -> float:
        t2 = math.sinh(size * _SEGMENT_WIDTH) ** 2
        if (p := f_above(t2, 1, df)) > 1e-300:
            return math.log(p)
        # Too small for a float. The series is nearly geometric there, so the curve stays smooth.
        x, rest, a = df / (df + t2), t2 / (df + t2), df / 2
        return _log_beta_term(x, rest, a, 0.5) - math.log(a - a * x * (a + 0.5) / (a + 1))

    return np.polynomial.Chebyshev.interpolate(np.vectorize(log_tails), 12, (number, number + 1))
