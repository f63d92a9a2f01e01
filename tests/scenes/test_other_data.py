"""A figure that tells one lesson's story says only what is true when it is given other data."""

import re

import numpy as np
import pytest
from scenes.reading import fitted, marks, numbers, on, points, printed, spread_ratio
from scipy import stats

import teachreg as tr
from teachreg.scenes.kit import Curve, Example, Points, Rectangles, Sample
from teachreg.scenes.kit.catalogue import figure_called, figures_on_data
from teachreg.views import svg
from teachreg.views.layout import page_layout

_DRAWS = np.random.default_rng(11)
SITE = np.repeat(["east", "north", "south", "west"], 10)
_LEVEL = np.repeat([0, 1, 2, 3], 10)
RAIN = (20 + 8 * _LEVEL + _DRAWS.normal(0, 4, 40)).round(1)
HEAT = (30 - 0.4 * RAIN + _DRAWS.normal(0, 3, 40)).round(1)
# It rises with rain across the sites, and falls with it at each.
FLOW = (0.6 * _LEVEL - 0.03 * RAIN + _DRAWS.normal(0, 0.05, 40)).round(3)
LESSONS = "night|sleep|hour|income|household|richer|penguin|flipper|bill|species|murder|unemploy"


def given(name, y=FLOW, **others):
    return figure_called(name).on(Example.of(Sample(RAIN, y), "rain", "flow", others=others))


def scenes(figure, field):
    """For each stop of a control. None speaks of a lesson's data, or loses a point."""
    revealed = {"revealed": True} if "revealed" in figure.settings() else {}
    for value in figure.controls()[field].stops:
        scene = figure(**revealed | {field: value}).scene()
        words = svg.markup(page_layout(scene)) + scene.spoken + repr(figure.controls())
        assert not re.search(LESSONS, words + figure.title(), re.IGNORECASE)
        for at, panel in enumerate(scene.panels):
            for dots in marks(scene, Points, at):
                assert panel.x.low <= np.min(dots.x) <= np.max(dots.x) <= panel.x.high
                assert panel.y.low <= np.min(dots.y) <= np.max(dots.y) <= panel.y.high
        yield value, scene


def assert_says(text, *values):
    """The text ends on these numbers, each right to its last digit."""
    for (shown, unit), value in zip(printed(text)[-len(values) :], values, strict=True):
        assert abs(shown - value) <= 0.501 * unit, text
        assert shown == pytest.approx(value, rel=0.1, abs=0.005), text


def test_sum_steps_keeps_a_true_total_over_many_pages():
    figure, d = on("sum_steps", RAIN, FLOW), FLOW - FLOW.mean()
    for (which, _), terms in zip(scenes(figure, "which"), (FLOW, FLOW**2, d, d**2)):
        for case in (1, 7, 39, 40):
            scene = figure(which=which, case=case).scene()
            assert_says(scene.message, terms[:case].sum())
            (row,) = (row for row in scene.side[0].rows if row[0] == str(case))
            assert_says(" ".join(row), FLOW[case - 1], terms[case - 1], terms[:case].sum())
            assert ("last case" in scene.message) == (case == 40)


def test_a_step_with_a_rounded_mean_is_only_roughly_equal():
    said = repr(tr.figure("sum_steps", y=[4250, 3000, 5355], which="Σ (y − ȳ)²"))
    assert "(4,250 − 4,202)² ≈ 2,336" in said


def test_the_flat_lines_bowl_has_its_bottom_at_the_mean():
    for _, scene in scenes(on("flat_line", RAIN, FLOW), "case"):
        c = points(scene, 1)[0]
        assert_says(scene.message, FLOW.mean(), 40 * FLOW.var(), np.sum((FLOW - c) ** 2))


@pytest.mark.parametrize(
    ("y", "shape"), [(FLOW, "no clear skew"), (RAIN**5, "the right"), (-(RAIN**5), "the left")]
)
def test_standardize_names_the_tail_that_the_data_have(y, shape):
    assert (abs(stats.skew(y)) < 0.7) == (shape == "no clear skew")
    steps = y, y - y.mean(), stats.zscore(y, ddof=1)
    for (_, scene), values in zip(scenes(on("standardize", RAIN, y), "step"), steps):
        assert shape in scene.description
        assert_says(
            scene.description, values.mean(), values.std(ddof=1), 100 * np.mean(y < y.mean())
        )
        (bars,) = marks(scene, Rectangles)
        assert np.sum((bars.x1 - bars.x0) * bars.y1) == pytest.approx(1)
        assert bars.y1.max() < scene.panels[0].y.high


def test_one_column_can_be_given_in_any_way():
    ways = (
        {"y": [3, None, 5, 9]},
        {"x": [3, None, 5, 9]},
        {"data": {"y": [3, None, 5, 9]}, "x": "y"},
    )
    for way in ways:
        said = repr(tr.figure("sum_steps", case=3, **way))
        assert "the sum is 17" in said and "Left out 1 row" in said
    assert "sum_steps" not in figures_on_data()


