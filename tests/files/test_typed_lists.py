"""A list is split the same way in every box that takes one."""

import pytest

from teachreg.core.numerals import split_typed_list


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("1,2,3", ["1", "2", "3"]),
        (" 1, 2 ,3, ", ["1", "2", "3"]),
        ("[1,2,3 ]", ["1", "2", "3"]),
        ("1,5 2,5", ["1,5", "2,5"]),
        ("1,5;2\n3\t4", ["1,5", "2", "3", "4"]),
        ("1,5;", ["1,5"]),
        (" , ", []),
        ("2.5 e3, 3.2 x 10^-4 7", ["2.5e3", "3.2x10^-4", "7"]),
        ("2 1/4, 3", ["2 1/4", "3"]),
        ("2 1/4 3", ["2", "1/4", "3"]),
    ],
)
def test_commas_spaces_semicolons_and_brackets(text, items):
    assert split_typed_list(text) == items
