"""A `DataTable` is read with no pandas, and models take it as they take a DataFrame."""

import io
import random
import subprocess
import sys
from datetime import datetime

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

import teachreg as tr
from teachreg.data.bundled import SETS, bundled_table, catalogue
from teachreg.data.files.date_parser import parse_date
from teachreg.data.files.reading import read_table
from teachreg.data.table import DataTable
from teachreg.errors import DataError

TEXT = """day;school;hours;mark
2024-03-01;2;1,5;40
2024-03-04;1;2;52
;;;
2024-03-05;3;NA;50
2024-03-09;2;4;61
2024-03-11;1;5,5;66
2024-03-12;3;3;49
2024-03-20;3;7;80
2024-03-22;1;6;64
"""
KNOWN = pd.read_csv(io.StringIO(TEXT), sep=";", decimal=",", parse_dates=["day"]).dropna()


@pytest.fixture
def table():
    return read_table("marks.csv", TEXT.encode(), categories=["school"])


def test_it_holds_plain_values(table):
    assert table.columns["hours"] == [1.5, 2, None, 4, 5.5, 3, 7, 6]
    assert table.columns["day"][1] == datetime(2024, 3, 4)
    assert list(table.labels) == [1, 2, 4, 5, 6, 7, 8, 9]
    assert table.levels == {"school": ["1", "2", "3"]}
    assert table.numeric == ["hours", "mark"]


def test_a_model_of_it_has_groups_dates_case_numbers_and_notes(table):
    model = tr.fit(table, y="mark", x=["school", "hours", "day"])
    data = KNOWN.assign(day=(KNOWN["day"] - KNOWN["day"].min()).dt.days)
    expected = smf.ols("mark ~ C(school) + hours + day", data).fit()
    assert list(model.coefficients["b"]) == pytest.approx(list(expected.params))
    assert list(model.cases.index) == list(KNOWN.index + 1)
    assert "Left out 1 row with a missing value in hours: 4." in model.notes
    assert model.notes == tr.fit(table.to_frame(), y="mark", x=["school", "hours", "day"]).notes
    assert list(model.predict(table)["fitted"].dropna()) == pytest.approx(list(expected.predict()))


def test_its_columns_serve_as_a_series_does(table):
    complete = table.at([0, 1, 3, 4, 5, 6, 7])
    slope = np.polyfit(KNOWN["hours"], KNOWN["mark"], 1)[0]
    assert tr.slope(complete["hours"], complete["mark"]) == pytest.approx(slope)
    model = tr.fit(x=table["hours"], y=table["mark"])
    assert "In hours, the decimal mark was taken to be a comma." in model.notes
    with pytest.raises(DataError, match="different row labels"):
        tr.slope(table.at([0, 1, 3])["hours"], table.at([1, 3, 4])["mark"])
    with pytest.raises(DataError, match="not a table"):
        tr.mean(table)


def test_changes_carry_their_notes_and_leave_the_original(table):
    before = table.notes
    doubled = [2 * mark for mark in table.columns["mark"]]
    changed = table.with_column("twice", doubled, note="{} is 2 × mark.").with_note("A sample.")
    notes = tr.fit(changed.renamed({"hours": "h", "twice": "y"}), y="y", x="h").notes
    assert {"y is 2 × mark.", "A sample."} <= set(notes)
    assert "In h, the decimal mark was taken to be a comma." in notes
    assert table.notes == before and "twice" not in table
    with pytest.raises(DataError, match="Two columns would be called mark"):
        table.renamed({"hours": "mark"})


def test_it_survives_a_dataframe(table):
    assert DataTable.of(table.to_frame()) == table


@pytest.mark.parametrize("name", catalogue())
def test_a_bundled_set_is_what_pandas_reads(name):
    known = pd.read_csv(SETS / f"{name}.csv", index_col=catalogue()[name].get("index"))
    frame = bundled_table(name).to_frame()
    pd.testing.assert_frame_equal(pd.DataFrame(frame).set_axis(known.index), known)


@pytest.mark.parametrize("separator", ";|\t")
def test_commas_in_every_cell_are_not_taken_for_the_separator(separator):
    text = "mass#Name, initial\n20,8#Smith, J\n8,5#Lee, A\n41,4#Roy, B".replace("#", separator)
    assert read_table("a.csv", text.encode()).columns["mass"] == [20.8, 8.5, 41.4]


def test_dates_agree_with_pandas():
    days = ["%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d-%b-%y", "%B %d, %Y", "%A, %d %B %Y", "%m/%d/%y"]
    times = [
        "",
        " %H:%M",
        " %H:%M:%S.%f",
        " %I:%M %p",
        " %H:%M:%S+05:30",
        " %H:%M -0800",
        " %H:%MZ",
    ]
    rng = random.Random(1)
    for form in [*(day + time for day in days for time in times), "%b %Y", "%Y-%m"]:
        for _ in range(4):
            text = pd.Timestamp(rng.randrange(3 * 10**14, 2 * 10**15), unit="us").strftime(form)
            assert parse_date(text) == pd.to_datetime(text, utc=True).tz_localize(None), text
    for text in ["31 Feb 2024", "2024-13-01", "1 Marathon 2024", "2024-01-01 25:00"]:
        assert parse_date(text) is None


@pytest.mark.slow
def test_files_are_read_with_only_what_a_browser_has(tmp_path):
    KNOWN.to_excel(tmp_path / "marks.xlsx", index=False)
    (tmp_path / "marks.csv").write_text(TEXT, encoding="utf-16")
    program = """
import sys
sys.modules.update(dict.fromkeys("pandas scipy bs4 dateutil openpyxl pyreadstat lxml".split()))
from teachreg.data.files.reading import read_table
for name in "marks.xlsx", "marks.csv":
    print(sum(read_table(name, open(name, "rb").read()).columns["mark"]))
for name in "marks.sav", "marks.dta":
    try:
        read_table(name, b"")
    except ValueError as error:
        print(error)
"""
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    workbook, text, spss, stata = run.stdout.decode().splitlines()
    assert (workbook, text) == ("412", "462")
    assert "File, Export, CSV" in spss and "export delimited" in stata
