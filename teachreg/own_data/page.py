"""The workbench: choose data, choose variables, see the results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from teachreg.core.numerals import is_value
from teachreg.data.bundled import datasets
from teachreg.data.codes import SuspectedCode
from teachreg.data.decisions import Decisions
from teachreg.errors import DataError
from teachreg.own_data import parts
from teachreg.own_data.analysis import UPLOADS, Analysis, kept
from teachreg.own_data.choices import LABELS, UNSET, Questions, Reading
from teachreg.own_data.results import Results
from teachreg.own_data.upload import MOST_UPLOAD_BYTES, SUFFIXES, Upload
from teachreg.present.frames import NotedTable
from teachreg.present.words import counted, listed

_GROUPS = "Numbers that are really groups"
# A message names an argument of read_data; on this page there is a control for it.
_CONTROLS = LABELS | {"sheet": "Sheet", "categories": _GROUPS}
_MOST_GROUPS = 20


class Workbench:
    """`.data` is the table and `.model` the fit, once there is one."""

    def __init__(self) -> None:
        self.data: pd.DataFrame | None = None
        self._quiet = False
        self.upload = Upload()
        self.upload.on_msg(lambda _, message, content: self.receive(message["name"], *content))
        self.source = parts.menu("or choose", self._sources(), self._new_source)
        self.sheet = parts.menu("Sheet", [UNSET], self._start_clean)
        self.reading, self.questions = Reading(self._read), Questions(self._read)
        self.y = parts.menu("Outcome", [("…", "")], self._fit)
        self.x, self.groups = parts.Ticks(self._fit), parts.Ticks(self._read)
        self.preview, self.results = parts.Sheet(), Results()
        self._reading = parts.row(self.sheet, *self.reading.controls.values())
        self.widget = ipywidgets.VBox(
            [
                parts.heading("1. Data"),
                parts.row(self.upload, self.source),
                self._reading,
                self.preview,
                parts.heading("2. Variables"),
                self.y,
                parts.row(ipywidgets.Label("Predictors:"), self.x),
                parts.row(ipywidgets.Label(f"{_GROUPS}:"), self.groups),
                self.questions.widget,
                parts.heading("3. Results"),
                self.results,
            ],
            layout={"max_width": "900px"},
        )
        self.widget.add_class("teachreg")
        self._read()

    @property
    def model(self) -> Any:
        return self.results.model

    def __repr__(self) -> str:
        return "The workbench. Run this cell to choose a file and its variables."

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return self.widget._repr_mimebundle_(**options) | {"text/plain": repr(self)}

    def receive(self, name: str, content: Any = None) -> None:
        with self.preview.explaining():
            if content is None:
                with self._quietly():
                    self.source.value = ""
                self._new_source()
                raise DataError(
                    f"{name} is over the upload limit of "
                    f"{MOST_UPLOAD_BYTES // 10**6} MB. Drag it into "
                    "the file list on the left, run this cell again, and choose it from the menu."
                )
            file = kept(UPLOADS, name, bytes(content))
            with self._quietly():
                self.source.options = self._sources(file)
                self.source.value = file
            self._new_source()

    def _sources(self, *more: Path) -> list[tuple[str, Path | str]]:
        found = [
            f
            for folder in (UPLOADS, Path())
            for f in folder.glob("*")
            if f.suffix.lower() in SUFFIXES
        ]
        files = [(file.as_posix(), file) for file in sorted({*found, *more})]
        return [("…", ""), *files, *((f"example: {name}", name) for name in datasets().index)]

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """While the page sets its own controls, they must not set it off again."""
        self._quiet = True
        try:
            yield
        finally:
            self._quiet = False

    def _analysis(self, is_plain: bool = False) -> Analysis:
        """A plain one leaves out the choices that are made about single columns."""
        options = self.reading.options() | ({"sheet": self.sheet.value} if self.sheet.value else {})
        if is_plain:
            return Analysis(self.source.value, options)
        options = self.questions.added_to(options)
        return Analysis(self.source.value, options, self.groups.ticked, self.y.value, self.x.ticked)

    def _new_source(self) -> None:
        if self._quiet:
            return
        with self._quietly():
            self.sheet.options = [UNSET]
            self.sheet.value = ""
        self._start_clean()

    def _start_clean(self) -> None:
        """Other data may use the same names for other things, so no choice carries over."""
        if self._quiet:
            return
        with self._quietly():
            self.reading.clear()
        self._offer(pd.DataFrame())
        self._read()

    def _read(self) -> None:
        """If the file cannot be read, every choice stays for when it can."""
        if self._quiet:
            return
        self.data = None
        self._reading.layout.display = None if isinstance(self.source.value, Path) else "none"
        self.preview.say("CSV, text, Excel, OpenDocument, SPSS and Stata files can be read.")
        if self.source.value:
            with self.preview.explaining(), _pointing_to_controls():
                self.data = self._table()
                self._offer(self.data)
                self.preview.put(_preview(self.data))
        self._fit()

    def _table(self) -> pd.DataFrame:
        try:
            return self._analysis().table()
        except DataError:
            # A control may have renamed a column that was ticked or asked about.
            if self.groups.ticked or self.questions.added_to({}):
                self._offer(self._analysis(is_plain=True).table())
                return self._analysis().table()
            raise

    def _offer(self, table: pd.DataFrame) -> None:
        ticked = self.groups.ticked
        groups = [str(name) for name, c in table.items() if name in ticked or _may_be_groups(c)]
        with self._quietly():
            parts.refill(self.y, [("…", ""), *((name, name) for name in table.columns)])
            self.x.offer(list(table.columns))
            self.groups.offer(groups)
            self.questions.offer(table, ticked)
            if sheets := Decisions.of(table.attrs).sheets:
                parts.refill(self.sheet, [UNSET, *((name, name) for name in sorted(sheets))])

    def _fit(self) -> None:
        if self._quiet:
            return
        analysis = self._analysis()
        self.questions.show([self.y.value, *analysis.x])
        self.results.present(None)
        self.results.sheet.say("Choose some data, an outcome and at least one predictor.")
        if self.data is not None and analysis.y and analysis.x:
            self.results.sheet.say("Working…")
            with self.results.sheet.explaining(), _pointing_to_controls():
                self.results.present(analysis.model(self.data), analysis.code())


def _may_be_groups(column: pd.Series) -> bool:
    values = column.dropna().unique()
    is_groups = column.dtype in ("category", "boolean")
    return not is_groups and len(values) <= _MOST_GROUPS and any(map(is_value, values))


@contextmanager
def _pointing_to_controls() -> Iterator[None]:
    try:
        yield
    except SuspectedCode as error:
        raise DataError(f"{error.args[0]} Say what it is, in the menu above.") from None
    except DataError as error:
        named = listed(
            f"“{label}”" for name, label in _CONTROLS.items() if f"{name}=" in str(error)
        )
        raise DataError(f"{error} On this page, use {named}." if named else error) from None


def _preview(table: pd.DataFrame) -> str:
    head = NotedTable(table.head(5))
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
    head.attrs = {"notes": [size, *table.attrs.get("notes", [])]}
    return head._repr_html_()


def workbench() -> Workbench:
    """A page on which to upload a file, choose its variables and get a checked regression."""
    return Workbench()
