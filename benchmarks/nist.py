"""Correct digits on NIST's linear regression sets, from a folder of NIST's own .dat files."""

import math
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import statsmodels.api as sm

import teachreg as tr


def correct_digits(found: Sequence[float], certified: Sequence[float]) -> float:
    """In the worst value. NIST prints 15."""
    errors = np.abs(np.subtract(found, certified)) / np.where(certified, np.abs(certified), 1)
    worst = errors.max()
    return 0 if math.isnan(worst) else min(15, max(0, -math.log10(worst or 1e-15)))


def digits_on(file: Path) -> tuple[float, float]:
    text = file.read_text()
    certified = re.findall(r"^\s*B(\d+)\s+(\S+)\s+(\S+)", text, re.MULTILINE)
    names, *lines = (
        line.split() for line in text.rpartition("Data:")[2].splitlines() if line.strip()
    )
    data = pd.DataFrame(np.array(lines, dtype=float), columns=names)
    intercept, k = certified[0][0] == "0", int(certified[-1][0])
    # With one column of x, further coefficients belong to its powers.
    factors = (
        [(name, 1) for name in names[1:]] if len(names) > 2 else [("x", d + 1) for d in range(k)]
    )
    model = tr.fit(data, y="y", x=[tr.power(*factor) for factor in factors], intercept=intercept)
    columns = [np.ones(len(data))] * intercept + [data[name] ** degree for name, degree in factors]
    with warnings.catch_warnings(action="ignore"):
        ols = sm.OLS(data["y"], np.column_stack(columns)).fit()
    truth = [float(row[column]) for column in (1, 2) for row in certified]
    ours = [*model.coefficients["b"], *model.coefficients["se"]]
    return correct_digits(ours, truth), correct_digits([*ols.params, *ols.bse], truth)


def table(folder: Path) -> Iterator[str]:
    files = sorted(folder.glob("*.dat"))
    if not files:
        raise SystemExit(
            f"{folder} has no .dat files. Download NIST's linear regression sets into it."
        )
    yield "| Set | teachreg | statsmodels |\n|---|---|---|"
    for file in files:
        yield "| {} | {:.1f} | {:.1f} |".format(file.stem, *digits_on(file))
