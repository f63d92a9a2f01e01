"""The workbench: choose data, choose variables, see the results."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from teachreg.bench import parts
from teachreg.bench.analysis import UPLOADS, Analysis, kept
from teachreg.bench.results import Results
from teachreg.bench.upload import MOST_UPLOAD_BYTES, SUFFIXES, Upload
from teachreg.data import datasets
from teachreg.errors import DataError
from teachreg.markup import counted, listed
from teachreg.tables import NotedTable

_UNSET = ("automatic", "")
# A message names an argument of read_data; on this page there is a menu for it.
_MENUS = {
    "decimal=": "Decimal mark",
    "day_first=": "Dates",
    "missing=": "Codes for missing",
    "sheet=": "Sheet",
    "header_row=": "Names are on line",
    "astype(": "Numbers that are really groups",
}


class Workbench:
    """`.data` is the table and `.model` the fit, once there is one."""

    def __init__(self) -> None:
        self.data: pd.DataFrame | None = None
        self._quiet = False
        self.upload = Upload()
        self.upload.on_msg(lambda _, message, content: self.receive(message["name"], *content))
        self.source = parts.menu("or choose", self._sources(), self._new_source)
        self.options = {
            "sheet": parts.menu("Sheet", [_UNSET], self._read),
            "decimal": parts.menu("Decimal mark", [_UNSET, ("1.5", "."), ("1,5", ",")], self._read),
            "day_first": parts.menu(
                "Dates", [_UNSET, ("day first", True), ("month first", False)], self._read
            ),
            "header_row": parts.menu(
                "Names are on line", [_UNSET, *((str(n), n) for n in range(1, 21))], self._read
            ),
        }
        self.missing = parts.entry("Codes for missing", "such as ?, -99", self._read)
        self.y = parts.menu("Outcome", [("…", "")], self._fit)
        self.x, self.groups = parts.Ticks(self._fit), parts.Ticks(self._read)
        self.preview, self.results = parts.Sheet(), Results()
        self._reading = parts.row(*self.options.values(), self.missing)
        self.widget = ipywidgets.VBox(
            [
                parts.heading("1. Data"),
                parts.row(self.upload, self.source),
                self._reading,
                self.preview,
                parts.heading("2. Variables"),
                self.y,
                parts.row(ipywidgets.Label("Predictors:"), self.x),
                parts.row(ipywidgets.Label("Numbers that are really groups:"), self.groups),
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
                self._read()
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

    def _analysis(self) -> Analysis:
        options = {name: menu.value for name, menu in self.options.items() if menu.value != ""}
        if codes := [code.strip() for code in self.missing.value.split(",") if code.strip()]:
            options["missing"] = codes
        return Analysis(self.source.value, options, self.groups.ticked, self.y.value, self.x.ticked)

    def _new_source(self) -> None:
        if self._quiet:
            return
        with self._quietly():
            self.options["sheet"].options = [_UNSET]
            for menu in self.options.values():
                menu.index = 0
            self.missing.value = ""
            self.groups.offer([])
        self._read()

    def _read(self) -> None:
        if self._quiet:
            return
        self.data = None
        self._reading.layout.display = None if isinstance(self.source.value, Path) else "none"
        self.preview.say("CSV, text, Excel and SPSS files can be read.")
        if self.source.value:
            with self.preview.explaining(), _pointing_to_menus():
                analysis = self._analysis()
                plain = replace(analysis, categories=[]).table()
                with self._quietly():
                    self._offer(plain)
                self.data = self._analysis().table() if self.groups.ticked else plain
                self.preview.put(_preview(self.data))
        if self.data is None:
            with self._quietly():
                self._offer(pd.DataFrame())
        self._fit()

    def _offer(self, table: pd.DataFrame) -> None:
        parts.refill(self.y, [("…", ""), *((name, name) for name in table.columns)])
        self.x.offer(list(table.columns))
        self.groups.offer(
            [str(n) for n, c in table.select_dtypes("number").items() if c.nunique() <= 20]
        )
        if sheets := table.attrs.get("sheets"):
            parts.refill(self.options["sheet"], [_UNSET, *((name, name) for name in sheets)])

    def _fit(self) -> None:
        if self._quiet:
            return
        analysis = self._analysis()
        self.results.present(None)
        self.results.sheet.say("Choose some data, an outcome and at least one predictor.")
        if self.data is not None and analysis.y and analysis.x:
            self.results.sheet.say("Working…")
            with self.results.sheet.explaining(), _pointing_to_menus():
                self.results.present(analysis.model(self.data), analysis.code())


@contextmanager
def _pointing_to_menus() -> Iterator[None]:
    try:
        yield
    except DataError as error:
        menus = listed(f"“{label}”" for argument, label in _MENUS.items() if argument in str(error))
        raise DataError(f"{error} On this page, use {menus}." if menus else error) from None


def _preview(table: pd.DataFrame) -> str:
    head = NotedTable(table.head(5))
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
    head.attrs = {"notes": [size, *table.attrs.get("notes", [])]}
    return head._repr_html_()


def workbench() -> Workbench:
    """A page on which to upload a file, choose its variables and get a checked regression."""
    return Workbench()
