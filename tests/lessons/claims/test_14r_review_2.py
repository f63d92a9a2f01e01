"""The review's answers, found the long way from the numbers that each question prints."""

import numpy as np
import pytest
from oracles import ols
from scenes.reading import curve_t, numbers, points, spread_ratio
from scipy import stats

import teachreg as tr


def versions(name):
    return [tr.exercise(name, seed).question for seed in range(12)]


def answer(question):
    (value,) = question.key.values()
    return value


def sample_with(n, mean, S_xx, last):
    """Values of x with this mean and sum of squares, of which the last is given."""
    rest = stats.zscore(np.arange(n - 1))
    centre = mean - (last - mean) / (n - 1)
    left = S_xx - (last - mean) ** 2 - (n - 1) * (centre - mean) ** 2
    return np.r_[centre + rest * np.sqrt(left / (n - 1)), last]


def test_the_manor_moves_the_line_as_a_refit_does():
    for question in versions("the_manor_house"):
        n, mean, S_xx, rooms, slip = numbers(question.text)
        x = sample_with(int(n), mean, S_xx, rooms)
        line = np.polyfit(x, slip * (x == rooms), 1)
        assert answer(question) == pytest.approx(np.polyval(line, rooms))


def test_the_slope_without_the_oldest_runner_is_that_of_a_refit():
    for question in versions("the_oldest_runner"):
        n, b, mean, S_xx, age, e, _ = numbers(question.text)
        x = sample_with(int(n), mean, S_xx, age)
        misses = (x == age) - np.polyval(np.polyfit(x, 1.0 * (x == age), 1), x)
        y = b * x + misses * e / misses[-1]
        assert answer(question) == pytest.approx(np.polyfit(x[:-1], y[:-1], 1)[0])


def test_infant_deaths_are_predicted_from_the_real_countries():
    fit = ols("np.log(infant_mortality) ~ np.log(income)", "countries")
    for question in versions("rich_and_poor"):
        log_of_deaths = fit.params @ [1, np.log(numbers(question.text)[-1])]
        assert answer(question) == pytest.approx(np.exp(log_of_deaths), rel=0.01)


def test_the_couriers_plot_shows_the_fault_that_is_marked_right_and_no_other():
    for question in versions("the_courier"):
        x, e = points(question.picture)
        seen = spread_ratio(x, e) > 1.5, curve_t(x, e) > 4, curve_t(x, e) < -4
        assert seen == tuple(words in question.right for words in ("harder", "too low", "too high"))


def test_the_ends_of_the_clinics_plot_lie_where_its_description_says():
    for question in versions("the_waiting_room"):
        across, up = points(question.picture)
        ends = tuple(int(np.sign(gap)) if abs(gap) > 0.3 else 0 for gap in (up - across)[[0, -1]])
        said = {(1, 1): "above", (-1, -1): "below the line at", (-1, 1): "left", (0, 0): "close"}
        assert said[ends] in question.picture.description
        assert np.abs(up).max() < 5
