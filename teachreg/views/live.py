"""A figure in a notebook: its state, its view and its controls, kept in step.

Matplotlib is imported only for a still picture, and the widget libraries only on display.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from teachreg.scenes.kit import Figure, Scene
from teachreg.views import controls, handles, svg
from teachreg.views.canvas import LEAST_ROOM, WIDTH, PlacedHandle, width_for
from teachreg.views.layout import page_layout
from teachreg.views.slide_layout import slide_layout


class LiveFigure:
    def __init__(self, start: Figure) -> None:
        self.start = self.state = start
        self.width = WIDTH
        # On a slide: the width and height that it is to fill.
        self.screen: tuple[float, float] | None = None
        self._reply: dict[str, Any] = {}
        self._grips: list[PlacedHandle] = []
        self._shown: tuple[Figure, Scene] | None = None
        self._has_controls = self._has_handles = True

    def hold(self, state: Figure, may_drag: bool) -> None:
        """Show this with no controls, while a guess is made."""
        self.start, self._has_controls, self._has_handles = state, False, may_drag
        self.set_state(state)

    def release(self, state: Figure) -> None:
        """Give the controls back. Reset and the presets start from here."""
        self.start, self._has_controls, self._has_handles = state, True, True
        self.set_state(state)

    @property
    def scene(self) -> Scene:
        if self._shown is None or self._shown[0] is not self.state:
            self._shown = self.state, self.state.scene()
        # A message says what to move, or what has happened. Both wait for the guess.
        return self._shown[1] if self._has_controls else replace(self._shown[1], message="")

    def savefig(self, path: str | Path, **options: Any) -> None:
        """Save the figure as it stands. The options are Matplotlib's."""
        from teachreg.views import still

        still.save_whole(
            still.matplotlib_figure(self.scene).savefig, path, **{"dpi": 200, **options}
        )

    def __repr__(self) -> str:
        return "Live figure: " + self.scene.spoken

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from teachreg.views import still

        # The picture is what a reader sees until the cell is run.
        picture = {"image/png": still.png(self.scene), "text/plain": repr(self)}
        live, _ = self.view._repr_mimebundle_(**options)
        return live | picture, {"image/png": {"alt": repr(self)}}

    @cached_property
    def view(self) -> Any:
        from teachreg.views.widgets import View

        view = View(frame=self.frame(), layout={"width": "100%"})
        view.on_msg(lambda _, message, buffers: self.handle_message(message))
        return view

    @property
    def widget(self) -> Any:
        return self.view

    def parts(self) -> list[Any]:
        """A figure is shown as one part, where a form may have several."""
        return [self]

    def resize(self, message: Mapping[str, Any]) -> None:
        """Take the width that a page has (`room`), or the size to fill on a slide (`screen`)."""
        if "room" in message:
            self.width = width_for(message["room"])
        self.screen = message.get("screen", self.screen)

    def handle_message(self, message: dict[str, Any]) -> None:
        """A drag, an arrow key, a click or a control's move; or the room that the view has."""
        self._reply = {"view": message.get("view"), "number": message.get("number")}
        self.resize(message)
        if "control" in message and self._has_controls:
            inputs = list(controls.inputs_of(self.state, self.start))
            self.state = inputs[message["control"]].moved(message["place"])
        state, case = self.state, message.get("case") if self._has_controls else None
        for grip in self._grips:
            if message.get("handle") == f"{grip.name}-{grip.index}":
                if "to" in message:
                    state = state.dragged(
                        grip.name, grip.index, *handles.dragged_to(grip, *message["to"])
                    )
                elif any(message["by"]):
                    state = state.dragged(
                        grip.name, grip.index, *handles.nudged(grip, *message["by"])
                    )
                case = grip.index + 1 if grip.is_point else None
        self.set_state(state.chosen("case", case) if case and "case" in state.settings() else state)

    def set_state(self, state: Figure) -> None:
        self.state = state
        if "view" in vars(self):
            self.view.frame = self.frame()

    def frame(self) -> dict[str, Any]:
        """All that the browser is told."""
        scene = self.scene
        canvas = (
            slide_layout(scene, *self.screen) if self.screen else page_layout(scene, self.width)
        )
        self._grips = canvas.grips if self._has_handles else []
        # A point that can be dragged is drawn only as its handle, and must show while it is held.
        canvas.grips = [grip for grip in canvas.grips if grip.is_point and not self._has_handles]
        inputs = controls.inputs_of(self.state, self.start) if self._has_controls else ()
        return {
            "title": self.state.title(),
            "size": [canvas.width, canvas.height],
            "leastRoom": 0 if self.screen else LEAST_ROOM,
            "svg": svg.markup(canvas, with_knobs=True),
            "handles": [handles.for_browser(grip) for grip in self._grips],
            "controls": [each.shown for each in inputs],
            "description": replace(scene, notes=()).spoken,
            "reply": self._reply,
        }
