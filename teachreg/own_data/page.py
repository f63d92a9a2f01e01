"""The workbench: choose data, choose variables, see the results."""

from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from teachreg.core.limits import MOST_COLUMNS
from teachreg.core.numerals import is_value
from teachreg.data.bundled import datasets
from teachreg.data.decisions import Decisions
from teachreg.errors import DataError
from teachreg.formatting import symbols
from teachreg.own_data import parts, wording
from teachreg.own_data.analysis import Origin
from teachreg.own_data.reading import UNSET, FileOptions, Questions
from teachreg.own_data.results import ResultsPanel
from teachreg.own_data.shaping import Shaping
from teachreg.own_data.slip_form import SlipForm
from teachreg.own_data.solve_form import SolveForm
from teachreg.own_data.tables import preview
from teachreg.own_data.transfers import MOST_UPLOAD_BYTES, SUFFIXES, UPLOADS, Paste, Upload, kept

_NOTHING = ("…", "")
_MOST_NUMBERED_GROUPS = 20


class Workbench:
    """`.data` is the table and `.model` the fit, once there is one."""

    def __init__(self) -> None:
        self._origin: Origin | None = None
        self.source = parts.menu("or choose", _sources(), self._new_source)
        self.sheet = parts.menu("Sheet", [UNSET], self._start_clean)
        self.reading, self.questions = FileOptions(self._read), Questions(self._read)
        self.y = parts.menu("Outcome", [_NOTHING], self._fit)
        self.x, self.groups = parts.Ticks(self._fit), parts.Ticks(self._read)
        self._groups = parts.row(ipywidgets.Label(f"{wording.REALLY_GROUPS}:"), self.groups)
        self.shaping = Shaping(self._groups, self._fit)
        self.preview, self.results = (
            parts.HtmlOutput(self._open_the_remedy),
            ResultsPanel(self._open_the_remedy),
        )
        controls = parts.row(*self.reading.controls.values())
        self._folds = parts.Folds({wording.PASTE: Paste(self.receive), wording.READING: controls})
        self.solving, self.slips = SolveForm(), SlipForm(lambda: self.model)
        self.notation = _notation_menu(self._new_notation)
        problems = parts.Folds({wording.SOLVING: self.solving, wording.SLIPS: self.slips})
        self.widget = ipywidgets.VBox(
            [
                parts.heading("1. Data"),
                parts.row(Upload(self.receive), self.source, self.sheet),
                self._folds,
                self.preview,
                parts.heading("2. Variables"),
                parts.row(self.y),
                parts.row(ipywidgets.Label("Predictors:"), self.x),
                self.shaping.folds,
                self.questions.widget,
                parts.heading("3. Results"),
                self.results,
                parts.heading("With a textbook"),
                problems,
                parts.row(self.notation),
            ],
            layout={"max_width": "900px"},
        )
        self.widget.add_class("teachreg").add_class("teachreg-workbench")
        self._read()

    @property
    def data(self) -> pd.DataFrame | None:
        if self.results.analysis:
            return self.results.analysis.data
        return self._origin.table if self._origin else None

    @property
    def model(self) -> Any:
        return self.results.analysis.model if self.results.analysis else None

    def __repr__(self) -> str:
        return "The workbench. Run this cell to choose a file and its variables."

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return self.widget._repr_mimebundle_(**options) | {"text/plain": repr(self)}

    def receive(self, name: str, content: Any = None) -> None:
        """An upload or a paste. It has no content if it was too large to send."""
        with self.preview.explaining():
            files = [] if content is None else [kept(UPLOADS, name, bytes(content))]
            with parts.quietly():
                self.source.options = _sources(*files)
                self.source.value = files[0] if files else ""
            self._new_source()
            if not files:
                raise DataError(
                    f"{name} is over the upload limit of {MOST_UPLOAD_BYTES // 10**6} MB. Drag the "
                    "file into the list on the left, run this cell again, and choose it from the "
                    "menu."
                )

    def _open_the_remedy(self, message: str) -> None:
        for folds in self._folds, self.shaping.folds:
            folds.unfold_if_named_in(message)

    def _chosen(self, is_plain: bool = False) -> Origin:
        """A plain one leaves out the choices that are made about single columns."""
        options = self.reading.options() | ({"sheet": self.sheet.value} if self.sheet.value else {})
        if is_plain:
            return Origin(self.source.value, options)
        options = self.questions.added_to(options)
        groups = dict.fromkeys([*self.groups.ticked, *options.pop("categories", [])])
        return Origin(self.source.value, options, list(groups))

    def _new_source(self) -> None:
        parts.refill(self.sheet, [UNSET])
        self._start_clean()

    def _start_clean(self) -> None:
        """Other data may use the same names for other things, so no choice carries over."""
        for part in self.reading, self.shaping, self.results, self.slips:
            part.clear()
        for folds in self._folds, self.shaping.folds:
            folds.unfold(None)
        self._offer(pd.DataFrame())
        self._read()

    def _read(self) -> None:
        """If the file cannot be read, every choice stays for when it can."""
        self._origin = None
        self.preview.say("CSV, text, Excel, OpenDocument, SPSS and Stata files can be read.")
        if self.source.value:
            with self.preview.explaining():
                self._origin = origin = self._readable()
                self._offer(origin.table)
                self.preview.put(preview(origin.table))
        parts.show(self._folds.buttons[wording.READING], isinstance(self.source.value, Path))
        parts.show(self.sheet, len(self.sheet.options) > 2)
        parts.show(self._groups, self.groups.boxes)
        parts.show(self.shaping.folds, self.x.boxes)
        self._fit()

    def _readable(self) -> Origin:
        try:
            return self._chosen().read()
        except DataError:
            # A control may have renamed a column that was ticked or asked about.
            if self.groups.ticked or self.questions.added_to({}):
                self._offer(self._chosen(is_plain=True).table)
                return self._chosen().read()
            raise

    def _offer(self, table: pd.DataFrame) -> None:
        ticked = self.groups.ticked
        parts.refill(self.y, [_NOTHING, *((name, name) for name in table.columns)])
        self.x.offer(list(table.columns))
        self.groups.offer([str(n) for n, c in table.items() if n in ticked or _may_be_groups(c)])
        self.questions.offer(table, ticked)
        if sheets := Decisions.of(table.attrs).sheets:
            parts.refill(self.sheet, [UNSET, *((name, name) for name in sorted(sheets))])

    def _new_notation(self) -> None:
        symbols.set_notation(self.notation.value)
        for part in self.results, self.solving, self.slips:
            part.draw()

    def _fit(self) -> None:
        self._present()
        self.slips.draw()

    def _present(self) -> None:
        origin, y, x = self._origin, self.y.value, self.x.ticked
        if origin is None or not y or not x:
            self.questions.show([y, *x])
            self.shaping.wait()
            self.results.wait("Choose some data, an outcome and at least one predictor.")
            return
        self.results.wait("Working…")
        with self.results.sheet.explaining():
            analysis = self.shaping.analysis(origin, y, x)
            self.questions.show([y, *x, analysis.weights])
            self.results.present(analysis)


