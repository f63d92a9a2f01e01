"""Recognise the units that may stand beside a number. Any other word could change its meaning."""

import re
from functools import lru_cache

# Each unit's name, and then its other spellings. Plurals in s and US spellings are worked out.
_SPELLINGS = """
% percent pct percentage, ‰, ppm, ppb, £ gbp, pound, $ dollar usd, € euro eur, ¥ yen, ₹ rupee, chf,
cent, penny pence,
kg kilogram kilogramme kilo, g gram gramme gm, mg milligram, µg μg ug mcg microgram, ng, pg,
tonne, ton, lb, oz ounce, stone, carat,
km kilometre, m metre, dm, cm centimetre, mm millimetre, µm μm um micrometre micron, nm nanometre,
mile mi, yard yd, ft foot feet, in inch inches, ha hectare, acre, sq square squared, cubic,
l L litre, dl decilitre, cl, ml millilitre cc, µl μl ul, gallon gal, pint, cup,
year yr y, month mo mth, week wk, day d, hour hr h, minute min, s second sec, ms millisecond msec,
µs μs, ns, decade, night,
° degree deg, °C ℃ celsius, °F ℉ fahrenheit, K kelvin, rad radian,
mmHg, Pa, hPa, kPa, MPa, GPa, bar, mbar, psi, atm, N newton, kN, J joule, kJ, MJ, cal calorie,
kcal kilocalorie, W watt, kW, MW, GW, Wh, kWh, MWh, GWh, hp, V volt, mV, kV, amp, mA, ohm Ω,
Hz hertz, kHz, MHz, GHz, dB decibel, lux, mol mole, mmol, µmol μmol umol, nmol, M, IU,
B byte, kB, MB, GB, TB, px pixel, mph, mpg, rpm, knot,
point pt, mark, unit, time, case, person people, child children, student, pupil, patient,
household, item, word, step, beat, birth, death, crime, error, goal, vote, visit, room, bedroom,
cigarette, drink, dose, cell, sample, study studies, trial, species, df, sd, se,
hundred, thousand k, million mn, billion bn
"""
_NAMES = {each: unit.split()[0] for unit in _SPELLINGS.split(",") for each in unit.split()}
# One letter means another thing in the other case, as m and M do.
_IN_ANY_CASE = {each.casefold(): name for each, name in _NAMES.items() if len(each) > 1}
_PHRASES = {
    r"per ?cent\b": "%",
    r"\bpp\b": "% point",
    r"\bbpm\b": "beat/minute",
    r"\b(kph|kmh)\b": "km/h",
    r"\bmm (of )?(hg|mercury)\b|\bmillimet(re|er)s? of mercury": "mmHg",
    r"(°|º|\bdeg(rees?)?) ?(c|celsius|centigrade)\b": "°C",
    r"(°|º|\bdeg(rees?)?) ?(f|fahrenheit)\b": "°F",
    r"\bdegrees? of freedom|\bd\.f\b": "df",
    r"\bstandard deviations?": "sd",
    r"\bstandard errors?": "se",
    r"\b(years?|yrs?) old": "year",
    r"(?<=[a-z])(\^?2|²)(?!\w)": " sq",
    r"(?<=[a-z])(\^?3|³)(?!\w)": " cubic",
    r"(?<=\d),(?=\d{3})": "",
}
_PER = re.compile(r"/|\b(?:per|for each|for every|each)\b|\ban? (?=\w)", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]{1,2}\$|°?\w+|[^\s,.]")
_ALSO_MEANS = {"pound": {"£", "lb"}, "£": {"pound"}, "K": {"thousand"}}

MULTIPLES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
# After a currency, or where no unit is expected, these letters are multiples too.
_LETTERS = {"K": "thousand", "M": "million", "B": "billion"}
_CURRENCY = re.compile(r"[A-Z]{0,2}\$|[£€¥₹]|chf")


def _name(word: str) -> str:
    """Return a unit's standard name. A word that is no known unit is only made singular."""
    if word in _NAMES or len(word) == 1 or word.endswith("$"):
        return _NAMES.get(word, word)
    plain = re.sub(r"(met|lit)er(?=s?$)", r"\1re", word.casefold())
    singular = re.sub(r"(?<=\w[^s])s$", "", re.sub(r"(?<=\w\w)ies$", "y", plain))
    return _IN_ANY_CASE.get(plain) or _IN_ANY_CASE.get(singular, singular)


@lru_cache(maxsize=1000)
def _parts(unit: str) -> tuple[tuple[str, ...], ...]:
    """Split a unit at each "per", into groups of standard names."""
    for phrase, short in _PHRASES.items():
        unit = re.sub(phrase, short, unit, flags=re.IGNORECASE)
    parts = [list(map(_name, _WORD.findall(part))) for part in _PER.split(unit)]
    if any(map(_CURRENCY.fullmatch, parts[0])):
        parts[0] = [(_LETTERS | {"m": "million"}).get(word, word) for word in parts[0]]
    return tuple(map(tuple, parts))


@lru_cache(maxsize=1000)
def standard(unit: str) -> str:
    """Respell a unit in the standard way: "km/hour" for "kilometres per hr"."""
    return "/".join(" ".join(part) for part in _parts(unit))


@lru_cache(maxsize=1000)
def is_known(unit: str) -> bool:
    """Whether it is one known unit, or a rate or a multiple of one."""
    first, *others = _parts(unit)
    parts = [first, *([word for word in part if not word.isdecimal()] for part in others)]
    prefixes = {"sq", "cubic", *MULTIPLES}
    return (
        all(word in _NAMES or _CURRENCY.fullmatch(word) for part in parts for word in part)
        and all(len(set(part) - prefixes) <= 1 or tuple(part) == ("%", "point") for part in parts)
        # 3 squared is not 3 of anything.
        and not (first and set(first) <= {"sq", "cubic"})
        and all(others)
    )


def multiple(unit: str) -> int:
    """Return a unit's multiplier: 1000 for "k" and for "thousand pounds"."""
    size = 1
    for word in _parts(unit)[0]:
        size *= MULTIPLES.get(word, 1)
    return size


def is_plain(unit: str) -> bool:
    """Whether it is known, and the number is the same without it."""
    is_share = re.match(rf"‰|/(\d|{'|'.join(MULTIPLES)})", standard(unit))  # As in 5 per 100.
    is_multiple = multiple(unit) > 1 or standard(unit) in _LETTERS
    return is_known(unit) and not is_share and not is_multiple


def agrees(typed: str, asked: str) -> bool:
    """Whether `typed` is the unit asked for, perhaps cut short: "min" for "minutes per km"."""
    (first, *others), (wanted, *rest) = _parts(typed), _parts(asked)
    if re.search(r"\b(in|of|of the) 100$", asked):
        wanted += ("%", "out", "of", "in")
        if standard(typed) in ("%", "/100"):
            return True
    remaining = iter(rest)
    return (not first or _is_short_for(first, wanted)) and all(
        any(_is_short_for(part, each) for each in remaining) for part in others
    )


def _is_short_for(typed: tuple[str, ...], asked: tuple[str, ...]) -> bool:
    meanings = [{word, *_ALSO_MEANS.get(word, ())} for word in typed]
    sizes = {word for word in asked if word in (*MULTIPLES, "sq", "cubic") or word.isdecimal()}
    keeps_size = sizes - {"100"} <= set().union(*meanings)
    return bool(typed) and keeps_size and all(meaning & set(asked) for meaning in meanings)
