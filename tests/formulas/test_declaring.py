"""A new statistic is one function: its place on the model, in `show` and on the sheet follows."""

import doctest
import math
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from oracles import ols

import teachreg as tr
from teachreg import formulas
from teachreg.core import evaluator
from teachreg.core.formula import REGISTRY
from teachreg.course.formula_sheet import formula_sheet
from teachreg.formulas import deleted_residuals, mean, residuals
from teachreg.formulas.notation import (
    WEIGHTED,
    Column,
    Number,
    Predictors,
    count,
    exp,
    formula,
    ln,
    sum,
)

STACK = tr.dataset("stack_loss")
NAMES = {"y": "stack_loss", "x": ["air_flow", "water_temp"]}


@pytest.fixture
def total_miss():
    @formula(cases=3)
    def total_miss(x: Predictors, y: Column) -> Number:
        """Each left out in turn, the cases' misses of `y` add up to `M`."""
        d = deleted_residuals(x, y)
        M = sum(abs(d_i) for d_i in d)
        return M

    yield total_miss
    del REGISTRY["total_miss"]


def test_it_is_on_the_model_and_in_show(total_miss):
    model = tr.fit(STACK, **NAMES)
    misses = ols("stack_loss ~ air_flow + water_temp", STACK).get_influence().resid_press
    assert model.total_miss == model.show("total_miss").value == pytest.approx(abs(misses).sum())
    assert "total_miss" in dir(model)


@pytest.mark.parametrize(
    ("options", "says"), [({"weights": "acid_conc"}, "weights"), ({"intercept": False}, "no inter")]
)
def test_it_is_refused_for_models_that_it_does_not_claim(total_miss, options, says):
    model = tr.fit(STACK, **NAMES, **options)
    for ask in (lambda: model.total_miss, lambda: model.show("total_miss")):
        with pytest.raises(tr.DataError, match=f"total_miss does not hold for a model with {says}"):
            ask()


def test_an_edition_runs_where_it_says(total_miss):
    @total_miss.edition(WEIGHTED)
    def weighted_total_miss(x: Predictors, y: Column, w: Column) -> Number:
        e = residuals(x, y)
        M = sum(w_i * abs(e_i) for w_i, e_i in zip(w, e))
        return M

    fit = ols("stack_loss ~ air_flow + water_temp", STACK, weights=STACK["acid_conc"])
    expected = (STACK["acid_conc"] * fit.resid.abs()).sum()
    assert tr.fit(STACK, **NAMES, weights="acid_conc").total_miss == pytest.approx(expected)
    with pytest.raises(tr.DataError, match="no intercept"):
        _ = tr.fit(STACK, **NAMES, weights="acid_conc", intercept=False).total_miss


@pytest.mark.slow
def test_one_in_a_chapter_gets_a_row_on_the_sheet(total_miss, monkeypatch):
    total_miss.__module__ = "teachreg.formulas.influence"
    monkeypatch.setitem(formulas.ALL, "total_miss", total_miss)
    assert "| `total_miss(x, y)` | M = Σ \\|d<sub>i</sub>\\| |" in formula_sheet()


NEW_FILE = '''"""Distances from the middle."""
from teachreg.formulas.describing import mean
from teachreg.formulas.notation import *

def middle_half(y: Column) -> ExactColumn:
    return ExactColumn(sorted(y)[len(y) // 4 : -(len(y) // 4)], None)

@formula(title="mean of the middle half", in_menu=True)
def midmean(y: Column) -> Number:
    """The middle half of `y` has a mean of `M`."""
    u = middle_half(y)
    M = mean(u)
    return M
'''
USE_IT = """
import teachreg as tr
from teachreg.own_data.numbers import numbers_of
model = tr.fit(x=[1, 2, 3, 4], y=[100, 2, 5, 0])
assert tr.formulas.chapters()["Distances from the middle"] == [tr.midmean]
assert numbers_of(model.design)["mean of the middle half"] is tr.midmean
print(model.show("midmean"))
"""


def test_a_new_file_needs_no_line_in_any_other(tmp_path):
    package = tmp_path / "teachreg"
    shutil.copytree(Path(tr.__file__).parent, package)
    (package / "formulas" / "middles.py").write_text(NEW_FILE)
    command = [sys.executable, "-X", "utf8", "-c", USE_IT]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "The middle half of y has a mean of 3.5." in run.stdout, run.stderr
    assert "middle_half" not in run.stdout


def test_decimals_logs_and_exponentials_work_and_are_typeset(monkeypatch):
    monkeypatch.setitem(REGISTRY, "blend", None)

    @formula
    def blend(x: Column) -> Number:
        n = count(x)
        G = exp(sum(ln(x_i) for x_i in x) / n)
        M = 0.5 * mean(x) + 0.1 * G
        return M

    working = tr.show(blend, [1, 2, 4])
    assert working.value == pytest.approx(0.5 * 7 / 3 + 0.2)
    assert "G = exp((Σ[i=1..n] ln(x_i)) / n)" in repr(working)
    assert "M = 0.5 x̄ + 0.1 G" in repr(working)
    assert f"{math.log(2):.4f}" in repr(working)


def test_a_missing_annotation_is_named():
    with pytest.raises(tr.DataError, match="careless must say what y is.*y: Column"):

        @formula
        def careless(x: Column, y) -> Number:
            return mean(x)


def test_the_package_offers_only_its_own_names():
    assert {"fit", "slope", "figure"} < set(dir(tr))
    assert not {"Any", "import_module", "formulas", "errors"} & set(dir(tr))
    with pytest.raises(AttributeError, match="Did you mean 'slope'"):
        _ = tr.slpe


def test_forgetting_columns_to_save_memory_changes_no_number(monkeypatch):
    influence = ols("stack_loss ~ air_flow + water_temp", STACK).get_influence()
    monkeypatch.setattr(evaluator, "MOST_CACHED_VALUES", 2 * len(STACK))
    np.testing.assert_allclose(tr.fit(STACK, **NAMES).dfbetas, influence.dfbetas)


def test_the_examples_in_docstrings_hold():
    examples = [
        (example.source, example.want)
        for each in formulas.ALL.values()
        for example in doctest.DocTestParser().get_examples(each.__doc__)
    ]
    assert examples
    assert [f"{eval(source, dict(formulas.ALL))}\n" for source, _ in examples] == [
        want for _, want in examples
    ]
