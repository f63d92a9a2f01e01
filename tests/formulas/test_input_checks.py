"""What a formula accepts, and what it says about the rest."""

import math
from datetime import date
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import teachreg as tr

X, Y = [1, 2, 3, 4, 5, 6], [2, 4, 5, 4, 7, 8]
SLOPE = 38 / 35


@pytest.mark.parametrize(
    ("x", "says"),
    [
        (X[:5], "5 values but y has 6"),
        ([3] * 6, "is 3 for every case"),
        ([0.3, 0.1 + 0.2] * 3, "for every case"),
        ([1, 2, "three", 4, 5, 6], "'three' in row 3"),
        ([1, 2, 3, math.inf, 5, 6], "infinite in row 4"),
        ([1, *[None] * 5], "at least 2 complete cases"),
        (7, "column of numbers"),
        ("123456", "column of numbers"),
        (set(X), "column of numbers"),
        (pd.DataFrame({"a": X, "b": Y}), "not a table"),
    ],
)
def test_bad_columns_are_refused_with_the_cause(x, says):
    with pytest.raises(tr.DataError, match=says):
        tr.slope(x, Y)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: tr.slope(pd.Series(X), pd.Series(Y)[::-1]), "different row labels"),
        (lambda: tr.slope(X), "takes x and y"),
        (lambda: tr.t_value(X, X), "divide by zero"),
        (lambda: tr.mean_interval(X, Y, 3, level=95), "such as 0.95"),
        (lambda: tr.predict([X, Y], X[::-1], 3), "list of 2 numbers"),
        (lambda: tr.f_from_r_squared(0.5, 5, 4), "at least k \\+ 2"),
        (lambda: tr.stein_from_r_squared(0.5, 6, 4), "at least k \\+ 3"),
        (lambda: tr.vif([X, [2 * x + 1 for x in X]], 1), "x2 = 1 \\+ 2 × x1"),
        (lambda: tr.r_squared_change([X, Y], [X, X[::2] * 2], Y[::-1]), "must include"),
        (lambda: tr.mean(np.zeros(250_001)), "limit is 250,000"),
    ],
)
def test_other_bad_arguments(call, says):
    with pytest.raises(tr.DataError, match=says):
        call()


@pytest.mark.parametrize(
    "x",
    [
        tuple(X),
        range(1, 7),
        np.array(X, dtype="int8"),
        np.array(X, dtype="float32"),
        pd.Series(X, dtype="Int64"),
        pd.Series(X, dtype="Float32"),
        map(Decimal, X),
        map(Fraction, X),
        [10**17 + x for x in X],
        [1e9 + x for x in X],
    ],
    ids=lambda x: type(x).__name__,
)
def test_any_kind_of_number_gives_the_same_float(x):
    assert tr.slope(x, Y) == SLOPE


def test_narrow_floats_are_read_as_they_were_typed():
    assert tr.total(np.array([0.1, 0.2], dtype="float32")) == 0.3


def test_booleans_are_zero_and_one():
    assert tr.slope([False, False, True, True], [1, 3, 6, 8]) == 5


def test_dates_count_in_days_and_say_so():
    with pytest.warns(tr.DataWarning, match="days from the earliest, 2024-02-26"):
        assert tr.slope([date.fromordinal(738941 + x) for x in X], Y) == SLOPE


def test_a_missing_row_is_reported_and_keeps_its_place():
    with pytest.warns(tr.DataWarning, match="1 row with a missing value in y: 2"):
        e = tr.residuals([1, 2, 3, 4], [1, None, 3, 7])
    expected = np.array([1, 3, 7]) - np.polyval(np.polyfit([1, 3, 4], [1, 3, 7], 1), [1, 3, 4])
    np.testing.assert_allclose(e, np.insert(expected, 1, np.nan))


def test_float_noise_in_a_perfect_line_is_not_scatter():
    assert tr.residuals(X, [0.1 * x + 0.2 for x in X]) == [0] * 6
