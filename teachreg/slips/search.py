"""Every number that one slip would give, and which of them an answer is evidence for."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_DOWN, Decimal, localcontext
from functools import cached_property, lru_cache
from typing import Any

from teachreg.core.arithmetic import EXACT
from teachreg.core.calculator import Sitting
from teachreg.core.columns import Named, exact
from teachreg.core.formula import Formula
from teachreg.present.symbols import Symbol
from teachreg.slips.answers import Written
from teachreg.slips.changes import COMMON, OCCASIONAL, RARE, ROUNDED, SWAPPED, USUAL, Kind, built
from teachreg.slips.trials import Call, Rewrite, Rounding, Source, Trial, Watched, original
from teachreg.working.expressions import Node
from teachreg.working.reading import read
from teachreg.working.scope import Scope, Subject
from teachreg.working.source import returned_name

Values = tuple[Decimal, ...]

MOST_WORK = 22_000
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
# How belief is shared out before the answer is seen.
_ROUNDING_SHARE, _SLIP_SHARE = 0.3, 0.7
# A short answer is what someone would write whose working came out exactly at it.
_IF_EXACT = 4
ENOUGH = 0.7

WRONG_SIGN = Kind("sign", 2 * USUAL, "the sign is wrong")
PERCENTAGE = Kind(
    "point", 2 * USUAL, "you gave {result} as a percentage, which is 100 times too large"
)
POINT = Kind("point", OCCASIONAL, "the digits are right, but the decimal point has moved")
ENDS = Kind("ends", USUAL, "the two ends have changed places. The lower comes first")
ROOTED = Kind("root", COMMON, "you gave the square root of {result}, and not {result} itself")
SQUARED = Kind("root", OCCASIONAL, "you gave the square of {result}, and not {result} itself")
THE_REST = Kind("left out", OCCASIONAL, "you gave 1 − {result}, and not {result} itself")
EARLY = Kind("left out", COMMON - 1, "you stopped at {old}, which is a step on the way to {result}")
EXCHANGED = Kind(SWAPPED.name, USUAL, "{x} and {y} have changed places")
OTHER_ROW = Kind("other row", RARE, "this is the value for another row")
ALL_ROUNDED = Kind("rounding", COMMON, "you rounded each step to {digits} as you went")
PARTS_ROUNDED = Kind(
    "rounding", COMMON, "you rounded the numbers that go into {result} to {digits} each"
)
CUT_OFF = Kind("rounding", USUAL, "you cut off the last digits without rounding")


@dataclass(frozen=True, eq=False)
class Outcome:
    """What one slip leads to. It is made in one of the `calls`, or else in writing the result.

    `step` names a step that was given as the answer, and `form` is what was done to the result, a.
    `twins` are slips of the same kind that give the same numbers.
    """

    kind: Kind
    values: Values
    weight: float
    rewrite: Rewrite | None = None
    calls: Sequence[Call] = ()
    step: str = ""
    form: str = ""
    twins: list["Outcome"] = field(default_factory=list)

    @property
    def is_rounding(self) -> bool:
        return self.kind.name == ROUNDED.name

    @property
    def depth(self) -> int:
        return min((call.depth for call in self.calls), default=0)


class Search:
    """One formula on one set of data. `focus` is the position of the case in question."""

    def __init__(self, start: Sitting, formula: Formula, focus: int | None = None) -> None:
        self.start, self.formula, self.focus = start, formula, focus
        self.watched = Watched(start, Rewrite())
        self.value = self.watched.run(formula)
        self.calls = [call for call in self.watched.calls.values() if call.moments]
        self.top = list(self.watched.calls.values())[-1]
        self.right = self.picked(self.value)
        self.is_complete = True

    def picked(self, value: Any) -> Values:
        """The numbers in a result that the answer is about."""
        if self.focus is not None and isinstance(value, list):
            value = value[self.focus]
        if isinstance(value, list | tuple):
            return tuple(number for item in value for number in self.picked(item))
        number = value if isinstance(value, Decimal) else exact(value)
        return (Decimal("NaN") if number is None else number,)

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """The likeliest first. Slips of one kind that give the very same number count once."""
        with localcontext(EXACT):
            found = [*self._in_the_working(), *self._in_the_result(), *self._early_steps()]
        found.sort(key=lambda each: (-each.weight, each.depth))
        by_value: dict[tuple[str, ...], dict[str, Outcome]] = {}
        for outcome in found:
            if len(outcome.values) != len(self.right) or _key(outcome.values) == _key(self.right):
                continue
            if all(value.is_finite() for value in outcome.values):
                kinds = by_value.setdefault(_key(outcome.values), {})
                if first := kinds.get(outcome.kind.name):
                    first.twins.append(outcome)
                elif outcome.kind is not EARLY or all(o.weight < COMMON for o in kinds.values()):
                    kinds[outcome.kind.name] = outcome
        distinct = [_plainest(each) for kinds in by_value.values() for each in kinds.values()]
        return sorted(distinct, key=lambda each: -each.weight)

    def evidence(self, answer: Sequence[Written]) -> list[tuple[float, Outcome]]:
        """The slips that give this wrong answer, each with its odds against a match by chance.

        An arbitrary number lands on a given value with a chance that is about the size of its
        last place, as a share of its own size. So the fewer the digits, the more it takes.
        """
        chance = 1.0
        for number in answer:
            chance *= float(number.unit / max(abs(number.value), number.unit))
        pairs = list(zip(answer, self.right))
        cut = tuple(value.quantize(number.unit, ROUND_DOWN, EXACT) for number, value in pairs)
        # Only slips that would show in so many digits compete.
        visible = [
            outcome
            for outcome in (*self.outcomes, Outcome(CUT_OFF, cut, CUT_OFF.weight))
            if not all(
                abs(value - right) < number.unit / 2 and not number.agrees_with(value)
                for value, (number, right) in zip(outcome.values, pairs)
            )
        ]
        totals = {
            kind: sum(each.weight for each in visible if each.is_rounding == kind) + USUAL
            for kind in (True, False)
        }
        fitting = []
        for outcome in visible:
            if all(map(Written.agrees_with, answer, outcome.values)):
                share = _ROUNDING_SHARE if outcome.is_rounding else _SLIP_SHARE
                share *= outcome.weight / totals[outcome.is_rounding]
                is_exact = all(n.value == value for n, value in zip(answer, outcome.values))
                if is_exact and outcome.kind is not CUT_OFF:
                    share *= _IF_EXACT
                fitting.append((share / max(chance, 1e-100), outcome))
        return sorted(fitting, key=lambda pair: -pair[0])

    def _in_the_working(self) -> Iterator[Outcome]:
        work = 0
        for planned in sorted(self._rewrites(), key=lambda each: (-each.weight, each.depth)):
            if work > MOST_WORK:
                self.is_complete = False
                return
            assert planned.rewrite
            trial = Trial(self.start, planned.rewrite, self.watched.calls)
            try:
                values = self.picked(trial.run(self.formula))
            except Exception:
                # A changed formula may fail in any way. It is then not what the student did.
                continue
            finally:
                work += trial.work
            yield replace(planned, values=values, twins=[])

    def _rewrites(self) -> Iterator[Outcome]:
        uses: dict[Formula, list[Call]] = {}
        for call in self.calls:
            uses.setdefault(call.form, []).append(call)
        for form, calls in uses.items():
            for source in original(form).variants:
                if self._could_matter(source, calls):
                    yield from self._uses_of(source, calls)
        for rounding, of_one_step in _ROUNDINGS.items():
            weight = of_one_step * ALL_ROUNDED.weight / ROUNDED.weight
            every = {form: _each_step_rounded(form, form is self.top.form) for form in uses}
            yield Outcome(ALL_ROUNDED, (), weight, Rewrite(every, rounding))
            for form, calls in uses.items():
                if len((source := _each_step_rounded(form, True)).changes) > 1:
                    rewrite = Rewrite({form: source}, rounding)
                    yield Outcome(PARTS_ROUNDED, (), weight / 4, rewrite, calls)
        known = self.start.known
        if {"x", "y"} <= set(self.formula.parameters) and isinstance(known["x"], Named):
            other = {"x": known["y"], "y": known["x"]}
            given = zip(self.formula.parameters, self.start.arguments(self.formula))
            arguments = tuple(other.get(name, value) for name, value in given)
            yield Outcome(EXCHANGED, (), EXCHANGED.weight, Rewrite(arguments=arguments))

    def _could_matter(self, source: Source, calls: list[Call]) -> bool:
        """A column cannot lose its sign, and nor can a number that is positive."""
        match source.changes[0].old[0], source.changes[0].new:
            case ast.Name(name), ast.Call(ast.Name("abs")) if name in calls[0].moments[-1]:
                values = [moment.get(name) for call in calls for moment in call.moments]
                return any(isinstance(value, Decimal) and value.is_signed() for value in values)
        return True

    def _uses_of(self, source: Source, calls: list[Call]) -> Iterator[Outcome]:
        kind, sources = source.changes[0].kind, {source.form: source}
        if kind is ROUNDED:
            for rounding, weight in _ROUNDINGS.items():
                yield Outcome(kind, (), weight, Rewrite(sources, rounding), calls)
            return
        yield Outcome(kind, (), kind.weight, Rewrite(sources), calls)
        if 1 < len(calls) <= _MOST_SINGLED_OUT and kind.weight >= COMMON:
            for call in calls:
                yield Outcome(kind, (), kind.weight / 2, Rewrite(sources, only=call.key), [call])

    def _in_the_result(self) -> Iterator[Outcome]:
        right = self.right
        is_share = all(abs(value) <= 1 for value in right)
        forms = {"-a": WRONG_SIGN, "100 * a": PERCENTAGE if is_share else POINT}
        forms |= dict.fromkeys(["10 * a", "a / 10", "a / 100"], POINT)
        if len(right) == 1:
            forms |= {"a ** 2": SQUARED, "sqrt(a)": ROOTED}
            if is_share and right[0] > 0:
                forms |= {"-sqrt(a)": replace(ROOTED, weight=OCCASIONAL), "1 - a": THE_REST}
        for form, kind in forms.items():
            values = tuple(done_to(Symbol("a"), value, form).value for value in right)
            yield Outcome(kind, values, kind.weight, form=form)
        if isinstance(self.value, tuple) and len(right) == 2:
            yield Outcome(ENDS, right[::-1], ENDS.weight)
        if self.focus is not None:
            yield from (Outcome(OTHER_ROW, (value,), RARE / 2) for value in self.value)

    def _early_steps(self) -> Iterator[Outcome]:
        for call in self.calls:
            for name, value in call.moments[-1].items():
                is_column = isinstance(value, list) and len(value) == len(self._column)
                is_step = name not in (*call.form.parameters, "n", "N", "k")
                if is_step and (isinstance(value, Decimal) or is_column):
                    is_handed_up = name == returned_name(call.form.function)
                    weight = EARLY.weight if call.depth - is_handed_up < 1 else OCCASIONAL
                    yield Outcome(EARLY, self.picked(value), weight, None, [call], name)

    @property
    def _column(self) -> list[Any]:
        return self.value if isinstance(self.value, list) else []


def done_to(symbol: Symbol, value: Decimal, form: str) -> Node:
    """An expression in a, with this quantity for a."""
    names = {"a": value, "sqrt": Decimal.sqrt}
    return read(built(form), Scope(names, Subject(), lambda *_: symbol, symbols={"a": symbol}))


@lru_cache(maxsize=1024)
def _each_step_rounded(form: Formula, but_the_last: bool) -> Source:
    source = original(form)
    steps = [step for step in source.body if isinstance(step, ast.Assign)]
    if but_the_last:
        # An interval has two last steps.
        last = {node.id for node in ast.walk(source.body[-1]) if isinstance(node, ast.Name)}
        is_named = isinstance(getattr(source.body[-1], "value", None), ast.Name | ast.Tuple)
        steps = [s for s in steps if not is_named or ast.unparse(s.targets[0]) not in last]
    wholes = {getattr(step.value, "elt", step.value) for step in steps}
    changes = [variant.changes[0] for variant in source.variants]
    return Source(form, [c for c in changes if c.kind is ROUNDED and set(c.old) <= wholes])


def _plainest(outcome: Outcome) -> Outcome:
    """If rounding one step is enough to give the number, that is the step to name."""
    single = next((each for each in (outcome, *outcome.twins) if each.kind is ROUNDED), None)
    return replace(single, weight=outcome.weight) if single else outcome


def _key(values: Values) -> tuple[str, ...]:
    return tuple(f"{float(value) + 0.0:.12g}" for value in values)
