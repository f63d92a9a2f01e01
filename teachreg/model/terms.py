"""What can stand in a model's list of predictors: a column, a power, or a product."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from teachreg.boundary.columns import brief, is_sequence
from teachreg.errors import DataError

HIGHEST_POWER = 20


@dataclass(frozen=True)
class Term:
    """Columns, each raised to a power, multiplied together."""

    factors: tuple[tuple[Hashable, int], ...]

    @classmethod
    def of(cls, given: Any) -> "Term":
        if isinstance(given, Term):
            return given
        if is_sequence(given) or not isinstance(given, Hashable):
            raise DataError(
                f"With a table, each predictor is a column's name, not {brief(given)}. "
                'Write x="name" or x=["first", "second"].'
            )
        return cls(((given, 1),))

    def __repr__(self) -> str:
        return ":".join(raised(name, degree) for name, degree in self.factors)


def raised(name: object, degree: int) -> str:
    return str(name) if degree == 1 else f"{name}^{degree}"


def terms_in(x: Any) -> list[Term]:
    """One term, or a list of them."""
    return [Term.of(given) for given in (x if is_sequence(x) else [x])]


def power(name: Hashable, degree: int) -> Term:
    """A column raised to a whole power, for a curve: `x=["dose", power("dose", 2)]`."""
    if degree not in range(1, HIGHEST_POWER + 1):
        raise DataError(
            f"The degree should be a whole number from 1 to {HIGHEST_POWER}, not {brief(degree)}."
        )
    return Term(tuple((column, int(degree) * d) for column, d in Term.of(name).factors))


def interaction(a: Hashable, b: Hashable) -> Term:
    """The product of two terms, which lets the slope of each depend on the other."""
    degrees = dict(Term.of(a).factors)
    for name, degree in Term.of(b).factors:
        degrees[name] = degrees.get(name, 0) + degree
    return Term(tuple(degrees.items()))
