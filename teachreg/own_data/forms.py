"""Controls that appear as the code asks for their values."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import ipywidgets

from teachreg.own_data import parts
from teachreg.own_data.asking import Value


class WidgetForm(ipywidgets.Box):
    """Inside `with form.asking():`, each question gives what its control holds.

    The form then shows just the controls that were asked for. The rest keep their answers until
    they are asked for again, or the form is cleared.
    """

    def __init__(self, changed: parts.Action) -> None:
        super().__init__(layout=parts.WRAPPING)
        self._changed = changed
        self._made: dict[Hashable, Any] = {}
        self._asked: list[Any] = []

    @contextmanager
    def asking(self) -> Iterator["WidgetForm"]:
        self._asked = []
        try:
            yield self
        finally:
            self.children = self._asked

    def clear(self) -> None:
        self.children = []
        while self._made:
            self._made.popitem()[1].close()

    def _control(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key not in self._made:
            self._made[key] = make()
        self._asked.append(self._made[key])
        return self._made[key]

    def menu(self, label: str, options: Mapping[str, Value], key: Hashable = None) -> Value:
        """The first option is chosen to begin with. `key` tells apart menus with one label."""
        menu = self._control(("menu", label, key), lambda: parts.menu(label, [], self._changed))
        if list(menu.options) != list(options):
            parts.refill(menu, list(options))
        return options[menu.value]

    def holds(self, label: str, key: Hashable = None) -> bool:
        """Whether a menu has been moved from its first option."""
        menu = self._made.get(("menu", label, key))
        return menu is not None and bool(menu.index)

    def entry(self, label: str, example: str = "") -> str:
        box = self._control(("entry", label), lambda: parts.entry(label, "", self._changed))
        box.placeholder = example
        return box.value.strip()

    def tick(self, label: str) -> bool:
        return self._control(("tick", label), lambda: parts.tick(label, self._changed)).value

    def hint(self, text: str) -> None:
        self._control(("hint", text), lambda: parts.hint(text))

    def new_line(self) -> None:
        self._control(len(self._asked), lambda: ipywidgets.Box(layout={"width": "100%"}))
