"""What the lessons claim in words, or in numbers too small to be listed in quoted/."""

import tomllib
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
from oracles import ols
from scipy import stats
from statsmodels.datasets import statecrime

import teachreg as tr

PENGUINS = tr.dataset("penguins").dropna(subset="body_mass_g")
STATES = tr.dataset("state_crime").drop("District of Columbia")
LINE = "body_mass_g ~ flipper_length_mm"


def test_a_normal_miss_averages_four_fifths_of_the_sd():
    assert stats.halfnorm.mean() == pytest.approx(4 / 5, abs=0.01)


def test_two_penguins_in_three_are_within_the_typical_miss():
    assert np.mean(np.abs(ols(LINE, PENGUINS).resid_pearson) < 1) == pytest.approx(2 / 3, abs=0.03)


def test_the_penguins_sag_in_the_middle_though_the_chinstraps_do_not_show_it():
    residuals = ols(LINE, PENGUINS).resid
    left, middle, right = residuals.groupby(
        pd.cut(PENGUINS.flipper_length_mm, 3, labels=False)
    ).mean()
    assert middle < 0 < min(left, right)
    curve = f"{LINE} + I(flipper_length_mm**2)"
    assert ols(curve, PENGUINS.query("species == 'Chinstrap'")).pvalues.iloc[2] > 0.05
    _, b_1, b_2 = ols(curve, PENGUINS).params
    short, long = b_1 + 2 * b_2 * PENGUINS.flipper_length_mm.quantile([0.1, 0.9])
    assert short < ols(LINE, PENGUINS).params.iloc[1] < long


def test_the_curve_of_break_one_climbs_on_the_left_and_falls_on_the_right():
    x, y = tr.figure("break_one", "a curve").state.samples()
    assert np.polyfit(x[x < 5], y.mean(axis=0)[x < 5], 1)[0] > 8
    assert np.polyfit(x[x > 7.5], y.mean(axis=0)[x > 7.5], 1)[0] < 0


def test_engels_intervals_suit_neither_poor_nor_rich_and_the_weighted_line_still_bends():
    engel = tr.dataset("engel")
    low, high = ols("food ~ income", engel).get_prediction().conf_int(obs=True).T
    inside = engel.food.between(low, high).groupby(pd.qcut(engel.income, 4, labels=False)).mean()
    assert inside[0] == 1
    assert inside[3] < 0.9
    weights = engel.income**-2
    assert ols("food ~ income + I(income**2)", engel, weights=weights).tvalues.iloc[2] < -2
    richest = engel.income.nlargest(10).index
    assert ols("food ~ income", engel, weights=weights).resid[richest].mean() < 0


def test_a_clean_sample_of_500_has_a_case_beyond_3_29_two_times_in_five():
    assert 1 - (1 - 2 * stats.norm.sf(3.29)) ** 500 == pytest.approx(2 / 5, abs=0.02)


def test_one_ordinary_case_in_ten_scores_as_far_out_as_the_fourth_of_five_points():
    t = ols("y ~ x", "five_points").get_influence().resid_studentized_external
    assert np.argmax(np.abs(t)) == 3
    assert 2 * stats.t.sf(t[3], 2) == pytest.approx(1 / 10, abs=0.01)


def test_one_row_holds_two_thirds_of_the_urban_slope_and_its_significance():
    with_it, without = ols("murder ~ urban", "state_crime"), ols("murder ~ urban", STATES)
    assert without.params.urban / with_it.params.urban == pytest.approx(1 / 3, abs=0.02)
    assert with_it.pvalues.urban < 0.05 < without.pvalues.urban


def test_urban_is_described_as_its_source_defines_it():
    assert "50,000 or more" in statecrime.NOTE
    catalogue = tomllib.loads((files("teachreg.data") / "sets/catalogue.toml").read_text("utf-8"))
    assert "50,000 or more" in catalogue["state_crime"]["units"]["urban"]


def test_the_bills_interval_starts_at_minus_four():
    assert round(ols(f"{LINE} + bill_length_mm", PENGUINS).conf_int()[0]["bill_length_mm"]) == -4


def test_the_chinstraps_slope_could_be_a_quarter_flatter_or_three_quarters_steeper():
    fit = ols("bill_depth_mm ~ bill_length_mm * species", PENGUINS)
    ends = fit.conf_int().iloc[-2] / fit.params["bill_length_mm"]
    assert list(ends) == pytest.approx([-1 / 4, 3 / 4], abs=0.02)
    assert fit.pvalues.iloc[-2:].min() > 0.05


def test_hawaii_is_the_worst_miss_and_far_below_the_rest_in_white():
    full = ols("murder ~ poverty + hs_grad + single + white + urban", STATES)
    assert STATES.index[np.argmax(np.abs(full.get_influence().resid_press))] == "Hawaii"
    assert STATES.white["Hawaii"] < STATES.white.drop("Hawaii").min() / 2


def test_schooling_loses_the_second_round_and_then_has_nothing_to_add():
    def p(term, beside):
        return ols(f"murder ~ {beside} + {term}", STATES).pvalues[term]

    assert p("poverty", "single") < p("hs_grad", "single") < 0.05
    assert p("hs_grad", "single + poverty") > 0.5
