"""Read SPSS and Stata files. The codes that they declare as missing become missing."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from teachreg.data.files.grids import refuse_oversized
from teachreg.errors import DataError

_GETTING_A_CSV = {
    "an SPSS": "In SPSS, choose File, Export, CSV Data. The free programs JASP, jamovi and PSPP",
    "a Stata": "In Stata, type export delimited data.csv. The free programs JASP and jamovi",
}


def read(name: str, content: bytes) -> tuple[dict[str, list[Any]], dict[str, Any], list[str]]:
    """Return the columns, the labels of each column's codes, and the nominal columns."""
    kind = "a Stata" if name.lower().endswith(".dta") else "an SPSS"
    try:
        import pyreadstat
    except ImportError:  # It has no build for a browser.
        raise DataError(
            f"{name} is {kind} file, which only the course's notebooks can open. Save it as a CSV "
            f"file, and open that. {_GETTING_A_CSV[kind]} can also open it and export a CSV."
        ) from None
    import pandas as pd

    reader = pyreadstat.read_dta if kind == "a Stata" else pyreadstat.read_sav
    with TemporaryDirectory() as folder:
        file = Path(folder, "data")
        file.write_bytes(content)
        try:
            _, about = reader(str(file), metadataonly=True)
            refuse_oversized(name, about.number_rows or 0, about.number_columns or 0)
            table, about = reader(str(file), dates_as_pandas_datetime=True)
            # pyreadstat would turn 25 hours into one o'clock.
            formats = about.original_variable_types.items()
            if spans := [n for n, f in formats if str(f).startswith(("TIME", "DTIME", "MTIME"))]:
                seconds, _ = reader(str(file), usecols=spans, disable_datetime_conversion=True)
                table[spans] = seconds[spans].apply(pd.to_timedelta, unit="s")
        except pyreadstat.ReadstatError:
            raise DataError(f"{name} is damaged, or is not {kind} file. Save it again.") from None
    columns = {str(heading): _values(column) for heading, column in table.items()}
    nominal = [n for n, measure in about.variable_measure.items() if measure == "nominal"]
    return columns, dict(about.variable_value_labels), nominal


def _values(column: Any) -> list[Any]:
    """Convert a Series to built-in values, with None for a gap or for blank text."""
    if column.dtype.kind in "mM":
        return column.to_numpy(f"{column.dtype.kind}8[us]").tolist()
    if column.dtype.kind == "O":
        cells = column.to_numpy(dtype=object, na_value=None).tolist()
        return [(cell.strip() or None) if isinstance(cell, str) else cell for cell in cells]
    return (column.to_numpy(dtype=object, na_value=None) if column.hasnans else column).tolist()
