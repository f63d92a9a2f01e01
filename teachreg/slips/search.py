"""Every number that one slip, or early rounding, would give."""

import ast
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal, localcontext
from functools import cached_property, lru_cache
from math import isfinite
from typing import Any

from teachreg.core.arithmetic import EXACT
from teachreg.core.columns import ExactColumn, to_decimal
from teachreg.core.evaluator import Evaluation
from teachreg.core.formula import Formula
from teachreg.formatting.symbols import Symbol
from teachreg.slips.changes import (
    COMMON,
    FREEDOM,
    NEIGHBOURS,
    OCCASIONAL,
    ONE_TAIL,
    RARE,
    ROUNDED,
    SWAPPED,
    UPSIDE_DOWN,
    USUAL,
    WRONG_QUANTITY,
    SlipKind,
    built,
    neighbours_of,
    supplied_name,
)
from teachreg.slips.plausibility import hides_an_absurd_step
from teachreg.slips.rerunning import (
    FormulaSource,
    RecordedCall,
    RecordingEvaluation,
    Rewrite,
    RewrittenEvaluation,
    Rounding,
    original,
)
from teachreg.working.expressions import Node
from teachreg.working.parser import read
from teachreg.working.scope import CaseContext, Scope
from teachreg.working.source import assigned_names, names_in, returned_name

Values = tuple[Decimal, ...]

MOST_WORK = 14_000
# A formula that is used more often than this is got wrong every time or never.
_MOST_SINGLED_OUT = 3
_ROUNDINGS = {
    Rounding(1): OCCASIONAL,
    Rounding(2): OCCASIONAL,
    Rounding(3): OCCASIONAL,
    Rounding(4): RARE,
    Rounding(0): RARE,
    Rounding(2, is_significant=True): RARE,
    Rounding(3, is_significant=True): RARE,
}

WRONG_SIGN = SlipKind("sign", 2 * USUAL, "the sign is wrong")
PERCENTAGE = SlipKind(
    "point", 2 * USUAL, "you gave {result} as a percentage, which is 100 times too large"
)
POINT = SlipKind("point", OCCASIONAL, "the decimal point is in the wrong place")
ENDS = SlipKind("ends", USUAL, "the two ends have changed places. The lower comes first")
ROOTED = SlipKind("root", COMMON, "you gave the square root of {result}, and not {result} itself")
SQUARED = SlipKind("root", COMMON - 1, "you gave the square of {result}, and not {result} itself")
THE_REST = SlipKind("left out", COMMON - 1, "you gave 1 − {result}, and not {result} itself")
EARLY = SlipKind(
    "left out", COMMON - 1, "you stopped at {old}, which is a step on the way to {result}"
)
WRONG_RESULT = replace(WRONG_QUANTITY, words="you gave {new}, and not {result}")
EXCHANGED = SlipKind(SWAPPED.name, USUAL, "{x} and {y} have changed places")
OTHER_COLUMN = SlipKind(SWAPPED.name, COMMON, "you mixed up {x} and {y}, and used the wrong one")
UPSIDE_DOWN_RESULT = replace(UPSIDE_DOWN, weight=OCCASIONAL, words="{result} is upside down")
WRONG_ROW = SlipKind(FREEDOM.name, COMMON, "you read the table at the wrong degrees of freedom")
TAILS = SlipKind(ONE_TAIL.name, COMMON, "you mixed up one tail and two")
OTHER_END = SlipKind(ENDS.name, USUAL, "this is the other end of the interval")
OTHER_ROW = SlipKind("other row", RARE / 2, "this is the answer for another case or predictor")
ALL_ROUNDED = SlipKind("rounding", COMMON, "you rounded each step to {digits} as you went")
PARTS_ROUNDED = SlipKind(
    "rounding", COMMON, "you rounded the numbers that go into {result} to {digits} each"
)


@dataclass(frozen=True, eq=False)
class SlipResult:
    """What one slip leads to. It is made in one of the `calls`, or else in writing the result.

    `step` names a step that was given as the answer, and `form` is what was done to the result, a.
    `other` names another quantity that was given as the answer. `twins` are slips of the same
    kind that give the same numbers.
    """

    kind: SlipKind
    values: Values
    weight: float
    rewrite: Rewrite | None = None
    calls: Sequence[RecordedCall] = ()
    step: str = ""
    form: str = ""
    other: str = ""
    twins: list["SlipResult"] = field(default_factory=list)

    @property
    def is_rounding(self) -> bool:
        return self.kind.name == ROUNDED.name

    @property
    def depth(self) -> int:
        return min((call.depth for call in self.calls), default=0)


