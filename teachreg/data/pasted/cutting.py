"""Find what separates the values of pasted text, and cut its lines into cells."""

import re
from collections import Counter

from teachreg.core.numerals import CLEAR_DATE, EITHER_WAY_DATE, is_value, parse_numeral
from teachreg.data.files.grids import Grid, split_text
from teachreg.data.files.number_parser import NOT_NAMES
from teachreg.data.files.separators import mixes_spaces_with_tabs
from teachreg.data.pasted.headings import is_aside
from teachreg.data.pasted.options import HOW_TO_PASTE, SOURCE, question
from teachreg.errors import DataError

_SPACED = re.compile(r"\d +[-−–+.$£€]?\d")
# The first of these that is common parts the values. In 1,5 2,5 the commas are decimal marks.
_SIGNS = {
    "\t": r"\S *\t+ *\S",
    ";": ";",
    "|": r"\|",
    ",": r"\d, +[-−–+.$£€]?\d",
    " ": _SPACED.pattern,
}
# A textbook writes each case as a point: (1, 2), (3, 4).
_POINT = re.compile(r"\(([^(),;]+[,;][^()]+)\)")
_LISTED_POINT = re.compile(r"\[([^\[\],]+,[^\[\],]+)\]")
_BETWEEN_POINTS = re.compile(r"(?:[\s,;.{}\[\]]|\band\b)*")
_RULE = re.compile(r"(?m)^(?=.*[-=_─═]{3})[-=_─═┼+|: \t]+$")
_WIDE_GAP = re.compile(r"(?<=\S) {2,}")
_MOST_LINES = 200


def cut(text: str, separator: str | None) -> Grid:
    """Cut text into a grid. Where it has no tabs, a `separator` of a tab means a wide gap."""
    text = _tidied(text)
    if not re.search(r"\d", text):
        raise DataError(f"No numbers were found. {HOW_TO_PASTE}")
    separator = separator or _separator(text)
    if separator == "\t" and "\t" not in text:
        text = _WIDE_GAP.sub("\t", text)
    elif separator == "," and _has_commas_in_numbers(text):
        text, separator = re.sub(r'("[^"]*")|, +', lambda m: m[1] or "\t", text), "\t"
    grid = split_text(Grid(SOURCE, separator=separator, is_file=False), _RULE.sub("", text))
    rules = (n for n, line in enumerate(text.split("\n"), start=1) if _RULE.match(line))
    grid.left_out.update(rules)
    return grid


