"""Sums to expand, contract and doubt, written in LaTeX."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

CASES = 5
# In each, # stands for a case's value and c for a constant.
_TERMS = ("(# - c)^2", "(# + c)", r"c \times #^2", "(# + c)^2")


@dataclass(frozen=True)
class Drill:
    """A sum over three of five cases. Its methods write it rightly, and with each usual slip."""

    y: list[int]
    pattern: str
    first: int

    @classmethod
    def drawn(cls, rng: Random) -> Self:
        # No value can be mistaken for a case's number, or for the constant.
        y = rng.sample(range(6, 16), CASES)
        pattern = rng.choice(_TERMS).replace("c", str(rng.randint(2, 5)))
        return cls(y, pattern, rng.randint(1, 3))

    @property
    def cases(self) -> range:
        return range(self.first, self.first + 3)

    @property
    def values(self) -> list[int]:
        return [self.y[i - 1] for i in self.cases]

    @property
    def table(self) -> dict[str, list[int]]:
        return {"i": list(range(1, CASES + 1)), "y": self.y}

    def term(self, value: object) -> str:
        return self.pattern.replace("#", str(value))

    def long(self, values: Iterable[int]) -> str:
        return maths(" + ".join(map(self.term, values)))

    def sigma(self, cases: range) -> str:
        return rf"\sum\limits_{{i={cases[0]}}}^{{{cases[-1]}}}"

    def short(self, cases: range, value: str = "y_i") -> str:
        return maths(f"{self.sigma(cases)} {self.term(value)}")

    def done_once(self, total: str) -> str:
        """The values are added first, and the term is worked out for their total."""
        return maths(self.term(f"({total})"))


def maths(latex: str) -> str:
    """With a Σ's labels above and below it, as the lesson has them."""
    return rf"\(\displaystyle {latex}\)" if "limits" in latex else rf"\({latex}\)"


ALWAYS_TRUE = {
    r"\sum (x_i - y_i) = \sum x_i - \sum y_i": "That is rule 1, which works for a minus too.",
    r"\sum 4 y_i = 4 \sum y_i": "That is rule 2: the 4 is the same in every term.",
    r"\sum (y_i + 3) = (\sum y_i) + 3 n": "That is rules 1 and 3: the 3 is added once per case.",
    r"\sum (x_i + y_i^2) = \sum x_i + \sum y_i^2": "That is rule 1. Each square stays inside.",
    r"\sum 5 x_i y_i = 5 \sum x_i y_i": "That is rule 2. Only the constant has come out.",
    r"\sum 6 = 6 n": "That is rule 3: there is one 6 for each case.",
}
# With the reason, and the two sides' values when x is 1, 2 and y is 3, 4.
TEMPTING = {
    r"\sum x_i y_i = (\sum x_i)(\sum y_i)": ("A sum splits at a + or a −, never at a ×.", 11, 21),
    r"\sum y_i^2 = (\sum y_i)^2": ("Squaring first is not the same as adding first.", 25, 49),
    r"\sum (y_i - 2) = (\sum y_i) - 2": ("The 2 comes off every case, and not just once.", 3, 5),
    r"\sum (x_i + y_i)^2 = \sum x_i^2 + \sum y_i^2": (
        "The + is inside a square, which must be multiplied out before the sum can split.",
        52,
        30,
    ),
}