class SlipSearch:
    """One formula on one set of data. `focus` is the position of the one value in question.

    The results of the `supplied` formulas were given to the student, and hold no slip.
    """

    def __init__(
        self,
        start: Evaluation,
        formula: Formula,
        focus: int | None = None,
        supplied: Container[Formula] = (),
    ) -> None:
        self.start, self.formula, self.focus = start, formula, focus
        self.watched = RecordingEvaluation(start, Rewrite(), supplied)
        self.value = self.watched.run(formula)
        *_, self.top = calls = self.watched.calls.values()
        self.calls = [call for call in calls if call.moments and call in self.top.steps]
        self.right = self.picked(self.value)
        self.is_complete = True
        self._plausible: dict[SlipResult, bool] = {}
        self._uses: dict[Formula, list[RecordedCall]] = {}
        for call in self.calls:
            self._uses.setdefault(call.form, []).append(call)

    def picked(self, value: Any) -> Values:
        """The numbers in a result that the answer is about."""
        if not isinstance(value, list | tuple):
            number = value if isinstance(value, Decimal) else to_decimal(value)
            return (Decimal("NaN") if number is None else number,)
        items = value if self.focus is None else [value[self.focus]]
        return tuple(number for item in items for number in self.picked(item))

    @cached_property
    def slips(self) -> list[SlipResult]:
        with localcontext(EXACT):
            tried = self._tried(self._changes())
            untried = [*self._in_the_result(), *self._early_steps(), *self._other_results()]
            return self._distinct([*tried, *untried])

    @cached_property
    def roundings(self) -> list[SlipResult]:
        return self._distinct([*self._tried(self._roundings())])

    def plausible(self, outcome: SlipResult) -> SlipResult | None:
        """The slip, or else a twin of it, unless each hides a step that nobody would go on from.

        That takes a slow run, so it is asked only of slips that fit an answer.
        """
        kept = [each for each in (outcome, *outcome.twins) if self._is_plausible(each)]
        return replace(kept[0], twins=kept[1:]) if kept else None

    def _is_plausible(self, outcome: SlipResult) -> bool:
        if outcome.rewrite and outcome.rewrite.sources and outcome not in self._plausible:
            theirs = RecordingEvaluation(self.start, outcome.rewrite)
            theirs.run(self.formula)
            answers = zip(self.right, outcome.values)
            self._plausible[outcome] = not hides_an_absurd_step(self.calls, theirs.calls, answers)
        return self._plausible.get(outcome, True)

    def _distinct(self, found: list[SlipResult]) -> list[SlipResult]:
        """Slips of one kind that give the very same number count once, as the likeliest of them."""
        by_value: dict[tuple[str, ...], dict[str, SlipResult]] = {}
        right = _key(self.right)
        for outcome in sorted(found, key=lambda each: (-each.weight, each.depth)):
            key = _key(outcome.values)
            if len(key) == len(right) and key != right and all(map(isfinite, outcome.values)):
                kinds = by_value.setdefault(key, {})
                if first := kinds.get(outcome.kind.name):
                    first.twins.append(outcome)
                elif outcome.kind is not EARLY or not any(
                    other.weight >= COMMON and self.plausible(other) for other in kinds.values()
                ):
                    kinds[outcome.kind.name] = outcome
        return [_plainest(each) for kinds in by_value.values() for each in kinds.values()]

    def _tried(self, plans: Iterable[SlipResult]) -> Iterator[SlipResult]:
        """Each with the values that its rewrite gives. The likeliest are run first."""
        work = 0
        for planned in sorted(plans, key=lambda each: (-each.weight, each.depth)):
            if work > MOST_WORK:
                self.is_complete = False
                return
            assert planned.rewrite
            trial = RewrittenEvaluation(self.start, planned.rewrite, self.watched.calls)
            try:
                values = self.picked(trial.run(self.formula))
            except Exception:
                # A changed formula may fail in any way. It is then not what the student did.
                continue
            finally:
                work += trial.work
            yield replace(planned, values=values)

    def _changes(self) -> Iterator[SlipResult]:
        for form, calls in self._uses.items():
            for source in original(form).variants:
                kind, sources = source.changes[0].kind, {form: source}
                if kind is ROUNDED or not self._could_matter(source, calls):
                    continue
                if kind.name == WRONG_QUANTITY.name:
                    yield from self._confusions(source, calls)
                    continue
                yield SlipResult(kind, (), kind.weight, Rewrite(sources), calls)
                if 1 < len(calls) <= _MOST_SINGLED_OUT and kind.weight >= COMMON:
                    for call in calls:
                        only = Rewrite(sources, only=call.key)
                        yield SlipResult(kind, (), kind.weight / 2, only, [call])
        if self.formula.is_look_up:
            yield from self._other_entries()
        x, y = map(self.start.known.get, "xy")
        if isinstance(x, ExactColumn) and isinstance(y, ExactColumn):
            has_both = {"x", "y"} <= set(self.formula.parameters)
            yield self._given(EXCHANGED if has_both else OTHER_COLUMN, x=y, y=x)

    def _confusions(self, source: FormulaSource, calls: list[RecordedCall]) -> Iterator[SlipResult]:
        """Each call has its own data, and so its own value for the wrong quantity."""
        (change,) = source.changes
        kind, quantity = change.kind, supplied_name(change.new)
        steps = [s for s in original(source.form).body if set(change.old) & set(ast.walk(s))]
        # Nobody has a quantity to hand in the very step that finds it.
        if len(calls) > _MOST_SINGLED_OUT or any(quantity in assigned_names(s) for s in steps):
            return
        for call in calls:
            if (value := self._quantity(quantity, call)) is not None:
                rewrite = Rewrite({call.form: source}, only=call.key, values={quantity: value})
                yield SlipResult(kind, (), kind.weight, rewrite, [call])

    def _other_results(self) -> Iterator[SlipResult]:
        result = returned_name(self.top.form.function) if self.top.moments else ""
        for name, weight in neighbours_of(result).items():
            if (value := self._quantity(name, self.top)) is not None:
                yield SlipResult(WRONG_RESULT, (value,), weight, other=name)

    def _quantity(self, name: str, call: RecordedCall) -> Decimal | None:
        """One of the call's own steps, or else worked out from its x and y if it has them."""
        names, neighbour = call.moments[-1], NEIGHBOURS[name]
        value = names.get(name)
        if value is None and {"x", "y"} <= set(call.form.parameters):
            rewrite = Rewrite(arguments=tuple(names[each] for each in neighbour.columns))
            # A user's own formula may have anything at all for its x and y.
            with suppress(Exception):
                rerun = RewrittenEvaluation(self.start, rewrite, self.watched.calls)
                value = rerun.run(neighbour.formula)
        return value if isinstance(value, Decimal) else None

    def _other_entries(self) -> Iterator[SlipResult]:
        """A table has no source to change, but it can be read in the wrong place."""
        known = self.start.known
        for name in (name for name in known if name.startswith("df")):
            yield from (self._given(WRONG_ROW, **{name: known[name] + by}) for by in (1, 2, -1))
        if "df_2" in known:
            yield self._given(WRONG_ROW, df_1=known["df_2"], df_2=known["df_1"])
        if "level" in known:
            for level in (2 * known["level"] - 1, (1 + known["level"]) / 2):
                yield self._given(TAILS, level=level)

    def _given(self, kind: SlipKind, **others: Any) -> SlipResult:
        given = zip(self.formula.parameters, self.start.arguments(self.formula))
        arguments = tuple(others.get(name, value) for name, value in given)
        return SlipResult(kind, (), kind.weight, Rewrite(arguments=arguments))

    def _roundings(self) -> Iterator[SlipResult]:
        every = {form: _each_step_rounded(form, form is self.top.form) for form in self._uses}
        for rounding, weight in _ROUNDINGS.items():
            throughout = weight * ALL_ROUNDED.weight / ROUNDED.weight
            yield SlipResult(ALL_ROUNDED, (), throughout, Rewrite(every, rounding))
            for form, calls in self._uses.items():
                for source in original(form).variants:
                    if source.changes[0].kind is ROUNDED:
                        yield SlipResult(
                            ROUNDED, (), weight, Rewrite({form: source}, rounding), calls
                        )
                if len((source := _each_step_rounded(form, True)).changes) > 1:
                    rewrite = Rewrite({form: source}, rounding)
                    yield SlipResult(PARTS_ROUNDED, (), throughout / 4, rewrite, calls)

    def _could_matter(self, source: FormulaSource, calls: list[RecordedCall]) -> bool:
        """A column cannot lose its sign, and nor can a number that is positive."""
        match source.changes[0].old[0], source.changes[0].new:
            case ast.Name(name), ast.Call(ast.Name("abs")) if name in calls[0].moments[-1]:
                values = [moment.get(name) for call in calls for moment in call.moments]
                return any(isinstance(value, Decimal) and value.is_signed() for value in values)
        return True

    def _in_the_result(self) -> Iterator[SlipResult]:
        right = self.right
        is_share = all(abs(value) <= 1 for value in right)
        forms = {"-a": WRONG_SIGN, "100 * a": PERCENTAGE if is_share else POINT}
        forms |= dict.fromkeys(["10 * a", "a / 10", "a / 100"], POINT)
        if self.formula.is_look_up and is_share:
            forms |= dict.fromkeys(["a / 2", "2 * a"], TAILS)
        if len(right) == 1:
            forms |= {"a ** 2": SQUARED, "sqrt(a)": ROOTED, "1 / a": UPSIDE_DOWN_RESULT}
            forms["-sqrt(a)"] = replace(ROOTED, weight=OCCASIONAL)
            if is_share and right[0] > 0:
                forms["1 - a"] = THE_REST
        for form, kind in forms.items():
            values = tuple(done_to(Symbol("a"), value, form).value for value in right)
            yield SlipResult(kind, values, kind.weight, form=form)
        if isinstance(self.value, tuple) and len(right) == 2:
            yield SlipResult(ENDS, right[::-1], ENDS.weight)
        if self.focus is not None:
            kind = OTHER_END if isinstance(self.value, tuple) else OTHER_ROW
            yield from (SlipResult(kind, (value,), kind.weight) for value in self.value)

    def _early_steps(self) -> Iterator[SlipResult]:
        for call in self.calls:
            for name, value in call.moments[-1].items():
                is_column = isinstance(value, list) and len(value) == len(self._column)
                is_step = name not in (*call.form.parameters, "n", "N", "k")
                if is_step and (isinstance(value, Decimal) or is_column):
                    is_handed_up = name == returned_name(call.form.function)
                    weight = EARLY.weight if call.depth - is_handed_up < 1 else OCCASIONAL
                    yield SlipResult(EARLY, self.picked(value), weight, None, [call], name)

    @property
    def _column(self) -> list[Any]:
        return self.value if isinstance(self.value, list) else []


