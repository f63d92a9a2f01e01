"""Parse numbers, dates and times from text. Nothing here needs pandas or NumPy."""

import re
from decimal import Context, Decimal
from typing import NamedTuple
from unicodedata import normalize

from teachreg.core import units
from teachreg.errors import DataError
from teachreg.formatting.phrases import short_repr

# Dashes for minus, the full-width characters of East Asian keyboards, and invisible marks.
_AS_ASCII = (
    {code + 0xFEE0: chr(code) for code in range(33, 127)}
    | dict.fromkeys(map(ord, "−‐‑‒–—―⁃﹘﹣˗➖ーｰ─"), "-")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"), "")
    | {ord(each): " " + normalize("NFKC", each).replace("⁄", "/") for each in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
    | {ord("⁄"): "/", ord("ᴇ"): "e"}
)
PLAIN = re.compile(r"-?\d{1,15}|-?(?:0|\d{4,})\.\d+|-?\d+\.(?:\d{1,2}|\d{4,})")

# A number alone, such as 1.234, 12,5 or 1.2e-5. These are the commonest cells after PLAIN's.
_BARE = re.compile(r"(-?(\d+))([.,])(\d+)([eE][-+]?\d{1,3})?")

_CURRENCY = r"(?:[A-Z]{0,2}\$|[£€¥₹]|USD|EUR|GBP|CHF)"
_EXPONENT = (
    r"\s*(?:\^|\*\*)\s*(?:[-+]?\s*\d{1,3}|\([-+]?\d{1,3}\)|\{[-+]?\d{1,3}\})|[⁻⁺]?[⁰¹²³⁴-⁹]{1,3}"
)
# A superscript that is pasted as plain text leaves 3.2×10-4.
_POWER = rf"\s*[eE]\s*[-+]?\s*\d{{1,3}}|\s*[xX×*·⋅]\s*10(?:{_EXPONENT}|-\d{{1,3}})"
_BARE_POWER = re.compile(rf"^([-+]?)(?=10(?:{_EXPONENT}))")
_DIGIT_RUN = r"[.,]?\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?)\s*(?P<currency>{_CURRENCY}?)\s*(?P<late_sign>[-+]?)(?P<figures>{_DIGIT_RUN})"
    rf"(?:(?P<power>{_POWER})|\s+(?P<top>\d\d?)/(?P<bottom>\d{{1,3}})"
    rf"|\s*/\s*(?P<below>-?{_DIGIT_RUN}))?"
    r"(?P<unit>\s*(?:[^\W\d]|[%‰°℃℉$£€¥₹]|/(?!\s*\d)).*)?"
)
# A letter straight after digits is often part of a label, as in classes 7B and 3d.
_LABEL = re.compile(r"\d\d?B|\d+[JNVd]")
# People write "sd = 2.9" or "about 2.9" in a box that wants 2.9.
_LEAD_IN = re.compile(r"^(?:(?:[^\W\d][^=≈+*/]{0,24})?[=≈]|~|about|roughly)\s*", re.IGNORECASE)
_WIDE = Context(prec=200, traps=[])
_GROUPED = (
    r"(?:\d+|[1-9]\d{0,2}(?:%s\d{3})+|[1-9]\d?(?:%s\d\d)+%s\d{3}|[1-9]\d{0,2}(?:[\s'’]\d{3})+)"
)
_DIGITS = {
    mark: re.compile(rf"(?:{_GROUPED % ((group,) * 3)}(?:{point}\d*)?|{point}\d+)")
    for mark, point, group in ((".", r"\.", ","), (",", ",", r"\."))
}
_GROUPING = {mark: re.compile(rf"[^\d{mark}]") for mark in ".,"}

_TIME = r"(?:[ T,]+\d{1,2}:\d\d[\d:.]*\s*(?:[ap]m)?\s*(?:z|utc|gmt)?(?:[-+]\d\d?:?(?:\d\d)?)?)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
EITHER_WAY_DATE = re.compile(rf"(\d{{1,2}})([-/.])(\d{{1,2}})\2(?:\d{{4}}|\d\d){_TIME}", re.I)
CLEAR_DATE = re.compile(
    rf"(?:\d{{4}}([-/.])\d{{1,2}}\1\d{{1,2}}|\d{{4}}-(?:0\d|1[0-2])|{_MONTH}[ -]\d{{4}}"
    rf"|(?:[a-z]+, )?(?:{_DAY}[ -]{_MONTH}|{_MONTH} {_DAY}),?[ -](?:\d{{4}}|\d\d)){_TIME}",
    re.IGNORECASE,
)
CLOCK = re.compile(r"(\d{1,5}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?\s*(?:([ap])\.?m\.?)?", re.I)

