"""Turn a table that has a line for each variable, and may wrap, so that each case has a row."""

import csv
import re
from itertools import groupby, takewhile
from typing import NamedTuple

from teachreg.core.numerals import is_value
from teachreg.data.files.grids import Grid, refuse_oversized
from teachreg.data.pasted.headings import (
    counts_up,
    is_aside,
    is_remark,
    is_total,
    is_word,
    repeat_length,
    with_brackets_whole,
)
from teachreg.data.pasted.options import Layout, PasteOptions, question, rearranged, with_names
from teachreg.data.roles import mark_of
from teachreg.errors import DataError
from teachreg.formatting.phrases import counted

_MOST_LINES, _MOST_WRAPPED = 400, 4
# As in `hours: 1, 2, 4`, `x = [1, 2, 4]` and `x <- c(1, 2, 4)`.
_ASSIGNED = re.compile(
    r"([^\W\d][^\t;|]{0,80}?) *(?::(?!\d\d\b\S)|=|<-)\s*(?:c\(|np\.array\()?(.*)"
)
_CONTINUED = re.compile(r"[ ,]*\(?\bcont(inued|\.|['’]d)\)?", re.IGNORECASE)
_NUMBERED = re.compile(r"(?i)test|exam|quiz|midterm|paper|judge|rater|assignment|variable")
_SERIES = ("a b c", "i ii iii", "jan feb mar", "mon tue wed", "q1 q2 q3")


class NamedRow(NamedTuple):
    """A line's number, the name at its start, and its other cells."""

    line: int
    name: str
    cells: list[str]

    @property
    def values(self) -> int:
        return sum(is_value(cell) for cell in self.cells)

    @property
    def words(self) -> list[str]:
        return " ".join([self.name, *self.cells]).replace(",", " ").split()

    @property
    def is_numeric(self) -> bool:
        return self.values > sum(map(is_word, self.cells))


def read_across(grid: Grid, asked: PasteOptions) -> Layout | None:
    """Turn the grid if its lines are variables. Return None if they are cases."""
    is_long = len(grid.rows) > _MOST_LINES
    if asked.across is False or (asked.across is None and (asked.header_row or is_long)):
        return None
    texts = grid.text.split("\n")
    lines = [_named_row(n, texts[n - 1], grid.separator) for n in grid.rows]
    lines = [row for row in lines if not _is_beside_the_table(row, texts[row.line - 1])]
    rows = _table_rows(_with_numbers_in_names(lines) if grid.separator == " " else lines, grid)
    if not (asked.across or _runs_across(rows, lines)):
        return None
    if not rows:
        raise DataError("No row has three values or more. Put one case on each line.")
    grid.leave_out(grid.rows.keys() - {row.line for row in rows}, "as a title or a remark")
    blocks = _blocks(rows, asked.variables)
    for block in blocks:
        _refuse_unequal(block, grid.separator)
    cases = [list(case) for block in blocks for case in zip(*(row.cells for row in block))]
    refuse_oversized(grid.name, len(cases), len(blocks[0]))
    joined = f", and the table's {len(blocks)} parts were joined" if blocks[1:] else ""
    turned = rearranged(grid, cases, f"Each row was read as a variable{joined}.", asked)
    return with_names(turned, [row.name for row in blocks[0]], asked)


def _is_beside_the_table(row: NamedRow, text: str) -> bool:
    is_statistic = bool(is_total([text])) and "=" in text
    return is_statistic or (row.values < 3 and is_aside(text))


def _named_row(line: int, text: str, separator: str) -> NamedRow:
    name, text = "", text.strip("| ") if separator == "|" else text.strip(" ")
    if (assigned := _ASSIGNED.fullmatch(text)) and assigned[1].count("(") == assigned[1].count(")"):
        rest = assigned[2].lstrip("[{( \t;|")
        if rest and not is_word(re.split(r"[\s,;|]", rest)[0]):
            name, text = assigned[1], rest.rstrip("]}) ")
    text = text.strip("[]{}").replace("\t", " " if separator == " " else "\t")
    cells = [
        c.strip() for c in next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    ]
    while separator != "\t" and cells and not cells[-1]:
        cells.pop()
    if name or not cells:
        return NamedRow(line, name, cells)
    if separator == " ":
        cells = with_brackets_whole(cells) if '"' not in text else cells
        end = _end_of_name(cells)
        return NamedRow(line, " ".join(cells[:end]), cells[end:])
    if separator == ",":
        return _named_before_commas(line, cells)
    return NamedRow(line, cells[0], cells[1:]) if is_word(cells[0]) else NamedRow(line, "", cells)


def _named_before_commas(line: int, cells: list[str]) -> NamedRow:
    """The name may hold a comma, as `Sales, y` does, or share its cell, as in `x 1, 2, 4`."""
    words = list(takewhile(is_word, cells))
    if not words or len(words) == len(cells):
        return NamedRow(line, "".join(words[:1]), cells[len(words[:1]) :])
    start, _, last = words[-1].rpartition(" ")
    if start and is_value(last) and last[0] != "(" and not _NUMBERED.fullmatch(start):
        return NamedRow(line, ", ".join([*words[:-1], start]), [last, *cells[len(words) :]])
    return NamedRow(line, ", ".join(words), cells[len(words) :])


