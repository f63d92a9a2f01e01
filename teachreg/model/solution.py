"""A design put through the formulas. Everything a model reports is fetched here."""

import math
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any

from teachreg import formulas
from teachreg.boundary.formula import Formula, floats
from teachreg.boundary.kinds import Place
from teachreg.boundary.worksheet import Worksheet
from teachreg.errors import DataError
from teachreg.markup import suggestion
from teachreg.model.design import Design
from teachreg.model.meaning import Meaning
from teachreg.model.quantities import NEED_INTERCEPT


class Solution:
    def __init__(self, design: Design) -> None:
        self.design = design
        with self.working():
            design.refuse_unfittable()
        self.slope_names = [column.name for column in design.columns]
        intercept = "(intercept)" if "intercept" in self.slope_names else "intercept"
        self.places = dict(enumerate([intercept, *self.slope_names]))
        self.meanings = [Meaning(design, j) for j in self.places]
        if not design.has_intercept:
            del self.places[0]

    @cached_property
    def b(self) -> list[float]:
        """Every coefficient, the intercept first."""
        return [self.number(formulas.coefficient, j=j) for j in range(len(self.meanings))]

    def working(self, worksheet: Worksheet | None = None) -> AbstractContextManager[None]:
        return (worksheet or self.design.worksheet).opened(len(self.design.y))

    def applies(self, formula: Formula) -> bool:
        return self.design.has_intercept or formula not in NEED_INTERCEPT

    def arguments(self, formula: Formula, **more: Any) -> tuple[Any, ...]:
        known = {"x": self.design.x, "y": self.design.y, **more}
        if "j" in more and "j" in formula.parameters:
            known["j"] = Place.among(more["j"], self.slope_names, formula.kind_of("j").least)
            known["j"].name = self.meanings[known["j"]].name
        parameters = formula.signature.parameters
        return tuple(known.get(name, parameters[name].default) for name in parameters)

    def value(self, formula: Formula, **more: Any) -> Any:
        """As floats. Call it inside `working`."""
        return (
            floats(formula(*self.arguments(formula, **more))) if self.applies(formula) else math.nan
        )

    def number(self, formula: Formula, **more: Any) -> Any:
        with self.working():
            return self.value(formula, **more)

    def place_of(self, term: Any) -> int:
        for place, name in self.places.items():
            if str(term) == name:
                return place
        raise DataError(f"The model has no term {term!r}. {suggestion(term, self.places.values())}")
