"""The real data sets still show what the catalogue says they are good for."""

import pytest
from oracles import ols

import teachreg as tr

ROWS = {"countries": 185, "abalone": 400, "health_survey": 600, "class_size": 317}


@pytest.mark.parametrize("name", ROWS)
def test_a_set_is_whole_and_says_how_it_was_cut(name):
    data = tr.dataset(name)
    assert len(data) == ROWS[name] and str(len(data)) in data.attrs["about"]
    assert data.index.is_unique and not data.isna().any(axis=None)
    assert data.attrs["cut"]


@pytest.mark.parametrize(
    ("name", "formula", "r_squared"),
    [
        ("countries", "life_expectancy ~ income", 0.50),
        ("countries", "life_expectancy ~ np.log(income)", 0.65),
        ("countries", "life_expectancy ~ urban", 0.56**2),
        ("health_survey", "blood_pressure ~ age", 0.43**2),
        ("health_survey", "weight_kg ~ height_cm", 0.46**2),
        ("health_survey", "depression ~ income_ratio", 0.17**2),
        ("class_size", "reading ~ free_lunch", 0.32**2),
    ],
)
def test_the_strength_of_each_line(name, formula, r_squared):
    assert ols(formula, tr.dataset(name)).rsquared == pytest.approx(r_squared, abs=0.005)


def test_abalone_follow_a_cube_law_and_one_is_far_too_tall():
    abalone = tr.dataset("abalone")
    assert round(ols("np.log(weight_g) ~ np.log(length_mm)", abalone).params.iloc[1], 2) == 3.05
    assert abalone.height_mm[125] == 103 > 2 * abalone.height_mm.drop(125).max()
    alone, beside = (ols(f"rings ~ {x}", abalone) for x in ("meat_g", "meat_g + shell_g"))
    assert alone.params["meat_g"] > 0 > beside.params["meat_g"]


def test_blood_pressure_climbs_faster_in_women():
    fit = ols("blood_pressure ~ age * sex", tr.dataset("health_survey"))
    assert fit.params["age:sex[T.male]"] < 0
    assert round(fit.pvalues["age:sex[T.male]"], 3) == 0.002


def test_small_classes_read_better():
    classes, small = tr.dataset("class_size"), "class_type[T.small]"
    assert round(ols("reading ~ class_type", classes).params[small], 1) == 5.2
    assert round(ols("reading ~ class_type + C(school)", classes).params[small], 1) == 6.2


@pytest.mark.parametrize("name", tr.datasets().index)
def test_no_label_has_a_stray_space(name):
    cells = tr.dataset(name).reset_index().to_numpy().ravel()
    assert [cell for cell in cells if isinstance(cell, str) and cell != cell.strip()] == []
