"""A scene as a Matplotlib figure that its user can add to."""

import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from teachreg.present.ink import image
from teachreg.present.palette import LIGHT
from teachreg.scenes.kit import Scene
from teachreg.views import still
from teachreg.views.canvas import WIDTH, Words
from teachreg.views.frames import Frame
from teachreg.views.layout import laid_out


class Plot(Figure):
    """A notebook displays it with no set-up. Each panel has an Axes, in the data's units."""

    scene: Scene

    @classmethod
    def of(cls, scene: Scene) -> "Plot":
        canvas = laid_out(scene)
        plot = cls(still.inches(canvas), still.DPI, facecolor=LIGHT["page"])
        plot.scene = scene
        # Added as an artist, so that `axes` lists only the panels.
        sheet = Axes(plot, (0, 0, 1, 1), zorder=-1)
        plot.add_artist(sheet)
        for frame, names in canvas.panels:
            plot._add_panel(frame, names, sheet, canvas.height)
        owned = {id(words) for _, names in canvas.panels for words in names}
        canvas.items = [item for item in canvas.items if id(item) not in owned]
        still.paint(sheet, canvas)
        return plot

    def _add_panel(self, frame: Frame, names: list[Words], sheet: Axes, height: float) -> None:
        (left, top, right, bottom), x, y = frame.box, frame.panel.x, frame.panel.y
        place = left / WIDTH, 1 - bottom / height, (right - left) / WIDTH, (bottom - top) / height
        axes = self.add_axes(place, xticks=[], yticks=[], frame_on=False)
        axes.set(xlim=(x.low, x.high), ylim=(y.low, y.high))
        *labels, title = names
        for axis, words in zip((axes.xaxis, axes.yaxis), labels):
            at, text, style = still.lettering(words)
            axis.set_label_text(text, **style)
            axis.set_label_coords(*at, transform=sheet.transData)
        _, text, style = still.lettering(title)
        axes.set_title(text, **style)

    def __repr__(self) -> str:
        return self.scene.spoken

    __str__ = __repr__

    def png(self, **options: Any) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png", **options)
        return picture.getvalue()

    def _repr_html_(self) -> str:
        return image(self.png(), self)