# Amounts that have no one reading: <5, 3+, 5'10", 5 ± 1, a time in a named zone.
_UNREADABLE = re.compile(
    r"-?[\d.,]+\s*(?:[+*†]+|±.*|\([\d.,%]+\))|[\d\s.,/'’\"″′]+|\d\d?\s*[apAP][mM]"
    r"|.{0,30}\d:\d\d[\d:.,]*(?:\s*[A-Za-z]{2,4}){0,2}|\d{4}[- ]?[QMW]\d\d?|Q[1-4][- ]\d{4}"
    rf"|(?i:{_DAY}[ -]{_MONTH}|{_MONTH}[ -]\d\d?)"
)
_LIMIT = re.compile(r"[<>≤≥~≈]=?\s*(.+)")
_IN_PARTS = re.compile(r"(?:[\d.,]+\s*[^\W\d]+\s*){2,4}\d*")  # 1h 20m
_SPELT_OUT = re.compile(
    r"\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|half|inf|infinity)\b|[\d½¼¾]",
    re.IGNORECASE,
)


class Numeral(NamedTuple):
    """A cell's number under each decimal mark that could apply, and its unit."""

    values: dict[str, int | float]
    unit: str = ""


class NumberParts(NamedTuple):
    """The parts of a number in text. `unit` is whatever stood beside it; `below` is a divisor."""

    values: dict[str, Decimal]
    unit: str
    below: str


class AmbiguousComma(DataError):
    """Raised when a comma could mark either thousands or decimals."""

    def __init__(self, text: str, *readings: Decimal) -> None:
        self.readings = [format(each.normalize(), "f") for each in readings]
        either = " or ".join(self.readings)
        super().__init__(f"{short_repr(text)} could mean {either}. Type it without the comma.")


def number_parts(text: str, *, is_ledger: bool = True) -> NumberParts | None:
    """Split the text of one number into its parts. With `is_ledger`, (3) and 3- are negative."""
    text = (text if text.isascii() else text.translate(_AS_ASCII)).strip().removeprefix("'")
    if len(text) > 100 or _LABEL.fullmatch(text):
        return None
    if text.startswith("(") and (inner := re.fullmatch(r"\(\s*([-+][^()]+)\)([^()]*)", text)):
        text = inner[1].strip() + inner[2]
    elif is_ledger and text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    elif is_ledger and text.endswith("-"):
        text = "-" + text[:-1]
    found = _NUMBER.fullmatch(text)
    if (not found or found["unit"]) and _BARE_POWER.match(text):
        found = _NUMBER.fullmatch(_BARE_POWER.sub(r"\g<1>1*", text))
    if not found or (found["sign"] and found["late_sign"]):
        return None
    sign, currency, late_sign, figures, power, top, bottom, below, unit = found.groups("")
    if top and not (figures.isdecimal() and int(top) < int(bottom)):
        return None
    if power:
        exponent = re.sub(r"^\s*[^eE\s]\s*10", "", power)
        power = "e" + re.sub(r"[^-\d]", "", normalize("NFKC", exponent).replace("−", "-"))
    values = {}
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(figures):
            bare = _GROUPING[mark].sub("", figures).replace(mark, ".")
            if top:
                bare = str(_quotient(Decimal(int(bare) * int(bottom) + int(top)), Decimal(bottom)))
            values[mark] = Decimal(sign + late_sign + bare + power)
    unit = f"{currency} {unit.strip()}".strip()
    return NumberParts(values, unit, below) if values else None


def _quotient(top: Decimal, bottom: Decimal) -> Decimal:
    """Divide, and keep 20 digits even if they are zeros, since a fraction is not rounded."""
    value = _WIDE.divide(top, bottom)
    return _to_place(value, value.adjusted() - 19) if value else Decimal(0)


