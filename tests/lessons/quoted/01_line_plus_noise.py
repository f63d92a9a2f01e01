import numpy as np
from scipy import stats

import teachreg as tr

penguins = tr.dataset("penguins")
ALPHA, BETA, FLIPPER = 30, 5, 200

QUOTED = {
    "344": len(penguins),
    "200": FLIPPER,
    "650": np.ptp(penguins.body_mass_g[penguins.flipper_length_mm == FLIPPER]),
    "30": ALPHA,
    "45": ALPHA + BETA * 3,
    "38": ALPHA + BETA * 3 - 7,
    "95%": 100 * (1 - 2 * stats.norm.sf(2)),
}
