"""The lessons' live figures, on the calculator's data."""

from typing import Any

from teachreg.data.bundled import columns
from teachreg.errors import DataError
from teachreg.model.plots.figure_data import example_of
from teachreg.model.plots.named_figure import figure
from teachreg.scenes.kit.catalogue import figure_called, figures_on_data
from teachreg.site.calculator.section import Section, Shared
from teachreg.site.calculator.sheet import SectionHtml
from teachreg.views.form import Values
from teachreg.views.live import LiveFigure

FIGURE, _FIRST = "Figure", "two_bands"


class Figures(Section):
    """`live` is the figure itself, which is a part of the page of its own."""

    title, anchor = "Live figures", "figures"
    follows = ("pair",)

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        # On a user's data a figure may show something other than in its lesson.
        example = example_of(columns("smoking"), "cigarettes", "life_expectancy")
        kinds: dict[str, Any] = {name: figure_called(name) for name in (_FIRST, *figures_on_data())}
        self._names = {kind.on(example).title(): name for name, kind in kinds.items()}
        self.live: LiveFigure | None = None
        self._make()

    def pressed(self, action: str, values: Values) -> None:
        self.typed(values)
        self._make()

    def changed(self, name: str) -> None:
        self._make()
        self.draw()

    def _make(self) -> None:
        self.live, self._problem = None, ""
        if pair := self.shared.pair:
            try:
                name = self._names.get(self.values.get(FIGURE, ""), _FIRST)
                live = figure(name, **pair._asdict())
                # Drawn here, so that one which fails does not stop the rest of the page.
                live.frame()
                self.live = live
            except DataError as error:
                self._problem = error.message
            except Exception as error:
                self._problem = f"That figure could not be drawn. {type(error).__name__}: {error}"

    def write(self, sheet: SectionHtml) -> None:
        if not self.shared.pair:
            sheet.say("The figures will be here once the data above can be used.")
            return
        sheet.menu(FIGURE, self._names)
        if self._problem:
            raise DataError(self._problem)
        said = "Figures keep their own symbols and level. Nothing you move changes your data."
        sheet.say(said, style="small")
