"""What a replay leaves behind, before it is laid out."""

from dataclasses import dataclass

from teachreg.present.ink import Ink
from teachreg.working.hand_table import HandTable
from teachreg.working.lines import Line


@dataclass
class Code:
    """Python that has no form in mathematics."""

    source: str


@dataclass
class Note:
    ink: Ink


@dataclass
class Fold:
    """A heading that opens. Without steps, it was opened earlier on the page."""

    heading: Line | Ink
    about: str = ""
    steps: list["Step"] | None = None


@dataclass
class Sentence:
    ink: Ink


Step = Line | Code | Note | Fold | HandTable | Sentence


@dataclass
class Replayed:
    """One function's working. `result` states its value in a line."""

    result: Line
    steps: list[Step]
