"""Find the names and the cases of pasted text that has a line for each case."""

import re
from collections import Counter
from copy import deepcopy
from itertools import islice, takewhile

from teachreg.core.numerals import is_value
from teachreg.data.files.grids import Grid
from teachreg.data.files.header import extract_header
from teachreg.data.pasted.halves import stacked, variable_count
from teachreg.data.pasted.headings import (
    CAPTION,
    counts_up,
    groupings,
    is_aside,
    is_remark,
    is_second_line,
    is_total,
    is_word,
    repeat_length,
)
from teachreg.data.pasted.options import HOW_TO_PASTE, Layout, PasteOptions, question, with_names
from teachreg.data.roles import mark_of
from teachreg.errors import DataError

_YEAR = re.compile(r"[12]\d{3}")
_CASE = re.compile(r"(?i)(student|subject|case|person|patient|obs\w*|id|no)\b")
_MOST_LINES = 200


def read_down(grid: Grid, asked: PasteOptions) -> Layout:
    """Remove titles, names and remarks from the grid, and stack any halves."""
    _drop_empty_columns(grid)
    if grid.separator == " ":
        _join_case_names(grid)
    width, numeric = _shape(grid)
    first = _first_case(grid, width, numeric, asked)
    if grid.separator == " " and _join_thousands(grid, first, width, asked):
        width, numeric = _shape(grid)
    names, above = _take_header(grid, first, width, numeric, asked)
    _leave_out_foot(grid, width, numeric, asked)
    if not grid.rows:
        raise DataError(f"No cases were found. {HOW_TO_PASTE}")
    size = asked.variables or (len(names) if asked.names else variable_count(grid, names, above))
    if size < len(names):
        return stacked(grid, names, size, asked)
    grid.leave_out(asked.skip_lines, "as asked")
    if not any(names):
        _refuse_doubtful_title(grid, numeric, asked)
    return with_names(grid, names, asked)


def _drop_empty_columns(grid: Grid) -> None:
    """Drop a table's margins, and the gap between its halves."""
    used = sorted({at for row in grid.rows.values() for at, c in enumerate(row) if c})
    wide = {
        at for row in grid.rows.values() if sum(map(bool, row)) > 1 for at, c in enumerate(row) if c
    }
    if len(wide) <= max(used, default=0) and wide:
        for line, row in grid.rows.items():
            kept = [cell for at, cell in enumerate(row) if at in wide]
            grid.rows[line] = kept if any(kept) else [cell for cell in row if cell]


def _is_prose(grid: Grid, row: list[str]) -> bool:
    """Whether a line is a remark, unlike a case with a comment in a cell of its own."""
    return is_remark(row if grid.separator == " " else row[:1])


def _cases_in_sample(grid: Grid) -> dict[int, list[str]]:
    """Return those of the first lines that look like cases."""
    top = dict(islice(grid.rows.items(), _MOST_LINES))
    rows = {n: row for n, row in top.items() if any(map(is_value, row))}
    others = {n for n, row in rows.items() if _is_prose(grid, row) or is_total(row)}
    return {n: row for n, row in rows.items() if n not in others} or rows or top


def _join_case_names(grid: Grid) -> None:
    """Make one cell of a case's name that has spaces, as `New York` or `Store 1` has."""
    rows = _cases_in_sample(grid)
    lead = {n: len(list(takewhile(is_word, row))) for n, row in rows.items()}
    after = Counter(len(rows[n]) - lead[n] for n in rows).most_common(1)[0][0]
    named = {n: rows[n] for n in rows if lead[n] and len(rows[n]) - lead[n] == after}
    if 2 * len(named) <= len(rows):
        return
    fewest = min(lead[n] for n in named)
    is_numbered = len({row[0] for row in named.values()}) == 1 and after > 2
    is_numbered &= counts_up([row[lead[n]] for n, row in named.items() if row[lead[n] :]])
    for line, row in grid.rows.items():
        count = len(list(takewhile(is_word, row)))
        if count >= fewest and len(row) - count == after and not is_total(row):
            end = count + 1 if is_numbered else count - fewest + 1
            if not CAPTION.match(" ".join(row)) and line >= min(named):
                row[:end] = [" ".join(row[:end])]


def _shape(grid: Grid) -> tuple[int, set[int]]:
    """Return the table's width, and the positions of its columns of values."""
    rows = list(_cases_in_sample(grid).values())
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda w: (widths[w], w))
    # Rows can end in gaps, which a separator shows. Without one, a longer line is a mistake.
    ends_in_gaps = grid.separator != " " and re.search(
        rf"(?m){re.escape(grid.separator)} *$", grid.text
    )
    width = max(widths) if ends_in_gaps or grid.separator == "\t" else width
    columns = ([row[at] for row in rows if row[at:]] for at in range(width))
    numeric = {at for at, c in enumerate(columns) if sum(map(is_value, c)) > sum(map(is_word, c))}
    return width, numeric


