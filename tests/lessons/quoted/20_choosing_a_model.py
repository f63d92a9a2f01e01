from oracles import ols
from scipy import stats

import teachreg as tr

states = tr.dataset("state_crime").drop("District of Columbia")
full = ols("murder ~ poverty + hs_grad + single + white + urban", states)
squared_misses = full.get_influence().resid_press ** 2
ENTER, REMOVE, CANDIDATES, CASES, SAMPLES, TRUTH, AIM = 0.05, 0.10, 20, 30, 200, 0.1, 0.8


def power(n):
    return stats.ncf.sf(stats.f.isf(0.05, 3, n - 4), 3, n - 4, n * TRUTH / (1 - TRUTH))


QUOTED = {
    "64%": (100 * full.rsquared, 100 * (1 - (1 - ENTER) ** CANDIDATES)),
    "0.64": full.rsquared,
    "0.60": full.rsquared_adj,
    "0.55": 1 - (1 - full.rsquared_adj) * 48 / 43 * 51 / 50,
    "25": len(states) / 2,
    "20": CANDIDATES,
    "30": CASES,
    "200": SAMPLES,
    "30%": 100 * 6 / (21 - 1),
    "0.05": ENTER,
    "0.10": REMOVE,
    "10%": 100 * TRUTH,
    "80%": 100 * AIM,
    "26%": 100 * power(CASES),
    "103": next(n for n in range(5, 999) if power(n) >= AIM),
    "49": len(states) - 1,
    "0.44": 1 - squared_misses.sum() / full.centered_tss,
    "21%": 100 * squared_misses[states.index.get_loc("Hawaii")] / squared_misses.sum(),
    "0.036": ols("murder ~ single + hs_grad", states).pvalues["hs_grad"],
}
