"""Models: the user's table in, the formulas' numbers out as tables."""

from teachreg.model.blocks import hierarchical
from teachreg.model.fitting import Model, fit
from teachreg.model.selection import select
from teachreg.model.splitting import split
from teachreg.model.terms import interaction, power
