from oracles import ols

import teachreg as tr

classes = tr.dataset("class_size")
fit = ols("maths ~ pupils", classes)
urban = ols("maths ~ pupils", classes[classes.area == "urban"])
pots = ols("growth ~ fertiliser", "eighteen_points")
ALPHA, STUDIES, RIGHT, SIGMA, SHUFFLES = 0.05, 1000, 100, 6, 200
within = ols("maths ~ pupils + C(school)", classes)
t, p = fit.tvalues.iloc[1], fit.pvalues.iloc[1]

QUOTED = {
    "1985": int(classes.attrs["about"].split(", ")[1][:4]),
    "317": fit.nobs,
    "0.85": -fit.params.iloc[1],
    "2.255": -t,
    "-2.255": t,
    "5.085": (t**2, fit.fvalue),
    "0.025": p,
    "40": 1 / p,
    "200": SHUFFLES,
    "0.05": ALPHA,
    "5%": 100 * ALPHA,
    "20": 1 / ALPHA,
    "0.049": ALPHA - 0.001,
    "0.051": ALPHA + 0.001,
    "1,000": STUDIES,
    "100": RIGHT,
    "900": STUDIES - RIGHT,
    "10,000": 10_000,
    "30": urban.nobs,
    "-1.59": urban.params.iloc[1],
    "0.15": (urban.pvalues.iloc[1], 30 / SHUFFLES),
    "18": pots.nobs,
    "16": pots.df_resid,
    "31.3": pots.fvalue,
    "36": SIGMA**2,
    "-0.91": within.params.pupils,
    "0.002": within.pvalues.pupils,
}
