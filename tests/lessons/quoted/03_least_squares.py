from oracles import ols

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
birds = ols("body_mass_g ~ flipper_length_mm", "penguins")
TRIAL_INTERCEPT = 90
trial = TRIAL_INTERCEPT - smoking.cigarettes

QUOTED = {
    "15": len(smoking),
    "90": TRIAL_INTERCEPT,
    "85": trial[1],
    "80": smoking.life_expectancy[1],
    "85.7": fit.params.iloc[0],
    "0.63": -fit.params.iloc[1],
    "1,256": ((smoking.life_expectancy - trial) ** 2).sum(),
    "24%": 100 * birds.ssr / birds.centered_tss,
}
