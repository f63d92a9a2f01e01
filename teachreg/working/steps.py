"""The kinds of step that make up a working, before it is laid out."""

from dataclasses import dataclass

from teachreg.formatting.rich_text import RichText
from teachreg.working.hand_table import HandTable
from teachreg.working.lines import WorkedLine


@dataclass
class Code:
    """Python that has no form in mathematics."""

    source: str


@dataclass
class Note:
    """A remark between the lines."""

    rich_text: RichText


@dataclass
class Collapsible:
    """A heading that opens to show steps. They are None if shown earlier on the page."""

    heading: WorkedLine | RichText
    about: str = ""
    steps: list["Step"] | None = None


@dataclass
class Sentence:
    """The result in words, which ends a working."""

    rich_text: RichText


Step = WorkedLine | Code | Note | Collapsible | HandTable | Sentence


@dataclass
class Replayed:
    """One function's working. `result` states its value in a line."""

    result: WorkedLine
    steps: list[Step]
