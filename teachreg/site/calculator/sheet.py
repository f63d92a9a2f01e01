"""HTML for a section of the calculator, written from the top down as its controls are asked for."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from teachreg.errors import DataError
from teachreg.formatting.rich_text import attribute, escape
from teachreg.own_data.asking import Value
from teachreg.own_data.numbers import without_python
from teachreg.own_data.wording import form_html, form_text
from teachreg.views.form import Values
from teachreg.working import Working

UPDATE = "update"


class SectionHtml:
    """Each control is named by its label, and holds what `values` has under that name."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self._written: list[str] = []
        self._row: list[str] = []
        self.lost_a_choice = False

    def html(self) -> str:
        self.new_line()
        return "".join(self._written)

    def new_line(self) -> None:
        if self._row:
            self._written.append(f'<div class="asked">{"".join(self._row)}</div>')
            self._row = []

    def put(self, html: str) -> None:
        self.new_line()
        self._written.append(html)

    def say(self, text: str, aloud: bool = False, style: str = "") -> None:
        """A screen reader says what is `aloud` after each press."""
        self.put(f'<p class="{style}"{" data-say" if aloud else ""}>{escape(text)}</p>')

    def show(self, shown: Any) -> None:
        self.put(form_html(without_python(shown) if isinstance(shown, Working) else shown))

    def menu(self, label: str, options: Mapping[str, Value]) -> Value:
        chosen = self._values.get(label, "")
        if chosen not in options:
            self.lost_a_choice |= label in self._values
            chosen = next(iter(options))
        items = "".join(
            f'<option value="{attribute(text)}"{" selected" if text == chosen else ""}>'
            f"{attribute(text)}</option>"
            for text in options
        )
        self._labelled(label, f'<select name="{label}" data-change="{UPDATE}">{items}</select>')
        return options[chosen]

    def entry(self, label: str, example: str = "") -> str:
        text = self._values.get(label, "")
        self._labelled(
            label,
            f'<input type="text" name="{label}" value="{attribute(text)}" data-enter="{UPDATE}" '
            f'placeholder="{attribute(example)}" spellcheck="false" autocapitalize="off">',
        )
        return text.strip()

    def _labelled(self, label: str, control: str) -> None:
        self._row.append(f"<label><span>{escape(label)}</span>{control}</label>")

    def button(self, label: str, action: str = UPDATE, style: str = "") -> None:
        self._row.append(
            f'<button type="button" class="{style}" data-action="{action}">{escape(label)}</button>'
        )

    @contextmanager
    def fold(self, title: str, is_open: bool = False) -> Iterator[None]:
        self.put(f"<details{' open' if is_open else ''}><summary>{escape(title)}</summary>")
        yield
        self.put("</details>")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A refusal ends this block, and is shown in place of the rest of it."""
        try:
            yield
        except DataError as error:
            self.say(form_text(error.message), aloud=True, style="reply")
