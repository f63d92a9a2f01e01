"""An answer as it was written: its value, and the last place that it claims to be good to."""

import re
from dataclasses import dataclass
from decimal import Context, Decimal
from typing import Any

from teachreg.core.columns import is_sequence, to_decimal
from teachreg.core.numerals import as_typed
from teachreg.errors import DataError
from teachreg.formatting.phrases import short_repr

# Further digits of a float are the computer's own rounding, and no part of the answer.
_TRUSTED = Context(prec=10)
_BETWEEN = re.compile(r"\s*(?:\bto\b|\band\b|;|,\s)\s*")
_MARGIN = re.compile(r"±|\+/?-")


@dataclass(frozen=True)
class WrittenAnswer:
    """It stands for anything within half its last place, unless a `tolerance` is stated."""

    value: Decimal
    place: int
    tolerance: Decimal | None = None

    @property
    def unit(self) -> Decimal:
        return 2 * self.tolerance if self.tolerance else Decimal(1).scaleb(self.place)

    def agrees_with(self, value: Decimal) -> bool:
        """Does the value round to this? A half may go either way."""
        return abs(value - self.value) <= self.unit / 2

    def __str__(self) -> str:
        return format(self.value, "f" if self.place > -13 else "g").replace("-", "−")


def numbers_in(answer: Any, wanted: int) -> list[WrittenAnswer]:
    """The numbers in an answer that should have `wanted` of them."""
    if is_sequence(answer):
        return [number for item in answer for number in numbers_in(item, 1)]
    if not isinstance(answer, str) or wanted == 1:
        return [written(answer)]
    if len(around := _MARGIN.split(answer)) == 2:
        centre, margin = map(written, around)
        place = max(centre.place, margin.place)
        return [WrittenAnswer(centre.value + side * margin.value, place) for side in (-1, 1)]
    inside = answer.strip().strip("()[]").strip()
    pieces = _BETWEEN.split(inside)
    if len(pieces) == 1:
        pieces = inside.split() if " " in inside else inside.split(",")
    return [written(piece) for piece in pieces]


def written(answer: Any) -> WrittenAnswer:
    value = _typed(answer) if isinstance(answer, str) else to_decimal(answer)
    if value is None or not value.is_finite() or isinstance(answer, bool):
        raise DataError(
            f"The answer should be a number, such as 0.89 or '89%', not {short_repr(answer)}."
        )
    value = _TRUSTED.plus(value)
    place = int(value.as_tuple().exponent)
    # A bare 0 means nothing at all, and not anything under a half.
    return WrittenAnswer(value, place if value else min(place, -2))


def _typed(text: str) -> Decimal | None:
    value, unit = as_typed(text) or (None, "")
    return value.scaleb(-2) if value is not None and unit == "%" else value
