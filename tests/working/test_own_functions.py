"""A student's function runs once, as plain Python, and every line told of it is true."""

import inspect
import random
import sys
from copy import deepcopy

import numpy as np
import pandas as pd
import pytest
from working import beginners
from working.calculator import check

import teachreg as tr

X, Y = [3, 12, 4], [1, 2, 6]
BEGINNERS = pytest.mark.parametrize(
    "function",
    [f for name, f in inspect.getmembers(beginners, inspect.isfunction) if name[0] != "_"],
    ids=lambda function: function.__name__,
)


@BEGINNERS
def test_the_working_holds_what_it_should(function):
    assert function.__doc__ in str(tr.show(function, *[X, Y][: function.__code__.co_argcount]))


@BEGINNERS
@pytest.mark.parametrize(("kind", "n"), [(list, 3), (list, 14), (np.array, 5), (pd.Series, 4)])
def test_it_gives_and_prints_what_plain_python_does(function, kind, n, capsys):
    columns = np.random.default_rng(n).normal(4, 9, (function.__code__.co_argcount, n)).round(1)
    data = [kind(column.tolist()) for column in columns]
    try:
        expected = function(*deepcopy(data))
    except KeyError:
        with pytest.raises(KeyError):
            tr.show(function, *data)
        return
    prints = capsys.readouterr().out
    working = tr.show(function, *data)
    assert (working.value, capsys.readouterr().out) == (expected, prints)
    check(working)


def test_side_effects_happen_once_in_helpers_too():
    calls = []

    def square(value):
        calls.append(value)
        return value**2

    def squares(x):
        calls.append("start")
        total = 0
        for value in x:
            total += square(value)
        return total + square(2)

    working = tr.show(squares, X)
    assert calls == ["start", 3, 12, 4, 2]
    assert working.value == 173


def test_random_numbers_are_drawn_once_and_shown_as_drawn():
    def noise():
        return random.randint(1, 1000)

    def noisy(x):
        y = [value + noise() for value in x]
        total = 0
        for value in y:
            total += value + random.randint(1, 1000)
        return sum(y) - total

    random.seed(1)
    draws = [random.randint(1, 1000) for _ in range(7)]
    random.seed(1)
    working = tr.show(noisy, X)
    assert random.randint(1, 1000) == draws[6]
    assert working.value == -sum(draws[3:6])
    assert " + ".join(str(value + draw) for value, draw in zip(X, draws)) in str(working)


def test_a_total_kept_outside_the_function_is_added_to_once():
    total = 100

    def add(x):
        nonlocal total
        for value in x:
            total += value
        return total

    assert "total′ = total + Σ[i=1..n] x_i" in str(tr.show(add, X))
    assert total == 119


def test_a_helper_that_changes_its_list_is_shown_as_code():
    def take(values):
        return values.pop()

    def last_and_rest(x):
        return take(x) + sum(x)

    text = str(tr.show(last_and_rest, X))
    assert "last_and_rest = 19" in text and "x′ = 3, 12" in text and "Σ" not in text


def test_the_table_keeps_old_and_new_values_apart():
    rows = [
        line.split() for line in str(tr.show(beginners.centred_in_place, [1, 2, 6])).split("\n")
    ]
    assert ["3", "6", "3", "9"] in rows


def test_columns_of_different_lengths_have_no_n():
    def gap(x, y):
        return sum(x) / len(x) - sum(y) / len(y)

    assert "(Σ[i=1..3] x_i) / len(x) − (Σ[i=1..2] y_i) / len(y)" in str(tr.show(gap, X, [1, 2]))


def test_row_labels_do_not_follow_a_sorted_column():
    def sorted_total(x):
        x = sorted(x)
        return sum(x)

    x = pd.Series(X, index=["Ann", "Bo", "Cy"])
    assert "Bo" in str(tr.show(beginners.centred_in_place, x))
    assert "Bo" not in str(tr.show(sorted_total, x))


def test_a_label_is_not_taken_for_a_position():
    x = pd.Series(X, index=[2, 0, 1])
    assert "Σ" not in str(tr.show(beginners.by_position, x, Y))


def test_where_floats_fail_the_page_gives_what_python_got():
    def one_pass(x):
        return sum(v**2 for v in x) - sum(x) ** 2 / len(x)

    x = [1e9 + 0.1, 1e9 + 0.2, 1e9 + 0.6]
    assert f"one_pass gives {one_pass(x):.0f}." in str(tr.show(one_pass, x)).replace("−", "-")


def test_an_error_is_the_students_own_and_a_debugger_keeps_its_place():
    tracer = sys.gettrace()
    with pytest.raises(ZeroDivisionError):
        tr.show(beginners.named_sum, [])
    assert sys.gettrace() is tracer


def test_a_generator_is_handed_back_unstarted():
    def each(x):
        yield from x

    working = tr.show(each, X)
    assert "gives <generator" in str(working)
    assert list(working.value) == X
