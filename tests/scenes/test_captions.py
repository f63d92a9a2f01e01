"""A caption is a claim, on a user's data as on a lesson's."""

from itertools import permutations

import numpy as np
import pytest
from scenes.reading import (
    DATA_SETS,
    close,
    fitted,
    marks,
    numbers,
    on,
    points,
    printed,
    readouts,
    spread_ratio,
    sweep,
)

from teachreg.scenes.kit import Curve, Lines

any_data = pytest.mark.parametrize("data", DATA_SETS.values(), ids=DATA_SETS)


def reference(x, y):
    """statsmodels' fit, kept accurate by measuring from the first case, with x's range as 1."""
    return fitted(y - y[0], (x - x[0]) / np.ptp(x))


def shows(text, value, at=0, size=0):
    """Is this number of the text the value, to its last digit? `size` allows for float noise."""
    number, unit = printed(text)[at]
    return abs(number - value) <= 0.501 * unit + 1e-9 * max(abs(value), size)


def is_perfect(x, y):
    return reference(x, y).rsquared > 1 - 1e-15


@any_data
def test_on_any_data_the_best_line_and_the_presets_are_what_they_are_called(data):
    (x, y), fit, figure = data, reference(*data), on("your_line", *data)
    flat, steep = (
        figure.starting(p, revealed=True).scene() for p in ("flat at the mean", "too steep")
    )
    assert shows(flat.message, fit.ssr, size=fit.centered_tss)
    assert readouts(flat)[1] == pytest.approx(fit.centered_tss, rel=0.001)
    assert shows(
        flat.side[2].value.replace("− ", "−"), fit.params[1] / np.ptp(x), 1, np.std(y) / np.ptp(x)
    )
    assert abs(marks(steep, Lines, role="guess")[0].b) > abs(fit.params[1] / np.ptp(x))


@any_data
def test_on_any_data_the_rings_are_level_round_the_lowest_point(data):
    ((_, scene),), (x, y) = sweep("error_map", data_set=data), data
    label = scene.panels[0].x.label
    origin = numbers(label)[0] if "Height" in label else 0
    for ring in marks(scene, Curve):
        heights = [np.sum((y - a - b * (x - origin)) ** 2) for a, b in zip(ring.x, ring.y)]
        np.testing.assert_allclose(heights, heights[0], rtol=1e-3)
    height = y[0] + reference(x, y).params @ [1, (origin - x[0]) / np.ptp(x)]
    assert shows(scene.message, height, size=np.ptp(y))


@any_data
def test_on_any_data_a_case_is_placed_and_its_term_is_lit(data):
    x, y = data
    for state, scene in sweep("signed_rectangles", data_set=data, case=[1, 3, len(x)]):
        dx, dy = ((v - v[0]) - (v - v[0]).mean() for v in data)
        i = state.case - 1
        said = [word in scene.message for word in ("right of", "left of", "above", "below")]
        assert said == [dx[i] > 0, dx[i] < 0, dy[i] > 0, dy[i] < 0]
        lit = scene.terms.terms[state.case - scene.terms.first]
        assert shows(lit, dx[i] * dy[i]) and shows(scene.message, dx[i] * dy[i], -1)
        assert shows(scene.terms.after, dx @ dy, size=np.abs(dx * dy).sum())
        assert ("…" in scene.terms.before + scene.terms.after) == (len(scene.terms.terms) < len(x))


@pytest.mark.sweep(quick=4)
@any_data
def test_on_any_data_a_reading_knows_where_the_data_end(data):
    (x, y), stops = data, on("read_the_line", *data).controls()["x_0"].stops
    for state, scene in sweep("read_the_line", data_set=data, x_0=stops[::12]):
        y_hat = y[0] + reference(x, y).params @ [1, (state.x_0 - x[0]) / np.ptp(x)]
        assert shows(scene.side[1].value, y_hat, size=np.ptp(y))
        assert ("this low" in scene.message) == (state.x_0 < x.min())
        assert ("this high" in scene.message) == (state.x_0 > x.max())
        assert "negative" not in scene.message


@pytest.mark.sweep(quick=4)
@any_data
def test_on_any_data_the_sums_of_squares_are_right(data):
    ((_, sums),), fit = sweep("three_sums", data_set=data), reference(*data)
    steps = [scene.message for _, scene in sweep("anova_steps", "step", data_set=data)]
    for at, value in enumerate([fit.centered_tss, fit.ess, fit.ssr]):
        assert shows(sums.message.split("\u2003")[1], value, at, fit.centered_tss)
        assert shows(steps[at], value, size=fit.centered_tss * 1e-6)
    assert ("does not exist" in steps[8]) == is_perfect(*data)
    if not is_perfect(*data):
        assert numbers(steps[8])[2] == pytest.approx(fit.fvalue, rel=0.01, abs=0.05)
        assert numbers(steps[8])[1] == pytest.approx(fit.mse_resid, rel=0.01)


