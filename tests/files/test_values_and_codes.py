"""What the cells of a column mean, and how the model is told."""

import json
import subprocess
import sys

import pandas as pd
import pyreadstat
import pytest

import teachreg as tr
from teachreg.core.columns import RawColumn
from teachreg.data.missing_codes import suspected_codes


def table_of(*cells):
    return "x,y\n" + "".join(f'"{cell}",{n * n % 7 + 10}\n' for n, cell in enumerate(cells))


def hours(*spans):
    return [pd.Timedelta(hours=span) for span in spans]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["7.00 / 10", "10.00 / 10", "3.50 / 10"], [7, 10, 3.5]),
        (["£1,200.50", "£35", "(£20)"], [1200.5, 35, -20]),
        (["1 200,5 €", "35,25 €", "7 €"], [1200.5, 35.25, 7]),
        (["R$ 12", "R$ 30", "R$ 8"], [12, 30, 8]),
        (["1,200,000", "35,000", "900"], [1_200_000, 35_000, 900]),
        (["5%", "12.5%", "7 %"], [0.05, 0.125, 0.07]),
        (["70 kg", "82.5kg", "64"], [70, 82.5, 64]),
        (["1 year", "3 years", "12 years"], [1, 3, 12]),
        (["1.2e3", "4E-2", "7"], [1200, 0.04, 7]),
        (["09:30", "14:15", "4:45"], [9.5, 14.25, 4.75]),
        (["25:00:00", "1:30:00", "0:15:00"], hours(25, 1.5, 0.25)),
        (["12:30 AM", "12:30 PM", "9:15 pm"], hours(0.5, 12.5, 21.25)),
        (
            ["2025/03/13 1:05:00 PM GMT+1", "2025/03/13 1:05:00 PM GMT-5"],
            [pd.Timestamp("2025-03-13 12:05"), pd.Timestamp("2025-03-13 18:05")],
        ),
    ],
)
def test_text_that_spells_values_is_read_as_them(read, cells, values):
    assert list(read(table_of(*cells))["x"]) == values


@pytest.mark.parametrize(
    "cells",
    [
        ["950", "1.2k", "4300", "780"],
        ["950", "1.2k", "23k", "61k"],
        ["$1.2M", "$950k", "$3.5B", "$20k"],
        ["7 / 10", "8 / 10", "15 / 20", "9 / 10"],
        ["5 kg", "300 g", "7 kg", "2 kg"],
        ["$5", "€7", "$9", "$4"],
        ["4", "<5", "12", "9"],
        ["0", "1", "2", "3+"],
        ["4", "7", "Infinity", "9"],
        ["4", "twelve", "12", "9"],
        ['5\'10""', '6\'1""', '5\'4""', '5\'9""'],
        ["1h 20m", "2h 5m", "1h 45m", "3h 10m"],
        ["59:30", "1:02:10", "1:10:00", "1:20:00"],
        [f"2025/03/1{day} 1:05:00 PM EST" for day in range(4)],
        ["3 Mar", "4 Mar", "9 Apr", "1 May"],
    ],
)
@pytest.mark.parametrize("roles", [{"y": "y", "x": "x"}, {"y": "x", "x": "y"}])
def test_values_that_cannot_be_read_are_named_and_never_called_missing(read, cells, roles):
    with pytest.raises(tr.DataError) as refusal:
        tr.fit(read(table_of(*cells)), **roles)
    assert any(repr(cell.replace('""', '"')) in str(refusal.value) for cell in cells)
    assert "missing" not in str(refusal.value)


@pytest.mark.parametrize(
    "levels", [["7A", "7B"], ["18-24", "25-34"], ["1st", "2nd"], ["1 No", "2 Yes"], ["Q1", "Q2"]]
)
def test_labels_with_digits_in_them_are_groups(read, levels):
    model = tr.fit(read(table_of(*levels * 2)), y="y", x="x")
    assert model.coefficients.index[1] == f"x[{levels[1]}]"


