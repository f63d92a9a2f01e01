"""`solve`: work out everything that follows from the numbers that a textbook question gives.

`quantities` lists what can be known, and `equations` relates them. `rules` rearranges each
equation, using `algebra`. `givens` parses the question. `bounds` finds what its rounded numbers
allow, and `contradictions` refuses numbers that cannot all be true. `deduction` finds what follows,
and `missing_givens` says why the rest does not. `solution` displays the result, and `explaining`
writes the steps.
"""

from teachreg.solving.quantities import GROUPS, QUANTITIES
from teachreg.solving.solution import Solution, solve

__all__ = ["GROUPS", "QUANTITIES", "Solution", "solve"]
