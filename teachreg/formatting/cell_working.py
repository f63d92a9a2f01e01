"""Open one cell of a table, whether that is a `ResultTable` or a DataFrame."""

from collections.abc import Callable
from typing import Any

from teachreg.errors import DataError
from teachreg.formatting.phrases import suggestion


def cell_working(
    working: Callable[[Any, Any], Any] | None, labels: list[Any], name: Any, row: Any
) -> Any:
    """Check the row's label, and return the working for one cell of a table."""
    if working is None:
        raise DataError("This table has no working of its own. Use the model's show.")
    if row is None and len(labels) == 1:
        row = labels[0]
    if row not in labels:
        raise DataError(f"Say which row: show({name!r}, row). {suggestion(row, labels)}")
    return working(name, row)
