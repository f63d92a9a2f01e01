"""A word among the values is read as it was meant, or asked about."""

import re

import openpyxl
import pandas as pd
import pyreadstat
import pytest
from scipy.stats import linregress

import teachreg as tr

Y = [3, 9, 12, 4, 8, 15, 2, 11, 13, 5, 7, 16]


def table_of(*cells):
    return "x,y\n" + "".join(f"{cells[at % len(cells)]},{y}\n" for at, y in enumerate(Y))


def fit(table):
    return tr.fit(table, y="y", x="x")


def remedies(table):
    """The arguments that the model's refusal offers."""
    with pytest.raises(tr.DataError) as refusal:
        fit(table)
    offered = re.findall(r"with (\w+)=([\[{].*?[\]}])\.", str(refusal.value))
    return {name: {name: eval(value)} for name, value in offered}


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["none", "10 mg", "20 mg"], [0, 10, 20]),
        (["None", "1", "4"], [0, 1, 4]),
        (["nil", "10%", "25%"], [0, 0.1, 0.25]),
        (["free", "£2k", "£3.5k"], [0, 2000, 3500]),
    ],
)
def test_a_word_among_numbers_is_asked_about_and_both_remedies_work(read, cells, values):
    text, word = table_of(*cells), cells[0]
    offered = remedies(read(text))
    as_zero = fit(read(text, **offered["recode"]))
    assert as_zero.coefficients["b"]["x"] == pytest.approx(linregress(values * 4, Y).slope)
    assert f"In x, {word!r} was read as 0, as asked." in as_zero.notes
    as_missing = fit(read(text, **offered["missing"]))
    assert as_missing.n == 8 and f"In x, {word} stood for no answer." in as_missing.notes
    as_groups = fit(read(text, categories="x"))
    assert (as_groups.n, as_groups.k) == (12, 2)


@pytest.mark.parametrize(
    "cells",
    [
        ["NA", "ZA", "BW"],
        ["NA", "EMEA", "APAC"],
        ["NA", "Europe", "Asia"],
        ["NA", "NO", "SE"],
        ["na", "za", "bw"],
        ['"NA"', '"ZA"', '"BW"'],
        ["Na", "K", "Ca"],
        ["null", "wild", "mutant"],
    ],
)
def test_a_gap_that_could_be_a_group_is_asked_about(read, cells):
    offered = remedies(read(text := table_of(*cells)))
    assert fit(read(text, **offered["recode"])).n == 12
    assert fit(read(text, **offered["missing"])).n == 8


@pytest.mark.parametrize(
    "others", [['"ZA"', '"BW"'], ["male", "female"], ["M", "F"], ["YES", "NO"], ["CTRL", "TRT"]]
)
def test_na_from_r_or_among_other_words_is_missing(read, others):
    model = fit(read(table_of("NA", *others)))
    assert model.n == 8 and "In x, 'NA' was read as missing." in model.notes


def test_r_tells_namibia_from_a_gap_by_its_quotes(read):
    text = table_of('"NA"', "NA", '"ZA"', '"a,NA,b"')
    column = read(text, recode={"NA": "Namibia"})["x"]
    assert list(column.fillna("gap")[:4]) == ["Namibia", "gap", "ZA", "a,NA,b"]


def test_a_doubt_about_another_column_does_not_stop_a_model(read):
    assert fit(read("land,x,y\nNA,1,2\nZA,2,5\nBW,4,4\nZA,7,9\n")).n == 4


def test_the_note_names_each_word_that_was_read_as_missing(read):
    assert (
        "In x, '-' and 'n/a' were read as missing." in fit(read(table_of("-", "n/a", 4, 7))).notes
    )


def test_recode_is_for_one_column_or_for_all(read):
    text = "x,z\nNONE,none\n1,-\n2,7\n"
    assert read(text, recode={"none": 0, "-": 0}).to_dict("list") == {
        "x": [0, 1, 2],
        "z": [0, 0, 7],
    }
    table = read(text, recode={"none": 0, "z": {"none": None}})
    assert list(table.count()) == [3, 1]


def test_among_percentages_a_word_stands_for_a_percentage(read):
    text = table_of("trace", "10%", "20%", "0")
    with pytest.raises(tr.DataError, match="with its unit"):
        read(text, recode={"trace": 0.5})
    assert list(read(text, recode={"trace": "0.5%"})["x"][:4]) == [0.005, 0.1, 0.2, 0]


@pytest.mark.parametrize(
    ("recode", "says"),
    [
        ("none", "as a dict"),
        ({"nnoe": 0}, "No cell of the file holds 'nnoe'"),
        ({"x": {"nnoe": 0}}, "No cell of x holds 'nnoe'"),
        ({"X": {"none": 0}}, "Did you mean 'x'"),
        ({"none": [0]}, "one number or one word"),
    ],
)
def test_a_slip_in_recode_is_refused(read, recode, says):
    with pytest.raises(tr.DataError, match=says):
        read(table_of("none", 1, 2), recode=recode)


def test_recode_in_a_workbook_and_an_spss_file(tmp_path):
    book = openpyxl.Workbook()
    for row in ["x", "y"], ["none", 3], [1, 9], [2.5, 4]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert list(tr.read_data(tmp_path / "a.xlsx", recode={"none": 0})["x"]) == [0, 1, 2.5]
    pyreadstat.write_sav(pd.DataFrame({"x": [88.0, 1, 2.5]}), tmp_path / "a.sav")
    assert list(tr.read_data(tmp_path / "a.sav", recode={"x": {88: 0}})["x"]) == [0, 1, 2.5]


def test_a_declared_gap_does_not_make_its_line_look_like_a_mean(read):
    text = "x,y\nnone,10\n10 mg,11\n20 mg,14\nnone,12\n10 mg,12\n20 mg,14\n10 mg,11\n20 mg,10\n"
    assert len(read(text, missing="none")) == 8


@pytest.mark.parametrize(
    "levels",
    [["1 virgin", "8 virgin"], ["1 pregnant", "1 virgin", "8 pregnant", "8 virgin", "none"]],
)
def test_a_few_counts_of_an_unknown_thing_are_groups(read, levels):
    model = fit(read(table_of(*levels)))
    assert model.n == 12
    assert list(model.coefficients.index[1:]) == [f"x[{level}]" for level in levels[1:]]


def test_many_counts_of_an_unknown_thing_are_asked_about(read):
    counts = [1, 2, 3, 5, 8, 13, 21, 4, 6, 9, 1, 2]
    offered = remedies(read(text := table_of(*(f"{n} crate{'s' * (n > 1)}" for n in counts))))
    assert list(read(text, **offered["numbers"])["x"]) == counts
    assert fit(read(text, **offered["categories"])).k == 9
    mixed = table_of(*(f"{n} {word}" for n, word in zip(counts, ["bags", "tins", "jars"] * 4)))
    assert set(remedies(read(mixed))) == {"numbers", "categories"}


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["2.19 e3", "3.72 e3", "85 e1"], [2190, 3720, 850]),
        (["2k", "3.5k", "12k"], [2000, 3500, 12_000]),
        (["$1.2M", "$3M", "$0.5M"], [1_200_000, 3_000_000, 500_000]),
        (["2 1/4", "3/4", "1½"], [2.25, 0.75, 1.5]),
        (["5 kilograms", "7 kg", "9 Kilos"], [5, 7, 9]),
    ],
)
def test_what_follows_a_number_keeps_its_meaning(read, cells, values):
    assert list(read(table_of(*cells))["x"][:3]) == values
