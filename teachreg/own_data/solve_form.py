"""`solve` as a form: a box for each number that a question can give."""

from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets

from teachreg.own_data import parts
from teachreg.own_data.answers import Answers
from teachreg.own_data.forms import Form
from teachreg.own_data.tables import Passage
from teachreg.own_data.views import Answer
from teachreg.own_data.wording import ANOVA_BOXES, in_labels
from teachreg.present.tables import Table
from teachreg.solving import solve
from teachreg.solving.quantities import CHOSEN, GROUPS, QUANTITIES

_ANOVA, _TESTS = "Analysis of variance", "Tests and intervals"
_SIDES = {"different from the null": "two-sided", "greater": "greater", "less": "less"}
_SIGNS = {"not given": None, "positive": "positive", "negative": "negative"}


class SolveForm(ipywidgets.VBox):
    def __init__(self) -> None:
        self._forms = {group: Form(self.draw).add_class("teachreg-givens") for group in GROUPS}
        self._forms[_ANOVA].add_class("teachreg-anova")
        self.answers = Answers(label="Show the steps to", reword=in_labels)
        said = "Type what the question gives, under any of these headings, and press Enter."
        again = parts.row(parts.button("Empty every box", self._empty))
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
        if given.keys() <= {"alternative", "sign", *CHOSEN}:
            self.answers.wait("")
        else:
            self.answers.give(partial(_solved, given))


def _solved(given: dict[str, Any]) -> Answer:
    solution = solve(**given)
    found = {QUANTITIES[name].label: name for name in solution.found}
    # Asking for one of these says what else it needs.
    absent = [name for name in QUANTITIES if name not in {*solution.found, *given, *CHOSEN}]
    names = found | {f"{QUANTITIES[name].label} (needs more)": name for name in absent}
    workings = {label: partial(solution.show, name) for label, name in names.items()}
    return Answer([Passage(*map(_without_names, solution.parts()))], workings)


def _without_names(part: Any) -> Any:
    """A solution's tables end with the name by which Python knows each number."""
    if isinstance(part, Table) and part.rows[0][-1] == "Name":
        return replace(part, rows=[row[:-1] for row in part.rows])
    return part
