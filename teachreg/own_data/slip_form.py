"""`find_slip` as a form, on numbers typed into it or on the page's own model."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from teachreg.core.numerals import split_typed_list
from teachreg.errors import DataError
from teachreg.model.fitting import Model, fit
from teachreg.own_data import typed
from teachreg.own_data.answers import Answers
from teachreg.own_data.asking import Answer
from teachreg.own_data.forms import WidgetForm
from teachreg.own_data.problems import diagnosis
from teachreg.own_data.tables import TablesAndText


class SlipForm(ipywidgets.VBox):
    def __init__(self, model: Callable[[], Model | None]) -> None:
        self._model, self._ask, self.answers = model, WidgetForm(self.draw), Answers()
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

    def _checked(self, ask: WidgetForm) -> Answer:
        sources = {"typed here": False, "those of the model above": True}
        self._uses_the_model = ask.menu("My data are", sources)
        ask.new_line()
        if not self._uses_the_model:
            model, wanted = _typed_line(ask), "Type the values of x and of y, in the same order."
        else:
            model, wanted = self._model(), "Choose some data, an outcome and a predictor first."
        ask.new_line()
        return diagnosis(model, ask) if model else Answer([TablesAndText(wanted)])


def _typed_line(ask: WidgetForm) -> Model | None:
    texts = {f"Values of {v}": ask.entry(f"Values of {v}", "such as 2, 4, 5, 7") for v in "xy"}
    if not all(texts.values()):
        return None
    x, y = (
        [typed.number(v, label) for v in split_typed_list(text)] for label, text in texts.items()
    )
    if len(x) != len(y):
        raise DataError(f"There are {len(x)} values of x and {len(y)} of y. Give each x its y.")
    return fit(x=x, y=y)
