"""`find_slip` and `solve` as forms, for a student with a textbook's question."""

from functools import partial
from typing import Any

from teachreg import formulas
from teachreg.core.argument_kinds import CoefficientIndex
from teachreg.core.formula import Formula
from teachreg.core.numerals import split_typed_list
from teachreg.errors import DataError
from teachreg.model.fitting import Model, fit
from teachreg.model.specification.design import Design
from teachreg.own_data import numbers, typed
from teachreg.own_data.analysis import Analysis
from teachreg.own_data.asking import Answer, Ask, which_case, which_term
from teachreg.own_data.controls import Controls
from teachreg.own_data.showing import show_answer
from teachreg.own_data.wording import ANOVA_BOXES, QUANTITY_LABELS
from teachreg.slips import MOST_ROWS, diagnose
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
_EMPTY = "empty the givens"


def work_from_numbers(controls: Controls) -> None:
    """Ask for what a question gives, and show all that follows from it."""
    if controls.pressed == _EMPTY:
        controls.forget("solve ")
    ask, given = Ask(controls, "solve "), dict[str, str]()
    ask.hint("This needs no data. Type what the question gives, under any of these headings.")
    for group in GROUPS:
        with ask.fold(group):
            controls.put('<div class="givens">')
            given |= _givens(group, ask)
            controls.put("</div>")
    ask.go("Solve")
    controls.button("Empty every box", _EMPTY)
    if not given.keys() <= {"alternative", "sign", *SETTINGS}:
        with controls.explaining():
            show_answer(controls, solved(given), "solve ", "Show the steps to", aloud=True)


def _givens(group: str, ask: Ask) -> dict[str, str]:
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


def solved(given: dict[str, Any]) -> Answer:
    solution = solve_with_labels(QUANTITY_LABELS, **given)
    found = {QUANTITIES[name].label: name for name in solution.found}
    # Asking for one of these says what else it needs.
    absent = [name for name in QUANTITIES if name not in {*solution.found, *given, *SETTINGS}]
    names = found | {f"{QUANTITIES[name].label} (needs more)": name for name in absent}
    workings = {label: partial(solution.show, name) for label, name in names.items()}
    return Answer([solution], workings=workings)


def _choices(design: Design) -> dict[str, Formula]:
    """A value of x can be typed only where x is one plain column."""
    sources = [design.outcome.source, *design.variables]
    is_plain = len(design.columns) == 1 and not design.weights and not any(s.steps for s in sources)
    is_plain = is_plain and design.column_specs[0][0].level is None
    return numbers.numbers_of(design) | (_AT_A_VALUE if is_plain else {})


def check_an_answer(controls: Controls, analysis: Analysis | None) -> None:
    """Ask for an answer that was worked by hand, and look for the step that went wrong."""
    ask = Ask(controls, "slip ")
    ask.hint(f"This looks for the step that went wrong, on up to {MOST_ROWS} cases.")
    sources = {"those of the model above": analysis} if analysis else {}
    with controls.explaining():
        if chosen := ask.menu("My data are", sources | {"typed here": None}):
            # An answer about another model is not a slip, and the search for one is slow.
            if controls.get("slip model") not in (None, chosen.code()):
                controls.forget(f"slip {YOUR_ANSWER}")
            controls.set("slip model", chosen.code())
        ask.new_line()
        if model := chosen.model if chosen else _typed_line(ask):
            show_answer(controls, _diagnosis(model, ask), "slip ", aloud=True)
        else:
            controls.say("Type the values of x and of y, in the same order.")


def _typed_line(ask: Ask) -> Model | None:
    labels = "Values of x", "Values of y"
    texts = {label: ask.entry(label, "such as 2, 4, 5, 7", is_long=True) for label in labels}
    ask.new_line()
    if not all(texts.values()):
        return None
    x, y = (
        [typed.number(v, label) for v in split_typed_list(text)] for label, text in texts.items()
    )
    if len(x) != len(y):
        raise DataError(f"There are {len(x)} values of x and {len(y)} of y. Give each x its y.")
    return fit(x=x, y=y)


def _diagnosis(model: Model, ask: Ask) -> Answer:
    design, given, where = model.design, dict[str, Any](), dict[str, Any]()
    formula = ask.menu("I worked out", _choices(design))
    if (j := which_term(ask, formula, design.coefficient_names)) is not None:
        given["j"], where["term"] = CoefficientIndex.of(j, design.x), design.coefficient_names[j]
    case = which_case(ask, formula, design.labels)
    at = ask.entry(_WHERE) if "x_0" in formula.parameters else None
    answer = ask.entry(YOUR_ANSWER, "with all your digits")
    ask.go("Check my answer")
    if at == "":
        return Answer(["Type the value of x, and then your answer."])
    if not answer:
        return Answer([f"Type your answer. Intervals are at {design.percent}, as in 1.2 to 3.4."])
    if at:
        where["at"] = typed.number(at, _WHERE)
        given["x_0"] = formula.kinds["x_0"].read(where["at"], "x", design.x)
    found = diagnose(design.calculate, formula, given, answer, design.labels, case)
    right = partial(model.show, formula, case, **where)
    return Answer([found], workings={"the right answer": right})
