"""Pasted text as a grid with names. Unlike a file, it may have no header, or run across."""

import re
from collections import Counter
from copy import deepcopy

from teachreg.core.numerals import is_value
from teachreg.data.files.grids import Grid, split_text
from teachreg.data.files.header import MissingHeader, extract_header
from teachreg.data.files.number_parser import NOT_NAMES
from teachreg.data.files.separators import mixes_spaces_with_tabs
from teachreg.errors import DataError

SOURCE, KEEP = "the pasted text", "Lines to keep"
# The first of these that is common parts the values. In 1,5 2,5 the commas are decimal marks.
_SIGNS = {"\t": r"\S *\t+ *\S", ";": ";", "|": r"\|", " ": r"\d +[-−+.$£€]?\d", ",": ","}
# A textbook writes each case as a point: (1, 2), (3, 4).
_POINT = re.compile(r"\(([^(),;]+[,;][^()]+)\)")
_YEAR = re.compile(r"[12]\d{3}")


def named_grid(text: str, keep: set[int]) -> tuple[Grid, list[str] | None]:
    """A line for each case, and the columns' names if they were given."""
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").replace("\ufeff", "")
    if _POINT.search(text) and not _POINT.sub("", text).strip(" ,;.\n{}[]"):
        text = "\n".join(_POINT.findall(text))
    separator = _separator(text)
    if across := _two_rows(text, separator):
        return across
    grid = _cut(text, separator)
    if not any(is_value(cell) for row in grid.rows.values() for cell in row):
        raise DataError("No numbers were found. Put one case on each line: its x, and then its y.")
    headed = deepcopy(grid)
    try:
        names = extract_header(headed, None, keep)
    except DataError as error:
        # Between spaces, a title looks like too many names.
        if not isinstance(error, MissingHeader) and separator != " ":
            raise
        return _without_names(grid, keep), None
    line = max(n for n in grid.rows if n < min(headed.rows))
    if not _could_be_a_case(names, headed):
        return headed, names
    if line in keep:
        return _without_names(grid, keep), None
    raise DataError(
        f"Line {line} ({', '.join(names)}) may be the columns' names, or may be a case. If they "
        f"are names, put a word before each. If it is a case, type {line} in “{KEEP}”."
    )


def _separator(text: str) -> str:
    """Files are left to CleverCSV, which does not run in a browser."""
    lines = [line for line in re.sub(r'"[^"]*"', "0", text).split("\n") if re.search(r"\d", line)]
    if "\t" in text and mixes_spaces_with_tabs(re.findall(r".*\S.*", text)):
        return " "
    for separator, sign in _SIGNS.items():
        if 3 * sum(bool(re.search(sign, line)) for line in lines) > len(lines):
            return separator
    return " "


def _cut(text: str, separator: str) -> Grid:
    return split_text(Grid(SOURCE, separator=separator, is_file=False), text)


def _could_be_a_case(names: list[str], under: Grid) -> bool:
    """Years can head columns, and can also be data."""
    first = next(iter(under.rows.values()))
    return any(_YEAR.fullmatch(name) and _YEAR.fullmatch(cell) for name, cell in zip(names, first))


def _without_names(grid: Grid, keep: set[int]) -> Grid:
    def is_a_case(row: list[str]) -> bool:
        values, is_full = sum(map(is_value, row)), len(row) == len(grid.rows[max(grid.rows)])
        return values >= min(1 if is_full else 2, sum(map(bool, row)))

    first = next((n for n, row in grid.rows.items() if is_a_case(row)), min(grid.rows))
    grid.leave_out([n for n in grid.rows if n < first], "as a title")
    widths = Counter(map(len, grid.rows.values()))
    # A spreadsheet's rows can end in gaps. Anywhere else, a longer line is a mistake.
    width = max(widths) if grid.separator == "\t" else max(widths, key=lambda w: (widths[w], w))
    grid.rows = {0: [f"column {at + 1}" for at in range(width)], **grid.rows}
    extract_header(grid, None, keep)
    grid.header_line = first - 1
    return grid


def _two_rows(text: str, separator: str) -> tuple[Grid, list[str] | None] | None:
    """A row of x and a row of y, each perhaps with a name, and both perhaps under a title."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) not in (2, 3):
        return None
    names, rests = zip(*(_named_row(line, separator) for line in lines[-2:]))
    rows = list(_cut("\n".join(rests), separator).rows.values())
    counts = [sum(map(is_value, row)) for row in rows]
    if len(rows) < 2 or min(counts) < 2 or max(counts) < 3:
        return None
    for title in _cut("".join(lines[:-2]), separator).rows.values():
        if sum(map(is_value, title)) > 1 or len(title) - bool(names[0]) == len(rows[0]):
            return None
    if len(rows[0]) != len(rows[1]):
        raise DataError(
            f"The first row has {len(rows[0]):,} values, and the second has {len(rows[1]):,}. "
            "Give each x its y, with NA for any that is missing."
        )
    grid = Grid(SOURCE, dict(enumerate(map(list, zip(*rows)), start=1)), separator, is_file=False)
    grid.notes.append("The two rows were turned into columns, with one line for each case.")
    return grid, list(names) if all(names) and len(set(names)) == 2 else None


def _named_row(line: str, separator: str) -> tuple[str, str]:
    """As in `hours: 1, 2, 4`, `x = [1, 2, 4]` or `x 1 2 4`."""
    gap = r"\t" if separator == "\t" else rf"{re.escape(separator.strip() or ';')}| (?=[-−+.]?\d)"
    line = line.strip("| ")
    named = re.match(rf"([^\W\d_][^\t]{{0,80}}?)(?: *[:=]\s*|{gap})", line)
    if not named or named[1].casefold() in NOT_NAMES:
        return "", line.strip("[]")
    return named[1].strip(), line[named.end() :].strip(" []")
