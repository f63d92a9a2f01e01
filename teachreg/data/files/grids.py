"""Load a text file or a worksheet as rows of cells, which are not yet converted."""

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path, PurePath
from typing import Any
from unicodedata import normalize
from xml.etree.ElementTree import ParseError

from teachreg.core.limits import MOST_ROWS
from teachreg.data.files.separators import detect_separator
from teachreg.data.files.workbook_scan import Merge, scan_workbook
from teachreg.errors import DataError, DataFix, PythonOnly, Remedy
from teachreg.formatting.phrases import listed, suggestion

MOST_BYTES, MOST_UNPACKED_BYTES = 50_000_000, 150_000_000
MOST_FILE_COLUMNS, MOST_FILE_CELLS = 2000, 5_000_000
TEXT, WORKBOOKS = (".csv", ".tsv", ".tab", ".txt", ".dat"), (".xlsx", ".xlsm", ".xls", ".ods")
STATISTICS_FILES = (".sav", ".zsav", ".dta")
_SEPARATORS = {";": "semicolons", "\t": "tabs", "|": "bars", " ": "spaces"}
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SMALLER = "Save a copy with only the rows and columns that you need."


class TableTooLarge(DataError):
    """The table has more rows, columns or cells than are read."""


@dataclass
class Grid:
    """The cells of a file, as rows, with notes on how they were read.

    `rows` maps each line's number to its cells. Empty lines are absent, and empty cells are "".
    """

    name: str
    rows: dict[int, list[Any]] = field(default_factory=dict)
    separator: str = ""
    sheets: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    text: str = ""  # Of a text file, with its quotation marks.
    header_line: int = 0
    # Whether each empty line has separators, as `,,` has.
    empty: dict[int, bool] = field(default_factory=dict)
    left_out: set[int] = field(default_factory=set)
    is_file: bool = True  # Pasted text has no name worth giving in a message.
    row_word: str = "line"  # It is "case" once a paste has been rearranged.

    def line_name(self, line: int) -> str:
        """Name a line for a message, as in "7 of marks.csv"."""
        return f"{line} of {self.name}" if self.is_file else str(line)

    def add(self, line: int, cells: Iterable[Any]) -> None:
        # A Mac may store é as e and an accent, which would not match a typed name.
        row = [normalize("NFC", c.strip()) if isinstance(c, str) else c for c in cells]
        width = len(row)
        while row and row[-1] == "":
            row.pop()
        if row:
            self.rows[line] = row
            refuse_oversized(self.name, len(self.rows), len(row))
        elif len(self.empty) < MOST_ROWS:
            self.empty[line] = width > 1 and self.separator != " "

    def leave_out(self, lines: Iterable[int], why: str) -> None:
        """Remove these lines, and add a note that says why."""
        lines = sorted(lines)
        self.left_out.update(lines)
        if gone := [line for line in lines if self.rows.pop(line, None)]:
            which = f"{self.row_word}{'s' if gone[1:] else ''} {listed(gone)}"
            self.notes.append(f"Left out {which}{' of the file' if self.is_file else ''}, {why}.")

    def empty_cases(self) -> list[int]:
        """Return the empty lines that stand for cases, as opposed to those that are spacing."""
        # A file that is separated by spaces has no way to write an empty case.
        if not self.empty or self.separator == " ":
            return []
        gaps = []
        for above, below in pairwise([self.header_line, *self.rows]):
            between = range(above + 1, below)
            # Those beside a subtotal or a repeated header only set it apart.
            if between and all(n in self.empty for n in self.left_out.intersection(between)):
                lines = [n for n in between if n in self.empty and n not in self.left_out]
                gaps.append([n for n in lines if self.empty[n] or above != self.header_line])
        is_double_spaced = sum(map(bool, gaps)) >= max(2, len(self.rows) - 1)
        return [] if is_double_spaced else [line for gap in gaps for line in gap]


def checked_path(path: Any) -> Path:
    """Return the path of a file that exists and is within the size limit."""
    if not isinstance(path, str | Path):
        raise DataError('Give the name of a file, in quotes, as in read_data("marks.csv").')
    file = Path(path).expanduser()
    if not file.is_file():
        near = [each.name for each in file.parent.glob("*.*")]
        advice = suggestion(file.name, near) if near else "Check the name and the folder."
        raise DataError(f"There is no file called {str(path)!r}. {advice}")
    refuse_too_many_bytes(file.name, file.stat().st_size)
    return file


def refuse_too_many_bytes(name: str, size: int) -> None:
    if size > MOST_BYTES:
        limit = f"the limit is {MOST_BYTES // 10**6} MB"
        raise DataError(f"{name} is {size / 1e6:,.0f} MB, and {limit}. {_SMALLER}")


def refuse_oversized(name: str, rows: int, columns: int) -> None:
    rows -= 100  # Room for titles and totals.
    if rows > MOST_ROWS or columns > MOST_FILE_COLUMNS or rows * columns > MOST_FILE_CELLS:
        raise TableTooLarge(
            f"{name} is over the limit of {MOST_ROWS:,} rows, {MOST_FILE_COLUMNS:,} columns "
            f"and {MOST_FILE_CELLS:,} cells. {_SMALLER}"
        )


def read_cells(
    name: str, content: bytes, sheet: Any = None, separator: Any = None, encoding: Any = None
) -> Grid:
    """Load a text file or a workbook, according to its name's suffix."""
    if (suffix := PurePath(name).suffix.lower()) in TEXT:
        grid = text_cells(name, content, separator, encoding)
    elif suffix in WORKBOOKS:
        grid = _read_workbook(name, content, sheet)
    else:
        raise DataError(f"{name} is not a kind that is read. Save it as .csv or .xlsx.")
    if not grid.rows:
        raise DataError(f"{name} has no data in it. Check that it is the right file or sheet.")
    return grid


