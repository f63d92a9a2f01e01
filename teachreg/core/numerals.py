"""Recognising a number, a date or a time in text. Nothing here needs pandas or NumPy."""

import re
from decimal import Context, Decimal
from typing import NamedTuple

from teachreg.errors import DataError
from teachreg.present.words import brief

# Dashes for minus, and the full-width characters of East Asian keyboards.
_AS_ASCII = {ord("−"): "-", ord("–"): "-"} | {code + 0xFEE0: chr(code) for code in range(33, 127)}
PLAIN = re.compile(r"-?\d{1,15}|-?(?:0|\d{4,})\.\d+|-?\d+\.(?:\d{1,2}|\d{4,})")

_SIGN = r"(?:[A-Z]{0,2}\$|[£€¥₹]|USD|EUR|GBP|CHF)"
# A letter straight after digits is often part of a label, as in classes 7A and 7B.
_UNIT = (
    rf"{_SIGN}|[%‰kKMB]|bn|°[CF]?|[kmcµμd]?[gm]|[md]?[lL]|lbs?|oz|ft|in|mph|m?s|sec|h|mins?"
    r"|(?:hr|yr)s?|/\s*\d+(?:[.,]\d+)?|[kMG]?(?:Hz|Pa|Wh?)|[kMG]B|(?<=\s)(?:[a-zµμ][\w/]*|[JNV])"
)
_DRESS = re.compile(
    rf"([-+]?)\s*({_SIGN}?)\s*([-+]?)([.,]?\d[\d.,\s'’]*?(?:[eE][-+]?\d{{1,3}})?)\s*({_UNIT})?"
)
_GROUPED = (
    r"(?:\d+|[1-9]\d{0,2}(?:%s\d{3})+|[1-9]\d?(?:%s\d\d)+%s\d{3}|[1-9]\d{0,2}(?:[\s'’]\d{3})+)"
)
_DIGITS = {
    mark: re.compile(rf"(?:{_GROUPED % ((group,) * 3)}(?:{point}\d*)?|{point}\d+)(?:[eE][-+]?\d+)?")
    for mark, point, group in ((".", r"\.", ","), (",", ",", r"\."))
}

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

# Amounts that have no one reading: <5, 3+, 1 1/2, 5'10", 1h 20m, 5 ± 1, a time in a named zone.
_UNREADABLE = re.compile(
    rf"[<>≤≥~≈]=?\s*-?[\d.,]+\s*(?:{_UNIT})?|-?[\d.,]+\s*(?:[+*†]+|±.*|\([\d.,%]+\))"
    rf"|[\d\s.,/'’\"″′½¼¾]+|(?:[\d.,]+\s*(?:{_UNIT}|d)\s*){{2,4}}\d*|\d\d?\s*[apAP][mM]"
    r"|.{0,30}\d:\d\d[\d:.,]*(?:\s*[A-Za-z]{2,4}){0,2}|\d{4}[- ]?[QMW]\d\d?|Q[1-4][- ]\d{4}"
    rf"|(?i:{_DAY}[ -]{_MONTH}|{_MONTH}[ -]\d\d?)"
)
_SPELT_OUT = re.compile(
    r"\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|half|inf|infinity)\b|[\d½¼¾]",
    re.IGNORECASE,
)


class Numeral(NamedTuple):
    """The number under each decimal mark that suits the text, and the unit around it."""

    values: dict[str, int | float]
    unit: str = ""


def numeral(text: str) -> Numeral | None:
    """The number in text such as 1.5, 1 234,5, $20, (3), 5%, 12 kg or 7 / 10."""
    if PLAIN.fullmatch(text):
        return Numeral({".": float(text)} if "." in text else dict.fromkeys(".,", int(text)))
    text = text.translate(_AS_ASCII).strip().removeprefix("'")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    elif text.endswith("-"):
        text = "-" + text[:-1]
    dress = _DRESS.fullmatch(text) if len(text) < 100 else None
    if not dress or (dress[1] and dress[3]) or re.fullmatch(r"\d\d?B", text):
        return None
    values: dict[str, int | float] = {}
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(dress[4]):
            bare = re.sub(rf"[^\deE+\-{mark}]", "", dress[4]).replace(mark, ".")
            number = Decimal(dress[1] + dress[3] + bare)
            values[mark] = int(number) if bare.isdigit() else float(number)
    # 1 year and 2 years have one unit.
    unit = re.sub(r"\s|(?<=\w\w)s$", "", dress[5] or "")
    return Numeral(values, dress[2] + unit) if values else None


def as_typed(text: str) -> tuple[Decimal, str] | None:
    """One number on its own, and its unit. 0.50 keeps its zero, which says how exact it is."""
    if not (found := numeral(text)):
        return None
    if "," in text and len(set(found.values.values())) > 1:
        either = " or ".join(map(str, found.values.values()))
        raise DataError(f"{brief(text)} could mean {either}. Type it without the comma.")
    mark, number = next(iter(found.values.items()))
    text = text.translate(_AS_ASCII).split("/")[0]
    decimals, power = re.search(rf"[{mark}](\d+)", text), re.search(r"\d[eE]([-+]?\d+)", text)
    place = (int(power[1]) if power else 0) - (len(decimals[1]) if decimals else 0)
    return to_place(Decimal(str(number)), place), found.unit


def pieces(text: str) -> list[str]:
    """The items of a list. Where spaces or semicolons part them, a comma inside one is decimal."""
    text = text.strip().removeprefix("[").removesuffix("]")
    found = [piece for each in re.split(r"[\s;]+", text) if (piece := each.strip(","))]
    if len(found) == 1 and ";" not in text:
        return [piece for piece in found[0].split(",") if piece]
    return found


def to_place(value: Decimal, place: int) -> Decimal:
    """Written as far as the digit worth 10 to the power `place`."""
    return value.quantize(Decimal(1).scaleb(place), context=Context(prec=200, traps=[]))


def is_value(cell: object) -> bool:
    """Whether a cell is, or looks like, a number, a date or a time."""
    if not isinstance(cell, str) or numeral(cell):
        return True
    patterns = (CLEAR_DATE, EITHER_WAY_DATE, CLOCK, _UNREADABLE)
    return len(cell) < 100 and holds_a_value(cell) and any(p.fullmatch(cell) for p in patterns)


def holds_a_value(cell: object) -> bool:
    """Whether there is a number anywhere in it, so that it cannot mean "no answer"."""
    return bool(_SPELT_OUT.search(str(cell)))
