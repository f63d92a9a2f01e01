"""What `read_data` decided about a file, for the notes of a model that uses it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from teachreg.formatting.phrases import listed


@dataclass
class Decisions:
    """What `read_data` made of a file. It travels in `.attrs`, as a dict that can be saved."""

    general: list[str] = field(default_factory=list)
    # Each sentence, with {} for the names, and the columns that it is true of.
    by_column: dict[str, list[str]] = field(default_factory=dict)
    # The number behind each label, for the columns that SPSS declares to be groups.
    codes: dict[Hashable, dict[str, Any]] = field(default_factory=dict)
    # By column, words such as NA that may be values or may be missing.
    doubtful: dict[str, list[str]] = field(default_factory=dict)
    # By column, a word that follows its numbers and is not a known unit.
    unknown_units: dict[str, str] = field(default_factory=dict)
    empty: list[str] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, attrs: Mapping[Any, Any]) -> "Decisions":
        return cls(**attrs.get("decisions", {}))

    def add(self, name: str, sentence: str) -> None:
        self.by_column.setdefault(sentence, []).append(name)

    def about(self, names: Sequence[Hashable]) -> list[str]:
        """The sentences that bear on these columns."""
        found = {s: [n for n in columns if n in names] for s, columns in self.by_column.items()}
        return [*self.general, *(s.replace("{}", listed(n), 1) for s, n in found.items() if n)]
