"""What the calculator's sections have in common: the data, the notation, and a way to be drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from teachreg.formatting.rich_text import escape
from teachreg.formatting.symbols import temporary_notation
from teachreg.model.fitting import Model, fit
from teachreg.own_data import typed
from teachreg.site.calculator.sheet import SectionHtml
from teachreg.views.form import Form, Values

LEVEL = "Confidence level, in %"


class Pair(NamedTuple):
    """Two columns by name, in the form that `fit` and `figure` take."""

    data: dict[str, Any]
    x: str
    y: str


@dataclass
class Shared:
    """`pair` is None while the data cannot be used. `level` is as it was typed."""

    pair: Pair | None = None
    level: str = ""
    notation: Mapping[str, str] = field(default_factory=dict)
    sections: list["Section"] = field(default_factory=list)

    def model(self) -> Model:
        assert self.pair
        return fit(**self.pair._asdict(), level=typed.level(self.level or "95", LEVEL))

    def change(self, name: str, value: Any) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            for section in self.sections:
                if name in section.follows:
                    section.changed(name)


class Section(Form):
    """It is drawn again when any of the shared things that it `follows` changes."""

    title = anchor = ""
    follows: tuple[str, ...] = ()

    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.values: dict[str, str] = {}
        shared.sections.append(self)

    def write(self, sheet: SectionHtml) -> None:
        raise NotImplementedError

    def html(self) -> str:
        sheet = SectionHtml(self.values)
        # The lessons share this Python, and must not meet the notation chosen here.
        with temporary_notation(self.shared.notation), sheet.explaining():
            self.write(sheet)
        if sheet.lost_a_choice:
            self.edition += 1
        heading = f'<h2 id="{self.anchor}">{escape(self.title)}</h2>' if self.title else ""
        return f'<div class="calculating {self.anchor}">{heading}{sheet.html()}</div>'

    def typed(self, values: Values) -> None:
        self.values |= values

    def pressed(self, action: str, values: Values) -> None:
        self.typed(values)

    def changed(self, name: str) -> None:
        self.draw()
