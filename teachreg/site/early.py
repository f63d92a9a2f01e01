"""Write a component's first frames into the page, so that it takes input before Python has come.

early.js is the other half.
"""

import json
from collections.abc import Callable
from typing import Any

from teachreg.exercises.forms.guess import Guess
from teachreg.exercises.forms.question import Exercise
from teachreg.formatting.rich_text import attribute
from teachreg.scenes.kit import Scene
from teachreg.views.host import Component, Host
from teachreg.views.live import LiveFigure

# Takes a scene, and the height that its panels may take on a phone.
StillRenderer = Callable[[Scene, float], str]

NO_FRAMES = '<div class="views"></div>'
# A press may come before even the scripts.
_NOTE_PRESSES = " ".join(
    f'on{kind}="(this.missed ??= []).push(event)"' for kind in ("click", "keydown")
)


def early_html(component: Component, picture: StillRenderer) -> str:
    """Return a new reader's view of a component. `picture` gives the HTML of a figure's still."""
    opened = Host(lambda _: component).handle({"id": 0, "call": None})["parts"]
    parts = (
        _figure(part, picture, **first) if isinstance(part, LiveFigure) else _form(**first)
        for part, first in zip(component.parts(), opened, strict=True)
    )
    saved = component.saved_as() if isinstance(component, Guess | Exercise) else None
    return f'<div class="views" {_data("saved", saved)}>{"".join(parts)}</div>'


def _form(frame: dict[str, Any], **part: Any) -> str:
    first = _data("first", part | {"frame": frame | {"html": ""}})
    form = f'<form method="dialog" autocomplete="off">{frame["html"]}</form>'
    return f'<div class="teachreg-form" {first} {_NOTE_PRESSES}>{form}</div>'


def _figure(figure: LiveFigure, picture: StillRenderer, frame: dict[str, Any], **part: Any) -> str:
    """The frames have the handles and controls alone, which are laid over the still."""
    figure.resize({"room": 0})
    early = {"svg": "", "isEarly": True}
    frames = {"frame": frame | early, "narrow": figure.frame() | early}
    kind = "with-controls" if frame["controls"] else "bare"
    still = picture(figure.scene, figure.panel_room)
    return f'<div class="{kind}" {_data("first", part | frames)}>{still}</div>'


def _data(name: str, value: Any) -> str:
    return f'data-{name}="{attribute(json.dumps(value, default=float, separators=(",", ":")))}"'
