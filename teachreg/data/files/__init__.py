"""`read_data`, which reads a user's file into a DataFrame.

`reading.py` runs the steps: `grids.py` loads the cells, `header.py` finds the columns' names,
`recoding.py` applies `missing=` and `recode=`, `column_parser.py` converts each column, and
`total_rows.py` finds totals.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from teachreg.data.files.grids import checked_path
from teachreg.data.files.reading import read_table

if TYPE_CHECKING:
    import pandas as pd


def read_data(
    path: str | Path,
    missing: Any = (),
    *,
    recode: Any = None,
    names: Any = (),
    categories: Any = (),
    numbers: Any = (),
    sheet: str | int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
    day_first: bool | None = None,
    header_row: int | None = None,
    skip_lines: Any = (),
    keep_lines: Any = (),
) -> "pd.DataFrame":
    """Read a CSV, text, Excel, OpenDocument, SPSS or Stata file. Rows are numbered from 1.

    missing: codes for "no answer": ["?", -99] in every column, or {"age": [999]} in one.
    recode: what words stand for: {"none": 0} in every column, or {"dose": {"none": 0}} in one.
    names: the columns' names, in order, for a file that has no header.
    categories: columns whose values are groups, even if they are written as numbers.
    numbers: columns whose values are all real amounts, even 999, 12 crates or SPSS's codes.
    sheet: a workbook's sheet, by name or by number from 1.
    separator, encoding: such as ";" and "cp1250", for a text file that was misread.
    decimal: "." or ",", for when 1,234 could be either.
    day_first: whether 03/04/2024 is the 3rd of April.
    header_row: the line that holds the column names, counted from 1.
    skip_lines, keep_lines: lines of the file that are not cases, and lines that are.
    """
    options = dict(locals())
    file = checked_path(options.pop("path"))
    return read_table(file.name, file.read_bytes(), **options).to_frame()
