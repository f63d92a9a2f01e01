"""Read what a student typed as generously as is safe."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from numbers import Real

import numpy as np

from teachreg.core.numerals import numeral

# People write "sd = 2.9" or "about 2.9" in a box that wants 2.9.
_LEAD_IN = re.compile(r"^(?:(?:[^\W\d][^=≈+*/]{0,24})?[=≈]|~|about|roughly)\s*", re.IGNORECASE)
# What is typed, without any plural s, and the units that it stands for.
_OTHER_SPELLINGS = {"£": "pounds", "$": "dollars", "€": "euros", "yr": "years", "min": "minutes"}
_OTHER_SPELLINGS |= {"h": "hours", "hr": "hours", "gram": "g", "kilo": "kg", "metre": "m"}
_MULTIPLE = re.compile(r"^(?:[kKMB‰]|bn|hundred|thousand|[mb]illion|squared|x|e|pi)$")


class Unreadable(Exception):
    """The answer is not of the kind asked for. The message says how to write it."""


def is_blank(answer: object) -> bool:
    """True for the dots, in or out of quotes, and for nothing at all."""
    if isinstance(answer, str):
        return not answer.strip(" \t\n.…")
    return answer is None or answer is ...


def singular(unit: str) -> str:
    """The unit as it follows a 1: "case" for "cases", and "point per hour"."""
    return re.sub(r"^((?:percentage )?[a-z]{2,}[^s\W])s\b", r"\1", unit)


def read_number(answer: object, unit: str = "", about: float = 0) -> float:
    """One finite number, from a Python or NumPy number, a list of one, or text.

    `unit` is the one asked for, if any. `about` is the size of the answer: where that is over 1,
    89% is 89, and otherwise it is 0.89.
    """
    if hasattr(answer, "__array__"):
        answer = np.asarray(answer).ravel().tolist()
    if isinstance(answer, list | tuple | set):
        if len(answer) != 1:
            raise Unreadable(f"That is {len(answer)} values, and the answer is one number.")
        (answer,) = answer
    if isinstance(answer, str):
        is_percentage = "%" in unit or "percent" in unit or abs(about) > 1
        answer = _number_in_text(answer, unit, is_percentage)
    if isinstance(answer, bool) or not isinstance(answer, Real | Decimal):
        raise Unreadable("The answer is a number, such as `2.5`.")
    try:
        value = float(answer)
    except OverflowError:
        value = math.inf
    if not math.isfinite(value):
        raise Unreadable("That is not a finite number. Look for a division by zero.")
    return value


def _number_in_text(text: str, unit: str, is_percentage: bool) -> float | Fraction:
    # Dots beside the number are what remains of the blank, and Python allows 1_000.
    text = re.sub(r"^\.{3}\s*|\s*\.{3}$|(?<=\d)_(?=\d)", "", text.strip())
    text = _LEAD_IN.sub("", text)
    text = re.sub(r"\s*per ?cent$", "%", text, flags=re.IGNORECASE)
    # A rate may be typed as "minutes per km", "min/km" or "minutes".
    amount, _, each = unit.partition(" per ")
    if each:
        text = re.sub(rf"(?:\s+(?:per|an?)\s+|\s*/\s*){re.escape(each)}$", "", text, flags=re.I)
    if amount and amount != "%":
        spelt = "|".join(map(re.escape, (amount, singular(amount))))
        text = re.sub(rf"\s*(?:{spelt})$", "", text, flags=re.IGNORECASE)
    if not text:
        raise Unreadable("The number is missing. Type it alone, such as `2.5`.")
    # Only in a ledger are (3) and 3- negative.
    found = numeral(text) if re.fullmatch(r"[^(（].*[^-)）]|\d", text) else None
    if not found:
        raise Unreadable("Give one number, worked out, such as `2.5` or `-3/4`.")
    if "," in text and len(set(found.values.values())) > 1:
        either = " or ".join(f"`{value}`" for value in found.values.values())
        raise Unreadable(f"Do you mean {either}? Type it again with no comma.")
    value = found.values["." if "." in found.values else ","]
    if found.unit == "%":
        return value if is_percentage else Fraction(str(value)) / 100
    if found.unit.startswith("/"):
        if below := Fraction(found.unit[1:].replace(",", ".")):
            return Fraction(str(value)) / below
        raise Unreadable("That divides by zero.")
    is_as_asked = amount in _OTHER_SPELLINGS.get(found.unit.lower(), "").split()
    if found.unit and not is_as_asked and (unit or _MULTIPLE.search(found.unit)):
        asked = f"in {unit}" if unit else "in full"
        raise Unreadable(f"Give the number {asked}, with no other unit.")
    return value


def loosely(text: str) -> str:
    return text.lower().strip(" \n.")


def letter_in(text: str) -> str | None:
    """The b in "B", "(b)" or "option b"."""
    found = re.fullmatch(r"(?:option )?\(?([a-z])\)?", loosely(text))
    return found[1] if found else None
