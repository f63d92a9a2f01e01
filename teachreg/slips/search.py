"""Compute every answer that one slip, or early rounding, would give."""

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
    NEIGHBOURS,
    OCCASIONAL,
    ONE_TAIL,
    RARE,
    ROUNDED,
    SWAPPED,
    UPSIDE_DOWN,
    USUAL,
    WRONG_DF,
    WRONG_QUANTITY,
    SlipKind,
    expression_from,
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
from teachreg.working.parser import to_expression_tree
from teachreg.working.scope import CaseContext, Scope
from teachreg.working.source import assigned_names, names_in, returned_name

Values = tuple[Decimal, ...]

MOST_WORK = 14_000
# A slip is tried in each call alone only if the formula is called at most this many times.
_MOST_CALLS_TRIED_SINGLY = 3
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
ENDS_SWAPPED = SlipKind("ends", USUAL, "the two ends have changed places. The lower comes first")
ROOTED = SlipKind("root", COMMON, "you gave the square root of {result}, and not {result} itself")
SQUARED = SlipKind("root", COMMON - 1, "you gave the square of {result}, and not {result} itself")
COMPLEMENT = SlipKind("left out", COMMON - 1, "you gave 1 − {result}, and not {result} itself")
STOPPED_EARLY = SlipKind(
    "left out", COMMON - 1, "you stopped at {old}, which is a step on the way to {result}"
)
WRONG_RESULT = replace(WRONG_QUANTITY, words="you gave {new}, and not {result}")
EXCHANGED = SlipKind(SWAPPED.name, USUAL, "{x} and {y} have changed places")
OTHER_COLUMN = SlipKind(SWAPPED.name, COMMON, "you mixed up {x} and {y}, and used the wrong one")
UPSIDE_DOWN_RESULT = replace(UPSIDE_DOWN, weight=OCCASIONAL, words="{result} is upside down")
WRONG_TABLE_DF = SlipKind(
    WRONG_DF.name, COMMON, "you read the table at the wrong degrees of freedom"
)
TAILS = SlipKind(ONE_TAIL.name, COMMON, "you mixed up one tail and two")
OTHER_END = SlipKind(ENDS_SWAPPED.name, USUAL, "this is the other end of the interval")
OTHER_CASE = SlipKind("other row", RARE / 2, "this is the answer for another case or predictor")
ALL_ROUNDED = SlipKind("rounding", COMMON, "you rounded each step to {digits} as you went")
PARTS_ROUNDED = SlipKind(
    "rounding", COMMON, "you rounded the numbers that go into {result} to {digits} each"
)


@dataclass(frozen=True, eq=False)
class SlipResult:
    """One slip, and the `values` that it gives.

    calls: the calls in which it is made. There are none if it is made in writing the result.
    step: the name of an earlier step that was given as the answer.
    template: what was done to the right result, as an expression in `a`.
    other: the symbol of a neighbouring quantity that was given as the answer.
    equivalents: other slips of the same kind that give the same values.
    """

    kind: SlipKind
    values: Values
    weight: float
    rewrite: Rewrite | None = None
    calls: Sequence[RecordedCall] = ()
    step: str = ""
    template: str = ""
    other: str = ""
    equivalents: list["SlipResult"] = field(default_factory=list)

    @property
    def is_rounding(self) -> bool:
        return self.kind.name == ROUNDED.name

    @property
    def depth(self) -> int:
        return min((call.depth for call in self.calls), default=0)


