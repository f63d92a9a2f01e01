"""The numbers in a column of cells, with their decimal mark and unit. This needs no pandas."""

import re
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any

from teachreg.core.numerals import PLAIN, numeral
from teachreg.errors import DataError

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "#null!", "."}
# In a column of words these may be real answers.
MISSING_AMONG_NUMBERS = MISSING | {"none", "missing", "n.a.", "nat", "..", "\\n", "--", *"-–—"}


@dataclass
class Amounts:
    """One file's columns. They are read together, because one can show the others' decimal mark."""

    cells: dict[str, list[Any]]
    separator: str
    decimal: str | None
    # For each column, what was decided, with {} for its name.
    notes: dict[str, list[str]] = field(default_factory=dict, kw_only=True)

    def numbers(self, name: str, texts: list[str]) -> dict[Any, Any]:
        if all(map(PLAIN.fullmatch, texts)):  # Most columns are, and this is much quicker.
            return dict(zip(texts, map(float, texts)))
        found = {text: read for text in texts if (read := numeral(text))}
        # Words do not settle the decimal mark, nor raise the question.
        if 4 * len(found) < len(texts):
            return {}
        mark = self._mark(name, found)
        ((unit, _),) = Counter(read.unit for read in found.values()).most_common(1)
        # A value in another unit stays text, and a model that uses the column will point to it.
        alike = (unit,) if re.search("[%/kKMB]$|^/|bn", unit) else (unit, "")
        found = {text: r for text, r in found.items() if mark in r.values and r.unit in alike}
        if unit == "%":
            self.notes[name].append("In {}, percentages were read as proportions: 5% is 0.05.")
            return {text: float(Decimal(str(r.values[mark])) / 100) for text, r in found.items()}
        if unit:
            self.notes[name].append(f"In {{}}, the unit {unit!r} was taken off the numbers.")
        return {text: read.values[mark] for text, read in found.items()}

    def _mark(self, name: str, found: dict[str, Any]) -> str:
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
            raise DataError(
                f"In {name}, {doubtful[0]} could be {both['.']} or {both[',']}. Say which with "
                'decimal="." for the first, or decimal="," for the second.'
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
        marks: set[str] = set()
        for column in self.cells.values():
            distinct = islice(dict.fromkeys(column), 1000)
            read = [numeral(cell) for cell in distinct if isinstance(cell, str)]
            if 2 * read.count(None) <= len(read):
                marks.update(*(each.values for each in read if each and len(each.values) == 1))
        return marks
