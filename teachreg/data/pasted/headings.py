"""Tell headings, titles and remarks from values, where spaces may stand inside a heading."""

import re
from collections.abc import Callable
from itertools import pairwise

from teachreg.core import units
from teachreg.core.numerals import is_value
from teachreg.data.files.number_parser import NOT_NAMES
from teachreg.data.roles import mark_of

CAPTION = re.compile(
    r"(table|tab\.|exercise|ex\.|problem|question|example|figure|fig\.|chapter|section|exhibit"
    r"|homework|data ?set)\s*[A-Z]?[-.]?\d",
    re.IGNORECASE,
)
_NOTE = re.compile(r"(sources?|notes?)\b ?[:.]|[*†#] ?[^\W\d]|\(?cont(inued|\.|['’]d)|n ?=", re.I)
# Total Recall is a film.
_TOTAL = re.compile(
    r"(?P<symbol>[Σ∑ȳ]|[xy][\u0304\u0305]|S[SXYxy]{1,3} ?=)"
    r"|(?i:(column |grand )?(totals?|sums?|means?|averages?)\b)(?! [A-Z][a-z])"
)
_IN_SENTENCES = {"the", "are", "is", "were", "was", "from", "with", "by", "my", "for"}
_LINKS = {"of", "in", "per", "at", "for", "after", "on", "to", "and"}


def is_word(cell: str) -> bool:
    """Whether a cell is neither a value nor a sign for a missing one."""
    return not is_value(cell) and cell.casefold() not in NOT_NAMES


def is_total(cells: list[str]) -> re.Match[str] | None:
    """Match the word or the `symbol` that starts a line of totals."""
    return _TOTAL.match(" ".join(cells).strip())


def is_aside(text: str) -> bool:
    """Whether a line starts as a caption or a note does."""
    return bool(CAPTION.match(text.strip()) or _NOTE.match(text.strip()))


def is_remark(cells: list[str]) -> bool:
    """Whether a line is a caption or a note, or reads as a sentence."""
    text = " ".join(cells).strip()
    words = text.split()
    is_mostly_words = sum(map(is_word, words)) > max(2, sum(map(is_value, words)))
    is_prose = is_mostly_words and not _IN_SENTENCES.isdisjoint(words)
    return is_aside(text) or is_prose


def with_brackets_whole(words: list[str]) -> list[str]:
    """Join the words that are inside one pair of brackets."""
    return re.findall(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^ ])+", " ".join(words))


def _is_tail(before: str, word: str) -> bool:
    return word[0] in "([=" or before[-1] in ",=:" or word == "%"


def _is_numbered(before: str, word: str) -> bool:
    return _is_tail(before, word) or (word.isdecimal() and before[-1].isalpha())


def _is_linked(before: str, word: str) -> bool:
    is_after_link = before.rpartition(" ")[2] in _LINKS
    return _is_numbered(before, word) or word in _LINKS or is_after_link


def _is_lower_case(before: str, word: str) -> bool:
    return _is_linked(before, word) or (
        word.islower() and before[0].isupper() and not _ends(before)
    )


def _is_unended(before: str, word: str) -> bool:
    return _is_tail(before, word) or not _ends(before)


def _ends(name: str) -> bool:
    """Whether a name has reached a bracket, or an x or y that marks it."""
    return name[-1] in ")]" or bool(mark_of(name.rpartition(" ")[2]))


def _joined(words: list[str], belongs: Callable[[str, str], bool]) -> list[str]:
    names = words[:1]
    for word in words[1:]:
        names[-1:] = [f"{names[-1]} {word}"] if belongs(names[-1], word) else [names[-1], word]
    return names


def groupings(line: str, words: list[str]) -> list[list[str]]:
    """Return the ways in which a line's words could make headings, with the likeliest first."""
    whole = with_brackets_whole(words)
    if '"' in line:
        return [words]
    rules = _is_tail, _is_numbered, _is_linked, _is_lower_case
    found = [re.split(r" {2,}|\t", line.strip()), words, *(_joined(whole, rule) for rule in rules)]
    if (size := repeat_length(whole)) < len(whole):
        part = whole[:size]
        return found + [way * (len(whole) // size) for way in groupings(" ".join(part), part)]
    if _ends(whole[-1]):  # The second way starts with a heading for the cases' names.
        found += [_joined(whole, _is_unended), [whole[0], *_joined(whole[1:], _is_unended)]]
    return found


def repeat_length(names: list[str]) -> int:
    """Return the number of names after which they all repeat, as `x y x y` do after two."""
    plain, count = [name.casefold() for name in names], len(names)
    sizes = (n for n in range(2, count // 2 + 1) if plain[:n] * (count // n) == plain)
    return next((size for size in sizes if len(set(plain[:size])) > 1), count)


def is_second_line(cells: list[str]) -> bool:
    """Whether a line only gives the units of the headings above it, or marks them as x and y."""
    filled = [cell for cell in cells if cell]
    return all(c[0] in "([" or mark_of(c) and len(c) < 4 or units.is_known(c) for c in filled)


def counts_up(cells: list[str]) -> bool:
    """Whether these are whole numbers that rise by 1."""
    are_whole = len(cells) > 1 and all(cell.isdecimal() and len(cell) < 10 for cell in cells)
    return are_whole and all(int(b) - int(a) == 1 for a, b in pairwise(cells))
