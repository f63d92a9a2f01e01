import numpy as np
from oracles import ols

import teachreg as tr

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
birds = ols("body_mass_g ~ flipper_length_mm", "penguins")

QUOTED = {
    "0.6": np.polyfit([1, 3, 5, 7, 9], [2, 6, 4, 4, 9], 1)[0],
    "342": birds.nobs,
    "49.7": birds.params.iloc[1],
    "-5781": birds.params.iloc[0],
    "0.871": birds.rsquared**0.5,
    "-0.628": fit.params.iloc[1],
    "-1.59": 1 / fit.params.iloc[1],
    "-0.810": ols("cigarettes ~ life_expectancy", smoking).params.iloc[1],
}