def test_any_column_can_be_declared_groups(read):
    model = tr.fit(read(table_of("0", "1", "2+", "0", "1"), categories="x"), y="y", x="x")
    assert list(model.coefficients.index) == ["intercept", "x[1]", "x[2+]"]


AGES = "age,y\n21,5\n34,7\n999,4\n45,8\n28,6\n"


@pytest.mark.parametrize("roles", [{"y": "y", "x": "age"}, {"y": "age", "x": "y"}])
def test_a_code_is_not_fitted_until_the_user_says_what_it_is(read, roles):
    with pytest.raises(tr.DataError, match=r"999 in row 3.*missing=\{'age': \[999\]\}.*numbers="):
        tr.fit(read(AGES), **roles)
    with pytest.raises(tr.DataError, match="999"):
        tr.fit(**{role: read(AGES)[name] for role, name in roles.items()})
    assert tr.fit(read(AGES, numbers="age"), **roles).n == 5
    model = tr.fit(read(AGES, missing={"age": [999]}), **roles)
    assert model.n == 4
    assert "In age, 999 stood for no answer." in model.notes


def test_numbers_typed_into_the_call_are_meant():
    typed = {"x": [1, 2, 3, 4, 99], "y": [2, 4, 5, 4, 7]}
    assert tr.fit(**typed).n == tr.fit(typed, y="y", x="x").n == 5


def test_both_remedies_work_for_a_table_from_elsewhere():
    data = pd.DataFrame({"age": [21, 34, 999, 45, 28], "y": [5, 7, 4, 8, 6]})
    with pytest.raises(tr.DataError) as refusal:
        tr.fit(data, y="y", x="age")
    _, as_missing, as_real = str(refusal.value).split(". If ")
    for code, n in (as_missing.split("use ")[1], 4), (as_real.split("set ")[1].rstrip("."), 5):
        exec(code, names := {"data": data.copy()})
        assert tr.fit(names["data"], y="y", x="age").n == n


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([1, 2, 5, 3, 98, 99], [98, 99]),
        ([0, 1, 1, 0, 99], [99]),
        ([21_000, 48_000, 95_000, -99], [-99]),
        ([-4.5, 12, 3, -999], [-999]),
        ([21, 45, 60, -1], [-1]),
        ([21_000, 48_000, 95_000, 999_999], [999_999]),
        ([1, 2, 3, 4, 5] * 2 + [9, 9], [9]),
        ([19, 25, 99, 31, 80, 99], [99]),
        ([19.5, 25.0, 99.0, 98.0, 80.0, 99.0], [98, 99]),
        ([3, 7, 5, 8, -1, -1], [-1]),
        ([19, 25, 31, 80, 99], []),
        ([60, 72, 81, 95, 99, 99], []),
        ([60, 72, 81, 85, 98, 98], []),
        ([60, 72, 81, 95, 99], []),
        ([61, 65, 70, 72, 99], []),
        ([900, 999, 2500, 9999, 48_000, 2_400_000], []),
        ([-120, -99, 30, 85], []),
        ([-1, 0, 1, 2, 3], []),
        ([-1, 1, -1, 1, 1], []),
        ([1, 2, 3, 4, 9], []),
    ],
)
def test_which_numbers_are_suspected(values, codes):
    assert suspected_codes(RawColumn.of(values, "x")) == codes


def test_no_bundled_column_is_suspected():
    columns = [c for name in tr.datasets().index for _, c in tr.dataset(name).items()]
    assert columns and not any(suspected_codes(RawColumn.of(each, "x")) for each in columns)


def test_a_code_for_one_column_spares_the_others(read):
    text = "item,sleep\n1,9\n9,7\n3,?\n4,9\n"
    assert list(read(text, missing=["?", {"item": 9}]).count()) == [3, 3]
    with pytest.raises(tr.DataError, match="Did you mean 'item'"):
        read(text, missing={"Item": [9]})


