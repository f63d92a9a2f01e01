"""Ranks and Spearman's correlation, against SciPy."""

import math

import numpy as np
import pytest
from scipy import stats

import teachreg as tr
from teachreg.own_data.numbers import numbers_of
from teachreg.working.hand_table import HandTable

DATA = {"hours": [30, 10, 30, 50, 20, 70], "score": [2, 1, 5, 9, 5, 400], "age": [1, 2, 4, 3, 9, 5]}
X, Y = DATA["hours"], DATA["score"]


@pytest.mark.parametrize("n", [5, 40, 3000])
@pytest.mark.parametrize("decimals", [0, 1, 12], ids=["many ties", "some ties", "no ties"])
def test_values(n, decimals):
    x, noise = np.random.default_rng(n).normal(0, 2, (2, n)).round(decimals)
    y = (noise - x).round(decimals)
    assert tr.ranks(x) == stats.rankdata(x).tolist()
    assert tr.spearman(x, y) == pytest.approx(stats.spearmanr(x, y).statistic, abs=1e-13)


def test_rows_with_a_gap_are_left_out_before_ranking():
    with pytest.warns(tr.DataWarning, match="Left out 1 row"):
        r_s = tr.spearman([*X, 25], [*Y, math.nan])
    assert r_s == pytest.approx(stats.spearmanr(X, Y).statistic)


def test_a_constant_column_is_refused():
    with pytest.raises(tr.DataError, match="y is 4 for every case"):
        tr.spearman([1, 2, 3], [4, 4, 4])


def test_the_working_puts_each_value_beside_its_rank():
    working = tr.fit(DATA, y="score", x="hours").show("spearman")
    for step, column in zip(working.steps, (X, Y)):
        (table,) = (each for each in step.steps if isinstance(each, HandTable))
        _, values, lowest, highest, _, ranks = (
            [float(cell.text) for cell in cells] for cells in zip(*table.rows)
        )
        assert values == column
        assert lowest == stats.rankdata(column, "min").tolist()
        assert highest == stats.rankdata(column, "max").tolist()
        assert ranks == stats.rankdata(column).tolist()
    r_s = stats.spearmanr(X, Y).statistic
    assert f"the ranks of hours with the ranks of score is {r_s:.4f}." in repr(working)


@pytest.mark.parametrize("options", [{}, {"se": "robust"}])
def test_the_workbench_offers_it_for_a_line(options):
    model = tr.fit(DATA, y="score", x="hours", **options)
    working = model.show(numbers_of(model.design)["Spearman's correlation"])
    assert working.value == pytest.approx(stats.spearmanr(X, Y).statistic)


@pytest.mark.parametrize(
    "options", [{"x": ["hours", "age"]}, {"weights": "age"}, {"intercept": False}]
)
def test_other_models_refuse_it_and_do_not_offer_it(options):
    model = tr.fit(DATA, **{"y": "score", "x": "hours"} | options)
    assert tr.spearman not in numbers_of(model.design).values()
    with pytest.raises(tr.DataError, match="spearman does not hold"):
        _ = model.spearman
