"""Writes a section of the workbench from the top down, as its code asks for each value."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from teachreg.errors import DataError
from teachreg.formatting.rich_text import attribute, escape
from teachreg.own_data.numbers import without_python
from teachreg.own_data.wording import form_html, form_text
from teachreg.views.live import LiveFigure
from teachreg.working import Working

Value = TypeVar("Value")
UPDATE, YES, NO = "update", "yes", "no"


class Controls:
    """One pass over a section. Each control holds what `values` has under its key.

    A key is the label unless one is given, and must be unique on the page. `pressed` is the action
    of the button that caused this pass, if any.
    """

    def __init__(self, values: dict[str, Any], pressed: str = "") -> None:
        self._values, self.pressed = values, pressed
        self._written: list[str] = []
        self._row: list[str] = []
        # The values that this pass depended on. While they stand, its HTML does too.
        self.used: dict[str, Any] = {}
        self.figure: LiveFigure | None = None
        self.file: dict[str, Any] | None = None

    def get(self, key: str, default: Any = None) -> Any:
        """Return a kept value. To change a list, pass a new one to `set`."""
        value = self._values.get(key)
        self.used.setdefault(key, value)
        return default if value is None else value

    def set(self, key: str, value: Any) -> None:
        """Keep a JSON value, or forget it if None. Whatever has used it is written again."""
        if value is None:
            self._values.pop(key, None)
        else:
            self._values[key] = value

    def forget(self, *prefixes: str) -> None:
        """Forget every value whose key starts with one of these."""
        for key in [key for key in self._values if key.startswith(prefixes)]:
            del self._values[key]

    def out_of_sight(self) -> "Controls":
        """Return controls that give the same values, for use before the real ones are written."""
        unseen = Controls(self._values)
        unseen.used = self.used
        return unseen

    def html(self) -> str:
        self.new_line()
        return "".join(self._written)

    def new_line(self) -> None:
        """End the row of controls."""
        if self._row:
            self._written.append(f'<div class="asked">{"".join(self._row)}</div>')
            self._row = []

    def put(self, html: str) -> None:
        self.new_line()
        self._written.append(html)

    def beside(self, html: str) -> None:
        """Add HTML to the row of controls."""
        self._row.append(html)

    def heading(self, text: str) -> None:
        self.put(f"<h3>{escape(text)}</h3>")

    def say(self, text: str, aloud: bool = False, style: str = "") -> None:
        """Write a paragraph. A screen reader says what is `aloud` after each press."""
        self.put(f'<p class="{style}"{" data-say" if aloud else ""}>{escape(form_text(text))}</p>')

    def ask_about(self, message: str, style: str = "reply") -> None:
        """Write a refusal or a note. On the page, questions.py adds its answers."""
        self.say(message, aloud=True, style=style)

    def hint(self, text: str) -> None:
        self.say(text, style="small")

    def show(self, shown: Any) -> None:
        """Write a result that displays as HTML."""
        html = form_html(without_python(shown) if isinstance(shown, Working) else shown)
        self.put(f'<div class="shown">{html}</div>')

    def live(self, figure: LiveFigure) -> None:
        """Place a live figure after this section."""
        # Drawn here, so that one which fails does not stop the rest of the page.
        figure.frame()
        self.figure = figure

    def _chosen(self, key: str, options: Mapping[str, Any], default: str | None) -> str:
        chosen = self.get(key)
        if isinstance(chosen, str) and chosen in options:
            return chosen
        return next(iter(options)) if default is None else default

    def menu(
        self, label: str, options: Mapping[str, Value], key: str = "", default: str | None = None
    ) -> Value:
        """Ask for one of the options. The first is chosen at the start, unless `default` is."""
        key = key or label
        chosen = self._chosen(key, options, default)
        items = "".join(
            f'<option value="{attribute(text)}"{" selected" if text == chosen else ""}>'
            f"{attribute(text)}</option>"
            for text in options
        )
        self._labelled(label, f"<select {_named(key)}>{items}</select>")
        return options[chosen]

    def tabs(self, label: str, options: Mapping[str, Value], key: str = "") -> Value:
        """Ask as a menu does, with every option in sight."""
        key = key or label
        chosen = self._chosen(key, options, None)
        items = "".join(
            f'<label><input type="radio" {_named(key)} value="{attribute(text)}"'
            f"{' checked' if text == chosen else ''}><span>{escape(text)}</span></label>"
            for text in options
        )
        self.put(f'<fieldset class="tabs" aria-label="{attribute(label)}">{items}</fieldset>')
        return options[chosen]

    def entry(self, label: str, example: str = "", key: str = "", is_long: bool = False) -> str:
        """Ask for a line of text. It takes effect on Enter, or on leaving the box."""
        key = key or label
        text = str(self.get(key, ""))
        self._labelled(
            label,
            f'<input type="text" {_named(key)} value="{attribute(text)}" data-enter="{UPDATE}" '
            f'placeholder="{attribute(example)}" spellcheck="false" autocapitalize="off">',
            "long" if is_long else "",
        )
        return text.strip()

    def tick(self, label: str, key: str = "", default: bool = False) -> bool:
        is_ticked, html = self._tick(label, key or label, default)
        self.beside(html)
        return is_ticked

    def ticks(
        self, label: str, names: Sequence[str], key: str = "", default: Sequence[str] = ()
    ) -> list[str]:
        """Ask for any of these names. Each has a key of its own: `key`, a colon and the name."""
        boxes = {n: self._tick(n, f"{key or label}: {n}", n in default) for n in names}
        self.put(
            f'<fieldset class="ticks"><legend>{escape(label)}</legend>'
            f"<div>{''.join(html for _, html in boxes.values())}</div></fieldset>"
        )
        return [name for name, (is_ticked, _) in boxes.items() if is_ticked]

    def _tick(self, label: str, key: str, default: bool) -> tuple[bool, str]:
        is_ticked = self.get(key, YES if default else NO) == YES
        box = f'<input type="checkbox" {_named(key)}{" checked" if is_ticked else ""}>'
        return is_ticked, f'<label class="tick">{box}<span>{escape(label)}</span></label>'

    def _labelled(self, label: str, control: str, style: str = "") -> None:
        self.beside(f'<label class="{style}"><span>{escape(label)}</span>{control}</label>')

    def button(self, label: str, key: str = "", style: str = "") -> bool:
        """Write a button, and say whether it has just been pressed."""
        key = key or label
        self.beside(
            f'<button type="button" class="{style}" data-action="{attribute(key)}">'
            f"{escape(label)}</button>"
        )
        return self.pressed == key

    def download(self, label: str, make: Callable[[], dict[str, Any]], key: str = "") -> None:
        """Write a button that downloads the file from `make`, as `Form.pressed` describes one."""
        if self.button(label, key):
            self.file = make()

    @contextmanager
    def fold(
        self, title: str, key: str = "", is_open: bool = False, hint: str = ""
    ) -> Iterator[bool]:
        """Put the block under a heading that opens. It yields whether the fold is open.

        The block always runs, so slow work that only this fold shows should test that value.
        `hint` says what is inside, while it is closed.
        """
        key = f"{key or title} is open"
        is_open = self.get(key, YES if is_open else NO) == YES
        self.put(
            f'<details class="fold" data-fold="{attribute(key)}"{" open" if is_open else ""}>'
            f'<summary data-hint="{attribute(hint)}">{escape(title)}</summary>'
        )
        try:
            yield is_open
        finally:
            self.put("</details>")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """End the block at a failure, and say what it was in place of the rest."""
        try:
            yield
        except DataError as error:
            self.ask_about(error.message)
        except Exception as error:
            # A form's traceback goes to a log that nobody opens.
            said = f"That did not work. {type(error).__name__}: {error}"
            self.say(said, aloud=True, style="reply failure")


def _named(key: str) -> str:
    return f'name="{attribute(key)}" data-change="{UPDATE}"'
