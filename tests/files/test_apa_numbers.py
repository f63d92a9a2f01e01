import pytest

from teachreg.model.apa import bounded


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
    assert bounded(value) == text
