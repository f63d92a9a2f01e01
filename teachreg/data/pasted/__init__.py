"""`read_pasted`, which reads a table as it is typed, or copied from a spreadsheet or a book.

`cutting.py` finds what separates the values. `across.py` turns a table whose variables are rows,
and `down.py` reads one whose variables are columns, with `headings.py` and `halves.py`. The file
reader then converts the cells. Where two readings are plausible, the error offers both.
"""

from typing import Any

from teachreg.data.files.grids import refuse_too_many_bytes
from teachreg.data.files.reading import table_from_grid
from teachreg.data.pasted.across import read_across
from teachreg.data.pasted.cutting import cut
from teachreg.data.pasted.down import read_down
from teachreg.data.pasted.options import SOURCE, PasteOptions
from teachreg.data.table import DataTable


def read_pasted(text: str, **options: Any) -> DataTable:
    """Read pasted text, which may have no names. The options are those of `PasteOptions`."""
    asked = PasteOptions(**options)
    refuse_too_many_bytes(SOURCE, len(text))
    grid = cut(text, asked.separator)
    grid, names = read_across(grid, asked) or read_down(grid, asked)
    return table_from_grid(grid, names, asked)
