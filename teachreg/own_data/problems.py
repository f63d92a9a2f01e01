"""Forms for a textbook's questions: what follows from its numbers, and where a hand answer slipped."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets

from teachreg import formulas
from teachreg.core.kinds import Place
from teachreg.model.fitting import Model, fit
from teachreg.own_data import numbers, parts, typed
from teachreg.own_data.answers import Answers
from teachreg.own_data.forms import Form
from teachreg.own_data.tables import Passage
from teachreg.own_data.views import Answer
from teachreg.own_data.wording import ANOVA_BOXES, in_labels
from teachreg.present.tables import Table
from teachreg.slips import diagnosed
from teachreg.solving import solve
from teachreg.solving.quantities import GROUPS, QUANTITIES

_ANOVA, _TESTS = "Analysis of variance", "Tests and intervals"
_SIDES = {"different from the null": "two-sided", "greater": "greater", "less": "less"}
_SIGNS = {"not given": None, "positive": "positive", "negative": "negative"}
_AT_A_VALUE = {
    "prediction at a value of x": formulas.predict,
    "interval for the mean at a value of x": formulas.mean_interval,
    "interval for a new case at a value of x": formulas.prediction_interval,
}


class Solving(ipywidgets.VBox):
    """A box for everything that `solve` knows, in its groups."""

    def __init__(self) -> None:
        self._forms = {group: Form(self.draw).add_class("teachreg-givens") for group in GROUPS}
        self._forms[_ANOVA].add_class("teachreg-anova")
        self.answers = Answers(label="Show the steps to", reword=in_labels)
        said = "Type the numbers that the question gives, under any of these headings."
        again = parts.button("Empty every box", self._empty)
        super().__init__([parts.hint(said), parts.Folds(self._forms), again, self.answers])
        self.draw()

    def _empty(self) -> None:
        for part in *self._forms.values(), self.answers:
            part.clear()
        self.draw()

    def _given(self) -> dict[str, str]:
        given = {}
        for group, form in self._forms.items():
            labels = {quantity.name: quantity.label for quantity in GROUPS[group]}
            with form.asking() as ask:
                for name, label in (ANOVA_BOXES if group == _ANOVA else labels).items():
                    if name in ("ss_residual", "ss_total"):
                        ask.new_line()
                    given[name] = ask.entry(label, QUANTITIES[name].symbol.ink().text)
                if group == _TESTS:
                    given["alternative"] = ask.menu("Test whether the slope is", _SIDES)
                if "slope" in labels:
                    given["sign"] = ask.menu("Sign of the slope", _SIGNS) or ""
        return {name: text for name, text in given.items() if text}

    def draw(self) -> None:
        given = self._given()
        if given.keys() <= {"alternative", "sign", "level", "null"}:
            self.answers.wait("")
        else:
            self.answers.give(partial(_solved, given))


def _solved(given: dict[str, str]) -> Answer:
    solution = solve(**given)
    # Those that do not follow come last. Asking for one says what else it needs.
    names = [*solution.found, *(n for n in QUANTITIES if n not in {*solution.found, *given})]
    workings = {
        QUANTITIES[name].label + ("" if name in solution.found else " (needs more)"): partial(
            solution.show, name
        )
        for name in names
        if name not in ("level", "null")
    }
    return Answer([Passage(*map(_without_names, solution.parts()))], workings)


def _without_names(part: Any) -> Any:
    """A solution's tables end with the name by which Python knows each number."""
    if isinstance(part, Table) and part.rows[0][-1] == "Name":
        return replace(part, rows=[row[:-1] for row in part.rows])
    return part


class Slips(ipywidgets.VBox):
    """`find_slip`, on numbers typed here or on the page's own model."""

    def __init__(self, model: Callable[[], Model | None]) -> None:
        self._model, self._ask, self.answers = model, Form(self.draw), Answers()
        super().__init__([self._ask, self.answers])
        self.draw()

    def clear(self) -> None:
        """An answer about one model says nothing about the next."""
        self._ask.forget("My answer")

    def draw(self) -> None:
        with self._ask.asking() as ask:
            self.answers.give(lambda: self._checked(ask))

    def _checked(self, ask: Form) -> Answer:
        model = self._model()
        is_typed = ask.menu("My data are", {"typed here": True, "the model above": False})
        if is_typed:
            ask.new_line()
            texts = {name: ask.entry(f"Values of {name}", "such as 2, 4, 5, 7") for name in "xy"}
            if not all(texts.values()):
                return Answer([Passage("Type the values of x and of y, in the same order.")])
            model = fit(**{name: _column(text, name) for name, text in texts.items()})
        if model is None:
            return Answer([Passage("Choose some data, an outcome and a predictor first.")])
        ask.new_line()
        design = model.design
        is_raw = model.k == 1 and not any(v.source.steps for v in (design.outcome, *design.variables.values()))
        choices = numbers.numbers_of(design) | (_AT_A_VALUE if is_raw and not design.weights else {})
        formula, given = ask.menu("I worked out", choices), dict[str, Any]()
        if (j := numbers.which_term(ask, formula, design.places)) is not None:
            given["j"] = Place.of(j, design.x)
        case = numbers.which_case(ask, formula, design.labels)
        at = ask.entry("Where x is") if "x_0" in formula.parameters else None
        answer = ask.entry("My answer", "with all your digits")
        if not answer or at == "":
            return Answer([Passage("Type your answer. For an interval, type both ends: 1.2, 3.4.")])
        if at:
            given["x_0"] = formula.kinds["x_0"].read(typed.number(at, "Where x is"), "x_0", design.x)
        ends = [end for end in answer.replace(", ", " ").replace(";", " ").split() if end != "to"]
        mine = ends if len(ends) > 1 else answer
        found = diagnosed(design.calculate, formula, given, mine, design.labels, case)
        where = {"case": case, "term": None if j is None else design.places[j]}
        where["at"] = at and typed.number(at, "Where x is")
        return Answer([found], {"the right answer": partial(model.show, formula, **where)})


def _column(text: str, name: str) -> list[Any]:
    return [typed.number(piece, f"Values of {name}") for piece in typed.pieces(text)]
