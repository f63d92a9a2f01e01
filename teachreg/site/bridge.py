"""What runs in the browser's worker: the notebooks' own figures and forms, spoken to in JSON."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from types import SimpleNamespace
from typing import Any

from teachreg.errors import DataError
from teachreg.exercises import progress
from teachreg.exercises.merging import merged
from teachreg.views.canvas import width_for
from teachreg.views.form import Form
from teachreg.views.live import LiveFigure, figure


class BrowserProgress(progress.Progress):
    """The page sends the browser's copy, and stores what comes back."""

    def __init__(self) -> None:
        super().__init__(None)
        self.has_news = False
        self._in_browser: dict[str, progress.Entry] | None = {}

    def merge(self, entries: Mapping[str, progress.Entry]) -> None:
        super().merge(entries)
        self.has_news = self._in_browser is not None

    def _stored(self) -> dict[str, progress.Entry] | None:
        return self._in_browser

    def read(self, text: str) -> None:
        try:
            self._in_browser, self.trouble = progress.entries_in(text) if text else {}, ""
        except DataError as error:
            self._in_browser = None
            self.trouble = (
                f"Your work is not being saved: what this browser has stored {error}. It has been "
                "left as it is. Download your progress from Your progress, clear this site's data "
                "in the browser's settings, and bring the file back."
            )
        else:
            # What the browser holds is forgotten here, so that clearing it there clears it.
            held = self._in_browser or {}
            self._unsaved = {
                key: entry
                for key, entry in merged(held, self._unsaved).items()
                if entry != held.get(key)
            }


_record = BrowserProgress()
# Each thing on the page, with the numbers that its next parts will take.
_shown: dict[int, tuple[Any, Iterator[int]]] = {}


def made(name: str, arguments: list[Any], named: dict[str, Any]) -> Any:
    """What a lesson's `tr.name(...)` gives. Each is imported only when a page asks for it."""
    if name == "figure":
        return figure(*arguments, **named)
    if name == "my_progress":
        from teachreg.course.overview import Overview

        return Overview(_record, "site")
    if name == "calculator":
        from teachreg.site.calculator import Calculator

        return Calculator()
    import teachreg

    form = getattr(teachreg, name)(*arguments, **named)
    if hasattr(form, "open"):
        form.open(_record)
    return form


def answer(request: str) -> str:
    """Show something (`call`), pass on a `message` to one of its parts, `forget` some, or `save`.

    `progress` is what the browser has stored. It is sent only when it has changed. `bring` is
    the text of other progress, to merge with it.
    """
    asked = json.loads(request)
    if "progress" in asked:
        _record.read(asked["progress"])
    if "call" in asked:
        _shown[asked["id"]] = made(*asked["call"]), count(1)
    whole, numbers = _shown.get(asked.get("id"), (None, count()))
    for part in _parts(whole) if whole and "message" in asked else ():
        if part.view.number == asked["part"]:
            part.handle_message(asked["message"])
    for each in asked.get("forget", []):
        _shown.pop(each, None)
    if "bring" in asked:
        with suppress(DataError):
            _record.merge(progress.entries_in(asked["bring"]))
    if "save" in asked:
        _record.merge({})
    reply: dict[str, Any] = {}
    if whole:
        reply["parts"] = [_news(part, asked["room"], numbers) for part in _parts(whole)]
    if _record.has_news:
        _record.has_news = False
        reply |= {"progress": progress.text_of(_record.entries()), "standings": _standings()}
    return json.dumps(reply, default=float)


def _parts(whole: Form | LiveFigure) -> list[Any]:
    return whole.parts() if isinstance(whole, Form) else [whole]


def _news(part: Any, room: float, numbers: Iterator[int]) -> dict[str, Any]:
    """A part draws on its `view`, as in a notebook. Only a new frame is sent."""
    is_figure = isinstance(part, LiveFigure)
    if "view" not in vars(part):
        if is_figure:
            part.width = width_for(room)
        part.view = SimpleNamespace(frame=part.frame(), number=next(numbers))
    frame, part.view.frame = part.view.frame, None
    return {"part": part.view.number, "kind": "figure" if is_figure else "form", "frame": frame}


def _standings() -> dict[str, list[int]]:
    """For the contents, which show them before Python has loaded."""
    from teachreg.course.overview import lesson_progress

    return {
        each.lesson.name: [each.done, each.questions, len(each.revisit)]
        for each in lesson_progress(_record.entries(), "site")
    }
