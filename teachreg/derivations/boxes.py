"""Parse and check the numbers that a student types into a derivation's text boxes."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from teachreg.core.arithmetic import InputDecimal, is_constant
from teachreg.core.numerals import parse_typed_number, split_typed_list
from teachreg.errors import DataError
from teachreg.formatting.phrases import short_repr
from teachreg.formatting.symbols import Symbol

FEWEST_CASES, MOST_CASES = 3, 30
SMALLEST, LARGEST = Decimal("0.000001"), Decimal(1_000_000_000)
LISTS = ("x", "y")


def as_text(value: Any) -> str:
    """Write a number, or a list of numbers, as the text of a box."""
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return f"{value.normalize():f}" if isinstance(value, Decimal) else str(value)
    return ", ".join(map(as_text, value))


def read_boxes(boxes: Mapping[str, str]) -> dict[str, Any]:
    """Parse the text of each box, and refuse data that no derivation can use."""
    data: dict[str, Any] = {
        name: _parse_list(name, text) if name in LISTS else _parse_number(name, text.strip())
        for name, text in boxes.items()
    }
    if "x" in data and len(data["x"]) != len(data["y"]):
        raise DataError(
            f"x has {len(data['x'])} numbers and y has {len(data['y'])}. A case needs both."
        )
    if "x" in data and is_constant(data["x"]):
        raise DataError("Every x is the same, so no line can be fitted. Change one of them.")
    if data.get("sigma", 0) < 0:
        raise DataError("σ is a standard deviation, so it cannot be negative.")
    return data


def _parse_list(name: str, text: str) -> list[Decimal]:
    items = split_typed_list(text)
    if not FEWEST_CASES <= len(items) <= MOST_CASES:
        raise DataError(
            f"{name} needs from {FEWEST_CASES} to {MOST_CASES} numbers, such as 2, 6, 4. "
            f"It has {len(items):,}."
        )
    return [_parse_number(name, item) for item in items]


def _parse_number(name: str, text: str) -> Decimal:
    label = Symbol.of(name).rich_text().text
    found = parse_typed_number(text)
    if found is None or found[1]:
        typed = f", and not {short_repr(text)}" if text else ""
        raise DataError(f"{label} needs a plain number, such as 2.5{typed}.")
    number = found[0]
    if len(number.as_tuple().digits) > 15:  # A fraction, which would fill the working with digits.
        number = Decimal(f"{float(number):.10g}")
    if not number.is_finite() or (number and not SMALLEST <= abs(number) <= LARGEST):
        raise DataError(
            f"{short_repr(text)} is too large or too small. Choose units in which the size of "
            f"{label} is from {SMALLEST} to {LARGEST:,}."
        )
    return InputDecimal(number)
