"""The tests of normality agree with SciPy's, and open into their working."""

import math

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

import teachreg as tr
from teachreg.errors import DataError

SHAPES = {
    "normal": lambda random, n: random.normal(size=n),
    "skewed": lambda random, n: random.gamma(3, size=n),
    "flat": lambda random, n: random.uniform(size=n),
    "tied": lambda random, n: np.append(random.integers(1, 6, n - 2), [1, 5]),
}


@pytest.mark.parametrize("n", [*range(3, 14), 20, 51, 200, 999, 5000])
def test_shapiro_wilk_is_scipys(n):
    for shape, draw in SHAPES.items():
        values = draw(np.random.default_rng(n), n)
        theirs, W = stats.shapiro(values), tr.shapiro_wilk_from_residuals(values)
        assert pytest.approx(theirs.statistic, abs=1e-8) == W, shape
        assert tr.shapiro_wilk_tail(W, n) == pytest.approx(theirs.pvalue, rel=1e-4), shape


@pytest.mark.parametrize(("values", "W", "p"), [([1, 2, 3], 1, 1), ([0, 0, 1], 0.75, 0)])
def test_three_values_reach_both_ends_of_the_scale(values, W, p):
    assert tr.shapiro_wilk_from_residuals(values) == pytest.approx(W)
    assert tr.shapiro_wilk_tail(W, 3) == pytest.approx(p, abs=1e-12)


def test_a_huge_offset_changes_nothing():
    values = [3, 1, 4, 1, 5, 9, 2, 6]
    found = tr.shapiro_wilk_from_residuals([10**20 + value for value in values])
    assert found == pytest.approx(stats.shapiro(values).statistic)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("intercept", [False, True])
def test_a_model_tests_its_weighted_residuals(weighted, intercept):
    random = np.random.default_rng(2)
    x, w = random.normal(size=(30, 2)), random.uniform(1, 5, 30) if weighted else None
    y = x[:, 0] + random.gamma(3, size=30)
    e = sm.WLS(y, sm.add_constant(x) if intercept else x, w if weighted else 1).fit().wresid
    model = tr.fit(x=list(x.T), y=y, weights=w, intercept=intercept)
    assert (model.shapiro_wilk, model.p_of_shapiro_wilk) == pytest.approx(stats.shapiro(e), 1e-5)
    assert (model.dagostino, model.p_of_dagostino) == pytest.approx(stats.normaltest(e))
    assert model.show("shapiro_wilk").value == model.shapiro_wilk


@pytest.mark.parametrize("n", [20, 300])
@pytest.mark.parametrize("shape", SHAPES)
def test_dagostino_is_scipys(shape, n):
    y = SHAPES[shape](np.random.default_rng(n), n)
    assert tr.fit({"y": y}, "y", []).dagostino == pytest.approx(stats.normaltest(y).statistic)


def test_two_flat_clumps_count_as_light_tails():
    assert tr.kurtosis_score(1, 6000) < -10


@pytest.mark.slow
def test_past_5000_cases_the_check_uses_dagostino_and_shapiros_p_is_refused():
    y = np.random.default_rng(3).standard_t(30, 5001)
    model = tr.fit({"y": y}, "y", [])
    found = model.check().table.loc["Normal errors"]
    assert found["value"] == pytest.approx(stats.normaltest(y).statistic)
    assert "D'Agostino" in found["reading"]
    with pytest.raises(DataError, match="3 to 5,000 cases, and there are 5,001"):
        model.show("p_of_shapiro_wilk")


def test_a_perfect_fit_has_no_test():
    model = tr.fit(x=range(10), y=range(1, 21, 2))
    assert math.isnan(model.p_of_shapiro_wilk)
    assert math.isnan(model.p_of_dagostino)


def test_the_working_has_the_published_weights_beside_their_values():
    # Shapiro and Wilk's (1965) table for n = 5 has 0.6646 at each end.
    text = str(tr.show(tr.shapiro_wilk_from_residuals, [7, 1, 9, 2, 4]))
    rows = [line.split() for line in text.splitlines()]
    assert "Royston" in text
    assert [row[2][:6] for row in rows if row[:2] == ["3", "9"]][-1] == "0.6646"
