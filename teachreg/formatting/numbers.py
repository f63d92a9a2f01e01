"""Format numbers for reading. A half rounds away from zero, as it does by hand."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

_BY_HAND = Context(prec=400, rounding=ROUND_HALF_UP)


def fixed(value: Any, places: int = 2, signed: bool = False, commas: bool = True) -> str:
    """Format to this many decimal places."""
    if not math.isfinite(value):
        return "undefined"
    near: Any = float(value)
    # Python rounds the float, which for 0.425 is a little under the half.
    steps = abs(near) * 10**places
    if not abs(steps % 1 - 0.5) > 1e-12 * steps:
        near = _BY_HAND.quantize(Decimal(repr(near)), Decimal(1).scaleb(-places))
    style = f"{'+' if signed else ''}{',' if commas else ''}.{places}f"
    text = format(near, style)
    # Not the format's z, which for a Decimal needs a module that a browser's Python lacks.
    return text.replace("-", "−") if text.strip("-0.") else format(0, style)


def rounded(value: Any, digits: int = 4) -> str:
    """Format to about `digits` significant digits, keeping every digit before the point."""
    if not math.isfinite(value):
        return "undefined"
    if value and not 1e-5 <= abs(value) < 1e12:
        return f"{value:.{digits}g}".replace("-", "−")
    places = max(0, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
    text = fixed(value, places, commas=False)
    has_spare_zeros = places and text.endswith("0") and round(value, places) == value
    return text.rstrip("0").rstrip(".") if has_spare_zeros else text


def without_leading_zero(value: Any, places: int = 2) -> str:
    """Format as .42, which is APA style for a statistic that cannot pass 1."""
    text = fixed(value, places)
    return text.replace("0", "", 1) if text.startswith(("0.", "−0.")) else text


def percent_text(level: Decimal) -> str:
    """Format a confidence level with all of its digits, as in 97.5%."""
    return f"{(100 * level).normalize():f}%"


def p_text(p: Any, apa: bool = False) -> str:
    """Format a p-value as `0.0028` or `< 0.0001`. A significant one is never rounded to 0.05."""
    places, written = (3, without_leading_zero) if apa else (4, fixed)
    if p < 10**-places:
        return f"< {written(10**-places, places)}"
    if apa and p > 0.999:
        return "> .999"
    return f"< {written(0.05)}" if p < 0.05 == round(p, places) else written(p, places)


def p_phrase(p: Any, apa: bool = False) -> str:
    """Format a p-value as `p = 0.0028` or `p < 0.0001`."""
    text = p_text(p, apa)
    return f"p {text}" if text[0] in "<>" else f"p = {text}"
