"""The workbench: data, a model and its results on one page, in a notebook or on the website."""

import re
from pathlib import Path
from typing import Any

from teachreg.errors import DataError
from teachreg.formatting.symbols import set_notation, temporary_notation
from teachreg.own_data import entering, keeping, problems, wording
from teachreg.own_data.analysis import Analysis
from teachreg.own_data.controls import Controls
from teachreg.own_data.keeping import FileStore, StateStore
from teachreg.own_data.notation import SYMBOLS, choose_notation
from teachreg.own_data.origin import UPLOADS, Origin
from teachreg.own_data.results import show_results
from teachreg.own_data.section import Section
from teachreg.own_data.state import State
from teachreg.own_data.variables import choose_model
from teachreg.own_data.work import Work
from teachreg.views.form import Form, Values

# A pass may set a value that an earlier section has used. This bounds the repeats.
_MOST_PASSES = 6


class Workbench(Form):
    """The page. `.data` is the table and `.model` the fit, once there is one."""

    def __init__(self, store: StateStore, folder: Path | None = None) -> None:
        self._store, self._work = store, Work(store.changed() or State(), folder)
        self._refusal = ""
        self._last: Analysis | None = None
        self._sections = [
            Section("data", self._write_data, self._act),
            Section("keeping", keeping.say_how_kept, self._act, store.browser_name),
            Section("variables", self._write_variables, self._act),
            Section("outcomes", _write_results, self._act),
            Section("textbook", _write_textbook, self._act),
        ]
        self._data, self._keeping, self._variables, self._results, self._textbook = self._sections
        self._update()

    @property
    def _origin(self) -> Origin | None:
        """The user's data. The example that stands in for an empty box is not theirs."""
        origin = self._data.result
        return None if origin is None or entering.is_stand_in(origin) else origin

    @property
    def data(self) -> Any:
        if self._origin is None:
            return None
        analysis = self._variables.result
        return (analysis.data if analysis else self._origin.table).to_frame()

    @property
    def model(self) -> Any:
        return self._variables.result.model if self._origin and self._variables.result else None

    def __repr__(self) -> str:
        return "The workbench. Run this cell to choose a file and its variables."

    def still(self) -> str:
        # It shows nothing of the work, so that no user's data go into a stored notebook.
        return f"<p>{self!r}</p>"

    def parts(self) -> list[Any]:
        shown = ((section, section.controls.figure) for section in self._sections)
        return [part for pair in shown for part in pair if part is not None]

    def _write_data(self, c: Controls, files: dict[str, Origin], refusal: str) -> Origin | None:
        return entering.enter_data(c, files, refusal, self._data.result)

    def _write_variables(self, c: Controls, origin: Origin | None) -> Analysis | None:
        analysis = choose_model(c, origin, self._last)
        self._last = analysis or self._last
        return analysis

    def _act(self, section: Section, action: str, values: Values) -> None:
        """Apply a press with the edits that came with it, and redraw whatever has changed."""
        work, store = self._work, self._store
        work.state = store.changed() or work.state
        if section is self._data:
            self._refusal = ""
        try:
            self._apply(section, action, dict(values))
        except DataError as error:
            self._refusal = error.message
        self._update()
        self._keeping.extras |= store.for_browser()
        for each in self._sections:
            each.send()
        if "widget" in vars(self):
            self.widget.children = [part.view for part in self.parts()]

    def _apply(self, section: Section, action: str, values: dict[str, str]) -> None:
        work, store = self._work, self._store
        match action:
            case "piece":
                work.take_piece(values["piece"])
            case "upload":
                work.finish_upload(values["name"], int(values["size"]))
            case "restore":
                self._restore(values["text"])
            case "storage":
                store.report(values["trouble"])
            case keeping.CLEAR:
                work.state, work.replaced = State(), None
                store.clear()
            case keeping.UNDO:
                work.undo()
            case entering.TO_THE_BOX:
                work.edit({entering.CHOSEN: entering.BOX})
            case _:
                work.edit(values)
                section.action = action
                # In a notebook the choice holds for the other cells too.
                if SYMBOLS in values and not store.browser_name:
                    set_notation(choose_notation(Controls(work.state.values)))

    def _restore(self, text: str) -> None:
        """Take the browser's stored work. What was entered before it arrived goes on top."""
        early = State() if self._store.is_ready else self._work.state
        if (stored := self._store.adopt(text)) is not None:
            self._work.state, self._work.replaced = stored, None
            self._work.edit(early.values, early.upload)

    def _update(self) -> None:
        """Bring every section up to date with the state, and keep the state."""
        work, store = self._work, self._store
        values, files = work.state.values, work.files()
        for _ in range(_MOST_PASSES):
            with temporary_notation(choose_notation(Controls(values))):
                written = [
                    self._data.update(values, files, self._refusal),
                    self._variables.update(values, self._data.result),
                    self._results.update(values, self._variables.result),
                    self._textbook.update(values, self._variables.result),
                ]
            if not any(written):
                break
        store.keep(work.state)
        self._keeping.update(values, store.standing(), work.replaced is not None)


def _write_results(c: Controls, analysis: Analysis | None) -> None:
    if analysis:
        show_results(c, analysis)


def _write_textbook(c: Controls, analysis: Analysis | None) -> None:
    with c.fold(wording.SLIPS) as is_open, c.explaining():
        if is_open:
            problems.check_an_answer(c, analysis)
    with c.fold(wording.SOLVING) as is_open, c.explaining():
        if is_open:
            problems.work_from_numbers(c)
    with c.fold("Use your textbook's symbols"):
        choose_notation(c)


def workbench(name: str = "workbench") -> Workbench:
    """A page on which to paste or upload data, choose variables and get a checked regression.

    The work is kept in `my_data`, under this name. Give each name to one analysis.
    """
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w -]{0,60}", name):
        raise DataError('Name the work with letters and digits, as in tr.workbench("project 2").')
    return Workbench(FileStore(UPLOADS / f"{name}.json"), Path.cwd())
