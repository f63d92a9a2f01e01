"""Criteria, searches and cross-validation, against refits in statsmodels."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from oracles import ols

import teachreg as tr

CRIME = tr.dataset("state_crime").drop(columns="violent", errors="ignore")
NAMES = ["poverty", "single", "urban", "white", "hs_grad"]


def fit(terms, data=CRIME, **options):
    return ols(f"murder ~ {' + '.join(['1', *terms])}", data, **options)


def score(by, terms):
    found = fit(terms)
    return {
        "aic": found.aic + 2,
        "bic": found.bic + np.log(51),
        "adjusted_r_squared": -found.rsquared_adj,
    }[by]


@pytest.mark.parametrize("weights", [None, "urban"])
def test_criteria_count_sigma(weights):
    model = tr.fit(CRIME, y="murder", x=NAMES[:2], weights=weights)
    w = CRIME[weights] if weights else pd.Series(1, CRIME.index)
    found = fit(NAMES[:2], weights=w)
    misses = [
        CRIME["murder"][row]
        - fit(NAMES[:2], CRIME.drop(row), weights=w.drop(row)).predict(CRIME)[row]
        for row in CRIME.index
    ]
    expected = [found.aic + 2, found.bic + np.log(51), np.dot(w, np.square(misses))]
    assert [model.aic, model.bic, model.press] == pytest.approx(expected)


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("by", ["aic", "bic", "adjusted_r_squared"])
@pytest.mark.parametrize("method", ["forward", "backward"])
def test_selection_takes_the_best_step_until_none_helps(method, by):
    inside, expected = set(NAMES if method == "backward" else []), []
    while options := (inside if method == "backward" else set(NAMES) - inside):
        best = min(options, key=lambda name: score(by, inside ^ {name}))
        if score(by, inside ^ {best}) >= score(by, inside):
            break
        inside ^= {best}
        expected.append((best, pytest.approx(abs(score(by, inside)))))
    chosen = tr.select(CRIME, y="murder", x=NAMES, method=method, by=by)
    assert list(zip(chosen.steps["term"], chosen.steps[by])) == expected
    assert f"{method} selection by" in chosen.model.report().text
    assert not expected or chosen.show(by, round=1).value == expected[0][1]


@pytest.mark.parametrize("seed", range(3))
def test_best_subsets_are_those_of_a_full_search(seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=(40, 8)) @ random.normal(size=(8, 8))
    y = x[:, :3].sum(axis=1) * seed + random.normal(0, 5, 40)

    def left(columns):
        return np.linalg.lstsq(np.c_[np.ones(40), x[:, columns]], y, rcond=None)[1][0]

    result = tr.best_subsets(pd.DataFrame(x).assign(y=y), y="y", x=range(8))
    for size, row in result.table.iterrows():
        best = min(combinations(range(8), size), key=left)
        assert row["terms"] == tuple(map(str, best))
        assert row["cp"] == pytest.approx(left(best) / (left(range(8)) / 31) - 40 + 2 * (size + 1))
    assert result.show("cp", 3).value == result.table["cp"][3]
    assert "best subset" in result.models[2].report().text


def test_a_search_past_its_limit_is_refused():
    data = pd.DataFrame(np.zeros((3, 22)))
    with pytest.raises(tr.DataError, match="from 1 to 20 terms"):
        tr.best_subsets(data, y=21, x=range(21))
    with pytest.raises(tr.DataError, match="at most folds=51"):
        tr.cross_validate(CRIME, y="murder", x="single", folds=52)


def test_each_fold_is_predicted_by_the_others_in_the_outcomes_own_units():
    result = tr.cross_validate(CRIME, y=tr.log("murder"), x=NAMES[:2], folds=4, seed=3)
    misses = []
    for fold, held in CRIME.groupby(result.cases["fold"]):
        others = ols("np.log(murder) ~ poverty + single", CRIME.drop(held.index))
        misses.append(held["murder"] - np.exp(others.predict(held)))
        assert result.table["rmse"][fold] == pytest.approx((misses[-1] ** 2).mean() ** 0.5)
    assert sorted(result.table["n"]) == [12, 13, 13, 13]
    assert (
        result.rmse == result.show().value == pytest.approx((pd.concat(misses) ** 2).mean() ** 0.5)
    )


def test_a_fold_that_takes_a_whole_group_is_named():
    with pytest.raises(tr.DataError, match="cannot be fitted without row 5"):
        tr.cross_validate({"g": list("aaaab"), "y": [1, 2, 3, 5, 4]}, y="y", x="g", folds=5)
