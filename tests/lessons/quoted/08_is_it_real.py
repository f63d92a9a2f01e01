import pandas as pd
from oracles import ols
from scipy import stats

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
pots, bills = (
    ols("growth ~ fertiliser", "eighteen_points"),
    ols("bill_depth_mm ~ bill_length_mm", "penguins"),
)
ALPHA, R, CIGARETTES, SHUFFLES = 0.05, 0.197, 24, 1000
at_24 = fit.get_prediction(pd.DataFrame({"cigarettes": [CIGARETTES]})).summary_frame().iloc[0]

QUOTED = {
    "0.05": ALPHA,
    "5%": 100 * ALPHA,
    "95%": 100 * (1 - ALPHA),
    "1,000": SHUFFLES,
    "15": fit.nobs,
    "3.67": -fit.tvalues.iloc[1],
    "0.0028": fit.pvalues.iloc[1],
    "18": pots.nobs,
    "17": pots.nobs - 1,
    "16": pots.df_resid,
    "31.3": pots.fvalue,
    "2.12": stats.t.isf(ALPHA / 2, 16),
    "1.96": stats.norm.isf(ALPHA / 2),
    "0.197": R,
    "3.9%": 100 * R**2,
    "100": next(
        n for n in range(3, 999) if stats.f.sf((n - 2) * R**2 / (1 - R**2), 1, n - 2) < ALPHA
    ),
    "342": bills.nobs,
    "5.5%": 100 * bills.rsquared,
    "24": CIGARETTES,
    "65.9": at_24.mean_ci_lower,
    "75.4": at_24.mean_ci_upper,
    "52.8": at_24.obs_ci_lower,
    "88.5": at_24.obs_ci_upper,
}
