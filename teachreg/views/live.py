"""A live figure: its state, and the frame that the browser draws after each message.

Matplotlib is imported only for a still picture, and the widget libraries only on display.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from teachreg.scenes.kit import Figure, Scene
from teachreg.views import controls, handles, phone, svg
from teachreg.views.canvas import LEAST_ROOM, WIDTH, Canvas, PlacedHandle, width_for
from teachreg.views.layout import page_layout
from teachreg.views.slide_layout import slide_layout


class LiveFigure:
    """A figure that can be dragged, with its sliders, menus and buttons."""

    def __init__(self, start: Figure) -> None:
        self.start = self.state = start
        self.width = WIDTH
        # On a slide: the width and height that it is to fill.
        self.screen: tuple[float, float] | None = None
        self._reply: dict[str, Any] = {}
        self._handles: list[PlacedHandle] = []
        self._cached_scene: tuple[Figure, Scene] | None = None
        self._has_controls = self._has_handles = True

    def hold(self, state: Figure, may_drag: bool) -> None:
        """Show this state with no controls, while a guess is made."""
        self.start, self._has_controls, self._has_handles = state, False, may_drag
        self.set_state(state)

    def release(self, state: Figure) -> None:
        """Show this state with the controls restored. Reset and the presets start from it."""
        self.start, self._has_controls, self._has_handles = state, True, True
        self.set_state(state)

    @property
    def scene(self) -> Scene:
        if self._cached_scene is None or self._cached_scene[0] is not self.state:
            self._cached_scene = self.state, self.state.scene()
        # A message says what to move, or what has happened. Neither is shown before the guess.
        return (
            self._cached_scene[1]
            if self._has_controls
            else replace(self._cached_scene[1], message="")
        )

    def savefig(self, path: str | Path, **options: Any) -> None:
        """Save the figure as it stands. The options are Matplotlib's."""
        from teachreg.views import still

        still.save_atomically(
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
        from teachreg.views.widgets import FigureView

        view = FigureView(frame=self.frame(), layout={"width": "100%"})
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
        """Apply a drag, an arrow key, a click, a control's move or a change of size."""
        self._reply = {"view": message.get("view"), "number": message.get("number")}
        self.resize(message)
        if "control" in message and self._has_controls:
            inputs = list(controls.controls_of(self.state, self.start))
            self.state = inputs[message["control"]].state_at(message["place"])
        state, case = self.state, message.get("case") if self._has_controls else None
        for handle in self._handles:
            if message.get("handle") == f"{handle.name}-{handle.index}":
                if "to" in message:
                    state = state.dragged(
                        handle.name, handle.index, *handles.dragged_to(handle, *message["to"])
                    )
                elif any(message["by"]):
                    state = state.dragged(
                        handle.name, handle.index, *handles.nudged(handle, *message["by"])
                    )
                case = handle.index + 1 if handle.is_point else None
        self.set_state(state.chosen("case", case) if case and "case" in state.settings() else state)

    def set_state(self, state: Figure) -> None:
        self.state = state
        if "view" in vars(self):
            self.view.frame = self.frame()

    @cached_property
    def panel_room(self) -> float:
        """The height that its panels may take on a phone."""
        return phone.panel_room(self.start)

    def canvas(self) -> Canvas:
        """Lay the figure out for a slide, a page or a phone."""
        if self.screen:
            return slide_layout(self.scene, *self.screen)
        if self.width == WIDTH:
            return page_layout(self.scene)
        return page_layout(self.scene, self.width, self.panel_room)

    def frame(self) -> dict[str, Any]:
        """Return all that the browser needs to draw the figure."""
        scene = self.scene
        canvas = self.canvas()
        self._handles = canvas.handles if self._has_handles else []
        # A point that can be dragged is drawn only as its handle, and must show while it is held.
        canvas.handles = [
            handle for handle in canvas.handles if handle.is_point and not self._has_handles
        ]
        inputs = controls.controls_of(self.state, self.start) if self._has_controls else ()
        return {
            "title": self.state.title(),
            "size": [canvas.width, canvas.height],
            "leastRoom": 0 if self.screen else LEAST_ROOM,
            "svg": svg.markup(canvas, with_handles=True),
            "handles": [handles.for_browser(handle) for handle in self._handles],
            "controls": [each.for_browser for each in inputs],
            "description": replace(scene, notes=()).spoken,
            "reply": self._reply,
        }
