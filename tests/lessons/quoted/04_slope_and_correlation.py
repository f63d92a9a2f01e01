import numpy as np
from oracles import ols

import teachreg as tr

x, y = np.array([1, 3, 5, 7, 9]), np.array([2, 6, 4, 4, 9])
raised = np.array([2, 6, 9, 4, 9])
adults = tr.dataset("health_survey")
fit = ols("weight_kg ~ height_cm", adults)
in_metres = np.polyfit(adults.height_cm / 100, adults.weight_kg, 1)[0]

QUOTED = {
    "24": (4 * np.cov(x, y)[0, 1], 4 * np.cov(x, raised)[0, 1]),
    "40": (5 * x.var(), ((y - (x - 2)) ** 2).sum()),
    "20": ((y - x) ** 2).sum(),
    "0.6": np.polyfit(x, y, 1)[0],
    "600": fit.nobs,
    "1.07": (fit.params.iloc[1], 0.461 * 23.0 / 9.88),
    "10.7": 10 * fit.params.iloc[1],
    "107": in_metres,
    "100": in_metres / fit.params.iloc[1],
    "-93.7": fit.params.iloc[0],
    "0.461": fit.rsquared**0.5,
    "0.46": fit.rsquared**0.5,
    "23.0": adults.weight_kg.std(),
    "9.88": adults.height_cm.std(),
}
