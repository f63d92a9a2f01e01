"""Why a quantity does not follow, and the fewest further givens that would settle it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, islice

from teachreg.errors import Message, ModelFix, PythonOnly, Remedy
from teachreg.formatting.numbers import rounded
from teachreg.formatting.phrases import counted, listed
from teachreg.solving.contradictions import spans_of
from teachreg.solving.deduction import Deduction
from teachreg.solving.quantities import ABOUT_THE_T_TEST, ABOUT_X, QUANTITIES
from teachreg.solving.rules import rules_for

_ONE_PREDICTOR = "k=1"
_MOST_WAYS, _MOST_COMPARED = 3, 3
# What a question is likeliest to have given. Nobody looks for an interval's end to get a slope.
_USUAL: tuple[str, ...] = (
    "x_0",
    "y_0",
    "n",
    "k",
    _ONE_PREDICTOR,
    "df_residual",
    "slope",
    "se_slope",
    "r",
)
_USUAL += ("sd_x", "sd_y", "mean_x", "mean_y", "intercept", "r_squared", "ss_residual", "ss_total")
_USUAL += ("ss_model", "ms_residual", "se_estimate", "s_xx", "f", "t")


def why_not(name: str, found: Deduction) -> str:
    label = found.question.label
    if name == "null":
        return "No null was given, so the slope is tested against 0."
    if name in found.failures:
        return _failure(name, found)
    if unsigned := _for_want_of_a_sign(name, found):
        return unsigned
    if name not in _reach(found, []):
        return _for_want_of_givens(name, found)
    for failed in found.failures:
        if failed not in found.facts and name not in _reach(found, [], without=failed):
            return Message(f"{label(name)} rests on {label(failed)}. ", _failure(failed, found))
    failed = next(each for each in found.failures if each not in found.facts)
    return Message(f"{label(name)} cannot be reached. ", _failure(failed, found))


def _failure(name: str, found: Deduction) -> str:
    fact, span, allowed = found.failures[name], found.spans[name], QUANTITIES[name].range
    givens = found.question.quoted(f.name for f in fact.route if f.name in found.question.givens)
    label = found.question.label(name)
    if fact.value.is_nan():
        is_table = fact.rule and fact.rule.look_up
        cause = "going off the end of the table" if is_table else "arithmetic that has no answer"
        example = "" if is_table else ", such as dividing by zero"
        return f"{label} cannot be found from {givens}: that means {cause}{example}."
    opening = f"From {givens}, {label} comes to {rounded(fact.value)}"
    if allowed.is_whole:
        top = f"to {span.high:f}" if span.high.is_finite() else "up"
        return Message(
            f"{opening}. It must be a whole number, and with those givens rounded it could be "
            f"any from {span.low:f} {top}. Give {label}, or more digits.",
            PythonOnly(' To keep a last zero, put the number in quotes, as in "0.370".'),
        )
    return f"{opening}, but it should be {allowed.wanted}. Give those numbers with more digits."


def _for_want_of_a_sign(name: str, found: Deduction) -> str | None:
    question, label, either = found.question, found.question.label, []
    supposes_one = "k" not in found.facts
    for sign in (1, -1) if not question.sign else ():
        signed = replace(question.with_one_predictor() if supposes_one else question, sign=sign)
        if (spans := spans_of(signed)) and (fact := Deduction(signed, spans).facts.get(name)):
            either.append(rounded(fact.value))
    if either and (not supposes_one or len(set(either)) == 2):
        values = " or ".join(dict.fromkeys(either))
        return Message(
            f"With {label(_ONE_PREDICTOR)}, " if supposes_one else "",
            f"{label(name)} would be {values}, but nothing here gives the sign of the slope. ",
            Remedy(ModelFix.SIGN, 'Add sign="positive" or sign="negative"'),
            ", or give the slope.",
        )
    rules = [r for r in found.question.rules if found.has_one_predictor or not r.one_predictor]
    if any(r.target == name and r.loses_sign and {*r.inputs} <= {*found.facts} for r in rules):
        return f"The givens fix the size of {label(name)}, but not its sign. {_more(name, found)}"
    return None


def _for_want_of_givens(name: str, found: Deduction) -> str:
    label = found.question.label(name)
    if name in ABOUT_X | {"intercept", "se_intercept"} and found.spans["k"].low > 1:
        k = found.facts.get("k")
        has = counted(int(k.value), "predictor") if k else "several predictors"
        return f"{label} can be found only with one predictor, and this model has {has}."
    return f"{label} does not follow from what is given. {_more(name, found)}"


def _more(name: str, found: Deduction) -> str:
    ways = [listed(map(found.question.label, way)) for way in further_givens(name, found)]
    if not ways:
        return "The question would have to give it."
    return f"You also need {('; or ' if ' and ' in ways[-1] else ', or ').join(ways)}."


def further_givens(name: str, found: Deduction) -> list[tuple[str, ...]]:
    """A few of the smallest sets of usual givens with which it would follow."""
    barred = {*found.facts, name}
    if found.spans["k"].low > 1 or name == "k":
        barred |= {*ABOUT_X, _ONE_PREDICTOR}
    if found.has_one_predictor:
        barred.add(_ONE_PREDICTOR)
    choices = enough = [each for each in _USUAL if each not in barred]
    if name not in _reach(found, choices):
        return []
    for each in choices[::-1]:
        if name in _reach(found, fewer := [other for other in enough if other != each]):
            enough = fewer
    # Trying every set is slow beyond pairs, so larger ones are tried only to beat `enough`.
    for size in range(1, min(max(len(enough) - 1, 2), _MOST_COMPARED) + 1):
        ways = (way for way in combinations(choices, size) if _is_a_way(name, found, way))
        if first := list(islice(ways, _MOST_WAYS)):
            # A lone way may be one that the question does not offer, so add the next simplest.
            rest = [each for each in choices if each not in first[0]]
            pairs = (way for way in combinations(rest, 2) if _is_a_way(name, found, way))
            return [*first, *islice(pairs, 1)] if len(first) == size == 1 else first
    return [tuple(enough)]


def _is_a_way(name: str, found: Deduction, way: tuple[str, ...]) -> bool:
    """Not if k would do for k=1, or k=1 for something that only says that there is an x."""
    if name not in _reach(found, way):
        return False
    plainer = {_ONE_PREDICTOR: "k"} | dict.fromkeys(ABOUT_X, _ONE_PREDICTOR)
    swaps = ({*way, plainer[each]} - {each} for each in way if each in plainer)
    return not any(name in _reach(found, swap) for swap in swaps)


def _reach(found: Deduction, more: Iterable[str], without: str = "") -> set[str]:
    """The names that would follow with these as well, whatever their values."""
    more, known, test = set(more), set(found.facts), found.question.test
    has_one = found.has_one_predictor
    if found.question.assumes_one_predictor and "df_residual" in more:
        # With that given, one predictor would not have been assumed.
        has_one, known = False, set(found.question.known) - {"k"}
    has_one = has_one or bool(more & {*ABOUT_X, _ONE_PREDICTOR})
    if more & ABOUT_THE_T_TEST and not test.of_slope:
        test = replace(test, of_slope=True)
        known -= set() if has_one else {"p"}
    known |= more
    known |= {"k"} if has_one else set()
    rules = [r for r in rules_for(test) if (has_one or not r.one_predictor) and r.target != without]
    while True:
        size = len(known)
        rules = [rule for rule in rules if rule.target not in known]
        for rule in rules:
            is_ready = known.issuperset(rule.inputs)
            if is_ready and (not rule.loses_sign or found.could_sign(rule.target, known)):
                known.add(rule.target)
        if len(known) == size:
            return known
