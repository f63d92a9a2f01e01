"""The DataFrames that teachreg hands out. Importing this imports pandas."""

import pandas as pd

from teachreg.present.ink import escape, without_mathematics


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
        return without_mathematics(table) + notes