def parse_numeral(text: str, also: str = "") -> Numeral | None:
    """Parse a cell such as 1.5, 1 234,5, 2 1/4, $20, (3), 5%, 12 kg or 7 / 10.

    Its unit must be a known one, or else `also`. The unit is returned in its standard spelling.
    """
    if PLAIN.fullmatch(text):
        return Numeral({".": float(text)} if "." in text else dict.fromkeys(".,", int(text)))
    if bare := _BARE.fullmatch(text):
        signed, whole, mark, decimals, power = bare.groups("")
        value = float(f"{signed}.{decimals}{power}")
        if len(decimals) != 3 or len(whole) > 3 or whole[0] == "0":
            return Numeral({mark: value})
        grouped = float(signed + decimals + power) if power else int(signed + decimals)
        return Numeral({".": value, ",": grouped} if mark == "." else {".": grouped, ",": value})
    if not (found := number_parts(text)):
        return None
    unit = found.unit and units.standard(found.unit)
    if unit and unit != also and not units.is_known(found.unit):
        return None
    values = {mark: as_python(value) for mark, value in found.values.items()}
    return Numeral(values, f"/{found.below} {unit}".strip() if found.below else unit)


def as_python(value: Decimal) -> int | float:
    """Convert to an int if it was written as a whole number, and otherwise to a float."""
    return int(value) if value.same_quantum(1) else float(value)


def without_lead_in(text: str) -> str:
    """Strip what surrounds a typed number: "sd =", "about", dots, and the _ of 1_000."""
    text = re.sub(r"^(?:\.{3}|…)\s*|\s*(?:\.{3}|…)$|(?<=\d)_(?=\d)", "", text.strip())
    return re.sub(r"(?<=\d)\.$", "", _LEAD_IN.sub("", text))


def typed_quantity(text: str, asked: str = "") -> tuple[Decimal, str] | None:
    """Parse an answer box into a number and the text beside it. `asked` is the box's unit.

    0.50 keeps its zero, which says how exact it is. ZeroDivisionError is raised for 1/0.
    """
    if not (found := number_parts(without_lead_in(text), is_ledger=False)):
        return None
    value = _choose_decimal_mark(found, text)
    if not found.below:
        return value, found.unit
    if asked and units.agrees(rate := f"/{found.below} {found.unit}", asked):
        return value, rate
    if not (below := number_parts(found.below)):
        return None
    if not (divisor := _choose_decimal_mark(below, found.below)):
        raise ZeroDivisionError
    return _quotient(value, divisor), found.unit


def _choose_decimal_mark(found: NumberParts, text: str) -> Decimal:
    """Choose between decimal marks. A typed point is decimal; an unclear comma is an error."""
    first, *others = found.values.values()
    if others and abs(others[0]) < abs(first):
        raise AmbiguousComma(text, first, *others)
    return first


def parse_typed_number(text: str) -> tuple[Decimal, str] | None:
    """Parse a box that names no unit. An unknown unit, or a multiple such as k, gives None."""
    try:
        found = typed_quantity(text)
    except ZeroDivisionError:
        return None
    return (found[0], units.standard(found[1])) if found and units.is_plain(found[1]) else None


def split_typed_list(text: str) -> list[str]:
    """Split a typed list. Where spaces or semicolons separate items, a comma in one is decimal."""
    text = text.strip().removeprefix("[").removesuffix("]")
    text = re.sub(
        rf"(?<=\d)(?:{_POWER})", lambda power: "".join(power[0].split()), text.replace("−", "-")
    )
    # 2 1/4 is one item, unless only spaces part the items.
    mixed = r"(?<![\d/.])\d+ +\d+/\d+|" if re.search(r";|,\s|/\d+,|,\d+ +\d+/", text) else ""
    items = re.findall(rf"(?:{mixed}[^\s;])+", text)
    found = [piece for each in items if (piece := each.strip(","))]
    if len(found) == 1 and ";" not in text:
        return [piece for piece in found[0].split(",") if piece]
    return found


def _to_place(value: Decimal, place: int) -> Decimal:
    """Round or pad to the digit worth 10 to the power `place`."""
    return value.quantize(Decimal(1).scaleb(place), context=_WIDE)


def is_value(cell: object) -> bool:
    """Whether a cell is, or looks like, a number, a date or a time."""
    if not isinstance(cell, str) or parse_numeral(cell):
        return True
    if len(cell) >= 100 or not holds_a_value(cell):
        return False
    if limit := _LIMIT.fullmatch(cell):
        return bool(parse_numeral(limit[1]))
    if _IN_PARTS.fullmatch(cell) and all(map(units.is_known, re.findall(r"[^\W\d]+", cell))):
        return True
    return any(p.fullmatch(cell) for p in (CLEAR_DATE, EITHER_WAY_DATE, CLOCK, _UNREADABLE))


def holds_a_value(cell: object) -> bool:
    """Whether there is a number anywhere in it, so that it cannot mean "no answer"."""
    return bool(_SPELT_OUT.search(str(cell)))
