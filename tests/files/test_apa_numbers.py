import pytest

import teachreg as tr
from teachreg.formatting.numbers import without_leading_zero


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.5, ".50"),
        (-0.5, "−.50"),
        (-0.001, ".00"),
        (0.999, "1.00"),
        (10.5, "10.50"),
        (-20.25, "−20.25"),
        (100, "100.00"),
    ],
)
def test_only_a_leading_zero_is_dropped(value, text):
    assert without_leading_zero(value) == text


def test_beta_keeps_its_leading_zero_because_it_can_pass_one():
    birds = tr.dataset("penguins")
    r = birds["flipper_length_mm"].corr(birds["body_mass_g"])
    heading, _, row = tr.fit(birds, y="body_mass_g", x="flipper_length_mm").report().table
    assert row[heading.index("β")] == f"{r:.2f}" == "0.87"
