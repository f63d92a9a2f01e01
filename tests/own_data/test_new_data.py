"""Computed columns and conditions on rows, against pandas."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

import teachreg as tr
from teachreg.data.files.reading import read_table

FILE = """\
q1,q2,q3,Hours slept,weight (kg),home,day,smoker
1,2,3,7.5,60,Trinidad and Tobago,2024-01-05,True
4,0,2,6,72.5,Peru,2024-02-01,False
2,,5,8,81,peru ,2023-12-30,False
5,5,4,,55,New Zealand,2024-03-14,True
3,1,1,5.5,90,,2024-01-20,False
"""
TABLE = read_table("a.csv", FILE.encode())
D = TABLE.to_frame().rename(columns={"Hours slept": "h", "weight (kg)": "w"})


def computed(text, table=TABLE):
    return tr.with_column(table, "new", text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("q1 + q2 * q3", D.q1 + D.q2 * D.q3),
        ("(q1 + q2) × q3", (D.q1 + D.q2) * D.q3),
        ("q1 - q3 - 1", D.q1 - D.q3 - 1),
        ("q1 / q3 / 2", D.q1 / D.q3 / 2),
        ("6−Q1", 6 - D.q1),
        ("-q1^2", -(D.q1**2)),
        ("2^q3^2", 2.0 ** (D.q3**2)),
        ("q1 ** -1 + q3²", 1 / D.q1 + D.q3**2),
        ("sum(q1, q2, q3)", D.q1 + D.q2 + D.q3),
        ("=AVERAGE(q1:q3)", (D.q1 + D.q2 + D.q3) / 3),
        ("new = mean(q1 to q2; 6 - q3)", (D.q1 + D.q2 + 6 - D.q3) / 3),
        ("max(q1,q3) - min(q1,q3)", (D.q1 - D.q3).abs()),
        ("weight (kg) / hours slept", D.w / D.h),
        ("[Hours slept] * `q1` + 'q3'", D.h * D.q1 + D.q3),
        ("log(q1) + log10(q3) + sqrt(q1)", np.log(D.q1) + np.log10(D.q3) + D.q1**0.5),
        ("exp(abs(q1 - 3)) * 1e-2", np.exp((D.q1 - 3).abs()) / 100),
        ("day - 2024-01-01", (D.day - pd.Timestamp("2024-01-01")).dt.days),
        ("q1 >= 3", D.q1 >= 3),
        ("(home = Peru) * q1", [0, 4, 2, 0, np.nan]),
        ("smoker + 1", D.smoker.astype(int) + 1),
    ],
)
def test_a_computed_column(text, expected):
    found = computed(text).to_frame()["new"]
    assert list(found) == pytest.approx(list(map(float, expected)), nan_ok=True)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("q1 > 2", [2, 4, 5]),
        ("2 <= q1 < 5", [2, 3, 5]),
        ("q1 ≥ 2 and not q3 == 5", [2, 4, 5]),
        ("q1 = 1 or q1 = 4 and q3 = 9", [1]),
        ("(q1 = 1 | q1 = 4) & q3 <> 3", [2]),
        ("q1 = 1 or 5 or 3", [1, 4, 5]),
        ("q2 != 0", [1, 4, 5]),
        ("not (q2 > 1)", [2, 5]),
        ("q2 > 1 or q3 = 5", [1, 3, 4]),
        ("q2 is missing", [3]),
        ("Hours slept is not missing and home is not missing", [1, 2, 3]),
        ("home = peru", [2, 3]),
        ("home is not Peru", [1, 4]),
        ("home = Trinidad and Tobago and q1 = 1", [1]),
        ("home = New Zealand or “Peru”", [2, 3, 4]),
        ("home = Peru or q1 = 1", [1, 2, 3]),
        ("day >= 2024-02-01", [2, 4]),
        ("smoker = true", [1, 4]),
        ("q1 / 10 + 0.2 = 0.3", [1]),
        ("mean(q1, q3) > q2", [2, 5]),
    ],
)
def test_a_condition_keeps_rows_under_their_own_numbers(text, rows):
    assert list(tr.keep_rows(TABLE, text).labels) == rows
    assert list(tr.keep_rows(TABLE.to_frame(), text).index) == rows


def test_a_model_notes_what_was_done_to_the_columns_that_it_uses():
    data = tr.with_column(TABLE.to_frame(), "ratio", "q1 / q2")
    data = tr.with_column(tr.with_column(data, "unused", "q1 * 2"), "twice", "2 * ratio")
    notes = tr.fit(tr.keep_rows(data, "Hours slept > 5"), y="twice", x="q3").notes
    assert "Only the rows where Hours slept > 5 were kept: 4 of 5." in notes
    assert "Among the others, a missing or undefined value left that unknown for 1 row: 4." in notes
    assert "ratio was computed as q1 / q2." in notes
    assert "In ratio, a division by zero left 1 row empty: 2." in notes
    assert "In ratio, a missing value left 1 row empty: 3." in notes
    assert "twice was computed as 2 * ratio." in notes
    assert not any("unused" in note for note in notes)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("0 / (q1 - 1)", "a division by zero"),
        ("(q1 - 1) ^ -1", "a division by zero"),
        ("log(q1 - 1)", "the log of zero or of a negative number"),
        ("sqrt(q1 - 2)", "the root of a negative number"),
        ("9 ^ 9 ^ (9 / q1 ^ 9)", "a number too large to hold"),
    ],
)
def test_a_step_with_no_answer_leaves_a_gap_and_says_why(text, why):
    table = computed(text)
    assert [cell is None for cell in table.columns["new"]] == [True, False, False, False, False]
    assert f"In new, {why} left 1 row empty: 1." in table.notes


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("q1 + hours slep", "Did you mean 'Hours slept'"),
        ("q1 +", "Something is missing at the end"),
        ("2 q1", "It needs a sign such as"),
        ("(q1 + q2", "a closing bracket"),
        ("q1 + q2)", "never opened"),
        ("q1 * 1,5", "1,5 is unclear"),
        ("q1 - mean(q1)", "needs two or more columns"),
        ("log(q1, 10)", "takes one value"),
        ("home + 1", "home holds words"),
        ("home", "must hold numbers"),
        ("day * 2", "day holds dates"),
        ("day > 2024", "Write a date as in"),
        ("day > 2024-13-01", "is not a date"),
        ("home > q1", "have no order"),
        ("home = New Zeland", "Did you mean 'New Zealand'"),
        ("q1 > 1 and 4", "its own column and comparison"),
        ("__import__('os').getcwd()", "There is no function called"),
        ("q1.__class__", "Something is missing before"),
        ("(" * 400 + "1" + ")" * 400, "over 20 levels"),
        ("-" * 900 + "1", "over 20 levels"),
        ("q1+" * 400 + "1", "over 1,000 characters"),
        ("1e999", "too large"),
    ],
    ids=lambda text: text[:30],
)
def test_a_calculation_that_cannot_be_done(text, said):
    with pytest.raises(tr.DataError, match=said):
        computed(text)


@pytest.mark.parametrize(
    ("text", "said"), [("q1", "not a condition"), ("q1 > 50", "No row has"), ("", "is missing")]
)
def test_a_condition_that_cannot_be_used(text, said):
    with pytest.raises(tr.DataError, match=said):
        tr.keep_rows(TABLE, text)


def test_the_notes_follow_a_short_name():
    assert "sum was computed as q1 + q3." in computed("q1 + q3").renamed({"new": "sum"}).notes


def test_spss_codes_are_added_as_numbers_and_picked_by_label_or_number(tmp_path):
    frame = pd.DataFrame({"a": [1, 2, 2, 1], "b": [5, 6, 7, 9]})
    labels = {"variable_value_labels": {"a": {1: "no", 2: "yes"}}}
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_measure={"a": "nominal"}, **labels)
    data = tr.read_data(tmp_path / "a.sav")
    assert list(computed("a + b", data).new) == [6, 8, 9, 10]
    assert [list(tr.keep_rows(data, f"a = {is_}").b) for is_ in ("yes", 1)] == [[6, 7], [5, 9]]


def test_no_column_is_overwritten():
    with pytest.raises(tr.DataError, match="already a column"):
        tr.with_column(TABLE, "Q1", "q2")


def test_a_name_that_could_be_arithmetic_is_asked_about():
    data = {"2019": [1, 2], "2020": [4, 8], "a": [5, 5], "b": [1, 2], "a-b": [0, 0]}
    for text in "2020 - 2019", "a-b":
        with pytest.raises(tr.DataError, match=r"\[(2020|a-b)\]"):
            computed(text, data)
    assert list(computed("[2020] - [2019] + [a-b] + a - b + 2019.0", data).new) == [2026, 2028]


def test_a_code_for_no_answer_cannot_hide_in_a_sum_and_a_sum_is_no_code():
    file = b"a,b,y\n21,1,2\n34,2,3\n999,3,5\n45,54,4\n28,2,9\n"
    with pytest.raises(tr.DataError, match="a holds 999 in row 3"):
        computed("a + b", read_table("a.csv", file))
    table = computed("a + b", read_table("a.csv", file, missing={"a": [999]}))
    assert table.columns["new"] == [22, 36, None, 99, 30]
    assert tr.fit(table, y="y", x="new").n == 4


def test_a_stray_word_among_numbers_is_not_passed_over():
    with pytest.raises(tr.DataError, match="'four' in row 3"):
        tr.keep_rows(read_table("a.csv", b"a,y\n1,2\n2,3\nfour,5\n5,4\n"), "a = 2")


def test_random_text_is_computed_or_plainly_refused():
    pieces = [*TABLE, *"+-*/^(),=<>[]'.:²!0 2", " and ", " or ", " not ", " is ", " to ", "Peru"]
    pieces += ["mean(", "log(", "missing", "2024-01-01"]
    random, computed_count = np.random.default_rng(1), 0
    for _ in range(1500):
        try:
            computed("".join(random.choice(pieces, random.integers(1, 7))))
            computed_count += 1
        except tr.DataError:
            pass
    assert computed_count > 30
