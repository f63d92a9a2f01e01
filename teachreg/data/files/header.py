"""Find the header of a grid, and remove the titles and remarks round its data."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile
from typing import Any

from teachreg.core.numerals import CLEAR_DATE, EITHER_WAY_DATE, is_value, parse_numeral
from teachreg.data.files.grids import Grid, refuse_oversized
from teachreg.data.files.number_parser import NOT_NAMES
from teachreg.errors import DataError, DataFix, Message, Remedy
from teachreg.formatting.phrases import counted

FilledCells = dict[int, str]  # The filled cells, by position.
_LETTER = re.compile(r"[a-df-z]")  # An e may be an exponent.
_NO_ANSWER = NOT_NAMES - {"-"}  # A dash also means "no unit".
_YEAR = re.compile(r"(1[6-9]|20)\d\d")
_PERIOD = re.compile(rf"{_YEAR.pattern}([-/]\d\d(\d\d)?|[- ]?[QMW]\d\d?)?|Q[1-4][- ]\d{{4}}")
_CASE_NAME_HEADING = re.compile(
    r"(country|state|region|county|city|town|area|name|id|code|item|school|company|firm)( name)?",
    re.IGNORECASE,
)
_SEPARATOR = Remedy(DataFix.SEPARATOR, "use separator=")


class MissingHeader(DataError):
    """The data start with no line of names."""


class NoDataRows(DataError):
    """There are names, with nothing under them."""


def extract_header(
    grid: Grid, header_row: int | None, keep: set[int], given: Sequence[Any] = ()
) -> list[str]:
    """Remove the header from a grid, and return the columns' names.

    The grid keeps the lines of data, padded to one cell for each name. Names that are `given`
    replace any in the file. Lines in `keep` are always data.
    """
    if not grid.rows or header_row not in (None, *grid.rows):
        raise DataError(
            f"{grid.name} has no such line of names. ",
            Remedy(DataFix.CHECK_LINES, "Check header_row and skip_lines."),
        )
    lines = islice((n for n in grid.rows if n >= (header_row or 0)), 200)
    top = {n: {at: str(c) for at, c in enumerate(grid.rows[n]) if c != ""} for n in lines}
    data = [row for n, row in top.items() if n != header_row and any(map(is_value, row.values()))]
    columns = {at: [row[at] for row in data if at in row] for at in set().union(*data)}
    numeric = {at for at, cells in columns.items() if 2 * sum(map(is_value, cells)) > len(cells)}

    def is_heading(n: int) -> bool:
        is_words = n in top and not any(map(is_value, top[n].values()))
        return is_words and n not in keep and _has_words_for_numbers(top[n], numeric)

    def is_title(n: int) -> bool:
        return is_heading(n) or (n not in keep and _is_remark(grid.rows[n], header[0], numeric))

    if given:
        header = [[str(name) for name in given]]
        above = [n for n in grid.rows if n <= (header_row or 0)]
        above += takewhile(is_title, [n for n in top if n != header_row])
        grid.leave_out(above, "as a header or a title")
        grid.header_line = min(grid.rows, default=1) - 1 if above else 0
        _refuse_wrong_count(header[0], grid)
    else:
        line = _find_header_line(top, numeric, grid) if header_row is None else header_row
        under = list(takewhile(is_heading, [n for n in top if n > line][:20]))
        header = [grid.rows[n] for n in (line, *under)]
        if is_heading(line - 1) and len(set(top[line - 1].values())) > 1 and grid.separator != " ":
            header.append(grid.rows[line - 1])
        grid.rows = {n: row for n, row in grid.rows.items() if n > line}
        grid.header_line = max([line, *under])
        grid.leave_out(under, "as part of the header")
    grid.leave_out((n for n, row in grid.rows.items() if row == header[0]), "as the names again")
    foot = reversed([n for n in grid.rows if n > max(keep, default=0)])
    remarks = takewhile(lambda n: _is_remark(grid.rows[n], header[0], numeric), foot)
    grid.leave_out(remarks, "as a remark under the table")
    if not grid.rows:
        raise NoDataRows(f"{grid.name} has a header but no rows of data. Check the file.")
    if not given and _has_row_names(header[0], grid):
        header = [["row", *header[0]]]
        grid.notes.append("The first value on each line was taken as the name of its row.")
    width = max(map(len, header[:2] if grid.separator else [*header, *grid.rows.values()]))
    refuse_oversized(grid.name, len(grid.rows), width)
    for n, row in grid.rows.items():
        # An extra value shifts the later ones. With spaces as separators, so does a missing one.
        if len(row) > width or (len(row) < width and grid.separator == " "):
            raise _wrong_row_length(grid, n, width, None if given else header[0])
        row += [""] * (width - len(row))
    return _unique_names(header, width, grid)


def _wrong_row_length(grid: Grid, line: int, width: int, header: list[Any] | None) -> DataError:
    """Make the error for a line that does not fit. `header` is None if the user gave the names."""
    found = len(grid.rows[line])
    cause = f"Line {line} of {grid.name} has {found} values, but the header names {width} columns."
    advice = Message("Name every column, and look for a stray separator or ", _SEPARATOR, ".")
    if not grid.is_file:
        cause = f"Line {line} has {counted(found, 'value')}, but the table has {width} columns."
        advice = Message("Look for a stray comma or other separator.")
    elif header and {len(row) for row in grid.rows.values()} == {width + 1}:
        names = ["row", *header]
        name_rows = Remedy(DataFix.NAME_ROWS, f"use names={names}", names=names)
        advice = Message(advice, " If lines start with a row's name, ", name_rows, ".")
    if grid.separator == " ":
        advice = Message("Spaces separate its values, so put NA in a gap and quotes round words.")
    return DataError(cause, " ", advice)


def _refuse_wrong_count(names: list[Any], grid: Grid) -> None:
    """Check that there is a name for each column. Empty columns need none, and are dropped."""
    filled = sorted({at for row in grid.rows.values() for at, c in enumerate(row) if c != ""})
    widths = Counter(map(len, grid.rows.values()))
    if filled and len(names) == len(filled) <= filled[-1]:
        grid.rows = {n: [row[at] for at in filled if at < len(row)] for n, row in grid.rows.items()}
    elif filled and len(names) not in widths:
        raise DataError(
            f"{grid.name} has {counted(widths.most_common(1)[0][0], 'column')}, and you gave "
            f"{counted(len(names), 'name')}. Give one for each column, in order."
        )


def _find_header_line(top: dict[int, FilledCells], numeric: set[int], grid: Grid) -> int:
    """Return the header's line number: that of the fullest line of words above the numbers."""
    usual = sorted(map(len, top.values()))[len(top) * 3 // 4]
    wide = {n: row for n, row in top.items() if 2 * len(row) > usual}
    # Above numbers that have no unit, 100m and 5 min are names.
    bare = {at for at in numeric if not _LETTER.search(wide[max(wide)].get(at, ""))}
    ranks: dict[int, tuple[int, int]] = {}
    for n, row in wide.items():
        named = {at for at in bare if _LETTER.search(row.get(at, ""))}
        values = {at: text for at, text in row.items() if is_value(text) and at not in named}
        is_prose = grid.separator == " " and len(row) > usual
        if values:
            below = [other for m, other in wide.items() if m > n]
            is_names = _are_periods(row, values, below, numeric, max(ranks, default=None), n)
        else:
            is_names = not ranks or _has_words_for_numbers(row, numeric)
        if is_names:
            # In a tie, prefer the first line of the last block of lines.
            starts_block = n - 1 not in wide and not values
            ranks[n] = (0 if is_prose else len(set(row.values())), n if starts_block else -n)
        if 2 * len(numeric & values.keys()) > len(numeric):
            break
    if not ranks:
        first = min(wide)
        names = [f"column {at + 1}" for at in range(max(map(max, wide.values())) + 1)]
        answers: dict[str, dict[str, Any]] = {
            "There are no names": {"names": names},
            f"Line {first} holds the names": {"header_row": first},
        }
        raise MissingHeader(
            f"Line {grid.line_name(first)} looks like data, and no line of column names comes "
            "before it. ",
            Remedy(DataFix.NAME_COLUMNS, 'Name the columns, as in names=["x", "y"].'),
            " If the line does hold the names, ",
            Remedy(DataFix.HEADER_ROW, f"use header_row={first}.", line=first).offering(answers),
            " If it was cut in the wrong places, ",
            _SEPARATOR,
            ".",
        )
    return max(ranks, key=ranks.__getitem__)


def _are_periods(
    row: FilledCells,
    values: FilledCells,
    below: list[FilledCells],
    numeric: set[int],
    last: int | None,
    line: int,
) -> bool:
    """Whether a line's years or dates are column names. `last` is the line of words above it."""
    texts = list(values.values())
    if not all(map(_is_period, texts)):
        return False
    under = {at: [other[at] for other in below if at in other] for at in values}
    words = {at: text for at, text in row.items() if at not in values}
    has_name = any(map(_CASE_NAME_HEADING.fullmatch, words.values()))
    if not has_name and any(cells and all(map(_is_period, cells)) for cells in under.values()):
        return False
    is_series = len(texts) > 1 and sorted(set(texts)) in (texts, texts[::-1])
    is_unlike = not any(_could_be_among(values[at], cells) for at, cells in under.items())
    if last == line - 1:
        return has_name or (is_series and is_unlike)
    has_name |= any(words[at].casefold() not in NOT_NAMES for at in numeric & words.keys())
    return is_series or has_name or (is_unlike and last is None)


def _is_period(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (_PERIOD, CLEAR_DATE, EITHER_WAY_DATE))


def _could_be_among(period: str, cells: list[str]) -> bool:
    """Whether a year or date could be a value of its column, as 2000 could be among prices."""
    if not _YEAR.fullmatch(period):
        return any(map(_is_period, cells))
    numbers = [min(found.values.values()) for found in map(parse_numeral, cells) if found]
    return not numbers or min(numbers) / 3 <= int(period) <= 3 * max(numbers)


def _has_words_for_numbers(row: FilledCells, numeric: set[int]) -> bool:
    """Whether a line has words in the numeric columns, as a header does.

    `Bob, NA, NA` and `Ann, ill, ill` do not count: they are cases.
    """
    words = [row[at].casefold() for at in numeric & row.keys()]
    is_named = len(row) > len(words) == len(numeric)
    is_one_word = len(words) > 1 and len(set(words)) == 1 and words[0][0] not in "(["
    return not (is_named and is_one_word) and not set(words) <= _NO_ANSWER


def _is_remark(row: list[Any], names: list[Any], numeric: set[int]) -> bool:
    """Whether a line is a remark: words alone on their line, or words that start as a note does."""
    text, *others = (str(cell) for cell in dict.fromkeys(row) if cell != "")
    is_prose = not others and len(names) > 1 and (not text.isalnum() or 0 in numeric)
    is_note = bool(re.match(r"(sources?|notes?) ?:|[*†#] ", text, re.IGNORECASE))
    return (is_prose or is_note) and not is_value(text)


def _has_row_names(names: list[Any], grid: Grid) -> bool:
    """Whether each line starts with a row name that has no heading, as R writes them."""
    widths = set(map(len, grid.rows.values()))
    if not grid.separator or widths != {len(names) + 1}:
        return False
    labels = [row[0] for row in grid.rows.values()]
    if len(set(labels)) < len(labels):
        return False
    is_quoted = all(
        f'\n"{label}"{grid.separator}' in grid.text for label in (labels[0], labels[-1])
    )
    if is_quoted:
        return True
    if grid.separator == "," and _may_have_cut_numbers(list(islice(grid.rows.values(), 200))):
        return False
    if all(label.isdecimal() for label in labels):
        return labels == sorted(labels, key=int)
    return not any(map(is_value, labels))


def _may_have_cut_numbers(rows: list[list[str]]) -> bool:
    """Whether the extra value on each line could come from a comma in a number, as in 1,5."""
    has_points = any(re.fullmatch(r"-?\d*\.\d+", cell) for row in rows for cell in row)
    for left, right in pairwise(zip(*rows)):
        joined = (parse_numeral(f"{a},{b}") for a, b in zip(left, right))
        if all(each and (not has_points or "." in each.values) for each in joined):
            return True
    return False


def _unique_names(header: list[list[Any]], width: int, grid: Grid) -> list[str]:
    """Return unique column names, completing a blank or repeated one from the next header line."""
    first, second = (list(map(str, row)) + [""] * (width - len(row)) for row in [*header, []][:2])
    names: list[str] = []
    for at, name in enumerate(first):
        if not name or first.count(name) > 1:
            name = " ".join(dict.fromkeys([name, second[at]]))
        name = wanted = " ".join(name.split()) or f"column {at + 1}"
        copy = 1
        while name in names:
            name = f"{wanted} ({(copy := copy + 1)})"
        if copy > 1:
            grid.notes.append(f"Two columns are called {wanted!r}, so the later one is {name!r}.")
        names.append(name)
    return names
