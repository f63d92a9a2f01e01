"""What can stand in a model: a column, a transform of one, a power, or a product."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from teachreg.core.columns import is_sequence
from teachreg.errors import DataError
from teachreg.model.transforms import TRANSFORMS
from teachreg.present.words import brief

HIGHEST_POWER = 20


class Source(NamedTuple):
    """A column, and what is done to it: each step is a transform's name, then its options."""

    column: Hashable
    steps: tuple[tuple[Any, ...], ...] = ()
    as_groups: bool = False
    reference: Hashable = None

    def then(self, transform: str, *options: Any) -> "Source":
        return self._replace(steps=(*self.steps, (transform, *options)))

    def raised(self, degree: int) -> "Source":
        return self if degree == 1 else self.then("power", degree)

    def __str__(self) -> str:
        name = str(self.column)
        for transform, *options in self.steps:
            name = TRANSFORMS[transform].written.format(name, *options)
        return name


@dataclass(frozen=True)
class Term:
    """Sources, each raised to a power, multiplied together."""

    factors: tuple[tuple[Source, int], ...]

    @classmethod
    def of(cls, given: Any) -> "Term":
        if isinstance(given, Term):
            return given
        if is_sequence(given) or not isinstance(given, Hashable):
            raise DataError(
                f"With a table, give each column by its name, in quotes, not as {brief(given)}. "
                'Write x="name" or x=["first", "second"].'
            )
        return cls(((Source(given), 1),))

    def alone(self, use: str) -> Source:
        """Its one source, for a `use` that cannot take a product."""
        (source, degree), *rest = self.factors
        if rest or source.as_groups:
            raise DataError(f"{use} takes one column of numbers, and {self} is not one.")
        return source.raised(degree)

    def __repr__(self) -> str:
        return ":".join(str(source.raised(degree)) for source, degree in self.factors)


def terms_in(x: Any) -> list[Term]:
    """One term, or a list of them."""
    return [Term.of(given) for given in (x if is_sequence(x) else [x])]


def transformed(transform: str, term: Any) -> Term:
    return Term(((Term.of(term).alone(transform).then(transform), 1),))


def power(name: Any, degree: int) -> Term:
    """A term raised to a whole power, for a curve: `x=["dose", power("dose", 2)]`."""
    if degree not in range(1, HIGHEST_POWER + 1):
        raise DataError(
            f"The degree should be a whole number from 1 to {HIGHEST_POWER}, not {brief(degree)}."
        )
    return Term(tuple((source, int(degree) * d) for source, d in Term.of(name).factors))


def interaction(a: Any, b: Any) -> Term:
    """The product of two terms, which lets the slope of each depend on the other."""
    degrees = dict(Term.of(a).factors)
    for source, degree in Term.of(b).factors:
        degrees[source] = degrees.get(source, 0) + degree
    return Term(tuple(degrees.items()))
