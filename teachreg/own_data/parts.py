"""The few kinds of widget that the workbench is built from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import ipywidgets

from teachreg.errors import DataError
from teachreg.formatting.rich_text import escape
from teachreg.own_data.wording import form_text

Action = Callable[[], None]
Listener = Callable[[str], None]

_QUIET = ContextVar("quiet", default=False)
WRAPPING = {"flex_flow": "row wrap", "grid_gap": "0 14px"}


@contextmanager
def quietly() -> Iterator[None]:
    """While the page sets its own controls, they must not set it off again."""
    before = _QUIET.set(True)
    try:
        yield
    finally:
        _QUIET.reset(before)


def watched(widget: Any, changed: Action) -> Any:
    widget.observe(lambda _: None if _QUIET.get() else changed(), "value")
    return widget


def as_text(label: str) -> str:
    """ipywidgets typesets a name such as $a$, and finds it even across tags unless it is coded."""
    return escape(label).replace("$", "&#36;").replace("\\", "&#92;")


def _labelled(label: str) -> dict[str, Any]:
    return {
        "description": as_text(label),
        "description_allow_html": True,
        "layout": {"width": "auto", "max_width": "98%"},
        "style": {"description_width": "initial"},
    }


def menu(label: str, options: Sequence[Any], changed: Action) -> Any:
    return watched(ipywidgets.Dropdown(options=options, **_labelled(label)), changed)


def entry(label: str, example: str, changed: Action) -> Any:
    box = ipywidgets.Text(placeholder=example, continuous_update=False, **_labelled(label))
    return watched(box, changed)


def tick(label: str, changed: Action) -> Any:
    return watched(ipywidgets.Checkbox(indent=False, **_labelled(label)), changed)


def button(label: str, pressed: Action) -> Any:
    widget = ipywidgets.Button(description=label, layout={"width": "auto"})
    widget.on_click(lambda _: pressed())
    return widget


def row(*children: Any) -> Any:
    return ipywidgets.Box(children, layout=WRAPPING)


def heading(text: str) -> Any:
    words = f'<div role="heading" aria-level="3">{text}</div>'
    return ipywidgets.HTML(words).add_class("teachreg-heading")


def hint(text: str) -> Any:
    return ipywidgets.HTML(escape(text)).add_class("teachreg-hint")


def show(widget: Any, is_shown: object) -> None:
    widget.layout.display = None if is_shown else "none"


def refill(widget: Any, options: Sequence[Any]) -> None:
    """New choices for a menu, keeping the old choice if it is still among them."""
    old, values = widget.value, [o[1] if isinstance(o, tuple) else o for o in options]
    with quietly():
        widget.options = options
        widget.value = old if old in values else next(iter(values), None)


class Ticks(ipywidgets.Box):
    """A tick box for each column. Unlike a list, it needs no Ctrl-click."""

    def __init__(self, changed: Action) -> None:
        super().__init__(layout=WRAPPING | {"max_height": "140px"})
        self.boxes: dict[str, Any] = {}
        self._changed = changed

    @property
    def ticked(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.value]

    def offer(self, names: Sequence[str]) -> None:
        old = self.boxes
        self.boxes = {name: old.pop(name, None) or tick(name, self._changed) for name in names}
        self.children = list(self.boxes.values())
        for box in old.values():
            box.close()


class Folds(ipywidgets.VBox):
    """A row of headings, each of which opens a panel. An Accordion takes no keyboard."""

    def __init__(self, panels: Mapping[str, Any]) -> None:
        self.opened: str | None = None
        self._panels = {
            t: ipywidgets.VBox([p]).add_class("teachreg-panel") for t, p in panels.items()
        }
        self.buttons = {title: self._button(title) for title in panels}
        super().__init__([row(*self.buttons.values()), *self._panels.values()])
        self.unfold(None)

    def _button(self, title: str) -> Any:
        fold = button(title, lambda: self.unfold(None if title == self.opened else title))
        return fold.add_class("teachreg-fold")

    def unfold(self, title: str | None) -> None:
        self.opened = title
        for each, fold in self.buttons.items():
            show(self._panels[each], each == title)
            (fold.add_class if each == title else fold.remove_class)("teachreg-open")

    def unfold_if_named_in(self, message: str) -> None:
        for title in self.buttons:
            if f"“{title}”" in message:
                self.unfold(title)


class HtmlOutput(ipywidgets.HTML):
    """A place for HTML, styled as a notebook's own output is. `refused` hears each refusal."""

    def __init__(self, refused: Listener | None = None) -> None:
        super().__init__(layout={"overflow": "auto"})
        self.add_class("jp-RenderedHTMLCommon")
        self._refused = refused

    def put(self, html: str) -> None:
        self.value = f'<div style="line-height:1.45">{html}</div>' if html else ""

    def say(self, sentence: str, role: str = "status") -> None:
        bar = "border-left:4px solid #c45000;padding:4px 12px" if role == "alert" else ""
        self.put(sentence and f'<p role="{role}" style="{bar}">{escape(sentence)}</p>')

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A widget's traceback goes to a log that nobody opens, so every failure is said here."""
        try:
            yield
        except DataError as error:
            message = form_text(error.message)
            self.say(message, "alert")
            if self._refused:
                self._refused(message)
        except Exception as error:
            self.say(f"That did not work. {type(error).__name__}: {error}", "alert")
