"""A text file or a worksheet as rows of cells, before anything is made of them."""

import csv
import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any
from unicodedata import normalize

from teachreg.boundary.limits import MOST_ROWS
from teachreg.errors import DataError
from teachreg.markup import listed, suggestion
from teachreg.progress import Progress

MOST_BYTES = 50_000_000
MOST_UNPACKED_BYTES = 150_000_000
MOST_FILE_COLUMNS = 2000
TEXT, WORKBOOKS = (".csv", ".tsv", ".tab", ".txt", ".dat"), (".xlsx", ".xlsm")
# In order of preference, for a tie: a file with semicolons often has commas in its numbers.
_SEPARATORS = "\t;,|"
_SAMPLED = 200
_ROOM_FOR_TITLES = 100


@dataclass
class Grid:
    """`rows` maps each line's number to its cells. Empty lines are absent; empty cells are ""."""

    name: str
    rows: dict[int, list[Any]]
    separator: str = ""
    sheets: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def checked_path(path: Any) -> Path:
    if not isinstance(path, str | Path):
        raise DataError('Give the name of a file, in quotes, as in read_data("marks.csv").')
    file = Path(path).expanduser()
    if not file.is_file():
        near = [each.name for each in file.parent.glob("*.*")]
        advice = suggestion(file.name, near) if near else "Check the name and the folder."
        raise DataError(f"There is no file called {str(path)!r}. {advice}")
    if (size := file.stat().st_size) > MOST_BYTES:
        raise DataError(
            f"{file.name} is {size / 1e6:,.0f} MB, and the limit is {MOST_BYTES // 10**6} MB. "
            "Save a copy with only the rows and columns that you need."
        )
    return file


def refuse_oversized(name: str, rows: int, columns: int = 0) -> None:
    if rows > MOST_ROWS + _ROOM_FOR_TITLES or columns > MOST_FILE_COLUMNS:
        raise DataError(
            f"{name} is over the limit of {MOST_ROWS:,} rows and {MOST_FILE_COLUMNS:,} columns. "
            "Save a copy with only the rows and columns that you need."
        )


def read_grid(file: Path, sheet: str | int | None = None) -> Grid:
    suffix = file.suffix.lower()
    if suffix not in (*TEXT, *WORKBOOKS):
        raise DataError(
            f"{file.name} is not a kind of file that can be read. Save it as .csv or .xlsx."
        )
    grid = _workbook(file, sheet) if suffix in WORKBOOKS else _text(file)
    if not grid.rows:
        raise DataError(f"{file.name} has no data in it. Check that it is the right file or sheet.")
    return grid


def _tidied(cells: Any) -> list[Any]:
    # A Mac may store é as e and an accent, which looks the same and would not match a typed name.
    row = [
        normalize("NFC", c.strip()) if isinstance(c, str) else "" if c is None else c for c in cells
    ]
    while row and row[-1] == "":
        row.pop()
    return row


def _text(file: Path) -> Grid:
    from bs4.dammit import UnicodeDammit  # Slow to import.

    text = UnicodeDammit(file.read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise DataError(f"{file.name} is not plain text. Open it and save it again as CSV UTF-8.")
    text = re.sub(r"\r+\n?", "\n", text).rstrip("\x1a")
    refuse_oversized(
        file.name,
        len(re.findall(r"^.*\w", text, re.MULTILINE)) if text.count("\n") > MOST_ROWS else 0,
    )
    if declared := re.match(r'"?sep=(.)"?.*', text):
        text = text[declared.end() :]
    separator = declared[1] if declared else _separator(text)
    reader, rows, line = _reader(text, separator), {}, 1
    try:
        for cells in reader:
            refuse_oversized(file.name, 0, len(cells))
            if row := _tidied(cells):
                rows[line] = row
            # A quote that is never closed swallows the lines after it.
            if reader.line_num > line and any(
                c.count("\n") and c.count(separator) >= len(cells) and text.count('"') % 2
                for c in cells
            ):
                raise csv.Error
            line = reader.line_num + 1
    except csv.Error:
        raise DataError(
            f'A quotation mark (") on line {line} of {file.name} is never closed. Remove it.'
        ) from None
    return Grid(file.name, rows, separator)


def _reader(text: str, separator: str) -> Any:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _separator(text: str) -> str:
    """The one that cuts the most lines into the same number of cells."""
    sample = text[:100_000]

    def agreement(separator: str) -> int:
        widths = Counter(len(row) for row in islice(_reader(sample, separator), _SAMPLED))
        return max((count for width, count in widths.items() if width > 1), default=0)

    best = max(_SEPARATORS, key=agreement)
    if agreement(best):
        return best
    return " " if re.search(r"^.*\d +[-\d]", sample, re.MULTILINE) else ","


def _workbook(file: Path, sheet: str | int | None) -> Grid:
    import openpyxl  # Slow to import.

    try:
        with zipfile.ZipFile(file) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MOST_UNPACKED_BYTES:
            raise DataError(
                f"{file.name} unpacks to more than the limit of {MOST_UNPACKED_BYTES // 10**6} MB. "
                "Save a copy with only the rows and columns that you need."
            )
        with file.open("rb") as stream:
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
            return _sheet_of(book, file.name, sheet, unpacked)
    except DataError:
        raise
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError):
        raise DataError(
            f"{file.name} is damaged, has a password, or is not really a workbook. "
            "Open it and save it again as .xlsx or .csv."
        ) from None


def _sheet_of(book: Any, name: str, wanted: str | int | None, unpacked: int) -> Grid:
    sheets = {each.title: each for each in book.worksheets if each.sheet_state == "visible"}
    titles = list(sheets)
    if wanted is not None:
        by_key = {key: t for n, t in enumerate(titles, 1) for key in (n, t.strip().casefold())}
        key = wanted.strip().casefold() if isinstance(wanted, str) else wanted
        if key not in by_key:
            raise DataError(f"{name} has no sheet {wanted!r}. {suggestion(wanted, titles)}")
        return Grid(name, _cells(sheets[by_key[key]], name, unpacked), sheets=titles)
    for title in titles:
        rows = _cells(sheets[title], name, unpacked)
        # A cover sheet has a few lines of text, and no table.
        if len(titles) == 1 or sum(len(row) > 1 for row in rows.values()) > 1:
            others = listed(repr(other) for other in titles if other != title)
            notes = [f"Read the sheet {title!r}. For {others}, use sheet=."] if others else []
            return Grid(name, rows, sheets=titles, notes=notes)
    raise DataError(
        f"No sheet of {name} looks like a table. Choose one with sheet=: {listed(titles)}."
    )


def _cells(sheet: Any, name: str, unpacked: int) -> dict[int, list[Any]]:
    # Formatting alone can make a small sheet claim a million rows.
    refuse_oversized(name, min(sheet.max_row or 0, unpacked // 40))
    sheet.reset_dimensions()
    rows = {}
    with Progress(f"Reading {name}") as progress:
        for line, cells in enumerate(sheet.iter_rows(), start=1):
            if row := _tidied(map(_as_shown, cells)):
                rows[line] = row
                refuse_oversized(name, len(rows), len(row))
                progress.say(f"row {line:,}")
    return rows


def _as_shown(cell: Any) -> Any:
    """An ID such as 007 is often the number 7, formatted with zeros."""
    if (
        type(cell.value) is int
        and cell.number_format.startswith("00")
        and not cell.number_format.strip("0")
    ):
        return str(cell.value).zfill(len(cell.number_format))
    return cell.value
