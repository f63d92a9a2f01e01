"""Naming the givens that cannot all be true."""

from dataclasses import replace

from teachreg.core.arithmetic import ZERO
from teachreg.errors import DataError
from teachreg.formatting.numbers import rounded
from teachreg.solving.bounds import RoundingInterval, narrowed
from teachreg.solving.deduction import SAME_SIGN, Deduction
from teachreg.solving.givens import Givens
from teachreg.solving.quantities import CHOSEN, INFINITY, QUANTITIES

_CHECK = "Check them against the question."


def spans_of(question: Givens) -> dict[str, RoundingInterval] | None:
    """What each quantity could be, or None if the givens contradict each other."""
    spans = {name: stated.span for name, stated in question.known.items()}
    if question.sign:
        side = (
            RoundingInterval(ZERO, INFINITY)
            if question.sign > 0
            else RoundingInterval(-INFINITY, ZERO)
        )
        if (slope := side.within(spans.get("slope", side))) is None:
            return None
        spans["slope"] = slope
    return narrowed(spans, question.rules)


def deduced(question: Givens) -> Deduction:
    """What follows. A contradiction is refused, naming only the givens that make it."""
    if spans := spans_of(question):
        return Deduction(question, spans)
    culprits = question
    for name in reversed(list(question.givens)):
        fewer = culprits.only(other for other in culprits.givens if other != name)
        if name not in CHOSEN and spans_of(fewer) is None:
            culprits = fewer
    message = f"{_conflict(culprits)} {_CHECK}"
    if question.assumes_one_predictor:
        implied = {"level": question.implied["level"]}
        if spans_of(replace(question, implied=implied)):
            message += " That is with one predictor. If there are more, give k."
    raise DataError(message)


def _conflict(question: Givens) -> str:
    names = [name for name in question.givens if name not in CHOSEN]
    if question.sign and spans_of(replace(question, sign=0)):
        sign = "positive" if question.sign > 0 else "negative"
        return f"A {sign} sign does not fit {question.quoted(names)}."
    opening = f"{question.quoted(names)} cannot {'both' if len(names) == 2 else 'all'} be true"
    if len(names) == 1:
        return f"{question.quoted(names)} cannot be true of a regression with these settings."
    opening += ", even allowing for rounding"
    for name in reversed(names):
        others = question.only(other for other in question.givens if other != name)
        facts = Deduction(others, spans).facts if (spans := spans_of(others)) else {}
        if name in facts:
            rest = "The other makes" if len(names) == 2 else "The others make"
            return f"{opening}. {rest} {question.label(name)} {rounded(facts[name].value, 6)}."
    signs = {question.givens[name].value > 0 for name in names}
    if len(signs) == 2 and set(names) <= set(SAME_SIGN):
        return f"{opening}. They must have the same sign."
    unchecked = {
        name: RoundingInterval(q.range.low, q.range.high) for name, q in QUANTITIES.items()
    }
    for name, fact in Deduction(question, unchecked).failures.items():
        if fact.value.is_finite() and not QUANTITIES[name].range.allows(fact.value):
            wanted = QUANTITIES[name].range.wanted
            result = f"{question.label(name)} {rounded(fact.value)}"
            return f"{opening}. They make {result}, which should be {wanted}."
    return f"{opening}."
