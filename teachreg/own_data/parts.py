"""The few kinds of widget that the workbench is built from."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets

from teachreg.errors import DataError
from teachreg.present.ink import escape

_FITTED = {"layout": {"width": "auto"}, "style": {"description_width": "initial"}}


def menu(label: str, options: Sequence[Any], changed: Callable[[], None]) -> Any:
    widget = ipywidgets.Dropdown(description=label, options=options, **_FITTED)
    widget.observe(lambda _: changed(), "value")
    return widget


def entry(label: str, example: str, changed: Callable[[], None]) -> Any:
    widget = ipywidgets.Text(
        description=label, placeholder=example, continuous_update=False, **_FITTED
    )
    widget.observe(lambda _: changed(), "value")
    return widget


def row(*children: Any) -> Any:
    return ipywidgets.Box(children, layout={"flex_flow": "row wrap", "grid_gap": "0 14px"})


def heading(text: str) -> Any:
    return ipywidgets.HTML(f"<b>{text}</b>")


def refill(widget: Any, options: Sequence[Any]) -> None:
    """New choices for a menu, keeping the old choice if it is still among them."""
    old, values = widget.value, [o[1] if isinstance(o, tuple) else o for o in options]
    widget.options = options
    widget.value = old if old in values else next(iter(values), None)


class Ticks(ipywidgets.Box):
    """A tick box for each column. Unlike a list, it needs no Ctrl-click."""

    children: Sequence[Any]

    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__(
            layout={"flex_flow": "row wrap", "grid_gap": "0 14px", "max_height": "140px"}
        )
        self._changed = changed

    @property
    def ticked(self) -> list[str]:
        return [box.description for box in self.children if box.value]

    def offer(self, names: Sequence[str]) -> None:
        if list(names) == [box.description for box in self.children]:
            return
        old, ticked = self.children, self.ticked
        self.children = [
            ipywidgets.Checkbox(n in ticked, description=n, indent=False, **_FITTED) for n in names
        ]
        for box in self.children:
            box.observe(lambda _: self._changed(), "value")
        for box in old:
            box.close()


class Sheet(ipywidgets.HTML):
    """A place for HTML, styled as a notebook's own output is."""

    def __init__(self) -> None:
        super().__init__(layout={"overflow": "auto"})
        self.add_class("jp-RenderedHTMLCommon")

    def put(self, html: str) -> None:
        self.value = f'<div style="line-height:1.45">{html}</div>'

    def say(self, sentence: object, role: str = "status") -> None:
        bar = "border-left:4px solid #c45000;padding:4px 12px" if role == "alert" else ""
        self.put(f'<p role="{role}" style="{bar}">{escape(sentence)}</p>')

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A widget's traceback goes to a log that nobody opens, so every failure is said here."""
        try:
            yield
        except DataError as error:
            self.say(error, "alert")
        except Exception as error:
            self.say(f"That did not work. {type(error).__name__}: {error}", "alert")
