"""The DataFrames that teachreg hands out."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from teachreg.markup import escape, listed


@dataclass
class Decisions:
    """What `read_data` made of a file. It travels in `.attrs`, as a dict that can be saved."""

    general: list[str] = field(default_factory=list)
    # Each sentence, with {} for the names, and the columns that it is true of.
    by_column: dict[str, list[str]] = field(default_factory=dict)
    # The number behind each label, for the columns that SPSS declares to be groups.
    codes: dict[Hashable, dict[str, Any]] = field(default_factory=dict)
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


class NotedTable(pd.DataFrame):
    """Displays the sentences in `.attrs["notes"]` underneath, and keeps a $ in a name as text."""

    @property
    def _constructor(self) -> type["NotedTable"]:
        # So that the notes outlive `.round()` and the choosing of columns.
        return NotedTable

    def __repr__(self) -> str:
        return "\n".join([super().__repr__(), *self.attrs.get("notes", [])])

    def _repr_html_(self) -> str:
        table = str(pd.DataFrame(self)._repr_html_())  # type: ignore[operator]
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.attrs.get("notes", []))
        return re.sub(r"[$\\]", lambda sign: escape(sign[0]), table) + notes