class SlipSearch:
    """The search for slips in one formula, on one set of data.

    If the formula gives several values, `focus` is the position of the one that is asked for. The
    student was given the results of the `supplied` formulas, so no slip is tried in those.
    """

    def __init__(
        self,
        start: Evaluation,
        formula: Formula,
        focus: int | None = None,
        supplied: Container[Formula] = (),
    ) -> None:
        self.start, self.formula, self.focus = start, formula, focus
        self.recording = RecordingEvaluation(start, Rewrite(), supplied)
        self.value = self.recording.run(formula)
        *_, self.top = calls = self.recording.calls.values()
        self.calls = [call for call in calls if call.snapshots and call in self.top.dependencies]
        self.right = self.numbers_asked_for(self.value)
        self.is_complete = True
        self._plausible: dict[SlipResult, bool] = {}
        self._calls_by_edition: dict[Formula, list[RecordedCall]] = {}
        for call in self.calls:
            self._calls_by_edition.setdefault(call.edition, []).append(call)

    def numbers_asked_for(self, value: Any) -> Values:
        """Return the numbers in a result that the answer is compared with."""
        if not isinstance(value, list | tuple):
            number = value if isinstance(value, Decimal) else to_decimal(value)
            return (Decimal("NaN") if number is None else number,)
        items = value if self.focus is None else [value[self.focus]]
        return tuple(number for item in items for number in self.numbers_asked_for(item))

    @cached_property
    def slips(self) -> list[SlipResult]:
        """Every slip that changes the answer, apart from rounding."""
        with localcontext(EXACT):
            tried = self._rerun(self._changes())
            untried = [
                *self._slips_in_the_result(),
                *self._early_steps(),
                *self._neighbours_as_result(),
            ]
            return self._distinct([*tried, *untried])

    @cached_property
    def roundings(self) -> list[SlipResult]:
        """Every early rounding that changes the answer."""
        return self._distinct([*self._rerun(self._roundings())])

    def plausible(self, slip: SlipResult) -> SlipResult | None:
        """Return the slip or an equivalent, or None if each of them hides an absurd step.

        This needs a recorded run, which is slow, so call it only for slips that match an answer.
        """
        kept = [each for each in (slip, *slip.equivalents) if self._is_plausible(each)]
        return replace(kept[0], equivalents=kept[1:]) if kept else None

    def _is_plausible(self, slip: SlipResult) -> bool:
        if slip.rewrite and slip.rewrite.sources and slip not in self._plausible:
            student = RecordingEvaluation(self.start, slip.rewrite)
            student.run(self.formula)
            answers = zip(self.right, slip.values)
            self._plausible[slip] = not hides_an_absurd_step(self.calls, student.calls, answers)
        return self._plausible.get(slip, True)

    def _distinct(self, found: list[SlipResult]) -> list[SlipResult]:
        """Merge the slips of one kind that give the same values, keeping the likeliest."""
        by_value: dict[tuple[str, ...], dict[str, SlipResult]] = {}
        right = _comparison_key(self.right)
        for slip in sorted(found, key=lambda each: (-each.weight, each.depth)):
            key = _comparison_key(slip.values)
            if len(key) == len(right) and key != right and all(map(isfinite, slip.values)):
                kinds = by_value.setdefault(key, {})
                if first := kinds.get(slip.kind.name):
                    first.equivalents.append(slip)
                elif slip.kind is not STOPPED_EARLY or not any(
                    other.weight >= COMMON and self.plausible(other) for other in kinds.values()
                ):
                    kinds[slip.kind.name] = slip
        return [_simplest_rounding(each) for kinds in by_value.values() for each in kinds.values()]

    def _rerun(self, plans: Iterable[SlipResult]) -> Iterator[SlipResult]:
        """Run each planned slip to get its values, likeliest first, until the work limit."""
        work = 0
        for planned in sorted(plans, key=lambda each: (-each.weight, each.depth)):
            if work > MOST_WORK:
                self.is_complete = False
                return
            assert planned.rewrite
            rerun = RewrittenEvaluation(self.start, planned.rewrite, self.recording.calls)
            try:
                values = self.numbers_asked_for(rerun.run(self.formula))
            except Exception:
                # A changed formula may fail in any way. It is then not what the student did.
                continue
            finally:
                work += rerun.work
            yield replace(planned, values=values)

    def _changes(self) -> Iterator[SlipResult]:
        """Plan a rerun for each change to each formula that is called, and for swapped data."""
        for edition, calls in self._calls_by_edition.items():
            for source in original(edition).variants:
                kind, sources = source.changes[0].kind, {edition: source}
                if kind is ROUNDED or not self._can_change_result(source, calls):
                    continue
                if kind.name == WRONG_QUANTITY.name:
                    yield from self._confusions(source, calls)
                    continue
                yield SlipResult(kind, (), kind.weight, Rewrite(sources), calls)
                if 1 < len(calls) <= _MOST_CALLS_TRIED_SINGLY and kind.weight >= COMMON:
                    for call in calls:
                        only_call = Rewrite(sources, only_call=call.key)
                        yield SlipResult(kind, (), kind.weight / 2, only_call, [call])
        if self.formula.is_look_up:
            yield from self._table_misreadings()
        x, y = map(self.start.known.get, "xy")
        if isinstance(x, ExactColumn) and isinstance(y, ExactColumn):
            has_both = {"x", "y"} <= set(self.formula.parameters)
            yield self._with_arguments(EXCHANGED if has_both else OTHER_COLUMN, x=y, y=x)

    def _confusions(self, source: FormulaSource, calls: list[RecordedCall]) -> Iterator[SlipResult]:
        """Plan a rerun with a neighbouring quantity for each call, since each has its own data."""
        (change,) = source.changes
        kind, quantity = change.kind, supplied_name(change.new)
        steps = [s for s in original(source.edition).body if set(change.old) & set(ast.walk(s))]
        # A student cannot use a quantity in the step that computes it.
        if len(calls) > _MOST_CALLS_TRIED_SINGLY or any(
            quantity in assigned_names(s) for s in steps
        ):
            return
        for call in calls:
            if (value := self._neighbour_value(quantity, call)) is not None:
                rewrite = Rewrite(
                    {call.edition: source}, only_call=call.key, values={quantity: value}
                )
                yield SlipResult(kind, (), kind.weight, rewrite, [call])

    def _neighbours_as_result(self) -> Iterator[SlipResult]:
        """Yield each neighbouring quantity that students give in place of the result."""
        result = returned_name(self.top.edition.function) if self.top.snapshots else ""
        for name, weight in neighbours_of(result).items():
            if (value := self._neighbour_value(name, self.top)) is not None:
                yield SlipResult(WRONG_RESULT, (value,), weight, other=name)

    def _neighbour_value(self, name: str, call: RecordedCall) -> Decimal | None:
        """Return a neighbouring quantity, from the call's own steps or else from its x and y."""
        names, neighbour = call.snapshots[-1], NEIGHBOURS[name]
        value = names.get(name)
        if value is None and {"x", "y"} <= set(call.edition.parameters):
            rewrite = Rewrite(arguments=tuple(names[each] for each in neighbour.columns))
            # A user's own formula may have anything at all for its x and y.
            with suppress(Exception):
                rerun = RewrittenEvaluation(self.start, rewrite, self.recording.calls)
                value = rerun.run(neighbour.formula)
        return value if isinstance(value, Decimal) else None

    def _table_misreadings(self) -> Iterator[SlipResult]:
        """Plan reruns that read a t or F table in the wrong row or column."""
        known = self.start.known
        for name in (name for name in known if name.startswith("df")):
            yield from (
                self._with_arguments(WRONG_TABLE_DF, **{name: known[name] + by})
                for by in (1, 2, -1)
            )
        if "df_2" in known:
            yield self._with_arguments(WRONG_TABLE_DF, df_1=known["df_2"], df_2=known["df_1"])
        if "level" in known:
            for level in (2 * known["level"] - 1, (1 + known["level"]) / 2):
                yield self._with_arguments(TAILS, level=level)

    def _with_arguments(self, kind: SlipKind, **others: Any) -> SlipResult:
        """Plan a rerun in which some of the formula's arguments are replaced."""
        given = zip(self.formula.parameters, self.start.arguments(self.formula))
        arguments = tuple(others.get(name, value) for name, value in given)
        return SlipResult(kind, (), kind.weight, Rewrite(arguments=arguments))

    def _roundings(self) -> Iterator[SlipResult]:
        """Plan reruns that round every step, one step, or the inputs of one formula's last step."""
        every = {
            edition: _each_step_rounded(edition, edition is self.top.edition)
            for edition in self._calls_by_edition
        }
        for rounding, weight in _ROUNDINGS.items():
            throughout = weight * ALL_ROUNDED.weight / ROUNDED.weight
            yield SlipResult(ALL_ROUNDED, (), throughout, Rewrite(every, rounding))
            for edition, calls in self._calls_by_edition.items():
                for source in original(edition).variants:
                    if source.changes[0].kind is ROUNDED:
                        yield SlipResult(
                            ROUNDED, (), weight, Rewrite({edition: source}, rounding), calls
                        )
                if len((source := _each_step_rounded(edition, True)).changes) > 1:
                    rewrite = Rewrite({edition: source}, rounding)
                    yield SlipResult(PARTS_ROUNDED, (), throughout / 4, rewrite, calls)

    def _can_change_result(self, source: FormulaSource, calls: list[RecordedCall]) -> bool:
        """Return False for a lost minus sign on a name that is never a negative number."""
        match source.changes[0].old[0], source.changes[0].new:
            case ast.Name(name), ast.Call(ast.Name("abs")) if name in calls[0].snapshots[-1]:
                values = [snapshot.get(name) for call in calls for snapshot in call.snapshots]
                return any(isinstance(value, Decimal) and value.is_signed() for value in values)
        return True

    def _slips_in_the_result(self) -> Iterator[SlipResult]:
        """Yield the slips made in writing the result down, such as a lost sign."""
        right = self.right
        is_share = all(abs(value) <= 1 for value in right)
        templates = {"-a": WRONG_SIGN, "100 * a": PERCENTAGE if is_share else POINT}
        templates |= dict.fromkeys(["10 * a", "a / 10", "a / 100"], POINT)
        if self.formula.is_look_up and is_share:
            templates |= dict.fromkeys(["a / 2", "2 * a"], TAILS)
        if len(right) == 1:
            templates |= {"a ** 2": SQUARED, "sqrt(a)": ROOTED, "1 / a": UPSIDE_DOWN_RESULT}
            templates["-sqrt(a)"] = replace(ROOTED, weight=OCCASIONAL)
            if is_share and right[0] > 0:
                templates["1 - a"] = COMPLEMENT
        for template, kind in templates.items():
            values = tuple(fill_template(Symbol("a"), value, template).value for value in right)
            yield SlipResult(kind, values, kind.weight, template=template)
        if isinstance(self.value, tuple) and len(right) == 2:
            yield SlipResult(ENDS_SWAPPED, right[::-1], ENDS_SWAPPED.weight)
        if self.focus is not None:
            kind = OTHER_END if isinstance(self.value, tuple) else OTHER_CASE
            yield from (SlipResult(kind, (value,), kind.weight) for value in self.value)

    def _early_steps(self) -> Iterator[SlipResult]:
        """Yield each intermediate step, given as if it were the answer."""
        for call in self.calls:
            for name, value in call.snapshots[-1].items():
                is_column = isinstance(value, list) and len(value) == len(self._column)
                is_step = name not in (*call.edition.parameters, "n", "N", "k")
                if is_step and (isinstance(value, Decimal) or is_column):
                    is_returned = name == returned_name(call.edition.function)
                    weight = STOPPED_EARLY.weight if call.depth - is_returned < 1 else OCCASIONAL
                    yield SlipResult(
                        STOPPED_EARLY, self.numbers_asked_for(value), weight, None, [call], name
                    )

    @property
    def _column(self) -> list[Any]:
        return self.value if isinstance(self.value, list) else []


