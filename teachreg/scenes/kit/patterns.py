"""Measures of what a residual plot shows, so that a caption claims only what is there."""

import numpy as np

from teachreg.data.batch_fits import BatchFits

# With 50 cases, a correct model passes each of these about one time in twenty, or less.
CLEAR_BEND, CLEAR_FAN, CLEAR_SKEW = 2.0, 1.5, 0.7
CLEAR_RUNS, CLEAR_ZIGZAG = 1.6, 2.4  # Of Durbin-Watson.


def _powers(x: np.ndarray, at: np.ndarray) -> np.ndarray:
    z = (at - x.mean()) / x.std()
    return np.array([z, z**2])


def curvature_t(x: np.ndarray, residuals: np.ndarray) -> float:
    """Return the t for a squared term: below 0 for an arch, and above 0 for a bowl."""
    b, se = BatchFits(_powers(x, x), residuals[None]).estimate([0, 0, 1])
    return float(b[0] / se[0])


def trend(x: np.ndarray, residuals: np.ndarray, at: np.ndarray) -> np.ndarray:
    """Return the heights, at `at`, of the quadratic that `curvature_t` tests."""
    a, *b = BatchFits(_powers(x, x), residuals[None]).b[0]
    return a + b @ _powers(x, at)


def spread_ratio(x: np.ndarray, residuals: np.ndarray) -> float:
    """Return the residuals' SD in the right half, divided by that in the left."""
    right = x > np.median(x)
    return float(residuals[right].std() / residuals[~right].std())


def skew(residuals: np.ndarray) -> float:
    return float(np.mean(residuals**3) / np.mean(residuals**2) ** 1.5)
