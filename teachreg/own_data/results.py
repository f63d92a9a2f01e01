"""The third step of the workbench: a choice of views. Only the one in sight is worked out."""

from collections.abc import Callable

import ipywidgets

from teachreg.own_data import parts, views
from teachreg.own_data.analysis import Analysis
from teachreg.own_data.answers import Answers
from teachreg.own_data.forms import WidgetForm
from teachreg.own_data.further import FURTHER


def _more(analysis: Analysis, ask: WidgetForm) -> views.Answer:
    return ask.menu("Show", FURTHER)(analysis, ask)


VIEWS: dict[str, views.View] = {
    "Model": views.the_model,
    "Plots": views.plots,
    "Checks": views.checks,
    "Working": views.working,
    "Live figures": views.live_figures,
    "More": _more,
    "Write-up": views.write_up,
    "Python": views.python,
}


class ResultsPanel(ipywidgets.VBox):
    """`analysis` is that of the model on the page, if one could be fitted."""

    def __init__(self, refused: Callable[[str], None]) -> None:
        self.analysis: Analysis | None = None
        self.view = ipywidgets.ToggleButtons(options=list(VIEWS), style={"button_width": "auto"})
        parts.watched(self.view, self.draw)
        self._ask, self.answers = WidgetForm(self.draw), Answers(refused)
        self.sheet = self.answers.sheet
        super().__init__([self.view, self._ask, self.answers])

    def clear(self) -> None:
        self.analysis = None
        self._ask.clear()
        self.answers.clear()
        with parts.quietly():
            self.view.value = "Model"

    def wait(self, sentence: str) -> None:
        self.analysis, self._ask.children = None, []
        self.answers.wait(sentence)

    def present(self, analysis: Analysis) -> None:
        self.analysis = analysis.fitted()
        self.draw()

    def draw(self) -> None:
        if analysis := self.analysis:
            with self._ask.asking() as ask:
                self.answers.give(lambda: VIEWS[self.view.value](analysis, ask))
