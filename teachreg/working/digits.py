"""Choose how many digits a number is printed with."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from teachreg.core.arithmetic import EXACT, ZERO, InputDecimal, remove_noise
from teachreg.formatting.rich_text import RichText, plain
from teachreg.working.math_markup import raised

USUAL_DIGITS = 4
FEWEST_DECIMALS = 2
MOST_EXTRA = 45
# The most digits that are printed whole: of a result, and of a number that was typed.
_SHORT, _TYPED = 7, 12


@dataclass(frozen=True)
class PrintedNumber:
    """A number as printed. `last_place` is the power of ten of its last reliable digit."""

    value: Decimal
    last_place: int
    rounded: bool

    def agrees_with(self, recomputed: Decimal, slack: int = 0) -> bool:
        """Would a calculator's answer round to this, give or take `slack` in the last digit?"""
        unit = Decimal(1).scaleb(self.last_place)
        return recomputed.is_finite() and abs(recomputed - self.value) < unit / 2 + slack * unit

    @property
    def is_bare(self) -> bool:
        """Can it stand beside an operator without brackets?"""
        return self.value.is_nan() or (self.value >= 0 and not self._is_scientific)

    @property
    def _is_scientific(self) -> bool:
        return bool(self.value) and not -7 < self.value.adjusted() < 21

    def rich_text(self) -> RichText:
        if self.value.is_nan():
            return plain("undefined")
        if not self._is_scientific:
            return plain(f"{self.value if self.value else abs(self.value):f}".replace("-", "−"))
        text = f"{self.value:e}".replace("-", "−").replace("+", "")
        digits, power = text.split("e")
        return RichText(text, f"{digits}×10{raised(plain(power)).html}")


def usual_place(size: Decimal) -> int:
    """Choose the last decimal place to print, for a number of this size.

    That gives four digits and two decimals at least. A long number loses only its decimals.
    """
    if not size or not size.is_finite():
        return -FEWEST_DECIMALS
    place = size.adjusted() - USUAL_DIGITS + 1
    if size.adjusted() >= 21:
        return place
    return min(place, 0, max(-FEWEST_DECIMALS, size.adjusted() - _SHORT + 1))


def in_full(value: Decimal) -> Decimal | None:
    """Strip trailing zeros, or return None if the value is too long to print unrounded."""
    whole = remove_noise(EXACT.plus(value)).normalize(EXACT)
    most = _TYPED if isinstance(value, InputDecimal) else _SHORT
    return whole if len(whole.as_tuple().digits) <= most else None


def printed(value: Decimal, extra: int = 0, beside: Decimal = ZERO) -> PrintedNumber:
    """Round for printing, with `extra` digits. A zero takes its scale from the number `beside`."""
    place = usual_place(value or beside)
    # However long the numbers that cancel, what they leave must not look like 0.3.
    place = (place if value or place > 0 else min(place, -FEWEST_DECIMALS)) - extra
    if not value.is_finite():
        return PrintedNumber(Decimal("NaN"), place, False)
    if (whole := in_full(value)) is not None:
        return PrintedNumber(whole, min(place, int(whole.as_tuple().exponent)), False)
    shown = to_place(value, place)
    return shown if shown.rounded else PrintedNumber(shown.value.normalize(EXACT), place, False)


def to_place(value: Decimal, place: int) -> PrintedNumber:
    near = value.quantize(Decimal(1).scaleb(place), ROUND_HALF_UP, EXACT)
    if near.is_nan():
        return PrintedNumber(value, place, False)
    return PrintedNumber(near, place, near != remove_noise(EXACT.plus(value)))
