"""What a coefficient says about the predictions, worked out from the terms that stand beside it.

A coefficient is what the prediction gains when some variables change: one for a slope or a
difference between groups, two for a square or an interaction. Wherever those variables are in a
larger product too, the coefficient tells only of the place where the rest of that product is 0.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from teachreg.markup import figure, listed
from teachreg.model.coding import Part, Recipe
from teachreg.model.design import Design
from teachreg.model.variables import Categorical, Measured


@dataclass(frozen=True)
class Meaning:
    """Of coefficient `j`, where 0 is the intercept."""

    design: Design
    j: int

    @cached_property
    def _recipe(self) -> Recipe:
        return self.design.recipes[self.j - 1] if self.j else ()

    @cached_property
    def _changes(self) -> list[Part]:
        """Slopes come first, so that groups are compared by them. A square is two changes."""
        changes = [part for part in self._recipe if not part.in_full for _ in range(part.degree)]
        return sorted(changes, key=lambda part: (part.level is not None, not self._bends(part)))

    @cached_property
    def _sharing(self) -> list[Recipe]:
        """The other columns that move under the same changes."""
        moving = [part for part in self._recipe if not part.in_full]
        return [
            recipe
            for recipe in [()] * self.design.has_intercept + self.design.recipes
            if recipe != self._recipe
            and all(any(self._moves(other, part) for other in recipe) for part in moving)
            and not any(self._excludes(part, other) for part in self._recipe for other in recipe)
        ]

    def _moves(self, other: Part, change: Part) -> bool:
        if other.variable != change.variable:
            return False
        if change.level is None:
            return other.degree >= change.degree
        return other.level in (change.level, self._base(change.variable))

    @staticmethod
    def _excludes(part: Part, other: Part) -> bool:
        return part.in_full and part.variable == other.variable and part.level != other.level

    def _base(self, name: Hashable) -> Hashable:
        variable = self.design.variables[name]
        return variable.levels[0] if isinstance(variable, Categorical) else 0

    def _bends(self, part: Part) -> bool:
        others = (other for recipe in self._sharing for other in recipe)
        return any(o.variable == part.variable and o.degree > part.degree for o in others)

    @cached_property
    def where(self) -> dict[Hashable, Hashable]:
        """Where each variable must stand for the coefficient to be read alone."""
        own = {part.variable: part for part in self._recipe}
        where = {part.variable: part.level for part in self._recipe if part.in_full}
        for other in (other for recipe in self._sharing for other in recipe):
            if other.variable not in own or other.degree > own[other.variable].degree:
                where[other.variable] = self._base(other.variable)
        return where

    @cached_property
    def is_readable(self) -> bool:
        def vanishes(part: Part) -> bool:
            return part.variable in self.where and part.level != self.where[part.variable]

        changes = self._changes
        if len(changes) > 2 or (len(changes) == 2 and self._bends(changes[-1])):
            return False
        return all(any(map(vanishes, recipe)) for recipe in self._sharing)

    @property
    def is_plain_slope(self) -> bool:
        return len(self._changes) == 1 and self._changes[0].level is None and not self.where

    @property
    def name(self) -> str:
        """A phrase such as "the slope of dose for sex male"."""
        if not self.j:
            return "the intercept"
        if not self.is_readable or len(self._changes) > 1:
            return f"the coefficient of {self.design.columns[self.j - 1].name}"
        return " ".join([self._quantity(self._changes), *self._conditions()])

    def claim(self, b: Sequence[float], verb: str = "is", number: Callable = figure) -> str:
        """A sentence with no full stop. `b` holds every coefficient, the intercept first."""
        if not self.is_readable:
            name = self.name[0].upper() + self.name[1:]
            return f"{name}, which has no reading apart from the others, {verb} {number(b[self.j])}"
        changes, size = self._changes, b[self.j]
        if not changes or self._bends(changes[-1]):
            main = f"{self._quantity(changes)} {verb} {number(size)}"
        else:
            gain = size * changes[-1].degree
            amount = f"{number(abs(gain))} {'higher' if gain >= 0 else 'lower'}"
            main = f"{self._quantity(changes[:-1])} {verb} {amount} {self._step(changes[-1])}"
        said = ", ".join([*self._conditions(), *self._held(), main])
        return said[0].upper() + said[1:]

    def cautions(
        self, b: Sequence[float], verb: str = "is", number: Callable = figure
    ) -> list[str]:
        """What a reader needs besides the claim, in whole sentences."""
        said = []
        for name in self.where if self.is_readable else ():
            variable = self.design.variables[name]
            if not isinstance(variable, Measured):
                continue
            low, high = float(variable.low), float(variable.high)
            if not low <= 0 <= high:
                said.append(f"The data have {name} only from {figure(low)} to {figure(high)}.")
            if [part.variable for part in self._changes] == [name]:
                ends = [f"{number(self._slope(b, at))} at {figure(at)}" for at in (low, high)]
                said.append(f"The slope {verb} {listed(ends)}.")
        return said

    def _slope(self, b: Sequence[float], at: float) -> float:
        """Along a curve, with every other variable where the claim puts it."""
        name, slope = self._changes[0].variable, b[self.j]
        for recipe in self._sharing:
            if all(p.variable == name or p.level == self.where[p.variable] for p in recipe):
                (degree,) = (part.degree for part in recipe if part.variable == name)
                slope += b[self.design.recipes.index(recipe) + 1] * degree * at ** (degree - 1)
        return slope

    def _quantity(self, changes: Sequence[Part]) -> str:
        if not changes:
            return f"the predicted {self.design.y.name}"
        name, level = changes[0].variable, changes[0].level
        if level is None:
            return f"the slope of {name}"
        return f"the difference between {name} {level} and {self._base(name)}"

    def _step(self, change: Part) -> str:
        variable = self.design.variables[change.variable]
        if isinstance(variable, Categorical):
            return f"for {variable.name} {change.level} than for {variable.levels[0]}"
        return f"for each extra {'day' if variable.clock else 'unit'} of {variable.name}"

    def _conditions(self) -> list[str]:
        kinds = self.design.variables
        groups = [f"{n} {at}" for n, at in self.where.items() if isinstance(kinds[n], Categorical)]
        zeros = [f"{n} is 0" for n in self.where if isinstance(kinds[n], Measured)]
        phrases = {"for": groups, "where": zeros}
        return [f"{word} {listed(items, most=60)}" for word, items in phrases.items() if items]

    def _held(self) -> list[str]:
        named = {*self.where, *(part.variable for part in self._recipe)}
        free = self._changes and self.design.variables.keys() - named
        return ["with the other predictors held fixed"] if free else []
