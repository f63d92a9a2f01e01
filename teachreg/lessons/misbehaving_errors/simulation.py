"""Errors that misbehave, and four kinds of interval put to the test on them."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from teachreg.data.batch_fits import BatchFits
from teachreg.formulas.tables import t_critical
from teachreg.scenes.kit.pieces import normal_scores
from teachreg.scenes.kit.sample import evaluate_formula

ERRORS = ("a fan", "equal spread", "linked neighbours")
SLOPE, SAMPLES = 2, 1000
# Of 999 slopes in order, the middle 95% run from the 25th to the 975th.
RESAMPLES, _LIMITS = 999, [24, 974]


def linked(noise: np.ndarray, rho: float) -> np.ndarray:
    """Each error carries over a share of the one before it, and keeps an SD of 1."""
    errors = noise.copy()
    for i in range(1, noise.shape[-1]):
        errors[..., i] = rho * errors[..., i - 1] + math.sqrt(1 - rho**2) * noise[..., i]
    return errors


def samples(errors: str, n: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """x, skewed as incomes and sizes are, and a row of y for each sample."""
    x = np.exp(0.45 * normal_scores(n))
    noise = np.random.default_rng(seed).standard_normal((SAMPLES, n))
    if errors == "a fan":
        noise *= 0.6 * x
    elif errors == "linked neighbours":
        noise = linked(noise, 0.8)
    return x, SLOPE * x + noise


def resampled(
    generator: np.random.Generator, x: np.ndarray, y: np.ndarray, count: int
) -> tuple[np.ndarray, BatchFits]:
    """How often each resample drew each case, and its fit: a case drawn twice has weight 2."""
    counts = generator.multinomial(len(x), np.full(len(x), 1 / len(x)), count)
    return counts, BatchFits(x, y, counts)


@dataclass(frozen=True)
class Intervals:
    """`ends` has a row of low ends and a row of high ends."""

    name: str
    ends: np.ndarray

    @property
    def caught(self) -> np.ndarray:
        return (self.ends[0] < SLOPE) & (self.ends[1] > SLOPE)

    @property
    def coverage(self) -> float:
        return float(self.caught.mean())

    @property
    def width(self) -> float:
        return float(np.mean(self.ends[1] - self.ends[0]))


@lru_cache(maxsize=16)
def intervals(errors: str, n: int, seed: int) -> list[Intervals]:
    x, y = samples(errors, n, seed)
    plain, slope = BatchFits(x, y), [0, 1]
    reach = evaluate_formula(t_critical, 0.95, n - 2) * np.array([[-1], [1]])
    (b, se), (b_w, se_w) = plain.estimate(slope), BatchFits(x, y, x**-2).estimate(slope)
    # The shares depend on x alone, so one set of resamples serves every sample.
    _, refits = resampled(np.random.default_rng([seed, n]), x, y[0], RESAMPLES)
    slopes = np.sort(y @ refits.shares(slope).T)
    return [
        Intervals("Ordinary", b + reach * se),
        Intervals("Weighted", b_w + reach * se_w),
        Intervals("Robust", b + reach * plain.robust_se(slope)),
        Intervals("Bootstrap", slopes[:, _LIMITS].T),
    ]
