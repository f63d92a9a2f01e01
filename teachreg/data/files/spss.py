"""SPSS .sav files. Declared missing codes become missing; labelled numbers stay numbers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.data.files.grids import refuse_oversized
from teachreg.errors import DataError
from teachreg.markup import listed
from teachreg.tables import NotedTable

SUFFIXES = (".sav", ".zsav")


def read(file: Path, missing: list[Any]) -> tuple[pd.DataFrame, dict[str, Mapping[Any, str]]]:
    """The table, and the labels of each column's codes."""
    import pyreadstat  # Slow to import.

    try:
        _, about = pyreadstat.read_sav(str(file), metadataonly=True)
        refuse_oversized(file.name, about.number_rows or 0, about.number_columns or 0)
        data, about = pyreadstat.read_sav(str(file), dates_as_pandas_datetime=True)
    except pyreadstat.ReadstatError:
        raise DataError(f"{file.name} is damaged, or is not an SPSS file. Save it again.") from None
    table = NotedTable(data)
    codes = [
        *missing,
        *pd.to_numeric(pd.Series(missing, dtype=object), errors="coerce").dropna(),
        "",
    ]
    for name, column in table.items():
        if pd.api.types.infer_dtype(column) == "string":
            column = column.str.strip()
        table[name] = column.mask(column.astype(object).isin(codes))
    table = table.dropna(how="all")
    labels: dict[str, Mapping[Any, str]] = dict(about.variable_value_labels)
    note = (
        f"{listed(labels)}: labelled codes were kept as numbers. For groups, use categories=[...]."
    )
    table.attrs = {"notes": [note] if labels else [], "sheets": []}
    return table, labels
