"""Short names for a table's columns."""

from collections.abc import Mapping
from typing import Any

from teachreg.data.table import DataTable


def renamed(table: Any, names: Mapping[str, str]) -> Any:
    """Rename columns. Unlike a DataFrame's `rename`, it keeps what was decided about each."""
    return of_same_kind(DataTable.of(table).renamed(names), table)


def of_same_kind(table: DataTable, given: Any) -> Any:
    """Return a DataFrame, unless a `DataTable` was given."""
    if isinstance(given, DataTable):
        return table
    return table.to_frame().rename_axis(getattr(getattr(given, "index", None), "name", None))
