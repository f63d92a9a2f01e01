"""Draw a canvas with Matplotlib, for stored notebooks, for print and for `savefig`."""

import io
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import EllipseCollection, LineCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.patheffects import withStroke
from PIL import Image

from teachreg.formatting.palette import LIGHT
from teachreg.saving import write_atomically
from teachreg.scenes.kit import Scene
from teachreg.views.canvas import SUBSCRIPT, Canvas, Dots, Shapes, Text
from teachreg.views.handles import handle_dots
from teachreg.views.layout import page_layout

DPI = 100
_POINTS = 72 / DPI
# Matplotlib's font is wider than a browser's.
_NARROWER = 0.9
# More than this would make a PDF or an SVG file slow to open.
_MOST_VECTORS = 2000


def matplotlib_figure(scene: Scene) -> Figure:
    return figure_of(page_layout(scene))


def figure_of(canvas: Canvas) -> Figure:
    figure = Figure(inches(canvas), DPI, facecolor=LIGHT["page"])
    paint(figure.add_axes((0, 0, 1, 1)), canvas)
    return figure


def inches(canvas: Canvas) -> tuple[float, float]:
    return canvas.width / DPI, canvas.height / DPI


def paint(axes: Axes, canvas: Canvas) -> None:
    """Draw the canvas on axes that fill their figure."""
    axes.set(xlim=(0, canvas.width), ylim=(canvas.height, 0))
    axes.set_axis_off()
    handles_drawn = [dots for handle in canvas.handles for dots in handle_dots(handle)]
    for order, item in enumerate([*canvas.items, *handles_drawn]):
        if isinstance(item, Shapes):
            _shapes(axes, item, order)
        elif isinstance(item, Dots):
            _dots(axes, item, order)
        elif item.text:
            at, text, style = text_arguments(item)
            axes.text(*at, text, zorder=order, **style)


def save_atomically(savefig: Callable[..., None], to: Any, **options: Any) -> None:
    """Save through a temporary file, since Matplotlib empties its target before it draws."""
    if not isinstance(to, str | os.PathLike) or (Path(to).exists() and not Path(to).is_file()):
        savefig(to, **options)
        return
    with TemporaryDirectory() as folder:
        savefig(Path(folder, Path(to).name), **options)
        # It may add an ending to the name, or write pictures beside the file.
        for draft in Path(folder).iterdir():
            write_atomically(Path(to).with_name(draft.name), draft.read_bytes())


def png(scene: Scene) -> bytes:
    raw, small = io.BytesIO(), io.BytesIO()
    matplotlib_figure(scene).savefig(raw, format="png", pil_kwargs={"compress_level": 0})
    # A palette makes the file a third of the size, and every lesson stores several.
    Image.open(raw).convert("RGB").quantize(255, Image.Quantize.FASTOCTREE).save(small, "png")
    return small.getvalue()


def _shapes(axes: Axes, item: Shapes, order: int) -> None:
    colour = LIGHT[item.role]
    corners = item.outlines.shape[1]
    shapes: LineCollection | PolyCollection
    if item.fill is None and corners != 4:
        shapes = LineCollection(list(item.outlines))
    else:
        face = to_rgba(colour, (item.fill or 0) * item.opacity)
        shapes = PolyCollection(list(item.outlines), facecolors=[face])
    shapes.set(
        edgecolor=to_rgba(colour, item.opacity), linewidth=item.width * _POINTS, zorder=order
    )
    if item.dashed and item.width:
        shapes.set_linestyle((0, (7 / item.width, 5 / item.width)))
    shapes.set_rasterized(len(item.outlines) > _MOST_VECTORS)
    axes.add_collection(shapes, autolim=False)
    if item.clip:
        left, top, right, bottom = item.clip
        shapes.set_clip_path(
            Rectangle((left, top), right - left, bottom - top, transform=axes.transData)
        )


def _dots(axes: Axes, item: Dots, order: int) -> None:
    colour, across = to_rgba(LIGHT[item.role], item.opacity), 2 * item.radius
    dots = EllipseCollection(
        across, across, 0, units="x", offsets=item.centres, offset_transform=axes.transData
    )
    if item.hollow:
        dots.set(facecolor="none", edgecolor=colour, linewidth=1.6 * _POINTS, zorder=order)
    else:
        dots.set(facecolor=colour, linewidth=0, zorder=order)
    dots.set_rasterized(len(item.centres) > _MOST_VECTORS)
    if len(item.centres):
        axes.add_collection(dots, autolim=False)


def text_arguments(item: Text) -> tuple[tuple[float, float], str, dict[str, Any]]:
    """Return the position, string and options to pass to Matplotlib's `text`."""
    text, face = item.text, "mathbf" if item.bold else "mathrm"
    if has_subscript := bool(SUBSCRIPT.search(text)):
        text = SUBSCRIPT.sub(lambda low: f"$_\\{face}{{{low[1]}}}$", text.replace("$", r"\$"))
    drop = 0.35 * item.size
    style = {
        "parse_math": has_subscript,
        "color": LIGHT[item.role],
        "fontsize": item.size * _POINTS * _NARROWER,
        "fontweight": "bold" if item.bold else "normal",
        "horizontalalignment": {"start": "left", "middle": "center", "end": "right"}[item.anchor],
        "verticalalignment": "baseline",
        "rotation": 90 if item.upright else 0,
        "rotation_mode": "anchor",
        "path_effects": [withStroke(linewidth=3, foreground=LIGHT["page"])] if item.haloed else [],
    }
    return (item.x + drop, item.y) if item.upright else (item.x, item.y + drop), text, style
