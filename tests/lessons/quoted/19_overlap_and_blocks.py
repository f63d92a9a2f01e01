from oracles import ols
from scipy import stats

import teachreg as tr

states = tr.dataset("state_crime").drop("District of Columbia")
poverty, rest, full = (
    ols(f"murder ~ {right}", states)
    for right in ("poverty", "hs_grad + urban", "poverty + hs_grad + urban")
)
F, p, _ = full.compare_f_test(poverty)
economy = tr.dataset("us_macro")
HEIGHT, WEIGHT, FEW, ONE_IN = 182, 58, 11, 1000
SMALLEST_URBAN_AREA = 50_000

QUOTED = {
    "50": len(states),
    "0.60": poverty.rsquared**0.5,
    "0.19": full.pvalues["poverty"],
    "0.2": 1 / 5,
    "0.99": economy.population.corr(economy.consumption),
    "0.360": poverty.rsquared,
    "0.018": full.rsquared - rest.rsquared,
    "16.4%": 100 * (full.rsquared - poverty.rsquared),
    "46": full.df_resid,
    "7.91": F,
    "0.001": p,
    "182": HEIGHT,
    "58": WEIGHT,
    "11": FEW,
    "1,000": ONE_IN,
    "10.83": stats.chi2.isf(1 / ONE_IN, 1),
    "9.09": (FEW - 1) ** 2 / FEW,
    "50,000": SMALLEST_URBAN_AREA,
    "-0.11": full.conf_int().loc["poverty", 0],
    "0.53": full.conf_int().loc["poverty", 1],
    "0.441": ols("murder ~ urban + poverty", states).rsquared
    - ols("murder ~ urban", states).rsquared,
}