def _end_of_name(words: list[str]) -> int:
    """Count the words in a line's name. It may hold one number, as in `Price per 100 g`."""
    end = len(list(takewhile(is_word, words)))
    if end == len(words):
        return 1
    # A unit such as ($1000) would read as a loss.
    if end and words[end][0] == "(" and not any(word[0] == "(" for word in words[end + 1 :]):
        return end + 1 + len(list(takewhile(is_word, words[end + 1 :])))
    more = len(list(takewhile(is_word, words[end + 1 :])))
    is_linked = end and words[end - 1] in ("in", "per", "at", "for", "after", "of")
    return end + 1 + more if end and (more or is_linked) and len(words) > end + more + 3 else end


def _with_numbers_in_names(rows: list[NamedRow]) -> list[NamedRow]:
    """Move the number of `Test 1` or `Sales 2019` from a line's values to its name."""
    names = {(row.name, row.cells[0]) for row in rows if _starts_with_its_number(row)}
    numbered = {row.line for row in rows if (row.name, *row.cells[:1]) in names}
    for name, group in groupby(rows, key=lambda row: row.name):
        same = [row for row in group if row.cells]
        if name and counts_up(list(dict.fromkeys(row.cells[0] for row in same))):
            numbered.update(row.line for row in same)
    return [
        NamedRow(row.line, f"{row.name} {row.cells[0]}", row.cells[1:])
        if row.line in numbered
        else row
        for row in rows
    ]


def _starts_with_its_number(row: NamedRow) -> bool:
    first, *others = row.cells or [""]
    if not (row.name and others[2:] and all(re.fullmatch(r"-?[\d.,]+", cell) for cell in others)):
        return False
    digits = {len(re.split("[.,]", cell)[0].lstrip("-")) for cell in others}
    is_test = _NUMBERED.fullmatch(row.name.split()[-1]) and first in ("1", "2", "3")
    is_unlike = min(digits) > 1 or not any(cell.isdecimal() for cell in others)
    is_year = re.fullmatch(r"(19|20)\d\d", first)
    return bool(
        (is_test and is_unlike) or (is_year and max(digits) < 3 and "," not in "".join(others))
    )


def _table_rows(lines: list[NamedRow], grid: Grid) -> list[NamedRow]:
    """Return the lines that belong to a table of long rows, without titles and remarks."""

    def is_data(row: NamedRow) -> bool:
        return row.is_numeric and (row.values > 2 or not is_remark(row.words))

    first = next((row for row in lines if is_data(row) and row.values > 1), None)
    if first is None or len(first.cells) < 3:
        return []
    numeric = {row.line: row for row in lines if row.line >= first.line and is_data(row)}
    if any(row.name for row in numeric.values()):  # A blank name is then a cell of its own.
        for n, row in numeric.items():
            is_blank = not row.name and row.cells[0] == ""
            numeric[n] = row._replace(cells=row.cells[1:]) if is_blank else row
    rows = []
    for at, row in enumerate(lines):
        near = (numeric.get(other.line) for other in (*lines[at : at + 2], lines[max(0, at - 1)]))
        widths = [len(other.cells) for other in near if other]
        if row.line in numeric:
            rows.append(numeric[row.line])
        elif widths and (words := _words_for_cases(row, widths, grid.separator)):
            rows.append(words)
        elif row.line > first.line and row.values and not is_remark(row.words):
            rows.append(row)
    return rows


def _words_for_cases(row: NamedRow, widths: list[int], separator: str) -> NamedRow | None:
    """Return a line of words such as `Student A B C`, if it has one for each value beside it."""
    cells = [row.name, *row.cells] if row.name else row.cells
    for width in widths:
        name, words = " ".join(cells[:-width]), cells[-width:]
        if separator == " ":
            is_alike = len({word[0].isupper() for word in words}) == 1
            if is_alike and len(cells) >= width and len(name.split()) < 3 and not is_remark(cells):
                return NamedRow(row.line, name, words)
        elif len(cells) - width in (0, 1) and sum(map(bool, cells)) > 1:
            return NamedRow(row.line, name, words)
    return None


