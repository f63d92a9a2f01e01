"""Parse a student's typed answer, accepting any form that has only one meaning."""

import math
import re
from decimal import Decimal
from numbers import Real

import numpy as np

from teachreg.core import units
from teachreg.core.numerals import AmbiguousComma, typed_quantity, without_lead_in


class UnreadableAnswer(Exception):
    """The answer is not of the kind asked for. The message says how to write it."""


def is_blank(answer: object) -> bool:
    """Return whether the answer is empty, or still the dots, in or out of quotes."""
    if isinstance(answer, str):
        return not answer.strip(" \t\n.…")
    return answer is None or answer is ...


def singular(unit: str) -> str:
    """Return the unit as it follows a 1: "case" for "cases", and "point per hour"."""
    if unit.startswith("species"):
        return unit
    unit = re.sub(r"^studies\b", "study", unit)
    return re.sub(r"^((?:percentage )?[a-z]{2,}[^s\W])s\b", r"\1", unit)


def read_number(answer: object, unit: str = "", about: float = 0) -> float:
    """Read one finite number from a Python or NumPy number, a list of one, or text.

    `unit` is the one asked for, if any. `about` is the size of the answer: where that is over 1 and
    has no unit, 89% is 89, and otherwise it is 0.89.
    """
    if hasattr(answer, "__array__"):
        answer = np.asarray(answer).ravel().tolist()
    if isinstance(answer, list | tuple | set):
        if len(answer) != 1:
            raise UnreadableAnswer(f"That is {len(answer)} values, and the answer is one number.")
        (answer,) = answer
    if isinstance(answer, str):
        answer = _number_in_text(answer, unit, about)
    if isinstance(answer, bool) or not isinstance(answer, Real | Decimal):
        raise UnreadableAnswer("The answer is a number, such as `2.5`.")
    try:
        value = float(answer)
    except OverflowError:
        value = math.inf
    if not math.isfinite(value):
        raise UnreadableAnswer("That is not a finite number. Look for a division by zero.")
    return value


def _number_in_text(text: str, asked: str, about: float) -> Decimal:
    if not without_lead_in(text):
        raise UnreadableAnswer("The number is missing. Type it alone, such as `2.5`.")
    try:
        found = typed_quantity(text, asked)
    except AmbiguousComma as doubt:
        either = " or ".join(f"`{reading}`" for reading in doubt.readings)
        raise UnreadableAnswer(f"Do you mean {either}? Type it again with no comma.") from None
    except ZeroDivisionError:
        raise UnreadableAnswer("That divides by zero.") from None
    if found:
        value, unit = found
        if not unit or (asked and units.agrees(unit, asked)):
            return value
        if not asked and units.is_plain(unit):
            return value / 100 if units.standard(unit) == "%" and abs(about) <= 1 else value
        if not re.search(r"\d", unit) or units.is_known(unit):
            wanted = (
                f"in {asked}, with no other unit" if asked else "in full, with nothing after it"
            )
            raise UnreadableAnswer(f"Give the number {wanted}.")
    raise UnreadableAnswer("Give one number, worked out, such as `2.5` or `-3/4`.")


def normalize_text(text: str) -> str:
    """Lower the case, and strip spaces and full stops from the ends."""
    return text.lower().strip(" \n.")


def letter_in(text: str) -> str | None:
    """Return the letter b from "B", "(b)" or "option b", or None if there is no letter."""
    found = re.fullmatch(r"(?:option )?\(?([a-z])\)?", normalize_text(text))
    return found[1] if found else None
