"""Parse the numbers in a column, with their decimal mark and unit."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any

from teachreg.core import units
from teachreg.core.numerals import (
    PLAIN,
    Numeral,
    as_python,
    number_parts,
    parse_numeral,
    parse_typed_number,
)
from teachreg.errors import DataError, DataFix, Remedy
from teachreg.formatting.phrases import listed

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "#null!", "."}
# In a column of words these may be real answers.
MISSING_AMONG_NUMBERS = MISSING | {"missing", "n.a.", "nat", "..", "\\n", "--", *"-–—"}
# Words that replace a missing number, and so are not taken for a column's name.
NOT_NAMES = MISSING_AMONG_NUMBERS | {"none", "nil", "?", "absent"}


@dataclass
class NumberParser:
    """Parses the numbers in one file's columns.

    It holds all the columns, because one can show which decimal mark the others use.
    """

    cells: dict[str, list[Any]]
    separator: str
    decimal: str | None
    # For each column, what was decided, with {} for its name.
    notes: dict[str, list[str]] = field(default_factory=dict, kw_only=True)
    # The columns whose numbers were multiplied, as 5% and 5k are.
    scaled: set[str] = field(default_factory=set, kw_only=True)

    def numbers(self, name: str, texts: list[str], extra_unit: str = "") -> dict[Any, Any]:
        """Map each text that is a number to its value. `extra_unit` is one more unit to accept."""
        if all(map(PLAIN.fullmatch, texts)):  # Most columns are, and this is much quicker.
            return dict(zip(texts, map(float, texts)))
        found = {text: read for text in texts if (read := parse_numeral(text, extra_unit))}
        # A column that is mostly words needs no decimal mark.
        if 4 * len(found) < len(texts):
            return {}
        found |= _fractions(found)
        mark = self._decimal_mark(name, found)
        ((unit, _),) = Counter(read.unit for read in found.values()).most_common(1)
        size = Decimal("0.01") if unit == "%" else units.multiple(unit)
        # A value in another unit stays text, and a model that uses the column will point to it.
        alike = (unit,) if size != 1 or re.match("[/KMB‰]($|\\d)", unit) else (unit, "")
        found = {
            text: read
            for text, read in found.items()
            if mark in read.values and (read.unit in alike or text == "0")
        }
        if size == 1:
            if unit:
                self.notes[name].append(f"In {{}}, the unit {unit!r} was taken off the numbers.")
            return {text: read.values[mark] for text, read in found.items()}
        self.scaled.add(name)
        self.notes[name].append(
            "In {}, percentages were read as proportions: 5% is 0.05."
            if unit == "%"
            else f"In {{}}, the numbers were multiplied by {size:,}, as the file writes them short."
        )
        return {text: float(Decimal(str(r.values[mark])) * size) for text, r in found.items()}

    def note_missing(self, name: str, gaps: Iterable[Any]) -> None:
        """Add a note that names the words that were read as missing."""
        if words := [repr(gap) for gap in gaps if gap != ""]:
            were = "were" if words[1:] else "was"
            self.notes[name].append(f"In {{}}, {listed(words)} {were} read as missing.")

    def _decimal_mark(self, name: str, found: dict[str, Any]) -> str:
        """Decide whether a column's decimal mark is a point or a comma."""
        shown = Counter(mark for r in found.values() if len(r.values) == 1 for mark in r.values)
        doubtful = [text for text, read in found.items() if len(set(read.values.values())) > 1]
        if doubtful and self.decimal:
            mark = self.decimal
        elif shown or not doubtful:
            mark = max(".,", key=shown.__getitem__)
        elif len(self._marks_elsewhere) == 1:
            (mark,) = self._marks_elsewhere
        elif self._marks_elsewhere or self.separator == ";" or "," in "".join(doubtful):
            both = found[doubtful[0]].values
            python = 'Say which with decimal="." for the first, or decimal="," for the second.'
            raise DataError(
                f"In {name}, {doubtful[0]} could be {both['.']} or {both[',']}. ",
                Remedy(DataFix.DECIMAL_MARK, python).offering(
                    {f"It is {both[mark]}": {"decimal": mark} for mark in ".,"}
                ),
            )
        else:
            mark = "."
        if mark == ",":
            self.notes[name].append("In {}, the decimal mark was taken to be a comma.")
        elif "," in "".join(doubtful):
            self.notes[name].append("In {}, commas were taken to mark thousands, not decimals.")
        return mark

    @cached_property
    def _marks_elsewhere(self) -> set[str]:
        """The decimal marks that unambiguous numbers use anywhere in the file."""
        marks: set[str] = set()
        for column in self.cells.values():
            distinct = islice(dict.fromkeys(column), 1000)
            read = [parse_numeral(cell) for cell in distinct if isinstance(cell, str)]
            if 2 * read.count(None) <= len(read):
                marks.update(*(each.values for each in read if each and len(each.values) == 1))
        return marks


def _fractions(found: dict[str, Numeral]) -> dict[str, Numeral]:
    """Read texts such as 3/4 as fractions, if the column also has one such as 2 1/4 or ½.

    Otherwise 3/4 is a mark out of 4.
    """
    slashed = [text for text, read in found.items() if read.unit.startswith("/")]
    if not slashed or not any(_is_fraction(text) for text in found):
        return {}
    typed = {text: read for text in slashed if (read := parse_typed_number(text))}
    return {t: Numeral(dict.fromkeys(".,", as_python(v)), unit) for t, (v, unit) in typed.items()}


def _is_fraction(text: str) -> bool:
    return bool(re.search(r"[¼-¾⅓-⅞]|\d +\d\d?/\d", text))


def unknown_unit(texts: list[str]) -> str:
    """Return the unknown unit that follows most of these numbers, or "" if there is none."""
    texts = texts[:1000]
    found = (number_parts(text) for text in texts if re.search(r"\d\s*[^\W\d]{3}|\d\s", text))
    after = [each.unit for each in found if each and each.unit and not units.is_known(each.unit)]
    if not after:
        return ""
    ((word, count),) = Counter(map(units.standard, after)).most_common(1)
    # Words that differ and have capitals, as in 1 North and 2 South, are labels.
    count = max(count, sum(each[0].islower() for each in after))
    return word if count > 1 and 2 * count > len(texts) else ""
