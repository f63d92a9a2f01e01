"""`find_slip` as a form, on numbers typed into it or on the page's own model."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from teachreg import formulas
from teachreg.core.formula import Formula
from teachreg.core.kinds import Place
from teachreg.core.numerals import pieces
from teachreg.errors import DataError
from teachreg.model.design import Design
from teachreg.model.fitting import Model, fit
from teachreg.own_data import numbers, typed
from teachreg.own_data.answers import Answers
from teachreg.own_data.forms import Form
from teachreg.own_data.tables import Passage
from teachreg.own_data.views import Answer
from teachreg.slips import diagnosed

_AT_A_VALUE = {
    "prediction at a value of x": formulas.predict,
    "interval for the mean at a value of x": formulas.mean_interval,
    "interval for a new case at a value of x": formulas.prediction_interval,
}
_ANSWER, _WHERE = "My answer", "Where x is"


class SlipForm(ipywidgets.VBox):
    def __init__(self, model: Callable[[], Model | None]) -> None:
        self._model, self._ask, self.answers = model, Form(self.draw), Answers()
        self._uses_the_model = False
        self._ask.add_class("teachreg-lists")
        super().__init__([self._ask, self.answers])
        self.draw()

    def clear(self) -> None:
        """An answer about one file says nothing about the next."""
        if self._uses_the_model:
            self._ask.clear()

    def draw(self) -> None:
        with self._ask.asking() as ask:
            self.answers.give(partial(self._checked, ask))

    def _checked(self, ask: Form) -> Answer:
        sources = {"typed here": False, "those of the model above": True}
        self._uses_the_model = ask.menu("My data are", sources)
        ask.new_line()
        if not self._uses_the_model:
            model, wanted = _typed_line(ask), "Type the values of x and of y, in the same order."
        else:
            model, wanted = self._model(), "Choose some data, an outcome and a predictor first."
        ask.new_line()
        return _diagnosis(model, ask) if model else Answer([Passage(wanted)])


def _typed_line(ask: Form) -> Model | None:
    texts = {f"Values of {v}": ask.entry(f"Values of {v}", "such as 2, 4, 5, 7") for v in "xy"}
    if not all(texts.values()):
        return None
    x, y = ([typed.number(v, label) for v in pieces(text)] for label, text in texts.items())
    if len(x) != len(y):
        raise DataError(f"There are {len(x)} values of x and {len(y)} of y. Give each x its y.")
    return fit(x=x, y=y)


def _choices(design: Design) -> dict[str, Formula]:
    """A value of x can be typed only where x is one plain column."""
    sources = [design.outcome.source, *design.variables]
    is_plain = len(design.columns) == 1 and not design.weights and not any(s.steps for s in sources)
    is_plain = is_plain and design.recipes[0][0].level is None
    return numbers.numbers_of(design) | (_AT_A_VALUE if is_plain else {})


def _diagnosis(model: Model, ask: Form) -> Answer:
    design, given, where = model.design, dict[str, Any](), dict[str, Any]()
    formula = ask.menu("I worked out", _choices(design))
    if (j := numbers.which_term(ask, formula, design.places)) is not None:
        given["j"], where["term"] = Place.of(j, design.x), design.places[j]
    case = numbers.which_case(ask, formula, design.labels)
    at = ask.entry(_WHERE) if "x_0" in formula.parameters else None
    answer = ask.entry(_ANSWER, "with all your digits")
    if at == "":
        return Answer([Passage("Type the value of x, and then your answer.")])
    if not answer:
        return Answer([Passage("Type your answer, and press Enter. An interval is 1.2 to 3.4.")])
    if at:
        where["at"] = typed.number(at, _WHERE)
        given["x_0"] = formula.kinds["x_0"].read(where["at"], "x", design.x)
    found = diagnosed(design.calculate, formula, given, answer, design.labels, case)
    return Answer([found], {"the right answer": partial(model.show, formula, case, **where)})