def _runs_across(rows: list[NamedRow], lines: list[NamedRow]) -> bool:
    """Decide whether the lines are variables. Ask, if they could as well be cases."""
    numeric = [row for row in rows if row.is_numeric]
    if len(numeric) < 2 or all(row.values < 3 for row in numeric):
        return False
    names = [_CONTINUED.sub("", row.name) for row in numeric]
    named, width = set(names) - {""}, len(numeric[0].cells)
    # A line of words at the top may name the columns, unless it is a series or it recurs.
    top = rows[0]
    is_series = " ".join(cell[:3].lower() for cell in top.cells[:3]) in _SERIES
    recurs = any(row.name == top.name != "" and row.cells != top.cells for row in rows)
    has_header = not (top.is_numeric or is_series or recurs)
    above = [row.words for row in lines if row.line < numeric[0].line][-1:]
    if any(repeat_length(words) < len(words) for words in above):  # Halves, side by side.
        return False
    # R prints no heading over its first column.
    headings = [words for words in above if words and is_word(words[0]) and not is_remark(words)]
    is_headed = any(sum(map(is_word, words)) + 1 >= width for words in headings)
    if not named and (has_header or (is_headed and len(numeric) > 2)):
        return False
    marks = [mark_of(name) for name in named]
    if {"x", "y"} <= set(marks) and (all(marks) or not has_header):
        return True
    if has_header:
        return width >= len(numeric) and _ask(rows, numeric)

    count = _period(names) if len(named) > 1 else len(numeric)
    is_wrapped = count < len(numeric) and len(set(names[:count])) == count
    widths = [len(row.cells) for row in numeric]
    numbers = [cell for cell in numeric[0].cells if is_value(cell)]
    has_case_numbers = numbers[0] == "1" and counts_up(numbers) and len(numbers) > 3
    if len(numeric) == 2 or (
        is_wrapped and (len(set(widths)) > 1 or recurs and not top.is_numeric)
    ):
        return True
    if named and count < width and (has_case_numbers or is_series):
        return True
    is_carried_on = 1 < len(named) <= width and "" in names
    is_in_doubt = (
        len(numeric) <= max(4, width) or is_wrapped or is_carried_on or _are_in_blocks(numeric)
    )
    return is_in_doubt and _ask(rows, numeric)


def _are_in_blocks(rows: list[NamedRow]) -> bool:
    """Whether empty lines, or a few short last lines, split the rows into equal blocks."""
    runs = [len(list(run)) for _, run in groupby(row.line - at for at, row in enumerate(rows))]
    if len(runs) > 1 and len(set(runs)) == 1 and 1 < runs[0] < len(rows[0].cells):
        return True
    runs = [len(list(run)) for _, run in groupby(len(row.cells) for row in rows)]
    return len(runs) == 2 and 1 < runs[1] <= _MOST_WRAPPED and runs[0] % runs[1] == 0


def _ask(rows: list[NamedRow], numeric: list[NamedRow]) -> bool:
    """Raise the question of which way the table runs, unless its lines can only be cases."""
    is_named, widths = any(row.name for row in numeric), {len(row.cells) for row in numeric}
    answers: dict[str, dict[str, object]] = {"Each line is a case": {"across": False}}
    if is_named or len(widths) == 1:
        answers["Each line is a variable"] = {"across": True}
    for size in () if is_named else range(2, _MOST_WRAPPED + 1):
        if len(rows) > size and len(rows) % size == 0:
            answers[f"It wraps after every {size} lines"] = {"across": True, "variables": size}
    if len(answers) == 1:
        return False
    raise question(
        f"There are {len(numeric)} lines of up to {max(widths)} values. Is each line one case, "
        "such as a person, or one variable, such as x?",
        answers,
    )


def _period(names: list[str]) -> int:
    """Return the number of names after which they all repeat."""
    count = len(names)
    return next(p for p in range(1, count + 1) if names[:p] * (count // p) == names)


def _blocks(rows: list[NamedRow], variables: int | None) -> list[list[NamedRow]]:
    """Split the rows of a table that wraps into blocks, each with a row for every variable."""
    names = [_CONTINUED.sub("", row.name).casefold() for row in rows]
    named = len(list(takewhile(bool, names)))
    if not any(names):
        size = variables or len(rows)
    elif not names[0] or named == len(rows):
        size = _period(names) if len(set(names)) > 1 else len(rows)
    elif named > 1 and not any(names[named:]) and len(rows) % named == 0:
        size = named
    else:  # A line with no name carries on the one above.
        joined: list[NamedRow] = []
        for row in rows:
            above = None if row.name else joined.pop()
            joined.append(above._replace(cells=above.cells + row.cells) if above else row)
        return _blocks(joined, variables)
    if len(rows) % size or (all(names) and len(set(names[:size])) not in (1, size)):
        raise DataError("The table wraps, but its parts do not have the same rows. Check them.")
    return [rows[at : at + size] for at in range(0, len(rows), size)]


def _refuse_unequal(block: list[NamedRow], separator: str) -> None:
    first = block[0]
    for row in block:
        # A spreadsheet's rows end in as many gaps as they need.
        extra = first.cells[len(row.cells) :] + row.cells[len(first.cells) :]
        if any(extra):
            raise DataError(
                f"Line {first.line} has {counted(len(first.cells), 'value')}, and line {row.line} "
                f"has {len(row.cells):,}. Give each row a value for every case, with NA for any "
                "that is missing, and no space inside a number."
            )
    cases = zip(*(row.cells for row in block))
    if separator == " " and any(set(case) <= set("-–") for case in cases):
        raise DataError("A dash stands alone. If it is a minus sign, take out the space after it.")
    pairs = (re.fullmatch(r"(-?\d\d? \d{3}\b ?)+", " ".join(row.cells)) for row in block)
    if separator == " " and len(first.cells) > 3 and all(pairs):
        raise DataError(
            f"“{' '.join(first.cells[:2])}” may be one number or two. Take the spaces out of "
            "numbers, or put a semicolon between the values."
        )
