"""What runs in the browser's worker: the notebooks' own figures and forms, spoken to in JSON."""

import json
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from teachreg.errors import DataError
from teachreg.exercises import record
from teachreg.views.canvas import width_for
from teachreg.views.form import Form
from teachreg.views.live import LiveFigure, figure


class BrowserRecord(record.Record):
    """The page sends the browser's copy with each request, and stores what comes back."""

    def __init__(self) -> None:
        super().__init__(None)
        self.text = ""

    def merge(self, entries: Mapping[str, record.Entry]) -> None:
        super().merge(entries)
        if self._stored() is not None:
            self.text = record.text_of(self.entries())

    def _stored(self) -> dict[str, record.Entry] | None:
        self.trouble = ""
        try:
            return record.entries_in(self.text) if self.text else {}
        except DataError as error:
            self.trouble = (
                f"Your work is not being saved: what this browser has stored {error}. It has been "
                "left as it is. Download your progress before you close this page."
            )
            return None


_record = BrowserRecord()
_shown: dict[int, Any] = {}


def made(name: str, arguments: list[Any], named: dict[str, Any]) -> Any:
    """What a lesson's `tr.name(...)` gives. Each is imported only when a page asks for it."""
    if name == "figure":
        return figure(*arguments, **named)
    if name == "my_progress":
        from teachreg.course.overview import Overview

        return Overview(_record)
    if name == "calculator":
        from teachreg.site.calculator import Calculator

        return Calculator()
    import teachreg

    form = getattr(teachreg, name)(*arguments, **named)
    if hasattr(form, "open"):
        form.open(_record)
    return form


def answer(request: str) -> str:
    """Show something (`call`), pass on a `message` to one of its parts, or `forget` it."""
    asked = json.loads(request)
    _record.text = stored = asked.get("progress") or ""
    reply: dict[str, Any] = {}
    if "call" in asked:
        _shown[asked["id"]] = made(*asked["call"])
    elif "message" in asked:
        parts = {id(part): part for part in _parts(_shown[asked["id"]])}
        if asked["part"] in parts:
            parts[asked["part"]].hear(asked["message"])
    for each in asked.get("forget", []):
        _shown.pop(each, None)
    if asked.get("id") in _shown:
        reply["parts"] = [_news(part, asked["room"]) for part in _parts(_shown[asked["id"]])]
    if _record.text != stored:
        reply |= {"progress": _record.text, "standings": _standings()}
    return json.dumps(reply, default=float)


def _parts(whole: Form | LiveFigure) -> list[Any]:
    return whole.parts() if isinstance(whole, Form) else [whole]


def _news(part: Any, room: float) -> dict[str, Any]:
    """A part draws on its `view`, as in a notebook. Only a new frame is sent."""
    is_figure = isinstance(part, LiveFigure)
    if "view" not in vars(part):
        if is_figure:
            part.width = width_for(room)
        part.view = SimpleNamespace(frame=part.frame())
    frame, part.view.frame = part.view.frame, None
    return {"part": id(part), "kind": "figure" if is_figure else "form", "frame": frame}


def _standings() -> dict[str, list[int]]:
    """For the contents, which show them before Python has loaded."""
    from teachreg.course.overview import standings

    return {
        each.lesson.name: [each.done, each.questions, len(each.revisit)]
        for each in standings(_record.entries())
    }