def _has_words(row: list[str], numeric: set[int]) -> list[bool]:
    return [is_word(cell) for at, cell in enumerate(row) if at in numeric and cell]


def _first_case(grid: Grid, width: int, numeric: set[int], asked: PasteOptions) -> int:
    """Return the first line that must be a case. Lines just above it may be cases too."""
    for line, row in grid.rows.items():
        if line <= (asked.header_row or 0):
            continue
        has_values = any(map(is_value, row)) and not any(_has_words(row, numeric))
        is_caption = is_remark(row) and len(row) != width
        is_short = len(row) < width and (
            grid.separator == " " or is_word(row[0]) or _YEAR.fullmatch(row[0])
        )
        if line in asked.keep_lines or (has_values and not is_caption and not is_short):
            return line
    return max(grid.rows) + 1


def _as_names(grid: Grid, line: int, width: int, numeric: set[int]) -> list[str] | None:
    """Return a line's headings, or None if it does not have one for each column."""
    row = grid.rows[line]
    are_numbered = sum(bool(CAPTION.match(cell)) for cell in row) > 1  # Question 1, Question 2.
    if CAPTION.match(" ".join(row)) and not are_numbered:
        return None
    if grid.separator == " ":
        ways = groupings(grid.text.split("\n", line)[line - 1], row)
        # A title can be cut into any number of names, so only wide gaps count in one.
        has_lone_year = sum(bool(_YEAR.fullmatch(word)) for word in row) == 1
        is_marked = any(mark_of(word.strip("(),")) for word in row)
        is_title = is_remark(row) and not is_marked
        ways = ways[:1] if is_title or (has_lone_year and is_word(row[-1])) else ways
        fitting = [way for way in ways if len(way) == width]
        # R prints no heading over its rows' names.
        fitting += [
            ["", *way]
            for way in ways[:2]
            if len(way) == width - 1 > 1 and _are_row_names(grid, line)
        ]
    elif grid.separator == "," and len(row) > width:
        fitting = [way for way in [_with_marks_joined(row)] if len(way) == width] or [row]
        fitting = [] if is_remark(row) else fitting
    else:
        is_title = sum(map(bool, row)) == 1 < len(numeric) or (len(row) < width and is_remark(row))
        fitting = [] if is_title else [row + [""] * (width - len(row))]
    for names in fitting:
        heads = [name for at, name in enumerate(names) if at in numeric and name]
        has_word = any(map(is_word, heads if numeric else names))
        is_one_word = len(heads) > 1 == len(set(heads)) and len(names) > len(
            heads
        )  # Ann, ill, ill.
        if (
            has_word
            and not is_one_word
            and all(is_word(head) or _YEAR.fullmatch(head) for head in heads)
        ):
            return names
    return None


def _with_marks_joined(row: list[str]) -> list[str]:
    """Mend headings such as `Sales, y`, which were cut at their commas."""
    names = re.split(r"\t(?![xyXY](?:\t|$))", "\t".join(row))
    return [name.replace("\t", ", ") for name in names]


def _are_row_names(grid: Grid, header: int) -> bool:
    firsts = [row[0] for n, row in _cases_in_sample(grid).items() if n > header]
    return counts_up(firsts) or all(map(is_word, firsts))


def _take_header(
    grid: Grid, first: int, width: int, numeric: set[int], asked: PasteOptions
) -> tuple[list[str], list[str]]:
    """Remove the names and all above them. Return the names, and the cells of the line above."""
    top = [n for n in grid.rows if n < first]
    fitting = {n: names for n in top[-20:] if (names := _as_names(grid, n, width, numeric))}
    if asked.header_row:
        if asked.header_row not in grid.rows:
            raise DataError(f"Line {asked.header_row} is empty, so it cannot hold the names.")
        fitting = {asked.header_row: fitting.get(asked.header_row, grid.rows[asked.header_row])}
    elif not fitting and first not in asked.keep_lines and _has_years_for_names(grid, first):
        top, fitting = [*top, first], {first: grid.rows[first]}
    if not fitting:
        is_title = [n for n in top if _is_title(grid.rows[n], width, grid.separator)]
        grid.leave_out([n for n in top if n <= max(is_title, default=0)], "as a title")
        grid.header_line = min(grid.rows, default=1) - 1
        return [""] * width, []
    line = last = max(fitting)
    names, written = fitting[line], grid.rows[line]
    while line - 1 in fitting:
        upper = fitting[line - 1]
        if grid.separator != "\t" and not (is_second_line(fitting[line]) or is_second_line(upper)):
            break
        if repeat_length(names) < len(names) == repeat_length(upper) or len(upper) != len(names):
            break
        line -= 1
        names = [_stacked_name(a, b) for a, b in zip(upper, names)]
    above = [c for c in grid.rows.get(line - 1, []) if c]
    titles = [n for n in top if n < line]
    grid.leave_out(titles, "as a title")
    grid.rows = {n: names[:] if row == written else row for n, row in grid.rows.items() if n > last}
    grid.header_line = last
    return names, [] if CAPTION.match(" ".join(above)) else above


