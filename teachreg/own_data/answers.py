"""A place on the page for an answer, with the working for any of its numbers underneath."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from teachreg.model.reporting.write_up import Report
from teachreg.own_data import parts
from teachreg.own_data.asking import Answer
from teachreg.own_data.forms import WidgetForm
from teachreg.own_data.numbers import without_python
from teachreg.own_data.transfers import Download
from teachreg.own_data.wording import form_html
from teachreg.working import Working


class Answers(ipywidgets.VBox):
    def __init__(
        self,
        refused: parts.Listener | None = None,
        label: str = "Show the working for",
    ) -> None:
        self.sheet, self._working = parts.HtmlOutput(refused), parts.HtmlOutput(refused)
        self._ask, self._label, self._answer = WidgetForm(self._open), label, Answer([])
        self._live = ipywidgets.VBox()
        self._to_save: dict[type, Any] = {}
        self.downloads = {
            "word": Download("Download for Word", "write-up.docx", lambda: self._to_save[Report]),
            "page": Download(
                "Download as a web page", "write-up.html", lambda: self._to_save[Report]
            ),
            "working": Download(
                "Download this working", "working.docx", lambda: self._to_save[Working]
            ),
        }
        self._above = parts.row(self.downloads["word"], self.downloads["page"])
        super().__init__(
            [
                self._above,
                self._live,
                self.sheet,
                self._ask,
                self._working,
                self.downloads["working"],
            ]
        )
        self.wait("")

    def wait(self, sentence: str) -> None:
        """Nothing of an earlier answer stays, to be taken for the next."""
        self._to_save, self._answer, self._live.children = {}, Answer([]), []
        self.sheet.say(sentence)
        self._open()

    def clear(self) -> None:
        self._ask.clear()

    def give(self, work: Callable[[], Answer]) -> None:
        self.wait("Working…")
        with self.sheet.explaining():
            answer = work()
            self.sheet.put("".join(map(self._html, answer.shown)))
            self._answer, self._live.children = answer, [answer.widget] if answer.widget else []
        self._open()

    def _html(self, shown: Any) -> str:
        if isinstance(shown, Working):
            shown = without_python(shown)
        self._to_save[type(shown)] = shown
        return form_html(shown)

    def _open(self) -> None:
        self._working.put("")
        with self._working.explaining(), self._ask.asking() as ask:
            if workings := self._answer.workings:
                self._to_save.pop(Working, None)
                if work := ask.menu(self._label, {"…": None, **workings}):
                    self._working.put(self._html(work()))
        parts.show(self._above, Report in self._to_save)
        parts.show(self.downloads["working"], Working in self._to_save)
