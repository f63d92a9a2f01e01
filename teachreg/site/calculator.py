"""The workbench as the website shows it, on the calculator's page and in a lesson."""

from teachreg.data.bundled import columns
from teachreg.derivations.boxes import as_text
from teachreg.formatting.html_pages import render_template
from teachreg.model.fitting import fit
from teachreg.own_data.keeping import BrowserStore
from teachreg.own_data.numbers import without_python
from teachreg.own_data.page import Workbench


class Calculator(Workbench):
    """It keeps its work in the browser. Where no script runs, it is a worked example."""

    def __init__(self) -> None:
        super().__init__(BrowserStore())

    def still(self) -> str:
        data = columns("five_points")
        model = fit(data, y="y", x="x")
        return render_template(
            "calculator.html",
            data={name: as_text(values) for name, values in data.items()},
            equation=model.equation,
            working=without_python(model.show("slope")).html(),
        )
