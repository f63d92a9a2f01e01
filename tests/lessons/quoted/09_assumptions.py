from oracles import ols
from scipy import stats
from statsmodels.stats.stattools import durbin_watson

import teachreg as tr

engel = tr.dataset("engel")
plain, weighted = ols("food ~ income", engel), ols("food ~ income", engel, weights=engel.income**-2)
spending = ols("consumption ~ income", "us_macro")
LEVEL = 0.95

QUOTED = {
    "0.83": plain.rsquared,
    "0.485": plain.params.iloc[1],
    "0.574": weighted.params.iloc[1],
    "57": 100 * weighted.params.iloc[1],
    "95%": 100 * LEVEL,
    "3.84": stats.chi2.ppf(LEVEL, 1),
    "0.998": spending.rsquared,
    "0.25": durbin_watson(spending.resid),
}