def fill_template(symbol: Symbol, value: Decimal, template: str) -> Node:
    """Return the expression that a template in `a` makes, with this symbol and value for `a`."""
    names = {"a": value, "sqrt": Decimal.sqrt}
    return to_expression_tree(
        expression_from(template),
        Scope(names, CaseContext(), lambda *_: symbol, symbols={"a": symbol}),
    )


@lru_cache(maxsize=1024)
def _each_step_rounded(edition: Formula, except_last: bool) -> FormulaSource:
    """Return the source with every step rounded, or every step but those that it returns."""
    source = original(edition)
    steps = [step for step in source.body if isinstance(step, ast.Assign)]
    if except_last:
        # An interval has two last steps.
        last = names_in(source.body[-1])
        is_named = isinstance(getattr(source.body[-1], "value", None), ast.Name | ast.Tuple)
        steps = [s for s in steps if not is_named or getattr(s.targets[0], "id", "") not in last]
    wholes = {getattr(step.value, "elt", step.value) for step in steps}
    changes = [variant.changes[0] for variant in source.variants]
    return FormulaSource(
        edition, [c for c in changes if c.kind is ROUNDED and set(c.old) <= wholes]
    )


def _simplest_rounding(slip: SlipResult) -> SlipResult:
    """Prefer the rounding of one step to an equivalent rounding of several."""
    single = next((each for each in (slip, *slip.equivalents) if each.kind is ROUNDED), None)
    return replace(single, weight=slip.weight) if single else slip


def _comparison_key(values: Values) -> tuple[str, ...]:
    return tuple(f"{float(value) + 0.0:.12g}" for value in values)
