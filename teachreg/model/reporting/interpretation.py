"""What a coefficient says about the predictions, worked out from the terms that stand beside it.

A coefficient is what the prediction gains when some variables change: one for a slope or a
difference between groups, two for a square or an interaction. Wherever those variables are in a
larger product too, the coefficient tells only of the place where the rest of that product is 0.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from teachreg import formulas
from teachreg.core.arithmetic import ZERO
from teachreg.formatting.numbers import rounded
from teachreg.formatting.phrases import listed
from teachreg.model.specification.coding import ColumnFactor, ColumnSpec
from teachreg.model.specification.design import Design
from teachreg.model.specification.terms import Source
from teachreg.model.specification.transforms import TRANSFORMS
from teachreg.model.specification.variables import Categorical, Numeric

_LARGEST_LOG = 20  # A percentage any larger could not be read.


@dataclass(frozen=True)
class Interpretation:
    """Of coefficient `j`, where 0 is the intercept."""

    design: Design
    j: int

    def _recipe_of(self, j: int) -> ColumnSpec:
        return self.design.spelled_out.recipes[j - 1] if j else ()

    @cached_property
    def _recipe(self) -> ColumnSpec:
        return self._recipe_of(self.j)

    @cached_property
    def _changes(self) -> list[ColumnFactor]:
        """Slopes come first, so that groups are compared by them. A square is two changes."""
        changes = [part for part in self._recipe if not part.in_full for _ in range(part.degree)]
        return sorted(changes, key=lambda part: (self._compares(part), not self._bends(part)))

    def _compares(self, part: ColumnFactor) -> bool:
        return part.level is not None or self._gap(part.source) is not None

    def _gap(self, source: Source) -> float | None:
        """For numbers that stand for two groups, how far apart they are in the model's column."""
        variable, values = self.design.variables[source], self.design.rows.values[source]
        if not isinstance(variable, Numeric) or variable.clock or len(values) < 3:
            return None
        ends = variable.at(variable.low), variable.at(variable.high)
        return float(ends[1] - ends[0]) if all(value in ends for value in values) else None

    def _ends(self, source: Source) -> tuple[str, str]:
        variable = self.design.variables[source]
        assert isinstance(variable, Numeric)
        return rounded(float(variable.low)), rounded(float(variable.high))

    @cached_property
    def _tie(self) -> str | None:
        """Why a column that the coefficient speaks of cannot change alone."""
        sources = (*(part.source for part in self._changes), *self.where)
        reasons = (self.design.ties.why_not_alone(source.column) for source in sources)
        return next(filter(None, reasons), None)

    @cached_property
    def _sharing(self) -> list[ColumnSpec]:
        """The other columns that move under the same changes."""
        moving = [part for part in self._recipe if not part.in_full]
        return [
            recipe
            for recipe in map(self._recipe_of, self.design.places)
            if recipe != self._recipe
            and all(any(self._moves(other, part) for other in recipe) for part in moving)
            and not any(self._excludes(part, other) for part in self._recipe for other in recipe)
        ]

    def _moves(self, other: ColumnFactor, change: ColumnFactor) -> bool:
        if other.source != change.source:
            return False
        if change.level is None:
            return other.degree >= change.degree
        return other.level in (change.level, self._base(change.source))

    @staticmethod
    def _excludes(part: ColumnFactor, other: ColumnFactor) -> bool:
        return part.in_full and part.source == other.source and part.level != other.level

    def _base(self, name: Source) -> Hashable:
        variable = self.design.variables[name]
        return variable.levels[0] if isinstance(variable, Categorical) else 0

    def _bends(self, part: ColumnFactor) -> bool:
        others = (other for recipe in self._sharing for other in recipe)
        return any(o.source == part.source and o.degree > part.degree for o in others)

    @cached_property
    def where(self) -> dict[Source, Hashable]:
        """Where each variable must stand for the coefficient to be read alone."""
        own = {part.source: part for part in self._recipe}
        where = {part.source: part.level for part in self._recipe if part.in_full}
        for other in (other for recipe in self._sharing for other in recipe):
            if other.source not in own or other.degree > own[other.source].degree:
                where[other.source] = self._base(other.source)
        return where

    @cached_property
    def is_readable(self) -> bool:
        def vanishes(part: ColumnFactor) -> bool:
            return part.source in self.where and part.level != self.where[part.source]

        changes = self._changes
        if self._tie or len(changes) > 2 or (len(changes) == 2 and self._bends(changes[-1])):
            return False
        # With x and log(x) both in the model, neither can change while the other stays.
        columns = [source.column for source in self.design.variables]
        if any(columns.count(s.column) > 1 for s in (*self.where, *(p.source for p in changes))):
            return False
        return all(any(map(vanishes, recipe)) for recipe in self._sharing)

    @property
    def is_plain_slope(self) -> bool:
        is_slope = len(self._changes) == 1 and not self._compares(self._changes[0])
        return is_slope and self.is_readable and not self.where

    @property
    def is_in_percent(self) -> bool:
        if not self.is_readable or len(self._changes) != 1 or self._bends(self._changes[0]):
            return False
        (change,) = self._changes
        is_logged = not self._compares(change) and self._step(change, True)[0] != 1
        return self._has_logged_outcome or is_logged

    @property
    def _has_logged_outcome(self) -> bool:
        return self.design.outcome.source.steps == (("log",),)

    @property
    def has_a_name(self) -> bool:
        return self.is_readable and len(self._changes) < 2

    @property
    def name(self) -> str:
        """A phrase such as "the slope of dose for sex male"."""
        if not self.j:
            return "the intercept"
        if not self.has_a_name:
            return f"the coefficient of {self.design.places[self.j]}"
        return " ".join([self._quantity(self._changes), *self._conditions()])

    def _b(self, recipe: ColumnSpec) -> float:
        j = self.design.spelled_out.recipes.index(recipe) + 1 if recipe else 0
        return self.design.calculate(formulas.coefficient, j=j)

    def claim(self, verb: str = "is", number: Callable = rounded) -> str:
        """A sentence with no full stop."""
        changes, b = self._changes, self._b(self._recipe)
        if not self.is_readable:
            said = f"{self.name}, which has no reading apart from the others, {verb} {number(b)}"
        elif not changes or self._bends(changes[-1]):
            said = ", ".join([*self._setting(), f"{self._quantity(changes)} {verb} {number(b)}"])
        else:
            size, step = self._step(changes[-1], in_own_units=len(changes) == 1)
            gain, quantity, unit = b * changes[-1].degree * size, self._quantity(changes[:-1]), ""
            outcome = self.design.outcome.source
            if len(changes) == 1 and self._has_logged_outcome and abs(gain) < _LARGEST_LOG:
                gain, quantity, unit = (
                    100 * math.expm1(gain),
                    f"the predicted {outcome.column}",
                    "%",
                )
            amount = f"{number(abs(gain))}{unit} {'higher' if gain >= 0 else 'lower'}"
            said = ", ".join([*self._setting(), f"{quantity} {verb} {amount} {step}"])
        return said[0].upper() + said[1:]

    def cautions(self, verb: str = "is", number: Callable = rounded) -> list[str]:
        """What a reader needs besides the claim, in whole sentences."""
        said = [self._tie] if self._tie else []
        for source in self.where if self.is_readable else ():
            variable = self.design.variables[source]
            if not isinstance(variable, Numeric):
                continue
            values, ends = self.design.rows.values[source], (variable.low, variable.high)
            low, high = self._ends(source)
            if self._gap(source) and 0 not in values:
                said.append(f"The data have {source.column} only at {low} and {high}.")
            elif not min(values) <= 0 <= max(values):
                said.append(f"The data have {source.column} only from {low} to {high}.")
            if [part.source for part in self._changes] == [source]:
                slopes = [(self._slope(float(variable.at(end))), float(end)) for end in ends]
                places = (f"{number(slope)} at {rounded(end)}" for slope, end in slopes)
                said.append(f"The slope {verb} {listed(places)}.")
        return said

    def _slope(self, at: float) -> float:
        """Along a curve, with every other variable where the claim puts it."""
        source, slope = self._changes[0].source, self._b(self._recipe)
        for recipe in self._sharing:
            if all(p.source == source or p.level == self.where[p.source] for p in recipe):
                (degree,) = (part.degree for part in recipe if part.source == source)
                slope += self._b(recipe) * degree * at ** (degree - 1)
        return slope

    def _quantity(self, changes: Sequence[ColumnFactor]) -> str:
        if not changes:
            return f"the predicted {self.design.y.name}"
        source, level = changes[0].source, changes[0].level
        if self._gap(source) == 1:
            low, high = self._ends(source)
            return f"the difference between {source.column} {high} and {low}"
        if level is None:
            return f"the slope of {_unshifted(source)}"
        return f"the difference between {source} {level} and {self._base(source)}"

    def _step(self, change: ColumnFactor, in_own_units: bool) -> tuple[float, str]:
        """How far the variable moves, and that in words."""
        variable, source = self.design.variables[change.source], _unshifted(change.source)
        if isinstance(variable, Categorical):
            return 1, f"for {source} {change.level} than for {variable.levels[0]}"
        if change.degree == 1 and (gap := self._gap(change.source)):
            low, high = self._ends(change.source)
            return gap, f"where {source.column} is {high} than where it is {low}"
        if not source.steps:
            return 1, f"for each extra {'day' if variable.clock else 'unit'} of {source}"
        size, words = TRANSFORMS[source.steps[-1][0]].step or (1, "")
        if size != 1 and not in_own_units:
            return 1, f"for each extra unit of {source}"
        raw = Source(source.column, source.steps[:-1])
        return size, "for each " + words.format(raw=raw, name=source)

    def _conditions(self) -> list[str]:
        groups, zeros = [], []
        for source, level in self.where.items():
            variable = self.design.variables[source]
            if isinstance(variable, Categorical):
                groups.append(f"{source} {level}")
            elif variable.can_be_undone:
                zeros.append(f"{source.column} is {rounded(float(variable.undone(ZERO)))}")
            else:
                zeros.append(f"{source} is 0")
        phrases = {"for": groups, "where": zeros}
        return [f"{word} {listed(items, most=60)}" for word, items in phrases.items() if items]

    def _setting(self) -> list[str]:
        named = {*self.where, *(part.source for part in self._recipe)}
        is_held = self._changes and self.design.spelled_out.variables.keys() - named
        return self._conditions() + (["with the other predictors held fixed"] if is_held else [])


def _unshifted(source: Source) -> Source:
    """Without a last step, such as centring, that changes no slope."""
    if source.steps and TRANSFORMS[source.steps[-1][0]].step is None:
        return _unshifted(Source(source.column, source.steps[:-1]))
    return source
