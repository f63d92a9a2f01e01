"""Read what a student typed as generously as is safe."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from numbers import Real

import numpy as np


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
    text = re.sub(r"^[−–-]\s*", "-", text.strip())
    if text.endswith("%"):
        raise Unreadable("Leave out the % sign, and use the units that the question asks for.")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise Unreadable(
            "That comma could mark decimals or thousands. Write `1.234` or `1234`, with no comma."
        )
    if re.fullmatch(r"[+-]?\d{1,3}(,\d{3})+\.\d*", text):
        text = text.replace(",", "")
    text = text.replace(",", ".")
    try:
        return Fraction(text.replace(" / ", "/")) if "/" in text else float(text)
    except (ValueError, ZeroDivisionError):
        raise Unreadable("Give just the number, such as `2.5`, with no words or units.") from None