def _tidied(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")
    # A page's table has no-break spaces between its cells, and some numbers have them inside.
    is_inside = r"(?<=\d)\xa0(?=\d{3}\b)"
    lines = [
        re.sub(is_inside, "\u202f", line) if re.search(r"\d[ \t;]+\d", line) else line
        for line in text.split("\n")
    ]
    text = re.sub("[\xa0\u2002\u2003\u3000]", " ", "\n".join(lines))
    text = re.sub(r"(?<![\d.])− (?=[\d.])", "−", text)
    if len(_LISTED_POINT.findall(text)) > 2:
        text = _LISTED_POINT.sub(r"(\1)", text)
    if "\n" not in text.strip():  # As in x = 1, 2, 4; y = 2, 5, 4.
        text = re.sub(r"(?<=[\d\]}])[ ,;.]+(?:and )?(?=[yY]\b)", "\n", text)
    # A bar that only rules off the names, as in x | 1 2 4.
    text = re.sub(r"(?m)^([^|\n]+)\|(?=( +[-−–]?[\d.,]+){3,} *$)", r"\1 ", text)
    first = next((m for m in _POINT.finditer(text) if is_value(re.split("[,;]", m[1])[0])), None)
    if first and _BETWEEN_POINTS.fullmatch(_POINT.sub("", text[first.start() :])):
        points, before = _POINT.findall(text, first.start()), text[: first.start()]
        if points[1:] or not before.strip():
            return "\n".join([*_POINT.findall(before)[-1:], *points])
    return text


def _numeric_lines(text: str) -> list[str]:
    """Return the first lines that have numbers, without any titles or remarks that have some."""
    lines = re.sub(r'"[^"]*"', "0", text[:100_000]).split("\n")
    lines = [line for line in lines[:_MOST_LINES] if not is_aside(line)] or lines[:_MOST_LINES]
    counts = {n: len(re.findall(r"\d+", line)) for n, line in enumerate(lines)}
    words = {n: len(re.findall(r"[^\W\d]+", lines[n])) for n in counts}
    dense = [lines[n] for n, count in counts.items() if count > max(1, words[n])]
    return dense if dense[1:] else [lines[n] for n, count in counts.items() if count]


def _separator(text: str) -> str:
    lines = _numeric_lines(text)
    if "\t" in text and mixes_spaces_with_tabs(re.findall(r".*\S.*", text[:100_000])):
        # Unless the spaces are inside headings, as in Test 1.
        cells = (cell for line in lines for cell in line.split("\t"))
        if any(_SPACED.search(cell) and not _is_one_value(cell) for cell in cells):
            return " "

    def is_common(sign: str) -> bool:
        return 3 * sum(bool(re.search(sign, line)) for line in lines) > len(lines)

    found = next((mark for mark, sign in _SIGNS.items() if is_common(sign)), None)
    if found != " ":
        return found or ("," if is_common(",") else " ")
    for other, pattern in (",", re.compile(",")), ("\t", _WIDE_GAP):
        if _cuts_well(rows := [pattern.split(line.strip()) for line in lines]):
            return _spaces_or(other, pattern, rows, lines, text)
    return " "


def _is_one_value(cell: str) -> bool:
    """Whether any space between its digits belongs there, as in 1 200 or in a date and time."""
    cell = cell.strip()
    is_date = CLEAR_DATE.fullmatch(cell) or EITHER_WAY_DATE.fullmatch(cell)
    return bool(not _SPACED.search(cell) or parse_numeral(cell) or is_date)


def _cuts_well(rows: list[list[str]]) -> bool:
    """Whether every line is cut, and no cell is left with two values in it."""
    return all(row[1:] and all(map(_is_one_value, row)) for row in rows)


def _spaces_or(
    other: str, pattern: re.Pattern[str], rows: list[list[str]], lines: list[str], text: str
) -> str:
    """Choose between spaces and another separator, which cuts the `lines` into `rows`."""
    words = [line.split(" ") for line in lines]
    by_spaces = [[word for word in row if is_value(word) and word] for row in words]
    by_other = [[cell.strip() for cell in row if is_value(cell.strip())] for row in rows]
    are_numbers = all(parse_numeral(w) for row in words for w in row if re.search(r",\d", w))
    if by_spaces == by_other:  # Wide gaps also show where a name of two words ends.
        return other if len(set(map(len, rows))) == 1 and other == "," else " "
    if not are_numbers or (_is_ragged(words) and not _is_ragged(rows)):
        return other
    if _is_ragged(rows) and not _is_ragged(words):
        return " "
    above = text[: max(0, text.find(lines[0]))].strip().rpartition("\n")[2]
    fits = len(pattern.split(above)) == len(rows[0]), len(above.split()) == len(by_spaces[0])
    if fits[0] != fits[1]:
        return other if fits[0] else " "
    at = next(at for at in range(len(lines)) if by_spaces[at] != by_other[at])
    readings = {" ": by_spaces[at], other: by_other[at]}
    raise question(
        f"“{lines[at].strip()[:60]}” can be cut in two ways. Which are its values?",
        {" and ".join(row[:6]): {"separator": mark} for mark, row in readings.items()},
    )


def _is_ragged(rows: list[list[str]]) -> bool:
    def is_cell(text: str) -> bool:
        return bool(text) and (is_value(text) or text.casefold() in NOT_NAMES)

    return len(Counter(sum(is_cell(cell.strip()) for cell in row) for row in rows)) > 1


def _has_commas_in_numbers(text: str) -> bool:
    """Whether only the commas before spaces separate values, as in 3, 1,200."""
    rows = [re.split(", +", line.strip(" ,")) for line in _numeric_lines(text)]
    inside = [cell.split()[-1] for row in rows for cell in row if re.search(r"\d,\d", cell)]
    is_regular = len(set(map(len, rows))) == 1
    are_thousands = all(re.search(r",\d{3}\b", cell) for cell in inside)
    is_cut = all(row[1:] for row in rows) and all(parse_numeral(c.strip("[]")) for c in inside)
    return bool(inside) and is_cut and (is_regular or are_thousands)
