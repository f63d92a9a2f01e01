"""Long numbers are rounded, tables fit the page, and symbols mean what they say."""

import re

import numpy as np
import pytest
from bs4 import BeautifulSoup
from working.calculator import check

import teachreg as tr

ENGEL = tr.dataset("engel").assign(w=lambda data: (1000 / data["income"]) ** 2)
STACK = tr.dataset("stack_loss")
WEIGHTED = tr.fit(ENGEL, y="food", x="income", weights="w")
LOGGED = tr.fit(STACK, y=tr.log("stack_loss"), x=tr.log("air_flow"))


def most_digits(working):
    numbers = re.findall(r"\d[\d.]*", str(working))
    return max(len(number.replace(".", "").strip("0")) for number in numbers)


@pytest.mark.parametrize(
    "working",
    [WEIGHTED.show("b"), LOGGED.show("b"), LOGGED.bootstrap(200).show("se", "log(air_flow)")],
    ids=["weights", "logs", "bootstrap"],
)
def test_long_data_are_rounded_and_still_recompute(working):
    assert most_digits(working) <= 12  # The data have 15 to 17.
    assert check(working) > 4


def test_a_rounded_datum_is_marked():
    assert "≈ 0.3333 + 2" in str(tr.show(tr.total, [1 / 3, 2]))


def test_long_data_that_differ_only_in_their_last_digits_keep_them():
    x = 1e6 + np.array([1, 2, 4]) / 7e4
    assert check(tr.show(tr.slope, x, [1, 3, 2])) > 4


def test_a_product_cannot_break_across_lines():
    page = BeautifulSoup(WEIGHTED.show("b").html(), "html.parser")
    unbroken = [span.text for span in page.find_all("span", style="display:inline-block")]
    assert any(re.fullmatch(r"[\d.]+\s×\s\([^()]*\)\([^()]*\)", text) for text in unbroken)


def test_a_wide_table_goes_on_underneath_with_its_totals():
    x, y = np.random.default_rng(1).normal(5e4, 1e4, (2, 4)).round(6)
    working = tr.show(tr.slope, x, y)
    page = BeautifulSoup(working.html(depth=0), "html.parser")
    assert len(page.find_all("table")) > 1
    totals = [c.text.replace("−", "-") for c in page.select("tfoot td") if c.text not in "Σ"]
    assert list(map(float, totals)) == pytest.approx(3 * np.cov(x, y)[0, ::-1], rel=1e-4)


def test_a_matrix_has_a_line_for_each_row():
    x = [[1, 2, 3, 6], [2, 0, 1, 1]]
    assert "S = (14  −1)\n    (−1   2)" in repr(tr.show(tr.slopes, x, [1, 3, 2, 5]))


def test_groups_have_their_own_index_and_their_own_sums():
    text = str(tr.show(tr.ss_pure_error, [1, 1, 2, 3, 3, 3], [1, 3, 5, 2, 4, 9]))
    assert "SS_1 = 2 " in text and "SS_2 = 26 " in text and "n_2 = 3" in text
    assert "SS_PE = Σ[g=1..2] SS_g" in text
    assert "The mean of y in group 2 is 5." in text
    assert "SS_T" not in text


def test_a_count_has_one_name():
    assert repr(tr.show(tr.percentile_interval, range(200))).startswith("B = 200\n")
    assert not re.search(r"\bn\b", str(tr.show(tr.bootstrap_se, range(200))))
    added = tr.show(tr.df_change, STACK["air_flow"], STACK[["air_flow", "acid_conc"]])
    assert "k_old = 1\n" in str(added)


def test_a_cell_that_is_exactly_a_half_does_not_lengthen_its_table():
    # One residual is −2.65, whose square, 7.0225, is printed to three places.
    working = tr.show(tr.ss_residual, range(9), [7, 1, 9, 2, 4, 5, 5, 1, 20])
    assert most_digits(working) <= 8
