"""The base class for HTML forms. The page reports each press, and Python replies with new HTML.

A button has `data-action`, and a box has a `name`. Enter in a box presses its `data-enter`.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from teachreg.formatting.html_pages import latex_to_mathml

Values = Mapping[str, str]


class Form:
    """A form. A subclass writes `html` and `still`, and acts on `pressed` and `typed`."""

    # Boxes keep what was typed in them from one frame to the next, until this number changes.
    edition = 0
    # After Run All, the notebook scrolls to the form that was last worked on.
    is_last_worked_on = False

    def html(self) -> str:
        """Return the live form as it now stands."""
        raise NotImplementedError

    def still(self) -> str:
        """Return the HTML that is stored in the notebook, for a reader with no kernel."""
        raise NotImplementedError

    def pressed(self, action: str, values: Values) -> dict[str, Any] | None:
        """Act on a press. It may return a file to download, as documents.py describes one."""
        raise NotImplementedError

    def typed(self, values: Values) -> None:
        """Take note that the boxes have changed, and nothing has been pressed."""

    def frame(self) -> dict[str, Any]:
        """Return all that the browser needs to draw the form."""
        return {"html": str(latex_to_mathml(self.html())), "edition": self.edition}

    def handle_message(self, message: Mapping[str, Any]) -> None:
        """Act on a message from form.js."""
        if "action" not in message:
            return self.typed(message["values"])
        download = self.pressed(message["action"], message["values"])
        return self.draw(reply=message.get("number"), download=download)

    def draw(self, **extras: Any) -> None:
        """Send a new frame, if the form is being shown."""
        if "view" in vars(self):
            self.view.frame = self.frame() | extras

    @cached_property
    def view(self) -> Any:
        from teachreg.views.widgets import FormView

        view = FormView(
            frame=self.frame() | {"isLastWorkedOn": self.is_last_worked_on},
            layout={"width": "100%"},
        )
        view.on_msg(lambda _, message, buffers: self.handle_message(message))
        return view

    def parts(self) -> list[Any]:
        """List the forms and live figures that make it up, from the top down."""
        return [self]

    @cached_property
    def widget(self) -> Any:
        from ipywidgets import VBox

        views = [part.view for part in self.parts()]
        return VBox(views).add_class("teachreg-parts") if views[1:] else views[0]

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        live = self.widget._repr_mimebundle_(**options)
        live = live[0] if isinstance(live, tuple) else live
        return live | {"text/html": self.still(), "text/plain": repr(self)}


class StaticForm(Form):
    """A part that is only HTML, with nothing to press."""

    def __init__(self, html: str) -> None:
        self._html = html

    def html(self) -> str:
        return self._html