@pytest.mark.sweep(quick=4)
@any_data
def test_on_any_data_the_parts_fill_the_total_only_at_the_fit(data):
    figure = on("tilt", *data)
    assert "fill the total" in figure.starting("the fit").scene().message
    for _, scene in sweep("tilt", data_set=data, b=figure.controls()["b"].stops[::97]):
        b, dx, dy = (
            marks(scene, Lines, role="guess")[0].b,
            *((v - v[0]) - (v - v[0]).mean() for v in data),
        )
        gap = np.sum((b * dx) ** 2 + (dy - b * dx) ** 2 - dy**2) / (dy @ dy)
        assert ("more than" in scene.message, "less than" in scene.message) == (
            gap > 1e-12,
            gap < -1e-12,
        )


@any_data
def test_on_any_data_no_line_through_two_points_has_less_length(data):
    x, y = ((each - each[0])[:40] for each in data)
    ((_, scene),) = sweep("lengths_or_squares", data_set=(x, y))
    slopes = [
        (i, (y[j] - y[i]) / (x[j] - x[i]))
        for i, j in permutations(range(len(x)), 2)
        if x[i] != x[j]
    ]
    least = min(np.abs(y - y[i] - b * (x - x[i])).sum() for i, b in slopes)
    assert shows(scene.side[0].rows[2][1], least, size=np.ptp(y))


@pytest.mark.parametrize("kind", ["three", "four", "flat", "perfect", "two groups"])
def test_shuffles_of_few_cases_count_their_ties(kind):
    x, y = DATA_SETS[kind]
    products = np.abs(np.array(list(permutations(y))) @ (len(x) * x - x.sum()))
    ((_, scene),) = sweep("shuffle", data_set=(x, y), shuffles=[20_000])
    assert numbers(scene.message)[0] / 20_000 == pytest.approx(
        np.mean(products >= products[0]), abs=0.012
    )
    assert ("curve's area" in scene.message) == (kind != "perfect")


@any_data
def test_on_any_data_the_bands_hold_what_is_said(data):
    ((_, scene),), fit = sweep("two_bands", data_set=data), reference(*data)
    assert ("neither band" in scene.message) == is_perfect(*data)
    for said, for_a_case in zip(readouts(scene), (False, True)):
        low, high = fit.get_prediction().conf_int(obs=for_a_case).T
        assert close(said, 100 * np.mean((low < fit.model.endog) & (fit.model.endog < high)), 0)


@any_data
def test_on_any_data_a_case_is_judged_only_where_it_can_be(data):
    figure, n = on("drag_a_case", *data), len(data[0])
    for preset in [None, *figure.presets]:
        scene = figure.starting(preset).scene()
        (x, y), handle = points(scene), scene.panels[0].marks[-1]
        if not np.ptp(x) or not np.ptp(y) or is_perfect(x, y):
            assert "outlier" not in scene.message
            continue
        case = reference(np.r_[x, handle.x], np.r_[y, handle.y]).get_influence()
        t, h, D = (
            case.resid_studentized_internal[-1],
            case.hat_matrix_diag[-1],
            case.cooks_distance[0][-1],
        )
        truth = t**2 * (n - 3) > 2.005**2 * (n - 2 - t**2), h > 4 / n, D > 1.005
        said = tuple(w in scene.message for w in ("An outlier", "high leverage", "is influential"))
        assert said == truth
        assert preset is None or truth[("outlier only", "leverage only", "influence").index(preset)]


@any_data
def test_on_any_data_the_line_up_measures_what_it_draws(data):
    for _, scene in sweep("line_up", data_set=data, measured=[True], seed=[1, 2]):
        real = next(at for at, panel in enumerate(scene.panels) if "real" in panel.title)
        across, z = points(scene, real)
        assert ("perfectly" in scene.message) == is_perfect(*data)
        if "A: fan" in scene.description:
            fit = reference(*data)
            assert np.cov(across, fit.fittedvalues)[0, 1] > -1e-12 * np.ptp(data[1])
            np.testing.assert_allclose(z, fit.resid_pearson, atol=1e-6)
            fan = numbers(scene.description.split("A: ")[1])[2 * real]
            assert close(fan, spread_ratio(across, z), 1)
            assert ("narrows" in scene.message) <= (fan < 0.75)


def test_the_fan_under_a_falling_line_is_said_to_narrow():
    x = np.linspace(1, 10, 100)
    y = -5 * x + x * np.random.default_rng(1).normal(size=100)
    ((_, scene),) = sweep("line_up", data_set=(x, y))
    assert "narrows" in scene.message
