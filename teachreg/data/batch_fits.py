"""Least squares for thousands of samples at once, in floats. Only simulations use it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np


class BatchFits:
    """`y` has a row for each sample, and `x` a row for each predictor.

    If the predictors change from sample to sample, `x` is a stack of such tables.
    """

    def __init__(self, x: Any, y: np.ndarray, weights: Any = None, intercept: bool = True) -> None:
        design = np.atleast_2d(np.asarray(x, dtype=float)).swapaxes(-1, -2)
        # Measuring x from its mean keeps the digits that a large offset would cost.
        self._centres = design.mean(axis=-2) if intercept else None
        if self._centres is not None:
            ones = np.ones((*design.shape[:-1], 1))
            design = np.concatenate([ones, design - self._centres[..., None, :]], axis=-1)
        self._roots = np.ones(1) if weights is None else np.sqrt(weights)
        if weights is not None:
            design, y = design * self._roots[..., None], y * self._roots
        # The columns of `basis` are at right angles, and the first j of them fit as the first j
        # of the design's do.
        self.basis, self._triangle = np.linalg.qr(design)
        self._y, self.df = y, design.shape[-2] - design.shape[-1]
        self.projections = _each(y, self.basis)

    @cached_property
    def unmixing(self) -> np.ndarray:
        """Takes projections to coefficients. Its rows' lengths, times σ, are their SDs."""
        unmixing = np.linalg.inv(self._triangle)
        if self._centres is not None:
            unmixing[..., 0, :] -= np.einsum(
                "...j,...jm->...m", self._centres, unmixing[..., 1:, :]
            )
        return unmixing

    @cached_property
    def b(self) -> np.ndarray:
        """The coefficients, the intercept first."""
        return _each(self.projections, self.unmixing.swapaxes(-1, -2))

    @cached_property
    def residuals(self) -> np.ndarray:
        """With weights, each is multiplied by the root of its own."""
        return self._y - _each(self.projections, self.basis.swapaxes(-1, -2))

    @cached_property
    def s(self) -> np.ndarray:
        whole = _squares(self._y)
        left = whole - _squares(self.projections)
        # The short cut cancels away its digits when the fit is very close.
        return np.sqrt(
            (left if (left > 1e-6 * whole).all() else _squares(self.residuals)) / self.df
        )

    def estimate(self, mix: Sequence[float]) -> tuple[np.ndarray, np.ndarray]:
        """A mix of the coefficients, and its SE: [0, 1] is the slope, [1, x] is ŷ at x."""
        return self.b @ mix, self.s * np.sqrt(_squares(mix @ self.unmixing))

    def shares(self, mix: Sequence[float]) -> np.ndarray:
        """How far a mix of the coefficients moves when each case's y rises by 1."""
        return np.einsum("...j,...ij->...i", mix @ self.unmixing, self.basis) * self._roots

    def robust_se(self, mix: Sequence[float]) -> np.ndarray:
        """The HC3 standard error of a mix of the coefficients."""
        deleted = self.residuals / self._roots / (1 - _squares(self.basis))
        return np.sqrt(_squares(self.shares(mix) * deleted))


def _each(rows: np.ndarray, tables: np.ndarray) -> np.ndarray:
    """Each row times its own table, or all of them times the same one."""
    return rows @ tables if tables.ndim == 2 else np.einsum("si,sij->sj", rows, tables)


def _squares(rows: np.ndarray) -> np.ndarray:
    return np.einsum("...i,...i->...", rows, rows)


OUTLIER_RULES = ((3.29, 0.0), (2.58, 0.01), (1.96, 0.05))


def outlier_flags(z: np.ndarray) -> list[np.ndarray]:
    """For each outlier rule, which rows of standardized residuals break it."""
    size = np.abs(z)
    return [(size > cut).mean(axis=-1) > allowed for cut, allowed in OUTLIER_RULES]
