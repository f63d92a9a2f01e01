from oracles import ols
from scipy import stats
from statsmodels.stats.stattools import durbin_watson

import teachreg as tr

engel = tr.dataset("engel")
plain, weighted = ols("food ~ income", engel), ols("food ~ income", engel, weights=engel.income**-2)
spending = ols("consumption ~ income", "us_macro")
LEVEL, SAMPLES = 0.95, 1000
straight = ols("body_mass_g ~ flipper_length_mm", "penguins")
curved = ols("body_mass_g ~ flipper_length_mm + I(flipper_length_mm**2)", "penguins")

QUOTED = {
    "0.83": plain.rsquared,
    "0.485": plain.params.iloc[1],
    "0.574": weighted.params.iloc[1],
    "57": 100 * weighted.params.iloc[1],
    "95%": 100 * LEVEL,
    "3.84": stats.chi2.ppf(LEVEL, 1),
    "0.998": spending.rsquared,
    "0.25": durbin_watson(spending.resid),
    "1,000": SAMPLES,
    "68": (tr.dataset("penguins").species == "Chinstrap").sum(),
    "342": straight.nobs,
    "4.96": curved.tvalues.iloc[2],
    "394": straight.scale**0.5,
    "381": curved.scale**0.5,
    "49.7": straight.params.iloc[1],
}
