"""Samples from a line plus normal error."""

from typing import Any

import numpy as np
import pandas as pd

from teachreg import formulas
from teachreg.boundary.columns import aligned, numbers
from teachreg.boundary.formula import floats
from teachreg.boundary.kinds import LEVEL, SPREAD, ColumnKind, NumberKind, whole_from
from teachreg.boundary.worksheet import Worksheet
from teachreg.errors import DataError
from teachreg.markup import counted

MOST_DRAWS = 100_000_000
_DRAWS_AT_ONCE = 1_000_000


def simulate(
    x: Any,
    *,
    intercept: float = 0,
    slope: float = 1,
    sigma: float = 1,
    seed: int | None = None,
    decimals: int | None = None,
) -> pd.DataFrame:
    """One sample: `x`, the true `line`, a normal `error`, and `y`, which is their sum.

    The same `seed` gives the same sample. `decimals` rounds the errors, for work by hand.
    """
    at = _positions(x, fewest=1)
    line = formulas.line(at, *_true_line(intercept, slope))
    errors = float(SPREAD.read(sigma, "sigma")) * _generator(seed).standard_normal(len(at))
    if decimals is not None:
        errors = errors.round(int(whole_from(0).read(decimals, "decimals")))
    y = formulas.line_plus_error(at, intercept, slope, errors)
    return pd.DataFrame({"x": at, "line": line, "error": errors + 0.0, "y": y}, index=at.index)


def sample_fits(
    x: Any,
    *,
    intercept: float = 0,
    slope: float = 1,
    sigma: float = 1,
    samples: int = 1000,
    seed: int | None = None,
    level: float = 0.95,
) -> pd.DataFrame:
    """Draw many samples at the same x and fit each one. A row per sample.

    `se`, `t`, `p`, `ci_low` and `ci_high` belong to the slope, and `t` tests it against 0.
    The first sample is the one that `simulate` draws from the same seed.
    """
    from scipy import special  # Slow to import.

    at = _positions(x, fewest=3)
    alpha, beta = _true_line(intercept, slope)
    spread = float(NumberKind("more than 0", lambda value: value > 0).read(sigma, "sigma"))
    count = int(whole_from(1).read(samples, "samples"))
    if count * len(at) > MOST_DRAWS:
        raise DataError(
            f"{count:,} samples of {len(at):,} cases is more than the limit of {MOST_DRAWS:,} "
            "draws. Ask for fewer samples."
        )
    df = len(at) - 2
    t_star = special.stdtrit(df, (1 + float(LEVEL.read(level, "level"))) / 2)
    ColumnKind(must_vary=True).check(exact_x := numbers(at))
    with Worksheet().opened():
        wanted = (formulas.mean, formulas.sum_of_squares, formulas.deviations)
        x_bar, S_xx, d = (floats(formula(exact_x)) for formula in wanted)
    error_bar, S_xe, S_ee = _error_sums(np.array(d), count, seed)

    # Least squares is linear, so the fit to y is the true line plus the fit to the errors.
    # Working on the errors alone keeps every digit, however high or steep the line is.
    tilt = spread * S_xe / S_xx
    b = beta + tilt
    SS_Res = spread**2 * np.maximum(S_ee - S_xe**2 / S_xx, 0)
    SS_M = b**2 * S_xx
    s = np.sqrt(SS_Res / df)
    se = s / np.sqrt(S_xx)
    columns = {
        "intercept": alpha + spread * error_bar - tilt * x_bar,
        "slope": b,
        "se": se,
        "t": b / se,
        "p": 2 * special.stdtr(df, -np.abs(b / se)),
        "ci_low": b - t_star * se,
        "ci_high": b + t_star * se,
        "se_estimate": s,
        "r_squared": SS_M / (SS_M + SS_Res),
    }
    return pd.DataFrame(columns, index=pd.RangeIndex(1, count + 1, name="sample"))


def _error_sums(d: np.ndarray, samples: int, seed: int | None) -> np.ndarray:
    """For each sample of standard normal errors: their mean, S_xe and S_ee."""
    generator, n = _generator(seed), len(d)
    sums = np.empty((3, samples))
    batch = max(1, _DRAWS_AT_ONCE // n)
    for start in range(0, samples, batch):
        errors = generator.standard_normal((min(batch, samples - start), n))
        error_bar = np.einsum("si->s", errors) / n
        S_xe = np.einsum("si,i->s", errors, d)
        S_ee = np.einsum("si,si->s", errors, errors) - n * error_bar**2
        sums[:, start : start + batch] = error_bar, S_xe, S_ee
    return sums


def _positions(x: Any, fewest: int) -> pd.Series:
    (column,) = aligned([("x", x)])
    if len(column) < fewest:
        raise DataError(f"x needs at least {counted(fewest, 'value')}, and has {len(column)}.")
    if column.isna().any():
        raise DataError(f"x is missing in row {column.isna().idxmax()}. Give every case an x.")
    numbers(column)
    return column.infer_objects()


def _true_line(intercept: float, slope: float) -> tuple[float, float]:
    number = NumberKind()
    return float(number.read(intercept, "intercept")), float(number.read(slope, "slope"))


def _generator(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else int(whole_from(0).read(seed, "seed")))
