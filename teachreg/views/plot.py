"""A scene as a Matplotlib figure that its user can add to."""

import io
from dataclasses import replace
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from teachreg.errors import DataError
from teachreg.formatting.palette import LIGHT
from teachreg.formatting.rich_text import image
from teachreg.scenes.kit import Panel, Scene
from teachreg.views import still
from teachreg.views.canvas import WIDTH, Canvas
from teachreg.views.layout import page_layout


class Plot(Figure):
    """A Matplotlib figure that a notebook displays with no set-up.

    Each panel has an Axes in the data's units, to which a user can add marks.
    """

    scene: Scene
    _background: Axes

    @classmethod
    def of(cls, scene: Scene) -> "Plot":
        canvas = page_layout(scene)
        plot = cls(still.inches(canvas), still.DPI, facecolor=LIGHT["page"])
        # Added as an artist, so that `axes` lists only the panels.
        plot.scene, plot._background = scene, Axes(plot, (0, 0, 1, 1), zorder=-1)
        plot.add_artist(plot._background)
        for area, (*labels, title) in canvas.panels:
            axes = plot.add_axes((0, 0, 1, 1), xticks=[], yticks=[], frame_on=False)
            x, y = area.panel.x, area.panel.y
            axes.set(xlim=(x.low, x.high), ylim=(y.low, y.high))
            setters: list[Any] = [axes.set_xlabel, axes.set_ylabel, axes.set_title]
            for setter, label in zip(setters, (*labels, title)):
                _, text, style = still.text_arguments(label)
                setter(text, **style)
        plot._paint(canvas)
        return plot

    def _paint(self, canvas: Canvas) -> None:
        for axes, (area, names) in zip(self.axes, canvas.panels):
            (left, top, right, bottom), height = area.box, canvas.height
            axes.set_position(
                (left / WIDTH, 1 - bottom / height, (right - left) / WIDTH, (bottom - top) / height)
            )
            for axis, label in zip((axes.xaxis, axes.yaxis), names):
                axis.set_label_coords(
                    *still.text_arguments(label)[0], transform=self._background.transData
                )
        owned = {id(label) for _, names in canvas.panels for label in names}
        canvas.items = [item for item in canvas.items if id(item) not in owned]
        self._background.clear()
        still.paint(self._background, canvas)

    def draw(self, renderer: Any) -> None:
        """Draw the scene within any limits that the user has set, so that their marks match it."""
        panels = list(map(_within_limits, self.scene.panels, self.axes))
        if any(new is not old for new, old in zip(panels, self.scene.panels)):
            self.scene = replace(self.scene, panels=panels)
            self._paint(page_layout(self.scene))
        super().draw(renderer)

    def __repr__(self) -> str:
        return self.scene.spoken

    __str__ = __repr__

    def savefig(self, fname: Any, **options: Any) -> None:
        still.save_atomically(super().savefig, fname, **options)

    def png(self, **options: Any) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png", **options)
        return picture.getvalue()

    def _repr_html_(self) -> str:
        return image(self.png(), self)


def _within_limits(panel: Panel, axes: Axes) -> Panel:
    x, y = axes.get_xlim(), axes.get_ylim()
    if (axes.get_xscale(), axes.get_yscale()) != ("linear", "linear") or x[0] > x[1] or y[0] > y[1]:
        raise DataError("This plot's axes must be linear and rising. For a log, fit tr.log(...).")
    if (*x, *y) == (panel.x.low, panel.x.high, panel.y.low, panel.y.high):
        return panel
    across, up = replace(panel.x, low=x[0], high=x[1]), replace(panel.y, low=y[0], high=y[1])
    return replace(panel, x=across, y=up)
