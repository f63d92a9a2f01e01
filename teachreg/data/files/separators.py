"""Detect the character that separates the values of a text file."""

import re
from collections import Counter

from teachreg.core.numerals import CLEAR_DATE, EITHER_WAY_DATE, is_value, parse_numeral
from teachreg.data.files.number_parser import NOT_NAMES

_MOST_LINES = 200


def detect_separator(sample: str, suffix: str) -> str:
    """Return the separator of a sample of text, or " " for runs of spaces and tabs.

    The rules come before the counting, which would take spaces in names, and decimal commas, for
    separators.
    """
    lines = re.findall(r".*\S.*", re.sub(r'"[^"]*"', "q", sample))

    def most_lines_match(pattern: str) -> bool:
        return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)

    whole = lines[:-1] if len(lines) > _MOST_LINES else lines  # The sample may end inside a line.
    if "\t" in sample and not most_lines_match(r"[;|]|,\s|\D,") and mixes_spaces_with_tabs(whole):
        return " "
    is_spaced = most_lines_match(r"^(?!.*[,;|\t]).*(\S +[-.]?\d|\d +\S)")
    if is_spaced or most_lines_match(
        r"^(?!.*[,;|]).*\d  +-?\d"
    ):  # Some lay out numbers with tabs too.
        return " "
    # A tab is seldom part of a value, as a comma often is. After a comma it may be only padding.
    if most_lines_match(r"\t" if suffix in (".tsv", ".tab") else r"[^,;|\s] *\t+ *[^,;|\s]"):
        return "\t"
    has_decimal_commas = most_lines_match(r"^(?!.*\D,|.*,\D).*[;\t|]")
    found = [mark for mark in ("\t;|" if has_decimal_commas else ",\t;|") if mark in "".join(lines)]
    return max(found, key=lambda mark: _regularity(lines[:_MOST_LINES], mark), default=",")


def _regularity(lines: list[str], separator: str) -> tuple[int, float]:
    """Score a separator by the lines that it cuts alike, and then by how clean the cells are."""
    rows = [line.split(separator) for line in lines]
    widths = Counter(len(row) for row in rows if row[1:])
    cells = [cell.strip() for row in rows for cell in row]
    clean = sum(not re.search(r"[,;|\t]", cell) or bool(parse_numeral(cell)) for cell in cells)
    return widths.total() + max(widths.values(), default=0), clean / len(cells)


def mixes_spaces_with_tabs(lines: list[str]) -> bool:
    """Whether the table is regular when cut at spaces and tabs alike, but not at tabs alone."""
    words = [line.split() for line in lines]
    width = Counter(map(len, words)).most_common(1)[0][0] if lines else 0
    if any("\t" in line and len(row) != width for line, row in zip(lines, words)):
        return False
    cases = [at for at, row in enumerate(words) if len(row) == width and any(map(is_value, row))]
    if not cases:
        return False
    # A column that is partly words shows that a space was inside a value, as in Ann Lee.
    for column in zip(*(words[at] for at in cases[1:][:_MOST_LINES])):
        if len({is_value(word) for word in column if word.casefold() not in NOT_NAMES}) > 1:
            return False
    header = [cases[0] - 1] if cases[0] and len(words[cases[0] - 1]) == width else []
    table = [lines[at] for at in (*header, *cases)]
    if all(len({cut(line).count("\t") for line in table}) > 1 for cut in (str, str.rstrip)):
        return True
    # Every line has its tabs in the same places, as in "1 2<tab>51".
    columns = zip(*(lines[at].split("\t") for at in cases[:_MOST_LINES]))
    return bool(header) and any(map(_holds_several_values, columns))


def _holds_several_values(column: tuple[str, ...]) -> bool:
    """Whether spaces separate values in these cells, unlike the space in 1 200 or in a date."""
    cells = [cell.strip() for cell in column]
    last = cells[-1].split()
    are_whole = all(
        parse_numeral(c) or CLEAR_DATE.match(c) or EITHER_WAY_DATE.match(c) for c in cells
    )
    return len(last) > 1 and all(map(is_value, last)) and not are_whole
