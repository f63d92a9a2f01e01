from oracles import ols
from scipy import stats

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
birds = ols("body_mass_g ~ flipper_length_mm", "penguins")
ALPHA, SIGMA, SAMPLES, LEVEL = 30, 10, 10_000, 0.95
low, high = fit.conf_int().iloc[1]

QUOTED = {
    "342": birds.nobs,
    "49.7": birds.params.iloc[1],
    "30": ALPHA,
    "10,000": SAMPLES,
    "100": SIGMA**2,
    "95%": 100 * LEVEL,
    "40": 2 / (1 - LEVEL),
    "1.96": stats.norm.isf(0.025),
    "13": fit.df_resid,
    "3.18": stats.t.isf(0.025, 3),
    "2.16": stats.t.isf(0.025, 13),
    "1.98": stats.t.isf(0.025, 100),
    "-0.63": fit.params.iloc[1],
    "0.17": fit.bse.iloc[1],
    "-1.00": low,
    "-0.26": high,
}
