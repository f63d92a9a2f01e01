"""A part of the workbench's page, which is written again only when what it shows may differ."""

from collections.abc import Callable
from typing import Any

from teachreg.formatting.symbols import current_notation
from teachreg.own_data.controls import Controls
from teachreg.own_data.questions import AnsweringControls
from teachreg.views.form import Form, Values


class Section(Form):
    """`write(controls, *given)` writes it, and what that returns is its `result`.

    `act(section, action, values)` hears each press. One section names the browser's `storage`.
    """

    def __init__(
        self,
        name: str,
        write: Callable[..., Any],
        act: Callable[["Section", str, Values], None],
        storage: str = "",
    ) -> None:
        self.name, self._write, self._act, self._storage = name, write, act, storage
        self.controls = Controls({})
        self.result: Any = None
        # The action for the next pass, and what the next frame carries besides the HTML.
        self.action = ""
        self.extras: dict[str, Any] = {}
        self._given: tuple[Any, ...] | None = None
        self._shown = ""

    def update(self, values: dict[str, Any], *given: Any) -> bool:
        """Write the section again if it may have changed, and say whether it was written."""
        is_same = all(values.get(key) == value for key, value in self.controls.used.items())
        if is_same and not self.action and (current_notation(), *given) == self._given:
            return False
        self.controls = AnsweringControls(values, self.action)
        self._given = (current_notation(), *given)
        result, self.action = None, ""
        with self.controls.explaining():
            result = self._write(self.controls, *given)
        self.result = result
        if self.controls.file:
            self.extras["download"] = self.controls.file
        return True

    def html(self) -> str:
        return f'<div class="workbench {self.name}">{self.controls.html()}</div>'

    def frame(self) -> dict[str, Any]:
        self._shown = self.html()
        # Nothing is typeset. The page has no LaTeX, and a column's name may look like some.
        return {"html": self._shown, "isPatched": True, "storage": self._storage}

    def handle_message(self, message: Any) -> None:
        self.extras["reply"] = message.get("number")
        self._act(self, message.get("action", ""), message["values"])

    def send(self) -> None:
        """Send a frame, if there is anything new in it."""
        extras, self.extras = self.extras, {}
        if extras or self.html() != self._shown:
            self.draw(**extras)
