"""The library's DataFrames, set out for reading: words for headings, and rounded numbers."""

import math
from typing import Any

from teachreg.formatting.numbers import p_text, rounded
from teachreg.formatting.phrases import counted
from teachreg.formatting.rich_text import RichText
from teachreg.formatting.tables import Displayable, Table

# Only a column of words wraps, so a long name is set as one.
_LONG_NAME = 20
_HEADINGS = {
    "ss": "sum of squares",
    "ms": "mean square",
    "f": "F",
    "f_change": "F change",
    "b": "estimate",
    "se": "standard error",
    "ci_low": "{} from",
    "ci_high": "to",
    "pi_low": "new case, {} from",
    "pi_high": "to",
    "vif": "VIF",
    "cooks_distance": "Cook's distance",
    "zero_order": "zero-order",
}


class TablesAndText(Displayable):
    """Tables and sentences, one after another."""

    def __init__(self, *parts: Table | RichText | str) -> None:
        self._parts = parts

    def parts(self) -> tuple[Table | RichText | str, ...]:
        return self._parts


def heading(column: str, percent: str = "") -> str:
    return _HEADINGS.get(column, column.replace("_", " ")).format(percent)


def row_name(label: Any) -> str:
    """A row of simple slopes has a value for each moderator."""
    if isinstance(label, tuple):
        return ", ".join(map(row_name, label))
    return str(label).removesuffix(" 00:00:00")


def cell_text(column: str, value: float, gap: str) -> str:
    if math.isnan(value):
        return gap
    # Sums of squares are added and divided by hand, which takes more digits.
    return p_text(value) if column == "p" else rounded(value, 6 if column in ("ss", "ms") else 4)


def tabled(frame: Any, corner: str, percent: str = "", gap: str = "undefined") -> TablesAndText:
    """With its notes. `corner` heads the rows' labels, and `percent` is the intervals' level."""
    shown = frame._displayed()
    rows = [[corner, *(heading(column, percent) for column in shown)]]
    for label, values in zip(shown.index, shown.to_numpy(float)):
        rows.append([row_name(label), *(cell_text(c, v, gap) for c, v in zip(shown, values))])
    return TablesAndText(Table(rows, may_scroll=True), *frame.attrs.get("notes", []))


def preview(table: Any) -> str:
    head = table.head(5)
    rows = [["row", *map(str, table)]]
    rows += [list(map(_as_typed, row)) for row in head.itertuples()]
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}."
    words = [
        0,
        *(
            at
            for at, n in enumerate(table, start=1)
            if head[n].dtype.kind not in "if" or len(str(n)) > _LONG_NAME
        ),
    ]
    return TablesAndText(Table(rows, words), size, *table.attrs.get("notes", []))._repr_html_()


def _as_typed(cell: Any) -> str:
    import pandas as pd  # The website uses this module, and has no pandas.

    if pd.isna(cell):
        return ""
    return f"{cell:.12g}" if isinstance(cell, float) else row_name(cell)