def done_to(symbol: Symbol, value: Decimal, form: str) -> Node:
    """An expression in a, with this quantity for a."""
    names = {"a": value, "sqrt": Decimal.sqrt}
    return read(built(form), Scope(names, CaseContext(), lambda *_: symbol, symbols={"a": symbol}))


@lru_cache(maxsize=1024)
def _each_step_rounded(form: Formula, but_the_last: bool) -> FormulaSource:
    source = original(form)
    steps = [step for step in source.body if isinstance(step, ast.Assign)]
    if but_the_last:
        # An interval has two last steps.
        last = names_in(source.body[-1])
        is_named = isinstance(getattr(source.body[-1], "value", None), ast.Name | ast.Tuple)
        steps = [s for s in steps if not is_named or getattr(s.targets[0], "id", "") not in last]
    wholes = {getattr(step.value, "elt", step.value) for step in steps}
    changes = [variant.changes[0] for variant in source.variants]
    return FormulaSource(form, [c for c in changes if c.kind is ROUNDED and set(c.old) <= wholes])


def _plainest(outcome: SlipResult) -> SlipResult:
    """If rounding one step is enough to give the number, that is the step to name."""
    single = next((each for each in (outcome, *outcome.twins) if each.kind is ROUNDED), None)
    return replace(single, weight=outcome.weight) if single else outcome


def _key(values: Values) -> tuple[str, ...]:
    return tuple(f"{float(value) + 0.0:.12g}" for value in values)
