from oracles import ols

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
economy = (
    tr.dataset("us_macro").eval("when = year + (quarter - 1) / 4").set_index("when", drop=False)
)
sixties = ols("unemployment ~ when", economy.query("1961 <= year <= 1969"))
YEARS = [1960, 1969, 1970, 1983, 2002, 2007, 2008]
SMOKED, ABSURD = 24, 140
CLASS, GROUP, MEAN, SD, R, SCORE = 200, 20, 60, 12, 0.5, 84

QUOTED = {
    **{str(n): n for n in [*YEARS, SMOKED, ABSURD, CLASS, GROUP, MEAN, SD, R, SCORE]},
    "0%": 0,
    "70.6": fit.params @ [1, SMOKED],
    "48": smoking.cigarettes.max(),
    "-0.95": -(sixties.rsquared**0.5),
    "-2.3%": sixties.params @ [1, 1983],
    "9,350": economy.consumption[2008.0],
    "72": MEAN + R * (SCORE - MEAN),
    "185": len(tr.dataset("countries")),
    "4.2%": economy.unemployment[1970.0],
    "1.3": economy.unemployment[1970.0] - sixties.params @ [1, 1970],
}
