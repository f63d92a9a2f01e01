"""Importing, simulating and fitting."""

import subprocess
import sys
import tracemalloc
from collections.abc import Iterator

import numpy as np
import pandas as pd
import statsmodels.api as sm
from IPython.core.formatters import DisplayFormatter

import teachreg as tr
from benchmarks.timing import Row, medians, ratio

# What IPython does with a cell's value: it probes for every kind of output, and makes each.
display = DisplayFormatter().format


def table(n: int, k: int) -> pd.DataFrame:
    x = np.random.default_rng(1).normal(50, 10, (n, k + 1)).round(2)
    x[:, 0] = (x[:, 0] + x[:, 1:].sum(axis=1) / 2).round(2)
    return pd.DataFrame(x, columns=["y", *(f"x{j}" for j in range(1, k + 1))])


def ours(data: pd.DataFrame) -> tr.Model:
    return tr.fit(data, y="y", x=list(data.columns[1:]))


def theirs(data: pd.DataFrame) -> sm.regression.linear_model.RegressionResultsWrapper:
    return sm.OLS(data["y"], sm.add_constant(data.iloc[:, 1:])).fit()


def diagnostics(data: pd.DataFrame) -> object:
    model = ours(data)
    return model.cases, model.dfbeta, model.dfbetas


def peak_bytes(data: pd.DataFrame) -> int:
    tracemalloc.start()
    diagnostics(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def rows() -> Iterator[Row]:
    x = list(range(30))
    times = medians(
        lambda: tr.sample_fits(x, samples=10_000, seed=1),
        lambda: np.random.default_rng(1).normal(size=(10_000, 30)),
        repeats=41,
    )
    yield ratio("`sample_fits`, 10,000 samples of 30", *times, "the draws alone", 2)

    small, medium, large = table(30, 3), table(1000, 3), table(10_000, 3)
    times = medians(
        lambda: display(ours(small)), lambda: display(theirs(small).summary()), repeats=41
    )
    yield ratio("Fit and displayed summary, n = 30, k = 3", *times, "statsmodels", 0.3)

    times = medians(
        lambda: diagnostics(medium),
        lambda: theirs(medium).get_influence().summary_frame(),
        repeats=21,
    )
    yield ratio("All case diagnostics, n = 1,000, k = 3", *times, "`summary_frame`", 0.2)
    times = medians(lambda: diagnostics(large), lambda: diagnostics(medium), repeats=9)
    yield ratio("The same at n = 10,000: time", *times, "n = 1,000", 12)
    less, more = peak_bytes(medium), peak_bytes(large)
    sizes = f"{more / 1e6:.0f} MB", f"n = 1,000: {less / 1e6:.1f} MB"
    yield Row(
        "The same at n = 10,000: memory", *sizes, f"{more / less:.2f}×", "≤ 12×", more <= 12 * less
    )

    times = medians(
        *(lambda name=name: subprocess.run([sys.executable, "-c", f"import {name}"], check=True)
          for name in ("teachreg; teachreg.slope, teachreg.show", "statsmodels.api")),
        repeats=9,
    )  # fmt: skip
    yield ratio(
        "`import teachreg`, with its formulas and `show`", *times, "`import statsmodels.api`", 0.15
    )

    # A mean of 99,991 numbers needs all 60 digits, where one of 100,000 is short.
    for n in (100_000, 99_991):
        huge = table(n, 10)
        times = medians(
            lambda huge=huge: display(ours(huge)),
            lambda huge=huge: display(theirs(huge).summary()),
            repeats=3,
        )
        yield ratio(f"Fit and displayed summary, n = {n:,}, k = 10", *times, "statsmodels", 70)
