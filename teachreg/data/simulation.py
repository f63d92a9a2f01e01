"""Simulate samples from a line plus normal error."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.core import distributions
from teachreg.core.argument_kinds import LEVEL, POSITIVE, SPREAD, ColumnKind, NumberKind, whole_from
from teachreg.core.columns import RawColumn
from teachreg.core.evaluator import Evaluator
from teachreg.core.limits import refuse_too_large
from teachreg.data.batch_fits import BatchFits
from teachreg.errors import DataError
from teachreg.formatting.phrases import counted
from teachreg.formatting.tables import data_frame

MOST_SAMPLES, MOST_DRAWS = 1_000_000, 100_000_000
_DRAWS_AT_ONCE = 1_000_000


def simulate(
    x: Any,
    *,
    intercept: float = 0,
    slope: float = 1,
    sigma: float = 1,
    seed: int | None = None,
    decimals: int | None = None,
) -> Any:
    """Draw one sample, as a table of `x`, the true `line`, a normal `error`, and their sum `y`.

    The same `seed` gives the same sample. `decimals` rounds the errors, for work by hand.
    """
    at = _checked_x(x, fewest=1)
    line = formulas.line(at.values, *_true_line(intercept, slope))
    errors = float(SPREAD.read(sigma, "sigma")) * generator(seed).standard_normal(len(at))
    if decimals is not None:
        errors = errors.round(int(whole_from(0).read(decimals, "decimals")))
    y = formulas.line_plus_error(at.values, intercept, slope, errors)
    return data_frame({"x": at.values, "line": line, "error": errors + 0.0, "y": y}, at.labels)


def sample_fits(
    x: Any,
    *,
    intercept: float = 0,
    slope: float = 1,
    sigma: float = 1,
    samples: int = 1000,
    seed: int | None = None,
    level: float = 0.95,
) -> Any:
    """Draw many samples at the same x and fit each one. A row per sample.

    `se`, `t`, `p`, `ci_low` and `ci_high` belong to the slope, and `t` tests it against 0.
    The first sample is the one that `simulate` draws from the same seed.
    """
    fits = drawn_fits(x, intercept, slope, sigma, samples, seed, level)
    fits["p"] = distributions.t_beyond_each(fits["t"], len(x) - 2)
    order = ["intercept", "slope", "se", "t", "p", "ci_low", "ci_high", "se_estimate", "r_squared"]
    return data_frame({name: fits[name] for name in order}, range(1, len(fits["p"]) + 1), "sample")


def drawn_fits(
    x: Any,
    intercept: float = 0,
    slope: float = 1,
    sigma: float = 1,
    samples: int = 1000,
    seed: int | None = None,
    level: float = 0.95,
) -> dict[str, np.ndarray]:
    """Return the columns of `sample_fits`, apart from p, as arrays. This needs no pandas."""
    at = _checked_x(x, fewest=3).numbers()
    alpha, beta = _true_line(intercept, slope)
    spread, df = float(POSITIVE.read(sigma, "sigma")), len(at) - 2
    ColumnKind(must_vary=True).check(at)
    calculate, random = Evaluator(x=at), generator(seed)
    t_star = calculate(formulas.t_critical, LEVEL.read(level, "level"), df)
    d, S_xx = calculate(formulas.deviations), calculate(formulas.sum_of_squares)
    # Least squares is linear, so the fit to y is the true line plus the fit to the errors.
    # Fitting the errors alone keeps every digit, however high or steep the line is.
    fits = (
        BatchFits(d, random.standard_normal((size, len(d)))) for size in batches(samples, len(d))
    )
    mean_error, slope_error, s = spread * np.hstack(
        [np.vstack([*each.b.T, each.s]) for each in fits]
    )
    b, se = beta + slope_error, s / np.sqrt(S_xx)
    t = b / se
    return {
        "intercept": alpha + mean_error - slope_error * calculate(formulas.mean),
        "slope": b,
        "se": se,
        "t": t,
        "ci_low": b - t_star * se,
        "ci_high": b + t_star * se,
        "se_estimate": s,
        "r_squared": t**2 / (t**2 + df),
    }


def batches(samples: Any, draws_each: int) -> Iterator[int]:
    """Split a number of samples into batch sizes that keep memory use small."""
    count = int(whole_from(1).read(samples, "samples"))
    if count > MOST_SAMPLES or count * draws_each > MOST_DRAWS:
        raise DataError(
            f"{count:,} samples of {draws_each:,} numbers is over the limit of {MOST_SAMPLES:,} "
            f"samples or {MOST_DRAWS:,} draws. Ask for fewer samples."
        )
    batch = max(1, _DRAWS_AT_ONCE // draws_each)
    return (min(batch, count - start) for start in range(0, count, batch))


def _checked_x(x: Any, fewest: int) -> RawColumn:
    """Check the values of x at which to simulate, and return them as a column."""
    column = RawColumn.of(x, "x")
    refuse_too_large(len(column), 1)
    if len(column) < fewest:
        raise DataError(f"x needs at least {counted(fewest, 'value')}, and has {len(column)}.")
    if None in column.values:
        row = column.labels[column.values.index(None)]
        raise DataError(f"x is missing in row {row}. Give every case an x.")
    return column


def _true_line(intercept: float, slope: float) -> tuple[float, float]:
    number = NumberKind()
    return float(number.read(intercept, "intercept")), float(number.read(slope, "slope"))


def generator(seed: int | None) -> np.random.Generator:
    """Return a random number generator, after checking the user's seed."""
    return np.random.default_rng(None if seed is None else int(whole_from(0).read(seed, "seed")))
