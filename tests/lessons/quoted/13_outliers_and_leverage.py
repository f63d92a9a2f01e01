from oracles import ols
from scipy import stats

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
states = tr.dataset("state_crime").drop("District of Columbia")
influence, slope = fit.get_influence(), ols("murder ~ urban", "state_crime").params.iloc[1]
five = ols("y ~ x", "five_points")
LARGE_SAMPLE, SMALLEST_URBAN_AREA, LEVEL = 500, 50_000, 0.95

QUOTED = {
    "50": len(states),
    "3.29": stats.norm.isf(0.0005),
    "2.58": stats.norm.isf(0.005),
    "1.96": stats.norm.isf(0.025),
    "1%": 200 * stats.norm.sf(2.58),
    "5%": 200 * stats.norm.sf(1.96),
    "0.443": influence.hat_matrix_diag.max(),
    "0.074": influence.cooks_distance[0][3],
    "1.807": five.get_influence().resid_press[3],
    "0.052": slope,
    "0.034": slope - ols("murder ~ urban", states).params.iloc[1],
    "500": LARGE_SAMPLE,
    "50,000": SMALLEST_URBAN_AREA,
    "1.31": five.resid_pearson[3],
    "3.01": five.get_influence().resid_studentized_external[3],
    "95%": 100 * LEVEL,
    "4.30": stats.t.isf((1 - LEVEL) / 2, five.df_resid - 1),
}
