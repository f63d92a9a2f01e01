"""`solve` as a form: a box for each number that a question can give."""

from functools import partial
from typing import Any

import ipywidgets

from teachreg.own_data import parts
from teachreg.own_data.answers import Answers
from teachreg.own_data.forms import WidgetForm
from teachreg.own_data.problems import ANOVA, givens, is_a_question, solved
from teachreg.solving.quantities import GROUPS


class SolveForm(ipywidgets.VBox):
    def __init__(self) -> None:
        self._forms = {
            group: WidgetForm(self.draw).add_class("teachreg-givens") for group in GROUPS
        }
        self._forms[ANOVA].add_class("teachreg-anova")
        self.answers = Answers(label="Show the steps to")
        said = "Type what the question gives, under any of these headings, and press Enter."
        again = parts.row(parts.button("Empty every box", self._empty))
        super().__init__([parts.hint(said), parts.Folds(self._forms), again, self.answers])
        self.draw()

    def _empty(self) -> None:
        for part in *self._forms.values(), self.answers:
            part.clear()
        self.draw()

    def draw(self) -> None:
        given: dict[str, Any] = {}
        for group, form in self._forms.items():
            with form.asking() as ask:
                given |= givens(group, ask)
        if is_a_question(given):
            self.answers.give(partial(solved, given))
        else:
            self.answers.wait("")
