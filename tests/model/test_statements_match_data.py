"""What a model says must fit the kind of column, and the numbers printed beside it."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from oracles import ols

import teachreg as tr
from teachreg.scenes.kit import Curve

_random, N = np.random.default_rng(0), 120
PAY = pd.DataFrame(
    {
        "exper": _random.integers(1, 45, N),
        "educ": _random.integers(8, 19, N),
        "female": _random.integers(0, 2, N),
        "code": _random.choice([-1, 1], N),
        "kids": _random.poisson(0.7, N),
        "dose": np.tile([0, 0.5, 2, 8], N // 4),
        "three": _random.choice([0, 10, 50], N),
        "rare": [0] * (N - 3) + [1, 2, 3],
        "income": _random.lognormal(3, 1.3, N).round(2),
        "far": 1e9 + _random.normal(size=N).round(2),
        "g": _random.choice(list("ab"), N),
        "w": _random.integers(50, 400, N),
    }
)
PAY["wage"] = (5 + np.sqrt(PAY.exper) - 2 * PAY.female + _random.normal(0, 2, N)).round(2)
PAY = PAY.assign(expersq=PAY.exper**2, femeduc=PAY.female * PAY.educ)
STATES = tr.dataset("state_crime")


def fit(*x, **options):
    return tr.fit(PAY, y="wage", x=list(x), **options)


def said(model, term, name="b"):
    return repr(model.show(name, term=term)).strip().splitlines()[-1]


def lines(model, term=None):
    (panel,) = model.plot("fit", term).scene.panels
    return [mark for mark in panel.marks if isinstance(mark, Curve)]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("female", [0, 1]),
        ("code", [-1, 1]),
        ("three", [0, 10, 50]),
        ("kids", [0, 1, 2]),
        ("dose", [0, 2, 8]),
        ("rare", [0, 1]),
        ("income", [PAY.income.min(), PAY.income.mean(), PAY.income.mean() + PAY.income.std()]),
    ],
)
def test_the_table_and_the_plot_take_a_moderator_at_the_same_possible_values(name, values):
    model = fit("exper", name, tr.interaction("exper", name))
    b = ols(f"wage ~ exper * {name}", PAY).params
    expected = pytest.approx([b["exper"] + b[f"exper:{name}"] * v for v in values], rel=1e-5)
    table = model.slopes("exper")
    assert list(table.index) == pytest.approx(values, rel=1e-5)
    assert list(table["b"]) == expected
    assert [np.polyfit(line.x, line.y, 1)[0] for line in lines(model)] == expected


def test_a_moderator_with_a_large_offset_keeps_three_values():
    found = fit("exper", "far", tr.interaction("exper", "far")).slopes("exper").index
    expected = PAY.far.mean() + PAY.far.std() * np.array([-1, 0, 1])
    np.testing.assert_allclose(found, expected, rtol=0, atol=0.01)


def test_a_date_is_taken_at_dates_in_the_data():
    data = PAY.assign(day=pd.Timestamp("2020-01-01") + pd.to_timedelta(PAY.w, "D"))
    table = tr.fit(data, y="wage", x=["educ", "day", tr.interaction("educ", "day")]).slopes("educ")
    assert len(table) == 3 and set(table.index) <= set(data.day)


def test_a_plot_holds_other_columns_at_values_that_occur():
    (line,) = lines(fit("exper", "female", "kids"), "exper")
    place = pd.DataFrame({"exper": line.x, "female": 0, "kids": 1})
    np.testing.assert_allclose(line.y, ols("wage ~ exper + female + kids", PAY).predict(place))


@pytest.mark.parametrize(
    ("term", "column", "low"),
    [("female", "female", "0"), (tr.standardized("female"), "female", "0"), ("code", "code", "−1")],
    ids=str,
)
def test_two_numbers_are_two_groups(term, column, low):
    first, second = PAY.groupby(column).wage.mean()
    size, way = re.fullmatch(
        rf"The predicted wage is ([\d.]+) (\w+) where {column} is 1 than where it is {low}\.",
        said(fit(term), term),
    ).groups()
    assert float(size) * {"higher": 1, "lower": -1}[way] == pytest.approx(second - first, rel=1e-3)
    assert "unit of" not in fit(term).report().text
    assert "extra standard deviation" not in said(fit(term), term, "beta")


def test_a_simple_slope_of_0_and_1_is_called_a_difference():
    assert "where female is 1, less that where it is 0" in repr(fit("female").slopes("female"))


def test_a_ready_made_square_moves_with_its_source():
    model, theirs = fit("educ", "exper", "expersq"), ols("wage ~ educ + exper + I(exper**2)", PAY)
    *_, b, c = theirs.params
    assert said(model, "exper").startswith("Where exper is 0")
    assert f"the slope of exper is {-2 * c:.4g}" in said(model, "expersq")
    assert "extra unit of expersq" not in model.report().text
    assert model.slopes("exper", at={"exper": 30})["b"][30] == pytest.approx(b + 60 * c)
    (line,) = lines(model, "exper")
    np.testing.assert_allclose(line.y, theirs.predict(pd.DataFrame({"exper": line.x, "educ": 13})))
    assert "held fixed" not in said(fit("exper", "expersq"), "exper")
    with pytest.raises(tr.DataError, match="expersq follows from exper"):
        model.slopes("expersq")


def test_a_ready_made_product_is_an_interaction():
    model = fit("female", "educ", "femeduc")
    each = [ols("wage ~ educ", rows).params["educ"] for _, rows in PAY.groupby("female")]
    assert list(model.slopes("educ")["b"]) == pytest.approx(each)
    assert said(model, "educ").startswith("Where female is 0, the predicted wage is")
    assert [line.label for line in lines(model)] == ["female = 0", "female = 1"]


def test_three_columns_that_are_each_the_product_of_the_others():
    data = PAY.assign(sign=2 * PAY.female - 1, both=PAY.code * (2 * PAY.female - 1))
    model = tr.fit(data, y="wage", x=["code", "sign", "both"])
    assert "held fixed" not in model.report().text


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    ("sources", "made"),
    [
        (["exper"], PAY.exper**2 / 100),
        (["exper"], ((PAY.exper - PAY.exper.mean()) ** 2).round(1)),
        (["exper"], PAY.exper**3),
        (["income"], np.log(PAY.income).round(2)),
        (["income"], np.sqrt(PAY.income).round(2)),
        (["educ", "exper"], (PAY.educ - 12) * (PAY.exper - 20)),
        (["g", "educ"], (PAY.g == "a") * PAY.educ),
    ],
)
def test_no_other_made_column_is_held_fixed(sources, made):
    model = tr.fit(PAY.assign(made=made), y="wage", x=[*sources, "made", "kids"])
    for term in ("made", sources[-1]):
        assert "held fixed" not in said(model, term) + said(model, term, "beta")
        assert "made follows from" in said(model, term)
        with pytest.raises(tr.DataError, match="follows from"):
            model.slopes(term)
    assert "for each extra unit of kids" in said(model, "kids")
    assert "Observed against fitted" in repr(model.plot("fit"))


@pytest.mark.parametrize("data", [STATES, tr.dataset("abalone"), tr.dataset("penguins")], ids=len)
def test_measured_columns_are_not_taken_for_made_ones(data):
    y, *x = data.select_dtypes("number")
    derived_columns = tr.fit(data, y=y, x=x).design.derived_columns
    assert not derived_columns.products and not derived_columns.curves


@pytest.mark.parametrize(("data", "way"), [(STATES, "worse"), (STATES.drop("Hawaii"), "better")])
def test_a_comparison_speaks_of_prediction_by_press(data, way):
    x = ["hs_grad"], ["hs_grad", "white"]
    fits = (ols("murder ~ " + " + ".join(terms), data) for terms in x)
    old, new = (each.get_influence().ess_press for each in fits)
    text = " ".join(repr(tr.compare(*(tr.fit(data, y="murder", x=t) for t in x))).split())
    assert f"does {way}: PRESS goes from {old:.4g} to {new:.4g}." in text
    assert (new < old) == (way == "better")


def test_chance_does_not_excuse_anscombes_outlier():
    model = tr.fit(tr.dataset("anscombe").query("set == 'III'"), y="y", x="x")
    assert "under 1% of the time" in model.check().table["reading"]["Over 1% with |z| > 2.58"]
    assert "more than chance tends to give" in model.report().text
    assert "could explain" not in model.report().text


@pytest.mark.parametrize("n", [400, 1500])
@pytest.mark.parametrize(("error", "is_excused"), [(3.5, True), (7, False)])
def test_one_outlier_among_many_cases_is_judged_by_its_size(n, error, is_excused):
    errors = np.random.default_rng(1).permutation(sm.ProbPlot(np.zeros(n)).theoretical_quantiles)
    errors[errors.argmax()] = error
    text = tr.fit(x=np.arange(n), y=errors).report().text
    assert ("chance could explain" in text) == is_excused
    assert ("further than chance tends to give" in text) != is_excused


def test_a_sound_models_checks_do_not_read_as_failures():
    text = repr(fit("educ", "female").check())
    assert "Linearity [nothing found]" in text and "Independent errors [not judged]" in text
    assert "Average VIF > 1 [tripped]" in text and "[no]" not in text


@pytest.mark.parametrize("weights", [None, "w"])
def test_a_row_inside_each_range_but_outside_the_cloud_gets_a_note(weights):
    data = PAY.assign(age=PAY.exper + PAY.educ + 6 + PAY.kids)
    model = tr.fit(data, y="wage", x=["exper", "age"], weights=weights)
    new = pd.DataFrame({"exper": [20, None, 40, 99], "age": [40, 30, 22, 99], "w": 100})
    theirs = ols("wage ~ exper + age", data, **({"weights": data.w} if weights else {}))
    h_0 = np.array([1, 40, 22]) @ np.array(theirs.normalized_cov_params) @ [1, 40, 22]
    (note,) = (n for n in model.predict(new.set_axis([*"abcd"])).attrs["notes"] if "leverage" in n)
    assert "no case is like row c," in note
    assert float(re.search(r"there is ([\d.]+)", note)[1]) == pytest.approx(h_0, rel=0.005)
    assert "no case is like this row" in repr(model.show("fitted", at=new[2:3]))
    assert not model.predict(data).attrs["notes"]
