"""Least squares for thousands of samples at once, in floats. Only simulations use it."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class MassFits:
    """A row for each sample. `inverse` is (X'X)⁻¹, which they share."""

    b: np.ndarray
    residuals: np.ndarray
    s: np.ndarray
    inverse: np.ndarray

    @classmethod
    def of(cls, x: np.ndarray, y: np.ndarray) -> "MassFits":
        """`x` has a row for each predictor, and `y` a row for each sample."""
        design = np.column_stack([np.ones(y.shape[1]), *np.atleast_2d(x)])
        inverse = np.linalg.inv(design.T @ design)
        b = np.einsum("si,ij->sj", y, design @ inverse)
        residuals = y - np.einsum("sj,ij->si", b, design)
        df = y.shape[1] - design.shape[1]
        return cls(b, residuals, np.sqrt(np.einsum("si,si->s", residuals, residuals) / df), inverse)

    def estimate(self, mix: list[float]) -> tuple[np.ndarray, np.ndarray]:
        """A mix of the coefficients, and its SE: [0, 1] is the slope, [1, x] is ŷ at x."""
        return self.b @ mix, self.s * np.sqrt(np.dot(mix, self.inverse @ mix))


OUTLIER_RULES = ((3.29, 0.0), (2.58, 0.01), (1.96, 0.05))


def tripped(z: np.ndarray) -> list[np.ndarray]:
    """For each outlier rule, which rows of standardized residuals break it."""
    size = np.abs(z)
    return [(size > cut).mean(axis=-1) > allowed for cut, allowed in OUTLIER_RULES]
