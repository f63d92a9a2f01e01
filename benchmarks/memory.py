"""Peak memory for the largest work that the limits allow. Each runs in a process of its own."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.timing import Row

MOST_GB = 1.5
# Numbers that never repeat, since those that do are stored once.
_START = """
import resource, numpy as np, pandas as pd, teachreg as tr
def fitted(n, k):
    x = np.random.default_rng(1).normal(50, 10, (n, k + 1))
    return tr.fit(pd.DataFrame(x), y=0, x=list(range(1, k + 1)))
"""
_END = "\nprint(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
WORK = {
    "250,000 × 10 with summary, `cases`, `check()` and `dfbetas`": (
        "model = fitted(250_000, 10); repr(model), model.cases, model.check(), model.dfbetas"
    ),
    "The working for one Cook's distance, 250,000 × 2": (
        "fitted(250_000, 2).show('cooks_distance', case=5).html()"
    ),
    "`sample_fits`, 1,000,000 samples of 100": "tr.sample_fits(range(100), samples=1_000_000)",
}


def rows() -> Iterator[Row]:
    for name, work in WORK.items():
        command = [sys.executable, "-c", _START + work + _END]
        kilobytes = subprocess.run(command, capture_output=True, check=True).stdout
        size = int(kilobytes) / 1e6
        yield Row(
            f"Peak memory: {name}",
            f"{size:.2f} GB",
            target=f"≤ {MOST_GB} GB",
            holds=size <= MOST_GB,
        )
