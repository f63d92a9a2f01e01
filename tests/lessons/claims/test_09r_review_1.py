"""What the review of part 1 claims about real data, and its keys for the plots that it draws."""

import numpy as np
import pytest
from oracles import ols
from scenes.reading import fitted, points

import teachreg as tr


def test_life_is_longer_where_more_use_the_internet_and_both_go_with_income():
    fit = ols("life_expectancy ~ internet", "countries")
    assert fit.nobs == 185 and fit.params.iloc[1] > 0 and fit.pvalues.iloc[1] < 1e-10
    with_income = tr.dataset("countries")[["income", "internet", "life_expectancy"]].corr().income
    assert with_income.min() > 0.5


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_divers_plot_is_as_described(seed):
    length, residual = points(tr.exercise("the_divers_rule", seed).question.picture)
    middle = residual[(length > 80) & (length < 115)]
    assert residual[length < 60].min() > 0 and np.mean(middle < 0) > 0.5
    assert residual[length > 120].std() > middle.std()


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("the_school_governors", lambda fit: 100 * fit.rsquared),
        ("the_tailors_guess", lambda fit: np.sqrt(fit.scale)),
        ("the_atlas_editor", lambda fit: fit.conf_int()[1, 0]),
    ],
)
def test_the_key_belongs_to_the_points_that_are_drawn(name, answer, seed):
    question = tr.exercise(name, seed).question
    x, y = points(question.picture)
    assert question.check(float(answer(fitted(y, x)))).accepted
