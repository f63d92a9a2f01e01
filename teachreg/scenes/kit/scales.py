"""Steps, digits and axes that suit numbers of any size."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

import numpy as np

from teachreg.formatting.numbers import fixed
from teachreg.scenes.kit.scene import Axis

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# Past these, a power of ten is easier to read than the zeros.
_MOST_PLACES, _MOST_SPARE_DIGITS = 5, 3


def order_of_magnitude(size: float) -> int:
    """Return the power of ten of the first digit: 2 for 345, and -1 for 0.6."""
    return math.floor(math.log10(size) + 1e-9)


def round_step(span: float, parts: float) -> float:
    """Return 1, 2 or 5 times a power of ten, that cuts the span into at most so many parts."""
    least = span / parts
    power = 10 ** order_of_magnitude(least)
    step = next(m * power for m in (1, 2, 5, 10) if m * power >= least * (1 - 1e-9))
    return step if isinstance(step, int) else float(f"{step:.1g}")


def round_to_step(value: float, step: float) -> float:
    """Round to the nearest multiple of the step, with no floating-point error."""
    multiple = round(float(value) / step) * Decimal(f"{step:.12g}")
    return int(multiple) if isinstance(step, int) else float(multiple)


def along(axis: Axis, share: float) -> float:
    """Return a round number, about this share of the way along the axis."""
    return round_to_step(axis.low + share * axis.span, round_step(axis.span, 60))


def places_for(size: float, digits: int) -> int:
    """Return the decimal places that give this size so many digits: below 0 if it is huge."""
    places = digits - 1 - order_of_magnitude(1.25 * size or 1)  # So 85 counts as 100.
    return 0 if -_MOST_SPARE_DIGITS <= places < 0 else places


def round_half_up(value: float, places: int) -> float:
    """Round half up to so many decimal places, which gives the number that a reader sees."""
    unit = Decimal(1).scaleb(-places)
    return float(Decimal(str(value)).quantize(unit, ROUND_HALF_UP, Context(prec=400)))


def format_number(value: float, places: int = 2) -> str:
    """Format to so many decimal places, with a power of ten if the number is huge or tiny."""
    if 0 <= places <= _MOST_PLACES or not math.isfinite(value):
        return fixed(value, places)
    if not (near := round_half_up(value, places)):
        return "0"
    power = order_of_magnitude(abs(near))
    if places > 0 and power >= -3:
        return fixed(near, places)
    front = fixed(Decimal(repr(near)).scaleb(-power), places + power)
    return f"{front}×10{str(power).translate(_SUPERSCRIPTS)}"


def short(value: float, places: int = 2) -> str:
    """Format as `written` does, with no trailing zeros."""
    front, times, power = format_number(value, places).partition("×")
    return (front.rstrip("0").rstrip(".") if "." in front else front) + times + power


def format_position(value: float, places: int) -> str:
    """Format a position on an axis. Four digits get no comma, since they may be a year."""
    text = short(value, places)
    return text.replace(",", "") if abs(value) < 10_000 else text


def axis_over(label: str, *values: Any, margin: float = 0.05) -> Axis:
    """Return an axis that holds all these values, with a margin at each end."""
    known = np.concatenate([np.ravel(each) for each in values]).astype(float)
    known = known[np.isfinite(known)]
    low, high = (float(known.min()), float(known.max())) if len(known) else (0, 0)
    reach = max(abs(low), abs(high))
    # Values that floats can hardly tell apart are drawn as one.
    room = margin * (high - low) if high - low > 1e-14 * reach else reach / 2 or 1
    return Axis(label, low - room, high + room)


def widened(axis: Axis, value: float, parts: int) -> Axis:
    """Extend the axis to round numbers that include the value, in about `parts` steps."""
    low, high = min(axis.low, value), max(axis.high, value)
    step = round_step(high - low, parts)
    return Axis(axis.label, step * math.floor(low / step), step * math.ceil(high / step))
