"""Where data come from: the bundled sets, and simulation."""

from teachreg.data.bundled import dataset, datasets
from teachreg.data.simulation import sample_fits, simulate