def _stacked_name(upper: str, lower: str) -> str:
    """Join a heading that takes two lines. A survey's long question is left off."""
    return upper if upper and len(lower) > 25 else " ".join(dict.fromkeys([upper, lower])).strip()


def _is_title(row: list[str], width: int, separator: str) -> bool:
    """Whether a line above the cases of a table with no names is too unlike them to be one."""
    filled = [cell for cell in row if cell]
    is_misfit = len(row) != width if separator == " " else len(filled) == 1 or len(row) > width
    has_words = any(map(is_word, filled))
    is_year = len(filled) == 1 and bool(_YEAR.fullmatch(filled[0]))
    is_mostly_words = sum(map(is_word, row)) > max(2, width / 2)
    return (
        is_year
        or is_mostly_words
        or (has_words and (is_misfit or is_remark(row) or not any(map(is_value, row))))
    )


def _has_years_for_names(grid: Grid, first: int) -> bool:
    """Whether the first line of values is a line of years or dates that head the columns."""
    lines = list(islice((n for n in grid.rows if n >= first), _MOST_LINES))
    sample = Grid(grid.name, deepcopy({n: grid.rows[n] for n in lines}), grid.separator)
    try:
        names = extract_header(sample, None, set())
    except DataError:
        return False
    if sample.header_line != first:
        return False
    under = next(iter(sample.rows.values()))
    if any(_YEAR.fullmatch(name) and _YEAR.fullmatch(cell) for name, cell in zip(names, under)):
        raise question(
            f"Line {first} ({', '.join(names)}) may be the columns' names, or may be a case.",
            {"They are names": {"header_row": first}, "It is a case": {"keep_lines": [first]}},
        )
    return True


def _join_thousands(grid: Grid, first: int, width: int, asked: PasteOptions) -> bool:
    """Join two columns that hold the thousands and the rest of one number, or ask about them."""
    rows = [row for n, row in _cases_in_sample(grid).items() if n >= first and len(row) == width]
    pairs = [
        at
        for at in range(width - 1)
        if rows
        and all(re.fullmatch(r"-?[1-9]\d? \d{3}([.,]\d+)?", " ".join(r[at : at + 2])) for r in rows)
    ]
    if not pairs or width - len(pairs) < 2 or asked.spaced_thousands is False:
        return False
    if not asked.spaced_thousands:
        top = [n for n in grid.rows if n < first][-1:]
        sizes = width, width - len(pairs)
        fits = [any(all(_as_names(grid, n, w, set(range(w))) or [""]) for n in top) for w in sizes]
        has_case_names = bool(top) and (is_word(rows[0][0]) or _CASE.match(grid.rows[top[0]][0]))
        if fits[0] and (has_case_names or not fits[1]):
            return False
        left, right = rows[0][pairs[0] : pairs[0] + 2]
        raise question(
            f"Is “{left} {right}” one number, or two?",
            {
                f"One: {left}{right}": {"spaced_thousands": True},
                f"Two: {left} and {right}": {"spaced_thousands": False},
            },
        )
    for row in (row for n, row in grid.rows.items() if n >= first and len(row) == width):
        for at in reversed(pairs):
            row[at : at + 2] = [" ".join(row[at : at + 2])]
    return True


def _leave_out_foot(grid: Grid, width: int, numeric: set[int], asked: PasteOptions) -> None:
    """Leave out the remarks under a table, and totals that do not fit its columns as cases do."""
    totals, remarks = [], []
    for line in reversed(grid.rows):
        row = grid.rows[line]
        text = " ".join(row).strip()
        is_misfit = len(row) > width or (len(row) < width and grid.separator == " ")
        is_no_case = is_misfit or any(_has_words(row, numeric)) or sum(map(bool, row)) == 1
        if line in asked.keep_lines:
            break
        total = is_total(row)
        if total and (is_no_case or total["symbol"]):
            totals.append(line)
        elif _is_prose(grid, row) and (is_no_case or (is_aside(text) and ":" in text)):
            remarks.append(line)
        elif not total:
            break
    grid.leave_out(totals, "as a total or summary of other rows")
    grid.leave_out(remarks, "as a remark under the table")


def _refuse_doubtful_title(grid: Grid, numeric: set[int], asked: PasteOptions) -> None:
    """Ask about a first line such as `Class 7`, which has a word where the others have numbers."""
    line, row = next(iter(grid.rows.items()), (0, []))
    has_word = any(
        re.match(r"[^\W\d]{3}", c) and is_word(c) for at, c in enumerate(row) if at in numeric
    )
    if has_word and line not in asked.keep_lines:
        raise question(
            f"Line {line} ({' '.join(row)}) may be a title, or may be a case.",
            {
                "It is a title": {"skip_lines": sorted({*asked.skip_lines, line})},
                "It is a case": {"keep_lines": sorted({*asked.keep_lines, line})},
            },
        )
