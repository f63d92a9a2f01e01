"""Work out typed arithmetic, or a typed condition, for every row of a table.

The text is read by the small grammar here, and is never run as Python. It can reach only the
table's columns and the operations in `operations.py`.
"""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from decimal import Decimal

from teachreg.errors import DataError
from teachreg.formatting.phrases import listed, short_repr, suggestion, unknown_name_message
from teachreg.own_data import operations
from teachreg.own_data.operations import COMPARISONS, FUNCTIONS, Kind, Operand

MOST_CHARACTERS, _MOST_NESTED = 1000, 20
_QUOTED = r""""([^"]*)"|'([^']*)'|[“„]([^“”]*)[”“]|‘([^’]*)’"""
_BRACKETED = r"\[([^\]]*)\]|`([^`]*)`"
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?"
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}\b"
_AND, _OR = r"and\b|&&?", r"or\b|\|\|?"
_COMPARISON = r"<=|>=|=<|=>|==|!=|<>|~=|[<>=≤≥≠]|is\s+not\b|is\b"
_SPELLINGS = {"==": "=", "is": "=", "!=": "≠", "<>": "≠", "~=": "≠", "is not": "≠", "**": "^"}
_SPELLINGS |= {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥"}
_SPELLINGS |= {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "average": "mean", "ln": "log"}
_END_OF_VALUE = rf"\s*(?:$|\)|{_AND}|{_OR})"


class Calculation:
    """Reads `text` from left to right. `read` fetches a column, given one of `names`.

    `result` has a value for each row. `undefined` has the positions at which a step had no answer,
    under the reason for it.
    """

    def __init__(
        self, text: str, names: Iterable[str], rows: int, read: Callable[[str], Operand]
    ) -> None:
        if len(text) > MOST_CHARACTERS:
            raise DataError(f"That is over {MOST_CHARACTERS:,} characters. Do it in several steps.")
        self._text, self._at, self._depth = text, 0, 0
        self._names, self._rows, self._read = list(names), rows, read
        self.undefined: dict[str, set[int]] = {}
        self.functions: set[str] = set()
        self.result = self._either()
        if self._rest.startswith(")"):
            raise DataError("A bracket is closed that was never opened.")
        if self._rest:
            raise self._lacking("a sign such as + or *")

    @property
    def _rest(self) -> str:
        return self._text[self._at :].lstrip()

    def _skip(self, characters: int) -> None:
        self._at = len(self._text) - len(self._rest) + characters

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self._rest, re.IGNORECASE):
            self._skip(found.end())
        return found

    def _operator(self, pattern: str) -> str:
        word = " ".join(found[0].lower().split()) if (found := self._take(pattern)) else ""
        return _SPELLINGS.get(word, word)

    def _lacking(self, wanted: str) -> DataError:
        where = f"before {short_repr(self._rest)}" if self._rest else "at the end"
        return DataError(f"Something is missing {where}. It needs {wanted} there.")

    def _apply(self, name: str, *operands: Operand) -> Operand:
        return operations.apply(name, operands, self.undefined)

    def _constant(self, kind: Kind, value: object, text: str) -> Operand:
        return Operand(kind, [value] * self._rows, text)

    def _either(self) -> Operand:
        left = self._both()
        while self._take(_OR):
            left = operations.joined(left, self._both(), decided_by=True)
        return left

    def _both(self) -> Operand:
        left = self._negated()
        while self._take(_AND):
            left = operations.joined(left, self._negated(), decided_by=False)
        return left

    def _negated(self) -> Operand:
        times = 0
        while not self._longest(self._names) and self._take(r"not\b|!"):
            times += 1
        found = self._comparison()
        return operations.negated(found) if times % 2 else found

    def _comparison(self) -> Operand:
        """Read `age > 18`, a chain such as `18 < age < 65`, or a lone sum."""
        left, found = self._sum(), None
        while sign := self._operator(_COMPARISON):
            if sign in "=≠" and left.labels and not re.match(r"-?[0-9]", self._rest):
                left = Operand(Kind.WORD, left.labels, left.name, keeps_case=True)
            if sign in "=≠" and (left.kind is Kind.WORD or self._is_at_missing(left)):
                equal = self._equal_to_word(left, may_list=sign == "=")
                return equal if sign == "=" else operations.negated(equal)
            right = self._sum()
            step = operations.compared(COMPARISONS[sign], left, right)
            # As in "year = 2007 or 2009".
            while sign == "=" and self._take(rf"(?:{_OR})(?=\s*-?{_NUMBER}{_END_OF_VALUE})"):
                also = operations.compared(COMPARISONS[sign], left, self._sum())
                step = operations.joined(step, also, decided_by=True)
            left, found = right, operations.joined(found, step, False) if found else step
        return found or left

    def _is_at_missing(self, column: Operand) -> bool:
        is_a_level = column.kind is Kind.WORD and "missing" in map(str.casefold, column.words)
        return not is_a_level and bool(re.match(rf"missing{_END_OF_VALUE}", self._rest, re.I))

    def _equal_to_word(self, column: Operand, may_list: bool) -> Operand:
        """Read what follows `species =`. A word that is one of its values needs no quotes."""
        if self._is_at_missing(column):
            self._take("missing")
            return operations.is_missing(column)
        if (word := self._word(column)) is None:
            if not self._rest:
                raise self._lacking("a value")
            if self._longest(self._names):
                return operations.compared(COMPARISONS["="], column, self._sum())
            typed = re.split(rf"\s(?:{_AND}|{_OR})|\)", self._rest)[0].strip()
            raise DataError(_no_such_value(column, typed))
        words = [word]
        while may_list:
            start = self._at
            if not self._take(_OR) or (word := self._word(column)) is None:
                self._at = start
                break
            words.append(word)
        return operations.is_among(column, words)

    def _word(self, column: Operand) -> str | None:
        if quoted := self._take(_QUOTED):
            typed = quoted[quoted.lastindex or 0]
            if (word := _spelt(typed, column.words)) is None:
                raise DataError(_no_such_value(column, typed))
            return word
        word = self._longest(column.words)
        if word is None or not re.match(_END_OF_VALUE, self._rest[len(word) :], re.IGNORECASE):
            return None
        self._skip(len(word))
        return word

    def _longest(self, choices: Iterable[str]) -> str | None:
        """Find the longest choice with which the rest begins, in either case, as whole words."""
        rest = self._rest
        found = [
            choice
            for choice in choices
            if choice and rest[: len(choice)].casefold() == choice.casefold()
            if not re.match(r"\w[^\W²³]|\d\.\d", choice[-1] + rest[len(choice) :][:2])
        ]
        return max(found, key=lambda each: (len(each), rest.startswith(each)), default=None)

    def _sum(self) -> Operand:
        left = self._product()
        while sign := self._operator("[-+−–]"):
            left = self._apply(sign, left, self._product())
        return left

    def _product(self) -> Operand:
        left = self._signed()
        while sign := self._operator("[*×·/÷]"):
            left = self._apply(sign, left, self._signed())
        return left

    def _signed(self) -> Operand:
        """Read a power, with any sign. As in algebra, −x^2 is −(x²)."""
        if self._depth > _MOST_NESTED:
            raise DataError(f"That has over {_MOST_NESTED} levels. Do it in several steps.")
        self._depth += 1
        if not self._longest(self._names) and (sign := self._operator("[-+−–]")):
            found = self._apply(sign, self._constant(Kind.NUMBER, Decimal(0), "0"), self._signed())
        else:
            found = self._item()
            if power := self._take("[²³]"):
                degree = Decimal("²³".index(power[0]) + 2)
                found = self._apply("^", found, self._constant(Kind.NUMBER, degree, power[0]))
            elif self._take(r"\^|\*\*"):
                found = self._apply("^", found, self._signed())
        self._depth -= 1
        return found

    def _item(self) -> Operand:
        if (name := self._name()) is not None:
            return self._read(name)
        if called := self._operator(r"[^\W\d]\w*(?=\s*\()"):
            return self._call(called)
        if self._take(r"\("):
            return self._closed(self._either())
        if day := self._take(_DATE):
            return self._constant(Kind.DATE, _day_number(day[0]), day[0])
        if comma := self._take(r"[0-9]+,[0-9]+"):
            raise DataError(
                f"{comma[0]} is unclear. Write a number with a point and no commas, as in 1200.5, "
                "and put a space after a comma in a list."
            )
        if number := self._take(_NUMBER):
            if float(number[0]) > 1e300:
                raise DataError(f"{short_repr(number[0])} is too large a number.")
            return self._constant(Kind.NUMBER, Decimal(number[0]), number[0])
        if truth := self._operator(r"(?:true|false)\b"):
            return self._constant(Kind.NUMBER, Decimal(truth == "true"), truth)
        if word := self._take(rf"[^\W\d](?:(?!\s+(?:{_AND}|{_OR}|is\b))[\w .])*"):
            raise DataError(unknown_name_message("column", word[0].strip(), self._names))
        raise self._lacking("a number or a column's name")

    def _name(self) -> str | None:
        """Read a column's name. Brackets or quotes are needed only where it could be misread."""
        name = self._longest(self._names)
        if name is None and (marked := self._take(f"{_BRACKETED}|{_QUOTED}")):
            typed = marked[marked.lastindex or 0]
            if (name := _spelt(typed, self._names)) is None:
                raise DataError(unknown_name_message("column", typed, self._names))
            return name
        if name is None or (name.isalnum() and self._rest[len(name) :].lstrip().startswith("(")):
            return None
        pieces = [piece.strip() for piece in re.split(r"[-+*/^]", name)]
        if re.fullmatch(_NUMBER, name):
            raise DataError(
                f"{name} is a number, and also a column. Write [{name}] for the column, or "
                f"{name}{'0' if '.' in name else '.0'} for the number."
            )
        if pieces[1:] and all(piece in self._names for piece in pieces):
            raise DataError(
                f"{name} is a column, and also a calculation with {listed(pieces)}. Put the name "
                f"of each column that you mean in square brackets, as in [{name}]."
            )
        self._skip(len(name))
        return name

    def _call(self, name: str) -> Operand:
        if name not in FUNCTIONS:
            raise DataError(
                f"There is no function called {name!r}. The functions are "
                f"{listed(FUNCTIONS, len(FUNCTIONS))}. To multiply, write * before the bracket."
            )
        self._take(r"\(")
        self.functions.add(name)
        operands = self._listed()
        while self._take("[,;]"):
            operands += self._listed()
        return self._closed(self._apply(name, *operands))

    def _listed(self) -> list[Operand]:
        """Read one item of a list. `q1 to q5` is those columns and all that stand between them."""
        start = self._at
        if (first := self._name()) is None or not self._take(r"to\b|:"):
            self._at = start
            return [self._either()]
        if (last := self._name()) is None:
            raise self._lacking("a column's name")
        low, high = sorted(map(self._names.index, (first, last)))
        return [self._read(name) for name in self._names[low : high + 1]]

    def _closed(self, inside: Operand) -> Operand:
        if not self._take(r"\)"):
            raise self._lacking("a closing bracket")
        return inside


def _spelt(typed: str, choices: Iterable[str]) -> str | None:
    alike = [choice for choice in choices if choice.casefold() == typed.strip().casefold()]
    return typed if typed in alike else next(iter(alike), None)


def _no_such_value(column: Operand, typed: str) -> str:
    return f"{column.name} is never {short_repr(typed)}. {suggestion(typed, column.words)}"


def _day_number(text: str) -> Decimal:
    try:
        return operations.in_days(datetime.fromisoformat(text))
    except ValueError:
        raise DataError(f"{text} is not a date. Write the year first, as in 2024-03-14.") from None
