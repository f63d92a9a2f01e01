"""A figure in a notebook: its state, its view and its controls, kept in step.

Matplotlib is imported only for a still picture, and the widget libraries only on display.
"""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from teachreg.errors import DataError
from teachreg.present.words import listed
from teachreg.scenes.kit import Figure, Scene
from teachreg.scenes.kit.catalogue import figure_called, figures_on_data
from teachreg.views import handles, svg
from teachreg.views.canvas import WIDTH
from teachreg.views.layout import laid_out


class LiveFigure:
    def __init__(self, start: Figure, preset: str | None = None) -> None:
        self.start = self.state = start
        self._preset = preset
        self._inputs: dict[str, Any] = {}
        self._reply: dict[str, Any] = {}
        self._syncing = False
        self._shown: tuple[Figure, Scene] | None = None
        self._has_controls = self._has_handles = True

    def hold(self, state: Figure, may_drag: bool) -> None:
        """Show this with no controls, while a guess is made."""
        self._has_controls, self._has_handles = False, may_drag
        self._restart(state)

    def release(self, state: Figure) -> None:
        """Give the controls back. Reset and the presets start from here."""
        self._has_controls = self._has_handles = True
        self._restart(state)

    def _restart(self, state: Figure) -> None:
        self.start = self.state = state
        if "widget" in vars(self):
            self.widget.children[1].layout.display = None if self._has_controls else "none"
            self.become(state)

    @property
    def scene(self) -> Scene:
        if self._shown is None or self._shown[0] is not self.state:
            self._shown = self.state, self.state.scene()
        # A message says what to move, or what has happened. Both wait for the guess.
        return self._shown[1] if self._has_controls else replace(self._shown[1], message="")

    def savefig(self, path: str | Path, **options: Any) -> None:
        """Save the figure as it stands. The options are Matplotlib's."""
        from teachreg.views import still

        still.drawn(self.scene).savefig(path, **{"dpi": 200, **options})

    def __repr__(self) -> str:
        return "Live figure: " + self.scene.spoken

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from teachreg.views import still

        # The picture is what a reader sees until the cell is run.
        picture = {"image/png": still.png(self.scene), "text/plain": repr(self)}
        return self.widget._repr_mimebundle_(**options) | picture, {
            "image/png": {"alt": repr(self)}
        }

    @cached_property
    def view(self) -> Any:
        from teachreg.views.view import View

        view = View(layout={"width": "100%"})
        view.on_msg(lambda _, message, buffers: self.hear(message))
        return view

    @cached_property
    def widget(self) -> Any:
        from teachreg.views import controls

        for name, control in self.state.controls().items():
            self._inputs[name] = controls.widget_for(control, getattr(self.state, name))
            self._inputs[name].observe(partial(self._control_moved, name), "value")
        buttons = []
        for label, action in self.state.buttons().items():
            buttons.append(controls.button_for(label))
            buttons[-1].on_click(lambda _, action=action: self.become(action(self.state)))
        self._menu = controls.menu_of(list(self.state.presets), self._preset)
        self._menu.observe(self._preset_chosen, "value")
        reset = controls.button_for("Reset")
        reset.on_click(lambda _: self.become(self.start, self._preset))
        menus = [self._menu] if self.state.presets else []
        self._draw()
        whole = controls.under(self.view, [*self._inputs.values(), *buttons, *menus, reset])
        whole.children[1].layout.display = None if self._has_controls else "none"
        return whole

    def hear(self, message: dict[str, Any]) -> None:
        """A drag, an arrow key or a click, from the view."""
        self._reply = {"view": message.get("view"), "number": message.get("number")}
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
        self.become(state.chosen("case", case) if case and "case" in state.settings() else state)

    def become(self, state: Figure, preset: str | None = None) -> None:
        self.state = state
        self._draw()
        self._syncing = True
        try:
            for name, control in state.controls().items():
                self._inputs[name].value = control.position(getattr(state, name))
            # Any other change leaves the preset, so that it can be chosen again.
            self._menu.value = preset or ""
        finally:
            self._syncing = False

    def _control_moved(self, name: str, change: dict[str, Any]) -> None:
        if not self._syncing:
            self.become(self.state.chosen(name, change["new"]))

    def _preset_chosen(self, change: dict[str, Any]) -> None:
        if not self._syncing and change["new"]:
            self.become(self.start.but(**self.state.presets[change["new"]]), change["new"])

    def _draw(self) -> None:
        scene = self.scene
        canvas = laid_out(scene)
        self._grips = canvas.grips if self._has_handles else []
        self.view.frame = {
            "title": self.state.title(),
            "size": [WIDTH, canvas.height],
            "svg": svg.markup(canvas),
            "handles": [handles.for_browser(grip) for grip in self._grips],
            "description": replace(scene, notes=()).spoken,
            "reply": self._reply,
        }


def figure(name: str, preset: str | None = None, **state: Any) -> LiveFigure:
    """A live figure by name. A preset, a seed or any control's value sets where it starts.

    Many can show your own data: `figure("your_line", data=table, x="hours", y="score")`.
    """
    kind: Any = figure_called(name)
    given = {key: state[key] for key in ("data", "x", "y") if key in state}
    # A figure may have a control with one of these names, such as a menu of data sets.
    if any(key not in kind.controls() or hasattr(value, "keys") for key, value in given.items()):
        if not kind.takes:
            able = figures_on_data()
            raise DataError(f"{name} takes no data. These figures do: {listed(able, len(able))}.")
        from teachreg.model.example import example_of  # A lesson's own data need no model.

        kind = kind.on(example_of(**given, one_column=len(kind.takes) == 1))
        state = {key: value for key, value in state.items() if key not in given}
    return LiveFigure(kind.starting(preset, **state), preset)
