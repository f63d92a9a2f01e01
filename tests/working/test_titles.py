"""A step that opens is tagged in words, and not with the name of its function."""

import re

import teachreg as tr
from teachreg import formulas

X, Y = [1, 2, 3, 4, 10], [2, 4, 5, 4, 15]


def test_every_formula_has_a_title_with_no_shorthand():
    editions = [edition for each in formulas.ALL.values() for _, edition in each.editions]
    titles = [each.title for each in (*formulas.ALL.values(), *editions)]
    shorthand = re.compile(r"_|\b(ss|ms|df|se|sd|vif|f|r squared)\b")
    assert list(filter(shorthand.search, titles)) == []


def test_steps_are_tagged_in_words_and_the_python_keeps_its_names():
    assert "(sum of products)" in str(tr.show(tr.correlation, X, Y))
    working = tr.show(tr.r_squared, X, Y)
    assert "(model sum of squares)" in str(working)
    assert "ss_model" not in str(working) and "def ss_model" in working.html()
