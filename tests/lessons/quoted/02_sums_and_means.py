import numpy as np

import teachreg as tr

sleep, income = np.array([6, 9, 4, 7, 9]), tr.dataset("engel").income
ENGELS_DECADE = 1850
misses = (income - income.mean()).abs()

QUOTED = {
    "35": sleep.sum(),
    "1,225": sleep.sum() ** 2,
    "263": (sleep**2).sum(),
    "18": 5 * sleep.var(),
    "2.1": sleep.std(ddof=1),
    "1850": ENGELS_DECADE,
    "235": len(income),
    "982": income.mean(),
    "519": income.std(),
    "1.6": np.abs(sleep - sleep.mean()).mean(),
    "353": misses.mean(),
    "82%": 100 * (misses < income.std()).mean(),
}