def _notation_menu(changed: parts.Action) -> Any:
    """It starts at the notation in force, which may be a user's own."""
    named = {
        "those of this course": "course",
        "b₀, b₁, SSE, SSR, SST": "SSE",
        "β̂₀, β̂₁, RSS, ESS, TSS": "RSS",
    }
    options = [(words, symbols.NOTATIONS[name]) for words, name in named.items()]
    if symbols.current_notation() not in symbols.NOTATIONS.values():
        options.append(("your own", symbols.current_notation()))
    menu = parts.menu("Symbols", options, changed)
    with parts.quietly():
        menu.value = symbols.current_notation()
    return menu


def _sources(*more: Path) -> list[tuple[str, Path | str]]:
    found = [f for d in (UPLOADS, Path()) for f in d.glob("*") if f.suffix.lower() in SUFFIXES]
    files = [(file.as_posix(), file) for file in sorted({*found, *more})]
    return [_NOTHING, *files, *((f"example: {name}", name) for name in datasets().index)]


def _may_be_groups(column: pd.Series) -> bool:
    """Any column that a refusal may ask to have ticked: numbers, or codes such as Aa and AA."""
    values = column.dropna().unique()
    most = _MOST_NUMBERED_GROUPS if pd.api.types.is_numeric_dtype(column) else MOST_COLUMNS
    if column.dtype in ("category", "boolean") or len(values) > most:
        return False
    codes = [value.casefold() for value in values if isinstance(value, str) and len(value) <= 2]
    return any(map(is_value, values)) or len(set(codes)) < len(codes)


def workbench() -> Workbench:
    """A page on which to upload a file, choose its variables and get a checked regression."""
    return Workbench()
