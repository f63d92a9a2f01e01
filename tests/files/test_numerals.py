"""One reader takes the number in an answer, in a box of the workbench and in a cell of a file."""

import random

import pytest

import teachreg as tr
from teachreg.core.numerals import number_parts, parse_numeral
from teachreg.exercises.engine.reading import UnreadableAnswer, read_number, singular
from teachreg.own_data import typed

SPELLINGS = {
    "-2.5 e3": -2500,
    "2.19 E+3": 2190,
    "1 e10": 1e10,
    "3.2 e -4": 0.00032,
    "3,2e-4": 0.00032,
    "3.2 x 10^-4": 0.00032,
    "3.2*10**-4": 0.00032,
    "3.2 × 10⁻⁴": 0.00032,
    "3.2×10^(−4)": 0.00032,
    "3.2·10^{4}": 32_000,
    "10^3": 1000,
    "-10²": -100,
    "2 1/4": 2.25,
    "-2 1/4": -2.25,
    "2¼": 2.25,
    "(-6)": -6,
    "( −6.5 )": -6.5,
    "- 6": -6,
    "1 234,5": 1234.5,
    "\u200e-7": -7,
    "－０．４５": -0.45,
    **{f"{dash}0.45": -0.45 for dash in "−‐‑‒–—―﹣ー"},
}
NOT_NUMBERS = ["2.5 e", "2 x 10", "3 squared", "2 pi", "5 x", "2 5/4", "1.5 1/2", "2^3", "--6"]
NOT_NUMBERS += ["5 or 6", "5 kg or 6", "3 sqrt2", "2.5 neg", "4 root 2", "7 kg m", "1/2/3"]


@pytest.mark.parametrize(("text", "value"), SPELLINGS.items())
def test_a_number_is_the_same_wherever_it_is_typed(read, text, value):
    assert read_number(text) == value
    assert typed.number(text, "x") == value
    assert read(f'x,y\n"{text}",1\n11,7\n23,4\n')["x"][1] == value


@pytest.mark.parametrize("text", NOT_NUMBERS)
def test_what_follows_a_number_is_not_dropped(read, text):
    with pytest.raises(UnreadableAnswer):
        read_number(text)
    with pytest.raises(tr.DataError):
        typed.number(text, "x")
    with pytest.raises(tr.DataError, match="row 2"):
        tr.fit(read(f"x,y\n8,2\n{text},1\n11,7\n23,4\n"), y="y", x="x")


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        *[("kg", text) for text in ("5 kg", "5kg", "5 KG", "5 kilograms", "5 kilos", "5 kgs.")],
        *[("cm", text) for text in ("5 centimetres", "5 centimeters")],
        *[("minutes per km", t) for t in ("5 min/km", "5 minutes", "5 mins per kilometre")],
        *[("%", text) for text in ("5%", "5 per cent", "5 percent")],
        *[("pounds", text) for text in ("£5", "5 pounds")],
        ("°C", "5 degrees Celsius"),
        ("crates", "5 crates"),
        ("thousand pounds", "£5k"),
        ("litres per 100 km", "5 l/100 km"),
        ("", "5 kilograms"),
    ],
)
def test_the_unit_asked_for_may_be_spelt_in_any_way(asked, text):
    assert read_number(text, asked, about=5) == 5


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        *[("kg", text) for text in ("5%", "5 g", "5 lb", "5k", "5 thousand kg", "5 kg/m", "£5")],
        ("cm", "50%"),
        ("cm", "5 cm²"),
        ("m", "5 M"),
        ("°C", "5 °F"),
        ("minutes per km", "5 km/min"),
        ("thousand pounds", "£5"),
        *[("", text) for text in ("5k", "5 million", "5‰", "5 per 100", "5 crates")],
    ],
)
def test_another_unit_is_refused(asked, text):
    with pytest.raises(UnreadableAnswer, match="Give the number in"):
        read_number(text, asked, about=5)


@pytest.mark.parametrize(
    ("unit", "one"), [("cases", "case"), ("studies", "study"), ("species", "species")]
)
def test_the_unit_of_one_thing_is_spelt_rightly_and_read(unit, one):
    assert singular(unit) == one and read_number(f"1 {one}", unit) == 1


def test_the_short_cuts_for_bare_numbers_agree_with_the_full_reader():
    draw = random.Random(1)
    for _ in range(2000):
        whole, decimals = ("".join(draw.choices("0019", k=draw.randint(1, 5))) for _ in "ab")
        text = draw.choice(["", "-"]) + whole + draw.choice([".", ",", ""]) + decimals
        text += draw.choice(["", "", "e-3", "E+02"])
        assert parse_numeral(text).values == {
            m: float(v) for m, v in number_parts(text).values.items()
        }
