"""The calculator's sections in order, and what stands in for them where no script runs."""

from typing import Any

from teachreg.data.bundled import columns
from teachreg.derivations.boxes import as_text
from teachreg.formatting.html_pages import render_template
from teachreg.formatting.symbols import NOTATIONS
from teachreg.formatting.tables import Table
from teachreg.model.fitting import fit
from teachreg.own_data.numbers import without_python
from teachreg.site.calculator import tables
from teachreg.site.calculator.entering import Entering
from teachreg.site.calculator.figures import Figures
from teachreg.site.calculator.problems import Slips, Solving
from teachreg.site.calculator.results import ResultsSection
from teachreg.site.calculator.section import Section, Shared
from teachreg.site.calculator.sheet import SectionHtml
from teachreg.views.form import Form, Values

NOTATION = "Notation"
_NOTATIONS = {
    "a and b, as in this course": NOTATIONS["course"],
    "b₀, b₁ and SSE": NOTATIONS["SSE"],
    "β̂₀, β̂₁ and RSS": NOTATIONS["RSS"],
}
_EXAMPLE_AT = 4


class Opening(Section):
    anchor = "opening"

    def pressed(self, action: str, values: Values) -> None:
        self.typed(values)
        self.shared.change("notation", _NOTATIONS[values[NOTATION]])

    def write(self, sheet: SectionHtml) -> None:
        sheet.put(render_template("calculator.html", is_live=True))
        sheet.menu(NOTATION, _NOTATIONS)


class Calculator(Form):
    def __init__(self) -> None:
        shared = Shared()
        self._above = [Opening(shared), Entering(shared), ResultsSection(shared)]
        self._figures = Figures(shared)
        self._below = [Slips(shared), Solving(shared)]

    def parts(self) -> list[Any]:
        return [*self._above, self._figures, *filter(None, [self._figures.live]), *self._below]

    def still(self) -> str:
        data = columns("five_points")
        model = fit(data, y="y", x="x")
        results = {
            "line": tables.coefficients(model),
            "anova": tables.anova(model),
            "prediction": tables.predictions(model, _EXAMPLE_AT)[0],
        }
        return render_template(
            "calculator.html",
            is_live=False,
            data={name: as_text(values) for name, values in data.items()},
            equation=model.equation,
            tables={name: _plain(rows).html() for name, rows in results.items()},
            working=without_python(model.show("slope")).html(),
        )


def _plain(rows: tables.Rows) -> Table:
    return Table(
        [[c.text if isinstance(c, tables.TableNumber) else c for c in row] for row in rows]
    )
