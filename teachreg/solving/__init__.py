"""`solve`: from what a textbook question gives to everything that follows.

`quantities` lists what can be known, and `relations` the equations between them, which `algebra`
turns round. `givens` reads the question, and `bounds` asks whether its rounded numbers can all be
true. `deduction` finds what follows, and `gaps` says why the rest does not. `solution` shows it.
"""

from teachreg.solving.quantities import GROUPS, QUANTITIES
from teachreg.solving.solution import Solution, solve

__all__ = ["GROUPS", "QUANTITIES", "Solution", "solve"]
