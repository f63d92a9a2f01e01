import numpy as np
from oracles import ols

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
birds = ols("body_mass_g ~ flipper_length_mm", "penguins")
forced = ols("life_expectancy ~ 0 + cigarettes", smoking)
R = 0.5

QUOTED = {
    "76%": 100 * birds.rsquared,
    "0.509": fit.rsquared,
    "50.9%": 100 * fit.rsquared,
    "11": smoking.life_expectancy.std(),
    "0.5": R,
    "13.4%": 100 * (1 - np.sqrt(1 - R**2)),
    "0.87": np.sqrt(1 - 0.5**2),
    "0.620": forced.rsquared,
    "47": forced.scale**0.5,
}
