"""Why a formula is true: an argument in small lines, each of which is worked on real numbers.

`argument` is a derivation as data, `evaluation` turns a line into the working's expressions,
`boxes` reads the student's numbers, and `form` shows the result.
"""

from teachreg.derivations.derivation import CONSTANT, REPEAT, SPLIT, Derivation, Let, Line

__all__ = ["CONSTANT", "REPEAT", "SPLIT", "Derivation", "Let", "Line"]
