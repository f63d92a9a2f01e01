"""Working out what follows, one quantity at a time, each by its best route."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from teachreg.core.arithmetic import NAN, ZERO, InputDecimal, remove_noise
from teachreg.formulas.notation import sqrt
from teachreg.solving.bounds import SLACK, RoundingInterval, narrowed, span_of
from teachreg.solving.givens import Givens
from teachreg.solving.quantities import INFINITY, QUANTITIES
from teachreg.solving.rules import Rule
from teachreg.working.expressions import Node, Operation
from teachreg.working.parser import read
from teachreg.working.scope import CaseContext, Scope

# A route is worth one step more if it has this many times less rounding in it.
_STEP = Decimal("1.3")
_AS_GOOD_AS_EXACT = Decimal("1e-4")
SAME_SIGN = ("slope", "r", "s_xy", "covariance", "t")


@dataclass(eq=False)
class Fact:
    """A quantity's value. A given has no `rule`. `sign_from` names what settled a ± in the rule."""

    name: str
    value: Decimal
    span: RoundingInterval
    rule: Rule | None = None
    inputs: list["Fact"] = field(default_factory=list)
    sign: int = 1
    sign_from: str | None = None
    # For a count: the whole numbers that the givens allow, where their rounding matters.
    wholes: RoundingInterval | None = None

    @cached_property
    def route(self) -> list["Fact"]:
        """Every fact that it rests on, in an order to work them out in, and then itself."""
        return [*dict.fromkeys(step for fact in self.inputs for step in fact.route), self]

    def arithmetic(self) -> Node:
        """Its rule with the numbers in."""
        assert self.rule
        values: dict[str, Any] = {fact.name: fact.value for fact in self.inputs}
        symbols = {name: QUANTITIES[name].symbol for name in values}
        if table := self.rule.look_up:
            values[table.__name__] = table
        scope = Scope({"sqrt": sqrt, **values}, CaseContext(), _no_calls, symbols=symbols)
        node = read(self.rule.expression, scope)
        return Operation.of("negative", node) if self.sign < 0 else node


def _no_calls(*_: object) -> Any:
    raise AssertionError("A relation calls no formula but a look-up.")


class Deduction:
    """`facts` is what follows. `failures` has the best route to anything that came out wrong.

    `spans` is what `narrowed` left for each quantity. Use this in exact arithmetic.
    """

    def __init__(self, question: Givens, spans: dict[str, RoundingInterval]) -> None:
        self.question, self.spans = question, spans
        self.facts = {name: Fact(name, s.value, s.span) for name, s in question.known.items()}
        self.failures: dict[str, Fact] = {}
        untried, offers = list(question.rules), dict[Fact, Decimal]()
        while True:
            untried = [rule for rule in untried if rule.target not in self.facts]
            for rule in untried[:]:
                if offer := self._by(rule):
                    untried.remove(rule)
                    offers[offer] = _cost(offer)
            offers = {fact: cost for fact, cost in offers.items() if fact.name not in self.facts}
            if not offers:
                break
            best = min(offers, key=offers.__getitem__)
            del offers[best]
            if self._settle(best):
                self.facts[best.name] = best
            elif best.name not in self.failures or self.failures[best.name].value.is_nan():
                self.failures[best.name] = best

    @property
    def has_one_predictor(self) -> bool:
        return "k" in self.facts and self.facts["k"].value == 1

    def _by(self, rule: Rule) -> Fact | None:
        """What this rule gives, if all that it needs is known."""
        if not all(name in self.facts for name in rule.inputs):
            return None
        if rule.one_predictor and not self.has_one_predictor:
            return None
        inputs = [self.facts[name] for name in rule.inputs]
        sign, witness = self._sign_of(rule.target) if rule.loses_sign else (1, None)
        span = span_of(rule.expression, {fact.name: fact.span for fact in inputs})
        if witness in self.facts:
            inputs.append(self.facts[witness])
        fact = Fact(rule.target, NAN, span.negated() if sign < 0 else span, rule, inputs, sign)
        fact.sign_from = witness
        # A size of 0 needs no sign.
        if not sign and span.low > 0:
            return None
        try:
            fact.value = remove_noise(fact.arithmetic().value)
        except (ArithmeticError, ValueError):
            fact.value = NAN  # Off the end of a table.
        return fact if sign or fact.value == 0 else None

    def _witnesses(self, name: str) -> list[str]:
        """What would tell this quantity's sign."""
        has_null = self.question.test.has_null
        if name == "t" and has_null:
            return ["slope"]
        return [w for w in (*SAME_SIGN, "sign") if name in SAME_SIGN and (w != "t" or not has_null)]

    def could_sign(self, name: str, known: set[str]) -> bool:
        return any(self.question.sign if w == "sign" else w in known for w in self._witnesses(name))

    def _sign_of(self, name: str) -> tuple[int, str | None]:
        """1 or −1 and what says so, or 0 if nothing does."""
        null = self.facts["null"].value if name == "t" and "null" in self.facts else ZERO
        for witness in self._witnesses(name):
            if witness == "sign":
                return self.question.sign, witness
            if witness in self.facts and self.facts[witness].value != null:
                return int(self.facts[witness].value.compare(null)), witness
        return 0, None

    def _settle(self, fact: Fact) -> bool:
        """Is its value one that it can have? A count is made a whole number."""
        allowed = QUANTITIES[fact.name].range
        if not allowed.is_whole or fact.value.is_nan():
            return allowed.allows(fact.value)
        wholes, nearest = self.spans[fact.name], fact.value.to_integral_value()
        is_whole = abs(fact.value - nearest) <= SLACK * nearest
        if not wholes.width:
            whole = wholes.low
        elif is_whole and wholes.holds(nearest) and (spans := self._with(fact.name, nearest)):
            whole, self.spans = nearest, spans
        else:
            return False
        if wholes.width or fact.value != whole:
            fact.wholes = wholes
        fact.value, fact.span = InputDecimal(int(whole)), RoundingInterval.around(whole)
        return allowed.allows(whole)

    def _with(self, name: str, value: Decimal) -> dict[str, RoundingInterval] | None:
        known = {n: self.spans[n] for n, fact in self.facts.items() if not fact.rule or fact.wholes}
        return narrowed(known | {name: RoundingInterval.around(value)}, self.question.rules)


def _cost(fact: Fact) -> Decimal:
    """Less for a route that is short, and that the givens' rounding disturbs little."""
    if fact.value.is_nan():
        return INFINITY
    steps = sum(step.rule.cost_in_steps for step in fact.route if step.rule)
    doubt = fact.span.width / abs(fact.value) if fact.value else fact.span.width
    return (doubt + _AS_GOOD_AS_EXACT) * _STEP**steps
