"""Read what a student typed as generously as is safe."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from numbers import Real

import numpy as np

from teachreg.core.numerals import numeral


class Unreadable(Exception):
    """The answer is not of the kind asked for. The message says how to write it."""


def is_blank(answer: object) -> bool:
    """True for the dots, in or out of quotes, and for nothing at all."""
    if isinstance(answer, str):
        return not answer.strip(" \t\n.…")
    return answer is None or answer is ...


def read_number(answer: object) -> float:
    """One finite number, from a Python or NumPy number, a list of one, or text."""
    if hasattr(answer, "__array__"):
        answer = np.asarray(answer).ravel().tolist()
    if isinstance(answer, list | tuple | set):
        if len(answer) != 1:
            raise Unreadable(f"That is {len(answer)} values, and the answer is one number.")
        (answer,) = answer
    if isinstance(answer, str):
        answer = _number_in_text(answer)
    if isinstance(answer, bool) or not isinstance(answer, Real | Decimal):
        raise Unreadable("The answer is a number, such as `2.5`.")
    try:
        value = float(answer)
    except OverflowError:
        value = math.inf
    if not math.isfinite(value):
        raise Unreadable("That is not a finite number. Look for a division by zero.")
    return value


def _number_in_text(text: str) -> float | Fraction:
    # Dots beside the number are what remains of the blank, and Python allows 1_000.
    text = re.sub(r"^\.{3}\s*|\s*\.{3}$|(?<=\d)_(?=\d)", "", text.strip())
    if text.endswith("%"):
        raise Unreadable("Leave out the % sign, and use the units that the question asks for.")
    # Only in a ledger are (3) and 3- negative.
    found = numeral(text) if re.fullmatch(r"[^(（].*[\d.,]|\d", text) else None
    if found and "," in text and len(set(found.values.values())) > 1:
        raise Unreadable(
            "That comma could mark decimals or thousands. Write `1.234` or `1234`, with no comma."
        )
    if found:
        value = found.values["." if "." in found.values else ","]
        if not found.unit:
            return value
        if isinstance(value, int) and re.fullmatch(r"/0*[1-9]\d*", found.unit):
            return Fraction(value, int(found.unit[1:]))
    raise Unreadable("Give just the number, such as `2.5`, with no words or units.")


def loosely(text: str) -> str:
    return text.lower().strip(" \n.")


def letter_in(text: str) -> str | None:
    """The b in "B", "(b)" or "option b"."""
    found = re.fullmatch(r"(?:option )?\(?([a-z])\)?", loosely(text))
    return found[1] if found else None