def test_the_model_is_told_what_was_decided_about_its_own_columns(read):
    rows = [
        "1,5;1;true;5%;3",
        "2,5;2;false;6%;4",
        "4;3;true;9%;9",
        "7;1;false;2%;8",
        "3;2;true;1%;1",
    ]
    model = tr.fit(read("\n".join(["x;g;ok;rate;y", *rows])), y="y", x=["x", "g", "ok"])
    assert model.notes[:4] == [
        "The file's separator was taken to be semicolons.",
        "In x, the decimal mark was taken to be a comma.",
        "In ok, True was counted as 1 and False as 0.",
        "In g, 1, 2 and 3 were taken as numbers, not as groups.",
    ]
    assert "rate" not in " ".join(model.notes)
    assert tr.fit(read("x,y\n1,2\n2,5\n4,4\n7,9\n"), y="y", x="x").notes == []


def test_the_separator_and_the_encoding_can_be_given(read):
    table = read("váha:čas\n1,5:2\n2,5:4\n".encode("cp1250"), separator=":", encoding="cp1250")
    assert table.to_dict("list") == {"váha": [1.5, 2.5], "čas": [2, 4]}
    with pytest.raises(tr.DataError, match="not in the encoding"):
        read("é\n1".encode("cp1252"), encoding="utf-8")
    with pytest.raises(tr.DataError, match="one character"):
        read("x\n1", separator="tab")


@pytest.mark.parametrize("name", ["durée", "Größe", "año", "£", "°C", "µg", "Søren", "Œuvre"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_a_short_file_keeps_its_accents(read, name, encoding):
    assert list(read(f"{name},y\n1,2\n".encode(encoding))) == [name, "y"]


@pytest.fixture
def survey(tmp_path):
    pyreadstat.write_sav(
        pd.DataFrame({"school": [1.0, 2, 3] * 2, "y": [5.0, 9, 4, 7, 9, 6], "t": [90_000.0] * 6}),
        tmp_path / "survey.sav",
        variable_value_labels={"school": {1: "North", 2: "South", 3: "East"}, "y": {9: "top"}},
        variable_measure={"school": "nominal", "y": "nominal"},
        variable_format={"t": "TIME8"},
    )
    return tmp_path / "survey.sav"


def test_spss_groups_are_groups_as_predictors_unless_overruled(survey):
    slopes = tr.fit(tr.read_data(survey), y="y", x="school").coefficients["b"]
    assert slopes.to_dict() == {"intercept": 6, "school[South]": 3, "school[East]": -1}
    as_numbers = tr.fit(tr.read_data(survey, numbers="school"), y="y", x="school")
    assert as_numbers.coefficients["b"]["school"] == -0.5
    # By hand: S_xy = -2 and S_yy = 64 / 3.
    as_outcome = tr.fit(tr.read_data(survey), y="school", x="y")
    assert as_outcome.coefficients["b"]["y"] == pytest.approx(-6 / 64)


def test_the_record_of_decisions_can_be_saved_with_the_table(survey):
    # As pandas does in to_parquet.
    attrs = tr.read_data(survey).attrs
    assert json.loads(json.dumps(attrs)) == attrs


def test_spss_durations_pass_24_hours(survey):
    assert tr.read_data(survey)["t"][1] == pd.Timedelta(hours=25)


def test_stata(tmp_path):
    data = pd.DataFrame({"x": [1.5, None, 3], "who": ["a", "b", ""]})
    data.to_stata(tmp_path / "a.dta", write_index=False)
    table = tr.read_data(tmp_path / "a.dta")
    assert list(table["x"].dropna()) == [1.5, 3] and list(table["who"].dropna()) == ["a", "b"]


def test_the_file_libraries_are_not_loaded_until_a_file_is_read():
    program = "import sys, teachreg.data.files.grids; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"pandas", "python_calamine", "openpyxl", "pyreadstat"} & set(loaded)
