"""`model.show` gives the working for every number in every table."""

import math

import pandas as pd
import pytest

import teachreg as tr

SUMMARY = """n k ss_total ss_model ss_residual r_squared adjusted_r_squared stein_r_squared
se_estimate f p durbin_watson breusch_pagan curvature_t"""
DATA = pd.DataFrame(
    {
        "x": [1, 2, 4, 5, 7, 9],
        "g": list("ababba"),
        "y": [2, 5, 4, 9, 8, 14],
        "w": [1, 2, 1, 3, 2, 1],
    },
    index=list("pqrstu"),
)
MODELS = {
    "one predictor": {"x": "x"},
    "several": {"x": ["x", "g"]},
    "weighted": {"x": "x", "weights": "w"},
    "no intercept": {"x": ["x", "w"], "intercept": False},
    "perfect": {"x": "x", "data": DATA.assign(y=DATA["x"] * 2)},
    "the mean": {"x": []},
}


def cells(model):
    for name in SUMMARY.split():
        yield getattr(model, name), name, {}
    for (row, name), value in model.anova.stack().dropna().items():
        yield value, name, {"term": row}
    for row, values in model.coefficients.iterrows():
        for name, value in (values[:6] if row == "intercept" else values).items():
            yield value, name, {"term": row}
    for (row, name), value in model.cases.stack().items():
        yield value, name, {"case": row}
    for name in ("dfbeta", "dfbetas"):
        for (row, term), value in getattr(model, name).stack().items():
            yield value, name, {"case": row, "term": term}
    for name, value in model.predict(DATA[:1]).iloc[0].items():
        yield value, name, {"at": DATA[:1]}


@pytest.mark.slow
@pytest.mark.parametrize("kind", MODELS)
def test_every_cell_has_its_working(kind):
    model = tr.fit(**{"data": DATA, "y": "y"} | MODELS[kind])
    for value, name, where in cells(model):
        working = model.show(name, **where)
        assert working.value == value or (math.isnan(value) and math.isnan(working.value))
        assert "`" not in repr(working) != ""


def test_several_predictors_show_the_normal_equations_and_their_elimination():
    data = pd.DataFrame({"u": [1, 2, 3, 4, 5], "v": [2, 1, 4, 3, 5], "y": [3, 4, 8, 9, 11]})
    text = " ".join(str(tr.fit(data, y="y", x=["u", "v"]).show("slopes")).split())
    # By hand: S_uu = S_vv = 10, S_uv = 8, S_uy = 21 and S_vy = 19.
    assert "(1) 10 b_1 + 8 b_2 = 21 (2) 8 b_1 + 10 b_2 = 19" in text
    assert "(2) 3.6 b_2 = 2.2" in text


def test_one_predictor_is_still_a_ratio_of_two_sums():
    assert "b = S_xy / S_xx" in repr(tr.fit(DATA, y="y", x="x").show("b"))


@pytest.mark.parametrize(
    ("name", "where", "says"),
    [
        ("leverge", {}, "Did you mean 'leverage'"),
        ("b", {}, "Say which term"),
        ("ss", {}, "Say which row"),
        ("vif", {"term": "intercept"}, "intercept has no vif"),
        ("leverage", {"case": "z"}, "No row in use"),
        ("pi_low", {}, "Say where"),
        ("slope", {}, "does not hold for a model with several predictors"),
    ],
)
def test_an_unclear_request_says_what_is_missing(name, where, says):
    with pytest.raises(tr.DataError, match=says):
        tr.fit(DATA, y="y", x=["x", "g"]).show(name, **where)
