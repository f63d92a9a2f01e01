import pandas as pd
from oracles import ols

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
states = tr.dataset("state_crime").drop("District of Columbia")
sixties = tr.dataset("us_macro").query("1961 <= year <= 1969")
light, middling, heavy = fit.predict(pd.DataFrame({"cigarettes": [4, 24, 44]}))
CHOSEN = [24, 44, 140, 1960, 1969, 1983, 20, 200, 60, 0.5]
PER = 100_000

QUOTED = {
    **{str(number): number for number in CHOSEN},
    "83.2": light,
    "70.6": middling,
    "58.1": heavy,
    "48": smoking.cigarettes.max(),
    "-0.95": sixties.unemployment.corr(sixties.year + sixties.quarter / 4),
    "0.50": -ols("murder ~ hs_grad", states).params.iloc[1],
    "100,000": PER,
}
