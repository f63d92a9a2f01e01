"""Numbers as they are written: with either decimal mark, grouped digits, or a currency sign."""

import re
from decimal import Decimal

_DRESS = re.compile(r"([-+]?)\s*([$£€]?)\s*([-+]?)([\d.,].*?)\s*([%€]?)")
_GROUPED = (
    r"(?:\d+|[1-9]\d{0,2}(?:%s\d{3})+|[1-9]\d?(?:%s\d\d)+%s\d{3}|[1-9]\d{0,2}(?:[\s'’]\d{3})+)"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:{_GROUPED % ((group,) * 3)}(?:{point}\d*)?|{point}\d+)(?:e[-+]?\d{{1,3}})?",
        re.IGNORECASE,
    )
    for mark, point, group in ((".", r"\.", ","), (",", ",", r"\."))
}
# Dashes for minus, and the full-width characters of East Asian keyboards.
_AS_ASCII = {ord("−"): "-", ord("–"): "-"} | {code + 0xFEE0: chr(code) for code in range(33, 127)}
_PLAIN = re.compile(r"-?\d{1,15}|-?(?:0|\d{4,})\.\d+|-?\d+\.(?:\d{1,2}|\d{4,})")


def readings(text: str) -> dict[str, int | float]:
    """The number that this text spells with each decimal mark that suits it."""
    if _PLAIN.fullmatch(text):
        return {".": float(text)} if "." in text else dict.fromkeys(".,", int(text))
    text = text.translate(_AS_ASCII).removeprefix("'")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    elif text.endswith("-"):
        text = "-" + text[:-1]
    dress = _DRESS.fullmatch(text)
    if not dress or (dress[1] and dress[3]):
        return {}
    found: dict[str, int | float] = {}
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(dress[4]):
            bare = re.sub(rf"[^\deE+\-{mark}]", "", dress[4]).replace(mark, ".")
            number = Decimal(dress[1] + dress[3] + bare).scaleb(-2 * (dress[5] == "%"))
            found[mark] = int(number) if bare.isdigit() and dress[5] != "%" else float(number)
    return found


def unit(text: str) -> str:
    return "".join(re.findall(r"[$£€%]", text))
