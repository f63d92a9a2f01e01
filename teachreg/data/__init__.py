"""Where data come from: the bundled sets, a user's files, and simulation."""

from teachreg.data.bundled import dataset, datasets
from teachreg.data.files import read_data
from teachreg.data.simulation import sample_fits, simulate
