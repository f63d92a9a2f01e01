"""Where the workbench's state is stored, and the line of the page that says so."""

from pathlib import Path
from typing import Any, NamedTuple

from teachreg.errors import DataError
from teachreg.formatting.rich_text import escape
from teachreg.own_data.controls import Controls
from teachreg.own_data.state import State
from teachreg.saving import write_atomically

CLEAR, UNDO, _ASK_TO_CLEAR = "clear the work", "undo", "ask to clear"
_BROWSER_TROUBLE = {
    "full": "This browser's storage is full, so your latest changes are not being kept. Free some "
    "space on this device, or download your write-up before you leave.",
    "refused": "This browser does not let the page store anything, so your work is not being kept. "
    "Allow this site to store data, or download your write-up before you leave.",
}


class Standing(NamedTuple):
    """What the page says about a store."""

    said: str
    trouble: str
    is_kept: bool
    is_ready: bool


class StateStore:
    """Holds one serialized state. `trouble` says why the work is not being kept, if it is not."""

    place = ""
    # The name under which the browser stores it, if it does.
    browser_name = ""
    # Until what is stored has been read, nothing may be written over it.
    is_ready = True

    def __init__(self) -> None:
        self.text = self.trouble = ""
        self._is_unreadable = False

    def adopt(self, text: str) -> State | None:
        """Return the state in newly stored text. What cannot be read is never written over."""
        try:
            state = State.parse(text)
        except DataError as error:
            self.trouble = (
                f"The work kept in {self.place} cannot be opened, because {error}. It has been "
                "left as it is, and nothing more is kept until you clear it."
            )
            state = None
        else:
            self.trouble = "" if self._is_unreadable else self.trouble
        self.text, self._is_unreadable, self.is_ready = text, state is None, True
        return state

    def standing(self) -> Standing:
        return Standing(self._where(), self.trouble, bool(self.text), self.is_ready)

    def _where(self) -> str:
        return f"Kept in {self.place}." if self.text else ""

    def changed(self) -> State | None:
        """Return the stored state, if another page has changed it."""
        return None

    def keep(self, state: State) -> None:
        if self.is_ready and not self._is_unreadable and (text := state.serialize()) != self.text:
            self._write(text)

    def clear(self) -> None:
        self._is_unreadable, self.trouble = False, ""
        self._write("")

    def _write(self, text: str) -> None:
        raise NotImplementedError

    def report(self, kind: str) -> None:
        """Note why the browser could not store the work, or with "" that it now can."""
        self.trouble = _BROWSER_TROUBLE.get(kind, "")

    def for_browser(self) -> dict[str, Any]:
        """Return what the next frame must tell the browser."""
        return {}


class FileStore(StateStore):
    """A file beside the notebook. It is not made until there is something to keep."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file, self.place = file.absolute(), file.as_posix()

    def changed(self) -> State | None:
        try:
            text = self._file.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return None
        return self.adopt(text) if text != self.text else None

    def _write(self, text: str) -> None:
        try:
            if text:
                self._file.parent.mkdir(exist_ok=True)
                write_atomically(self._file, text)
            else:
                self._file.unlink(missing_ok=True)
        except OSError as error:
            self.trouble = (
                f"Your work is not being kept: {self.place} cannot be written ({error.strerror}). "
                "Download your write-up before you leave."
            )
        else:
            self.text, self.trouble = text, ""


class BrowserStore(StateStore):
    """The browser's storage. views/storage.js writes what a frame has under `keep`."""

    place, browser_name, is_ready = "this browser", "teachreg-workbench", False

    def __init__(self) -> None:
        super().__init__()
        self._unsent: dict[str, Any] = {}

    def _where(self) -> str:
        return "Kept in this browser only." if self.text else "Your data stay on this device."

    def _write(self, text: str) -> None:
        self.text, self._unsent = text, {"keep": text}

    def for_browser(self) -> dict[str, Any]:
        unsent, self._unsent = self._unsent, {}
        return unsent


def say_how_kept(c: Controls, standing: Standing, can_undo: bool) -> None:
    """Say where the work is kept, and offer to clear it."""
    if standing.trouble:
        c.say(standing.trouble, aloud=True, style="reply")
    if not standing.is_ready:
        # page.css shows it only if the browser has found something stored.
        c.say("Bringing back your work…", style="reply help restoring")
    if c.pressed == _ASK_TO_CLEAR:
        c.say("Clear the data and every choice? Your own files are not touched.", aloud=True)
        c.button("No, keep them", style="small")
        c.button("Yes, clear them", CLEAR, "small")
        return
    if standing.said and not standing.trouble:
        c.beside(f'<span class="small">{escape(standing.said)}</span>')
    if standing.is_kept or standing.trouble:
        c.button("Clear…", _ASK_TO_CLEAR, "link small")
    if can_undo:
        c.button("Go back to the last data", UNDO, "link small")
