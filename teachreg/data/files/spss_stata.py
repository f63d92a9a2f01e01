"""Read SPSS and Stata files. The codes that they declare as missing become missing."""

from pathlib import Path
from typing import Any

import pandas as pd
import pyreadstat

from teachreg.data.files.grids import refuse_oversized
from teachreg.errors import DataError


def read(file: Path) -> tuple[pd.DataFrame, dict[str, dict[Any, str]], list[str]]:
    """Return the table, the labels of each column's codes, and the nominal columns."""
    is_stata = file.suffix.lower() == ".dta"
    reader = pyreadstat.read_dta if is_stata else pyreadstat.read_sav
    try:
        _, about = reader(str(file), metadataonly=True)
        refuse_oversized(file.name, about.number_rows or 0, about.number_columns or 0)
        table, about = reader(str(file), dates_as_pandas_datetime=True)
        # pyreadstat would turn 25 hours into one o'clock.
        kinds = about.original_variable_types.items()
        if spans := [
            name for name, kind in kinds if str(kind).startswith(("TIME", "DTIME", "MTIME"))
        ]:
            seconds, _ = reader(str(file), usecols=spans, disable_datetime_conversion=True)
            table[spans] = seconds[spans].apply(pd.to_timedelta, unit="s")
    except pyreadstat.ReadstatError:
        kind = "a Stata" if is_stata else "an SPSS"
        raise DataError(f"{file.name} is damaged, or is not {kind} file. Save it again.") from None
    for name, column in table.items():
        if pd.api.types.infer_dtype(column) == "string":
            table[name] = column.str.strip().mask(lambda text: text == "")
    nominal = [name for name, measure in about.variable_measure.items() if measure == "nominal"]
    return table, dict(about.variable_value_labels), nominal
