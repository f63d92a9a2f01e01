"""Can these rounded numbers all be true? Arithmetic on the spans that they could have come from.

A span worked out here may be too wide but is never too narrow. So where two do not meet, no
rounding can reconcile the givens.
"""

import ast
from collections.abc import Iterable, Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import NamedTuple

from teachreg import formulas
from teachreg.core.arithmetic import NAN, ZERO
from teachreg.solving.quantities import INFINITY, QUANTITIES
from teachreg.solving.rules import Rule

# What a float's own arithmetic, or a look-up's, may have cost a number.
SLACK = Decimal("1e-9")
_PASSES = 8
_WORTH_ANOTHER_PASS = Decimal("0.9")


class RoundingInterval(NamedTuple):
    low: Decimal
    high: Decimal

    @classmethod
    def around(cls, value: Decimal, doubt: Decimal = ZERO) -> "RoundingInterval":
        return cls(value - doubt, value + doubt)

    @property
    def width(self) -> Decimal:
        return self.high - self.low

    def holds(self, value: Decimal) -> bool:
        return self.low <= value <= self.high

    def negated(self) -> "RoundingInterval":
        return RoundingInterval(-self.high, -self.low)

    def within(self, other: "RoundingInterval") -> "RoundingInterval | None":
        low, high = max(self.low, other.low), min(self.high, other.high)
        return RoundingInterval(low, high) if low <= high else None


ANYTHING = RoundingInterval(-INFINITY, INFINITY)
_ONE = RoundingInterval(Decimal(1), Decimal(1))


def narrowed(
    givens: Mapping[str, RoundingInterval], rules: list[Rule]
) -> dict[str, RoundingInterval] | None:
    """The span that is left for each quantity, or None if the givens contradict each other."""
    spans = {name: RoundingInterval(q.range.low, q.range.high) for name, q in QUANTITIES.items()}
    spans |= {name: span.within(spans[name]) or span for name, span in givens.items()}
    # Reading a table backwards is slow, and tells nothing new unless p was given.
    rules = [r for r in rules if not (r.look_up and r.rearranged_from) or r.inputs[0] in givens]
    changed = set(givens)
    for _ in range(_PASSES):
        fresh, changed = changed, set()
        for rule in rules:
            if rule.one_predictor and spans["k"] != _ONE:
                continue
            if fresh.isdisjoint(rule.inputs) and changed.isdisjoint(rule.inputs):
                continue
            old = spans[rule.target]
            if (new := _allowed_by(rule, spans)) is None:
                return None
            spans[rule.target] = new
            if new != old and new.width <= old.width * _WORTH_ANOTHER_PASS:
                changed |= set(spans) if rule.target == "k" else {rule.target}
    return spans


def _allowed_by(rule: Rule, spans: Mapping[str, RoundingInterval]) -> RoundingInterval | None:
    old, found = spans[rule.target], span_of(rule.expression, spans)
    options = [found, found.negated()] if rule.loses_sign else [found]
    if QUANTITIES[rule.target].range.is_whole:
        low = (found.low - SLACK).to_integral_value(ROUND_CEILING)
        options = [RoundingInterval(low, (found.high + SLACK).to_integral_value(ROUND_FLOOR))]
    ends = [end for option in options for end in option.within(old) or ()]
    return _covering(ends) if ends else None


def span_of(expression: ast.expr, spans: Mapping[str, RoundingInterval]) -> RoundingInterval:
    match expression:
        case ast.Name(name):
            return spans[name]
        case ast.Constant(int(number)):
            return RoundingInterval.around(Decimal(number))
        case ast.BinOp(base, ast.Pow()):
            size = _size(span_of(base, spans))
            return RoundingInterval(size.low**2, size.high**2)
        case ast.BinOp(left, operator, right):
            return _arithmetic(span_of(left, spans), operator, span_of(right, spans))
        case ast.Call(ast.Name("sqrt"), [inner]):
            return _covering(max(end, ZERO).sqrt() for end in span_of(inner, spans))
        case ast.Call(ast.Name(table), arguments):
            return _from_table(table, *(span_of(each, spans) for each in arguments))
    raise NotImplementedError(ast.unparse(expression))


def _arithmetic(
    left: RoundingInterval, operator: ast.operator, right: RoundingInterval
) -> RoundingInterval:
    if isinstance(operator, ast.Add | ast.Sub):
        right = right if isinstance(operator, ast.Add) else right.negated()
        return _covering([left.low + right.low, left.high + right.high])
    if isinstance(operator, ast.Div):
        if right.low < 0 < right.high or not any(right):
            return ANYTHING
        low = 1 / right.high if right.high else -INFINITY
        right = RoundingInterval(low, 1 / right.low if right.low else INFINITY)
    return _covering(a * b if a and b else ZERO for a in left for b in right)


def _from_table(
    table: str, first: RoundingInterval, *freedoms: RoundingInterval
) -> RoundingInterval:
    """Each table only rises or only falls along its first argument, so the two ends will do."""
    if any(df.width for df in freedoms):
        return ANYTHING
    first = _size(first) if table == "t_tails" else first
    entries = [looked_up(table, end, *(df.low for df in freedoms)) for end in first]
    if any(entry.is_nan() for entry in entries):
        return ANYTHING
    low, high = _covering(entries)
    return RoundingInterval(low - abs(low) * SLACK, high + abs(high) * SLACK)


def looked_up(table: str, *arguments: Decimal) -> Decimal:
    """NaN where that is off the end of the table, as the t for a p of 0 is."""
    try:
        return formulas.ALL[table].function(*arguments)
    except (ArithmeticError, ValueError):
        return NAN


def _size(span: RoundingInterval) -> RoundingInterval:
    return _covering([*map(abs, span), *([ZERO] if span.holds(ZERO) else [])])


def _covering(values: Iterable[Decimal]) -> RoundingInterval:
    values = list(values)
    return (
        ANYTHING if any(map(Decimal.is_nan, values)) else RoundingInterval(min(values), max(values))
    )
