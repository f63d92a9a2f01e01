"""Draw a canvas as SVG. Colours are CSS variables, so that they follow the notebook's theme."""

from html import escape

import numpy as np

from teachreg.formatting.rich_text import attribute
from teachreg.scenes.kit import Scene
from teachreg.views.canvas import NARROW, SUBSCRIPT, WIDTH, Box, Canvas, Dots, Shapes, Text
from teachreg.views.handles import handle_dots
from teachreg.views.layout import page_layout


def markup(canvas: Canvas, with_handles: bool = False) -> str:
    """Return the SVG elements for a canvas, without the <svg> around them."""
    parts = []
    handles_drawn = [
        dots for handle in canvas.handles if with_handles for dots in handle_dots(handle)
    ]
    for item in [*canvas.items, *handles_drawn]:
        if isinstance(item, Text):
            parts.append(_text(item) if item.text else "")
        else:
            parts.append(_shapes(item) if isinstance(item, Shapes) else _dots(item))
    parts += [
        f'<rect class="target" data-case="{case}" {_box_attributes(box)}/>'
        for box, case in canvas.targets
    ]
    return "".join(parts)


def _box_attributes(box: Box) -> str:
    left, top, right, bottom = box
    return f'x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" height="{bottom - top:.1f}"'


def _shapes(item: Shapes) -> str:
    count, corners, _ = item.outlines.shape
    if not count or not corners:
        return ""
    filled = item.fill is not None
    one = "M" + "%.1f,%.1f " * corners + ("Z" if filled or corners == 4 else "")
    fill = f'fill="var(--{item.role})" fill-opacity="{item.fill}"' if filled else 'fill="none"'
    dash = ' stroke-dasharray="7 5"' if item.dashed else ""
    style = f'{fill} stroke="var(--{item.role})" stroke-width="{item.width}"{dash}'
    # Translucent shapes are separate elements, so that they darken where they overlap.
    apart = count > 1 and (item.opacity < 1 or filled)
    paths = f'<path d="{one}"/>' * count if apart else f'<path d="{one * count}"/>'
    faded = f' stroke-opacity="{item.opacity}"' if item.opacity < 1 else ""
    if filled and item.opacity < 1:
        style = style.replace(f'"{item.fill}"', f'"{(item.fill or 0) * item.opacity:.2f}"', 1)
    group = f"<g {style}{faded}>{paths % tuple(item.outlines.ravel().tolist())}</g>"
    if item.clip is None:
        return group
    left, top, right, bottom = item.clip
    view = f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}"
    return f'<svg {_box_attributes(item.clip)} viewBox="{view}">{group}</svg>'


def _dots(item: Dots) -> str:
    colour = f"var(--{item.role})"
    if item.hollow:
        style = f'fill="none" stroke="{colour}" stroke-width="1.6" stroke-opacity="{item.opacity}"'
    else:
        style = f'fill="{colour}" fill-opacity="{item.opacity}"'
    circles = f'<circle cx="%.1f" cy="%.1f" r="{item.radius}"/>' * len(item.centres)
    return f"<g {style}>{circles % tuple(np.ravel(item.centres).tolist())}</g>"


def _text(item: Text) -> str:
    lowered = r'<tspan dy="0.3em" font-size="75%">\1</tspan><tspan dy="-0.225em">&#8203;</tspan>'
    moves = [f"rotate(-90 {item.x:.1f} {item.y:.1f})"] if item.upright else []
    if item.narrowed < 1:
        moves.append(f"matrix({item.narrowed:.3f} 0 0 1 {item.x * (1 - item.narrowed):.1f} 0)")
    turn = f' transform="{" ".join(moves)}"' if moves else ""
    weight = ' font-weight="600"' if item.bold else ""
    halo = ' class="haloed"' if item.haloed else ""
    return (
        f'<text x="{item.x:.1f}" y="{item.y + 0.35 * item.size:.1f}" font-size="{item.size:.1f}" '
        f'text-anchor="{item.anchor}" fill="var(--{item.role})"{turn}{weight}{halo}>'
        f"{SUBSCRIPT.sub(lowered, escape(item.text))}</text>"
    )


def picture(scene: Scene) -> str:
    """Draw a still scene in both the wide and the narrow layout. The style sheet shows one."""
    return "".join(
        f'<svg class="picture {name}" role="img" aria-label="{attribute(scene.spoken)}" '
        f'viewBox="0 0 {canvas.width} {canvas.height}">{markup(canvas)}</svg>'
        for name, canvas in (
            ("wide", page_layout(scene, WIDTH)),
            ("narrow", page_layout(scene, NARROW)),
        )
    )
