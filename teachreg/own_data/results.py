"""The workbench's views of a fitted model. Only the one in sight is worked out."""

from pathlib import Path
from typing import Any

import ipywidgets

from teachreg.model import quantities
from teachreg.model.fitting import Model
from teachreg.own_data import parts
from teachreg.own_data.analysis import kept
from teachreg.present.ink import escape

VIEWS = ("Model", "Plots", "Checks", "Working", "Write-up", "Python")
_PLOTS = [
    ("overview", ""),
    ("residuals by predictor", "predictors"),
    ("added-variable", "added_variable"),
]
_PER_TERM = {*quantities.PER_COEFFICIENT, *quantities.PER_PREDICTOR, "dfbeta", "dfbetas"}
_PER_CASE = {*quantities.PER_CASE, "dfbeta", "dfbetas"}
_OVERALL = ["ss_total", "ss_model", "ss_residual", "r_squared", "adjusted_r_squared"]
_OVERALL += ["se_estimate", "durbin_watson", *quantities.OVERALL]
_NUMBERS = [
    *(
        ("p of a term", "p:") if name == "p" else (name, name)
        for name in quantities.PER_COEFFICIENT
    ),
    *((name, name) for name in [*_OVERALL, *quantities.PER_PREDICTOR, *quantities.PER_CASE]),
    *((name, name) for name in ("dfbeta", "dfbetas", "ms_model", "ms_residual", "df_residual")),
]


class Results(ipywidgets.VBox):
    def __init__(self) -> None:
        self.model: Model | None = None
        self.code = ""
        self.view = ipywidgets.ToggleButtons(options=VIEWS, style={"button_width": "100px"})
        self.view.observe(lambda _: self.draw(), "value")
        self.plot = parts.menu("Plot", _PLOTS, self.draw)
        self.number = parts.menu("Number", _NUMBERS, self.draw)
        self.term = parts.menu("Term", [], self.draw)
        self.case = parts.entry("Row", "the first", self.draw)
        self.save = ipywidgets.Button(description="Save as a web page", layout={"width": "auto"})
        self.save.on_click(lambda _: self._save())
        self.extras, self.sheet = parts.row(), parts.Sheet()
        super().__init__([self.view, self.extras, self.sheet])

    def present(self, model: Model | None, code: str = "") -> None:
        self.model = None
        if model:
            parts.refill(
                self.term, [*(x_j.name for x_j in model.design.columns), model.design.places[0]]
            )
        self.model, self.code, self.extras.children = model, code, []
        self.draw()

    def draw(self) -> None:
        if self.model:
            with self.sheet.explaining():
                self.sheet.put(self._html(self.model))

    def _html(self, model: Model) -> str:
        self.extras.children = {"Plots": [self.plot], "Write-up": [self.save]}.get(
            self.view.value, []
        )
        match self.view.value:
            case "Plots":
                return model.plot(self.plot.value or None)._repr_html_()
            case "Checks":
                return model.check()._repr_html_()
            case "Working":
                return self._working(model)
            case "Write-up":
                return model.report()._repr_html_()
            case "Python":
                return (
                    "<p>Paste this into a cell to get the same "
                    f"model.</p><pre>{escape(self.code)}</pre>"
                )
        return model._repr_html_() + model.anova._repr_html_()  # type: ignore[operator]

    def _working(self, model: Model) -> str:
        name = self.number.value
        by_term, by_case = name == "p:" or (name != "p" and name in _PER_TERM), name in _PER_CASE
        controls = {self.number: True, self.term: by_term, self.case: by_case}
        self.extras.children = [control for control, is_needed in controls.items() if is_needed]
        where: dict[str, Any] = {"term": self.term.value} if by_term else {}
        if by_case:
            labels, typed = model.design.labels, self.case.value.strip()
            where["case"] = {str(label): label for label in labels}.get(typed, typed or labels[0])
        return model.show(name.rstrip(":"), **where).html()

    def _save(self) -> None:
        with self.sheet.explaining():
            if self.model:
                report = self.model.report()
                file = kept(Path(), "report.html", report.html().encode())
                saved = f"Saved as {file.name}. Right-click it in the file list to download it."
                self.sheet.put(f'<p role="status"><b>{escape(saved)}</b></p>{report._repr_html_()}')