def _decoded(grid: Grid, content: bytes, encoding: str | None) -> str:
    """Decode text as asked, or as its byte-order mark says, or as UTF-8, or else as cp1252.

    A detector that tries more encodings misreads most short Western European files.
    """
    marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if content.startswith(mark))
    try:
        return content.decode(str(encoding or next(marked, "utf-8")))
    except (LookupError, UnicodeError):
        if encoding:
            raise DataError(
                f"{grid.name} is not in the encoding ",
                PythonOnly(repr(encoding), "chosen"),
                ". ",
                Remedy(DataFix.ENCODING, "Try another."),
            ) from None
    grid.notes.append("The file's encoding was taken to be Western European (cp1252).")
    # Five bytes mean nothing in cp1252. Escapes keep words that differ in them apart.
    return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "backslashreplace")


def text_cells(name: str, content: bytes, separator: str | None, encoding: str | None) -> Grid:
    """Load a text file, detecting its encoding and separator unless they are given."""
    grid = Grid(name)
    text = re.sub(r"\r+\n?", "\n", _decoded(grid, content, encoding)).strip("\ufeff\x1a")
    if "\0" in text:
        raise DataError(f"{name} is not plain text. Open it and save it again as CSV UTF-8.")
    if declared := re.match(r'"?sep=(.)"?.*', text):
        text, separator = text[declared.end() :], separator or declared[1]
    suffix = PurePath(name).suffix.lower()
    grid.separator = separator = separator or detect_separator(text[:100_000], suffix)
    if '"NA"' in text:  # R quotes a real NA and not a missing one, and `csv` drops the quotes.
        edge = rf"[^\n{re.escape(separator)}]"
        text = re.sub(rf'("[^"]*")|(?<!{edge})NA(?!{edge})', lambda m: m[1] or "<NA>", text)
    if separator in _SEPARATORS:
        grid.notes.append(f"The file's separator was taken to be {_SEPARATORS[separator]}.")
    return split_text(grid, text)


def split_text(grid: Grid, text: str) -> Grid:
    """Split text at the grid's separator, add its lines to the grid, and return the grid."""
    grid.text, separator = text, grid.separator
    lines = io.StringIO(text.replace("\t", " ") if separator == " " else text)
    # A quote that is never closed would make the later lines part of one cell.
    is_odd, line = text.count('"') % 2 == 1, 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=is_odd)
    try:
        for cells in reader:
            grid.add(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        unclosed = f'A quotation mark (") on line {grid.line_name(line)} is never closed.'
        raise DataError(f"{unclosed} Remove it.") from None
    return grid


def _read_workbook(name: str, content: bytes, wanted: str | int | None) -> Grid:
    """Load the wanted sheet, or else the first that holds a table."""
    import python_calamine as calamine

    merges: dict[str, list[Merge]] = {}
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                    limit = f"the limit of {MOST_UNPACKED_BYTES // 10**6} MB"
                    raise DataError(f"{name} unpacks to more than {limit}. {_SMALLER}")
                spanned, merges = scan_workbook(archive)
            # A sheet is loaded as one rectangle, at 32 bytes a cell.
            if spanned > 4 * MOST_FILE_CELLS:
                raise DataError(
                    f"{name} has a stray cell very far from its table. Delete that cell, "
                    "or copy the table into a new file."
                )
        book = calamine.load_workbook(io.BytesIO(content))
        visible = calamine.SheetVisibleEnum.Visible
        titles = [each.name for each in book.sheets_metadata if each.visible == visible]
        keys = {str(key).strip().casefold(): t for t in titles for key in (titles.index(t) + 1, t)}
        if wanted is not None and (key := str(wanted).strip().casefold()) not in keys:
            raise DataError(f"{name} has no sheet {wanted!r}. {suggestion(wanted, titles)}")
        for title in titles if wanted is None else [keys[key]]:
            grid = _read_sheet(book, title, name, merges.get(title))
            # A cover sheet has a few lines of text, and no table.
            if wanted or len(titles) == 1 or sum(len(r) > 1 for r in grid.rows.values()) > 1:
                grid.sheets = sorted(titles, key=lambda other: other != title)
                grid.notes += [f"The data are from the sheet {title!r}."] if titles[1:] else []
                return grid
    except (calamine.CalamineError, zipfile.BadZipFile, ParseError):
        raise DataError(
            f"{name} is damaged, has a password, or is not really a workbook. "
            "Copy the table into a new .xlsx or .csv file."
        ) from None
    raise DataError(
        f"No sheet of {name} has a table. ",
        Remedy(DataFix.SHEET, f"Choose with sheet=: {listed(titles)}.", sheets=titles),
    )


def _read_sheet(book: Any, title: str, name: str, merges: list[Merge] | None) -> Grid:
    """Load one sheet, copying each merged cell's value into every cell that it covers."""
    lists_merges = merges is None
    sheet, grid = book.get_sheet_by_name(title, load_merged_cells=lists_merges), Grid(name)
    refuse_oversized(name, *(sheet.end or (0, 0)))
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if merges is None else merges:
        for row in rows[top : bottom + 1]:
            row[left : right + 1] = [rows[top][left] for _ in row[left : right + 1]]
    for line, cells in enumerate(rows, start=1):
        # An error such as #DIV/0! keeps its text, and 62.0 is 62.
        shown = (getattr(cell, "value", cell) for cell in cells)
        grid.add(line, (int(c) if type(c) is float and c.is_integer() else c for c in shown))
    return grid
