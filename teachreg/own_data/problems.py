"""What the forms for `solve` and `find_slip` ask and answer, with no widgets and no pandas."""

from functools import partial
from typing import Any

from teachreg import formulas
from teachreg.core.argument_kinds import CoefficientIndex
from teachreg.core.formula import Formula
from teachreg.model.fitting import Model
from teachreg.model.specification.design import Design
from teachreg.own_data import numbers, typed
from teachreg.own_data.asking import Answer, Ask
from teachreg.own_data.tables import TablesAndText
from teachreg.own_data.wording import ANOVA_BOXES, QUANTITY_LABELS
from teachreg.slips import diagnose
from teachreg.solving.quantities import GROUPS, QUANTITIES, SETTINGS
from teachreg.solving.solution import solve_with_labels

ANOVA, _TESTS = "Analysis of variance", "Tests and intervals"
_SIDES = {"different from the null": "two-sided", "greater": "greater", "less": "less"}
_SIGNS = {"not given": None, "positive": "positive", "negative": "negative"}
_AT_A_VALUE = {
    "prediction at a value of x": formulas.predict,
    "interval for the mean at a value of x": formulas.mean_interval,
    "interval for a new case at a value of x": formulas.prediction_interval,
}
YOUR_ANSWER, _WHERE = "My answer", "Where x is"


def givens(group: str, ask: Ask) -> dict[str, str]:
    """What has been typed under one of the headings of `GROUPS`."""
    given, labels = {}, {quantity.name: quantity.label for quantity in GROUPS[group]}
    for name, label in (ANOVA_BOXES if group == ANOVA else labels).items():
        if name in ("ss_residual", "ss_total"):
            ask.new_line()
        given[name] = ask.entry(label, QUANTITIES[name].symbol.rich_text().text)
    if group == _TESTS:
        given["alternative"] = ask.menu("Test whether the slope is", _SIDES)
    if "slope" in labels:
        given["sign"] = ask.menu("Sign of the slope", _SIGNS) or ""
    return {name: text for name, text in given.items() if text}


def is_a_question(given: dict[str, str]) -> bool:
    return not given.keys() <= {"alternative", "sign", *SETTINGS}


def solved(given: dict[str, Any]) -> Answer:
    solution = solve_with_labels(QUANTITY_LABELS, **given)
    found = {QUANTITIES[name].label: name for name in solution.found}
    # Asking for one of these says what else it needs.
    absent = [name for name in QUANTITIES if name not in {*solution.found, *given, *SETTINGS}]
    names = found | {f"{QUANTITIES[name].label} (needs more)": name for name in absent}
    workings = {label: partial(solution.show, name) for label, name in names.items()}
    return Answer([solution], workings)


def _choices(design: Design) -> dict[str, Formula]:
    """A value of x can be typed only where x is one plain column."""
    sources = [design.outcome.source, *design.variables]
    is_plain = len(design.columns) == 1 and not design.weights and not any(s.steps for s in sources)
    is_plain = is_plain and design.column_specs[0][0].level is None
    return numbers.numbers_of(design) | (_AT_A_VALUE if is_plain else {})


def diagnosis(model: Model, ask: Ask) -> Answer:
    design, given, where = model.design, dict[str, Any](), dict[str, Any]()
    formula = ask.menu("I worked out", _choices(design))
    if (j := numbers.which_term(ask, formula, design.coefficient_names)) is not None:
        given["j"], where["term"] = CoefficientIndex.of(j, design.x), design.coefficient_names[j]
    case = numbers.which_case(ask, formula, design.labels)
    at = ask.entry(_WHERE) if "x_0" in formula.parameters else None
    answer = ask.entry(YOUR_ANSWER, "with all your digits")
    if at == "":
        return Answer([TablesAndText("Type the value of x, and then your answer.")])
    if not answer:
        return Answer(
            [TablesAndText("Type your answer, and press Enter. An interval is 1.2 to 3.4.")]
        )
    if at:
        where["at"] = typed.number(at, _WHERE)
        given["x_0"] = formula.kinds["x_0"].read(where["at"], "x", design.x)
    found = diagnose(design.calculate, formula, given, answer, design.labels, case)
    return Answer([found], {"the right answer": partial(model.show, formula, case, **where)})
