"""The approximations that stand in for printed tables in the tests of normality.

Shapiro-Wilk's are from Royston (1992), Statistics and Computing 2, 117-119, and (1995), Applied
Statistics 44, 547-551. Those for skewness and kurtosis are from D'Agostino, Belanger and D'Agostino
(1990), The American Statistician 44, 316-321.
"""

import math
from collections.abc import Sequence

from teachreg.core.distributions import NORMAL
from teachreg.errors import DataError

MOST_FOR_SHAPIRO, _FEWEST_FOR_DAGOSTINO = 5000, 8
# Added to the largest weight and to the next, as polynomials in 1 / √n.
_CORRECTIONS = (
    (0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)


def _polynomial(coefficients: Sequence[float], x: float) -> float:
    return sum(c * x**power for power, c in enumerate(coefficients))


def shapiro_upper_weights(n: int) -> list[float]:
    """Return the weights of the largest n // 2 values, from the largest down."""
    if n <= 3:
        return [math.sqrt(0.5)]
    scores = [-NORMAL.inv_cdf((place - 0.375) / (n + 0.25)) for place in range(1, n // 2 + 1)]
    total = 2 * math.fsum(m * m for m in scores)
    ends = [
        m / math.sqrt(total) + _polynomial(correction, n**-0.5)
        for m, correction in zip(scores, _CORRECTIONS[: 2 if n > 5 else 1])
    ]
    # The rest are scaled so that the squares of all n weights add up to 1.
    rest = scores[len(ends) :]
    scale = math.sqrt((0.5 - sum(c * c for c in ends)) / math.fsum(m * m for m in rest))
    return [*ends, *(m * scale for m in rest)]


def shapiro_below(W: float, n: float) -> float:
    """Return the chance that n normal values give a W this low."""
    if not 3 <= n <= MOST_FOR_SHAPIRO:
        raise DataError(
            f"Shapiro-Wilk's p is known for 3 to {MOST_FOR_SHAPIRO:,} cases, and there are "
            f"{n:,.0f}. For more, use D'Agostino's K²."
        )
    if W >= 1:
        return 1
    if n == 3:
        return max(6 / math.pi * math.asin(math.sqrt(W)) - 2, 0)
    # Transformed in this way, W is close to normal.
    w = math.log1p(-W)
    if n <= 11:
        if w >= (limit := 0.459 * n - 2.273):
            return 0
        w = -math.log(limit - w)
        mean = _polynomial((0.544, -0.39978, 0.025054, -0.0006714), n)
        log_sd = _polynomial((1.3822, -0.77857, 0.062767, -0.0020322), n)
    else:
        mean = _polynomial((-1.5861, -0.31082, -0.083751, 0.0038915), math.log(n))
        log_sd = _polynomial((-0.4803, -0.082676, 0.0030302), math.log(n))
    return math.erfc((w - mean) / math.exp(log_sd) / math.sqrt(2)) / 2


def skewness_z(size: float, n: float) -> float:
    """Convert the size of a sample's skewness to a standard normal score."""
    if n < _FEWEST_FOR_DAGOSTINO:
        return math.nan
    y = size * math.sqrt((n + 1) * (n + 3) / (6 * (n - 2)))
    peak = 3 * (n**2 + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9))
    w2 = math.sqrt(2 * (peak - 1)) - 1
    return math.asinh(y * math.sqrt((w2 - 1) / 2)) / math.sqrt(math.log(w2) / 2)


def kurtosis_z(kurtosis: float, n: float) -> float:
    """Convert a sample's kurtosis to a standard normal score."""
    if n < _FEWEST_FOR_DAGOSTINO:
        return math.nan
    variance = 24 * n * (n - 2) * (n - 3) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    x = (kurtosis - 3 * (n - 1) / (n + 1)) / math.sqrt(variance)
    skew = 6 * (n**2 - 5 * n + 2) / ((n + 7) * (n + 9))
    skew *= math.sqrt(6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3)))
    A = 6 + 8 / skew * (2 / skew + math.sqrt(1 + 4 / skew**2))
    root = math.cbrt((1 - 2 / A) / (1 + x * math.sqrt(2 / (A - 4))))
    z = (1 - 2 / (9 * A) - root) / math.sqrt(2 / (9 * A))
    # For a very flat sample the root changes sign, and would make it seem heavy-tailed.
    return -z if root < 0 else z
