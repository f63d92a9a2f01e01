"""Simulate what the checks would show by chance, in a correct model with the same predictors."""

import math
from functools import cached_property

import numpy as np

from teachreg import formulas
from teachreg.core import distributions
from teachreg.data.batch_fits import OUTLIER_RULES, BatchFits, outlier_flags
from teachreg.model.specification.design import Design

_SIMULATIONS, _MOST_SIMULATED = 2000, 1000


class NullSimulation:
    def __init__(self, design: Design) -> None:
        self.design, self.n, self.k = design, len(design.y), len(design.columns)

    @cached_property
    def fits(self) -> BatchFits:
        design, x = self.design, np.empty((self.k, self.n))
        with design.calculate.open_evaluation():
            # Centred exactly, so that a huge offset costs no digits.
            for j, centre in enumerate(formulas.centres(design.x)):
                x[j] = [float(value - centre) for value in design.columns[j]]
        weights = np.array(design.weights or [1] * self.n, dtype=float)
        samples = _SIMULATIONS if self.n <= _MOST_SIMULATED else 1
        errors = np.random.default_rng(0).standard_normal((samples, self.n)) / np.sqrt(weights)
        return BatchFits(x, errors, weights, design.has_intercept)

    @cached_property
    def _abs_residuals(self) -> np.ndarray:
        """Each simulated sample's standardized residuals, without their signs."""
        return np.abs(self.fits.residuals / self.fits.s[:, None])

    def outlier_rule_rates(self) -> list[float]:
        """Return the probability that each outlier rule trips."""
        if self.n > _MOST_SIMULATED:
            return [self.p_at_least(int(a * self.n) + 1, cut) for cut, a in OUTLIER_RULES]
        return [float(rows.mean()) for rows in outlier_flags(self._abs_residuals)]

    def p_at_least(self, count: int, cut: float) -> float:
        """Return the probability that at least `count` standardized residuals are beyond ±`cut`."""
        if self.n <= _MOST_SIMULATED:
            # Each residual increases the s that it is divided by, so in a small sample few get far.
            return float(np.mean((self._abs_residuals > cut).sum(axis=1) >= count))
        beyond = 2 * distributions.NORMAL.cdf(-cut)
        return distributions.beta_below(beyond, 1 - beyond, count, self.n - count + 1)

    def leverages_above(self, h: float) -> float | None:
        """Return how many leverages above `h` to expect, if the predictors are normal.

        It is known only for a model with an intercept and no weights, and is None otherwise.
        """
        n, k = self.n, self.k
        if n <= k + 1 or self.design.weights or not self.design.has_intercept:
            return None
        share = (h - 1 / n) * n / (n - 1)
        return n * distributions.beta_below(1 - share, share, (n - k - 1) / 2, k / 2)

    def durbin_watson(self) -> tuple[float, float]:
        """Return the mean and SD of Durbin-Watson. With sorted groups the mean is above 2."""
        differences, df = np.diff(self.fits.basis, axis=0), self.fits.df
        second_differences = np.diff(differences, axis=0, prepend=0, append=0)
        first = 2 * (self.n - 1) - np.sum(differences**2)
        second = (
            6 * self.n
            - 8
            - 2 * np.sum(second_differences**2)
            + np.sum((differences.T @ differences) ** 2)
        )
        return first / df, math.sqrt(max(2 * (second - first**2 / df), 0) / (df * (df + 2)))
