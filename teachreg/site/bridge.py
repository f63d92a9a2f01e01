"""The entry point of the browser's worker: it hosts figures and forms, and tracks progress."""

import json
from collections.abc import Mapping
from contextlib import suppress

from teachreg.errors import DataError
from teachreg.exercises import progress
from teachreg.exercises.merging import merge_entries
from teachreg.site.code_jobs import CodeJobs
from teachreg.site.components import create_component
from teachreg.views.host import Host


class BrowserProgress(progress.Progress):
    """Progress that is kept in the browser. The page sends its copy, and stores the reply."""

    def __init__(self) -> None:
        super().__init__(None)
        self.needs_saving = False
        self._in_browser: dict[str, progress.Entry] | None = {}

    def merge(self, entries: Mapping[str, progress.Entry]) -> None:
        super().merge(entries)
        self.needs_saving = self._in_browser is not None

    def _stored(self) -> dict[str, progress.Entry] | None:
        return self._in_browser

    def read(self, text: str) -> None:
        try:
            self._in_browser, self.trouble = progress.parse_progress(text) if text else {}, ""
        except DataError as error:
            self._in_browser = None
            self.trouble = (
                f"Your work is not being saved: what this browser has stored {error}. It has been "
                "left as it is. Download your progress from Your progress, clear this site's data "
                "in the browser's settings, and bring the file back."
            )
        else:
            # Drop what the browser has stored, so that clearing its storage clears the progress.
            held = self._in_browser or {}
            self._unsaved = {
                key: entry
                for key, entry in merge_entries(held, self._unsaved).items()
                if entry != held.get(key)
            }


_progress = BrowserProgress()
_jobs = CodeJobs()
_host = Host(lambda call: _jobs.adopt(create_component(call, _progress)))


def answer(text: str) -> str:
    """Reply to one request from the page. Both are JSON.

    A request has the fields that `Host.handle` reads, and may have these: `progress`, what the
    browser has stored, which is sent only when it has changed; `merge`, the text of other progress
    to merge with it; and `save`, which asks for the progress to store.
    """
    request = json.loads(text)
    if "progress" in request:
        _progress.read(request["progress"])
    reply = _jobs.handle(_host, request)
    if "merge" in request:
        with suppress(DataError):
            _progress.merge(progress.parse_progress(request["merge"]))
    if "save" in request:
        _progress.merge({})
    if _progress.needs_saving:
        _progress.needs_saving = False
        reply |= {
            "progress": progress.serialize_progress(_progress.entries()),
            "counts": _lesson_counts(),
        }
    return json.dumps(reply, default=float)


def _lesson_counts() -> dict[str, list[int]]:
    """Count each lesson's questions, for the contents to show before Python has loaded."""
    from teachreg.course.overview import lesson_progress

    return {
        each.lesson.name: [each.done, each.questions, len(each.revisit)]
        for each in lesson_progress(_progress.entries(), "site")
    }
