"""What `read_data` decided about a file, for the notes of a model that uses it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from teachreg.formatting.phrases import ColumnNote


@dataclass
class Decisions:
    """The choices that `read_data` made in reading a file.

    They are kept in the DataFrame's `.attrs` as a plain dict, so that pandas can save them.
    """

    # Notes about the whole file.
    general: list[str] = field(default_factory=list)
    # Each sentence, with {} for the names, and the columns that it is true of.
    by_column: dict[str, list[str]] = field(default_factory=dict)
    # The number behind each label, for the columns that SPSS declares to be groups.
    codes: dict[Hashable, dict[str, Any]] = field(default_factory=dict)
    # By column, words such as NA that may be values or may be missing.
    doubtful: dict[str, list[str]] = field(default_factory=dict)
    # By column, a word that follows its numbers and is not a known unit.
    unknown_units: dict[str, str] = field(default_factory=dict)
    # The names of the columns that were dropped for being empty.
    empty: list[str] = field(default_factory=list)
    # A workbook's sheets, with the one that was read first.
    sheets: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, attrs: Mapping[Any, Any]) -> "Decisions":
        """Return the decisions that are kept in a DataFrame's `.attrs`."""
        return cls(**attrs.get("decisions", {}))

    def add(self, name: str, sentence: str) -> None:
        """Record a note about one column. The note has {} where the column's name goes."""
        self.by_column.setdefault(sentence, []).append(name)

    def about(self, names: Sequence[Hashable]) -> list[str]:
        """Return the notes about the whole file, and those about these columns."""
        found = {s: [n for n in columns if n in names] for s, columns in self.by_column.items()}
        return [*self.general, *(ColumnNote.of(s, *n) for s, n in found.items() if n)]