def test_change_units_calls_the_slope_r_only_in_standard_units():
    figure = on("change_units", RAIN, FLOW)

    def rulers(values):
        z = stats.zscore(values, ddof=1)
        return {"units": values, "tens": values / 10, "tenths": values * 10, "SDs": z}

    for length, _ in scenes(figure, "length"):
        for mass, y in rulers(FLOW).items():
            scene, fit = (
                figure(length=length, mass=mass).scene(),
                stats.linregress(rulers(RAIN)[length], y),
            )
            assert_says(scene.description, fit.slope, fit.rvalue)
            assert ("slope is r" in scene.message) == np.isclose(fit.slope, fit.rvalue)


def test_beyond_the_data_fits_only_the_cases_that_it_says():
    (_, before), (_, after) = scenes(on("beyond_the_data", RAIN, FLOW), "revealed")
    edge, x_0 = numbers(before.message)
    seen = edge >= RAIN
    line = np.poly1d(np.polyfit(RAIN[seen], FLOW[seen], 1))
    real = FLOW[x_0 == RAIN].mean()
    assert x_0 > edge
    assert_says(after.description, line(x_0), real)
    assert_says(after.message, abs(real - line(x_0)), np.abs(FLOW - line(RAIN))[seen].max())


def test_weights_are_powers_of_the_x_given():
    for power, (_, scene) in enumerate(scenes(given("weights"), "weights")):
        root = RAIN ** (-power / 2)
        b, a = np.polyfit(RAIN, FLOW, 1, w=root)
        assert_says(scene.panels[0].title, a, b)
        assert_says(scene.description, spread_ratio(RAIN, root * (FLOW - a - b * RAIN)))
    with pytest.raises(tr.DataError, match="every flow to be above 0"):
        figure_called("weights").on(Example.of(Sample(FLOW, RAIN), "flow", "rain"))


def test_anscombe_gives_each_group_its_own_statistics():
    for _, scene in scenes(given("anscombe", site=SITE), "revealed"):
        assert "same" not in scene.message and "outlier" not in scene.message
        for panel, site in zip(scene.panels, np.unique(SITE), strict=True):
            fit = stats.linregress(RAIN[site == SITE], FLOW[site == SITE])
            assert panel.title.startswith(site)
            assert_says(panel.title, fit.intercept, -fit.slope, fit.rvalue**2)


def test_removing_the_other_leaves_the_slope_of_the_full_model():
    *partly, (_, wholly) = scenes(given("remove_the_other", heat=HEAT), "removed")
    hot = np.median(HEAT) < HEAT
    for removed, scene in partly:
        x, y = (v - removed / 100 * fitted(v, HEAT).fittedvalues for v in (RAIN, FLOW))
        assert_says(scene.description, np.polyfit(x, y, 1)[0])
        for (shown, unit), v in zip(printed(scene.message), (x, y), strict=True):
            assert shown == pytest.approx(v[hot].mean() - v[~hot].mean(), abs=0.501 * unit)
    for readout in wholly.side:
        assert_says(readout.value, fitted(FLOW, RAIN, HEAT).params[1])


@pytest.mark.parametrize(("y", "flips"), [(FLOW, True), (FLOW + 0.1 * RAIN, False)])
def test_the_slope_is_said_to_change_sign_only_if_it_does(y, flips):
    _, (_, scene) = scenes(given("penguin_flip", y, site=SITE), "revealed")
    alone = np.polyfit(RAIN, y, 1)[0]
    within = fitted(y, RAIN, *(1.0 * (level == _LEVEL) for level in (1, 2, 3))).params[1]
    assert_says(scene.description, alone, within)
    assert ("changes sign" in scene.message) == (alone * within < 0) == flips
    slopes = [np.polyfit(line.x, line.y, 1)[0] for line in marks(scene, Curve)]
    assert slopes == pytest.approx([within] * 4)


def test_block_order_gives_each_predictor_what_it_adds():
    columns = {"rain": RAIN, "heat": HEAT, "height": _LEVEL}
    full = dict(zip(columns, fitted(FLOW, *columns.values()).params[1:]))
    for order, scene in scenes(given("block_order", heat=HEAT, height=_LEVEL), "order"):
        names = order.split(", ")
        reached = [fitted(FLOW, *map(columns.get, names[:k])).rsquared for k in (1, 2, 3)]
        gains = dict(zip(names, np.diff([0, *reached])))
        for name, *cells in scene.side[0].rows[1:]:
            assert_says(" ".join(cells), gains[name], full[name])


@pytest.mark.parametrize("name", ["anscombe", "penguin_flip", "remove_the_other", "block_order"])
def test_a_missing_column_is_asked_for(name):
    with pytest.raises(tr.DataError, match="others"):
        given(name)().scene()
