"""The workbench, without a browser."""

import pandas as pd
import pyreadstat
import pytest

import teachreg as tr
from teachreg.own_data import analysis
from teachreg.own_data.results import VIEWS

SURVEY = b"g,age,y\n1,21,5\n2,34,9\n3,999,4\n1,45,8\n2,28,6\n3,52,9\n1,9,3\n"


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tr.workbench()


def tick(ticks, name):
    next(box for box in ticks.children if box.description == name).value = True


def test_the_printed_python_reproduces_the_model(bench):
    bench.receive(
        "../it's.csv",
        b'g,x,y\n1,"1,200",3\n2,"2,100",5\n3,"3,300",4\n1,"4,000",9\n2,"5,500",8\n3,?,7\n3,"6,100",12\n',
    )
    assert "use “Decimal mark”" in bench.preview.value
    controls = bench.reading.controls
    controls["decimal"].value, controls["missing"].value, bench.y.value = ".", "?", "y"
    for ticks, name in [(bench.x, "x"), (bench.x, "g"), (bench.groups, "g")]:
        tick(ticks, name)
    names = {}
    exec(bench.results.code, names)
    assert list(bench.model.coefficients.index) == ["intercept", "g[2]", "g[3]", "x"]
    assert names["model"].coefficients.equals(bench.model.coefficients)


def test_every_view_and_every_number_opens(bench):
    bench.source.value = "five_points"
    bench.y.value = "y"
    tick(bench.x, "x")
    results = bench.results
    for view in VIEWS:
        results.view.value = view
        assert "alert" not in results.sheet.value
    results.view.value = "Working"
    for _, number in results.number.options:
        results.number.value = number
        assert 'role="math"' in results.sheet.value


def test_an_upload_replaces_no_file_and_a_bad_one_clears_the_old_results(bench, tmp_path):
    bench.receive("a.csv", first := b"x,y\n1,2\n2,5\n3,4\n")
    bench.y.value = "y"
    tick(bench.x, "x")
    assert bench.model.n == 3
    bench.receive("a.csv", b"")
    assert (tmp_path / "my_data/a.csv").read_bytes() == first
    assert bench.model is None and "no data" in bench.preview.value


def choose(bench, y, *x):
    bench.y.value = y
    for name in x:
        tick(bench.x, name)


def assert_the_python_agrees(bench):
    exec(bench.results.code, names := {})
    assert names["model"].coefficients.equals(bench.model.coefficients)


def test_a_second_file_starts_clean(bench):
    bench.receive("a.csv", SURVEY)
    bench.reading.controls["missing"].value = "999"
    choose(bench, "y", "g", "age")
    tick(bench.groups, "g")
    assert bench.model.k == 3
    bench.receive("b.csv", SURVEY + b"2,30,7\n")
    assert bench.model is None and len(bench.data) == 8
    assert (bench.y.value, bench.x.ticked, bench.groups.ticked) == ("", [], [])
    assert bench.reading.options() == {}


def test_each_choice_reads_the_file_once(bench, monkeypatch):
    bench.receive("a.csv", SURVEY)
    choose(bench, "y", "g", "age")
    reads = []
    monkeypatch.setattr(
        analysis, "read_data", lambda *a, **k: reads.append(a) or tr.read_data(*a, **k)
    )
    tick(bench.groups, "g")
    bench.questions.menus["age"].label = "means no answer"
    bench.reading.controls["decimal"].value = "."
    assert len(reads) == 3
    assert (bench.model.k, bench.model.n) == (3, 6)
    bench.questions.menus["age"].label = "is a real value"
    assert bench.model.n == 7


def test_a_tick_goes_when_its_column_is_renamed(bench):
    bench.receive("a.csv", b"g,y\nclass,score\n1,5\n2,9\n1,4\n2,7\n")
    tick(bench.groups, "g")
    bench.reading.controls["header_row"].value = 2
    assert list(bench.data) == ["class", "score"] and bench.groups.ticked == []


def test_another_sheet_starts_clean(bench):
    with pd.ExcelWriter("a.xlsx") as book:
        for name, y in ("one", [2, 5, 4]), ("two", [7, 1, 3]):
            pd.DataFrame({"x": [1, 2, 4], "y": y}).to_excel(book, sheet_name=name, index=False)
    bench = tr.workbench()
    bench.source.index = 1
    choose(bench, "y", "x")
    bench.sheet.value = "two"
    assert bench.model is None and list(bench.data["y"]) == [7, 1, 3]


def test_a_slip_in_one_control_loses_no_other_choice(bench):
    bench.receive("a.csv", SURVEY)
    choose(bench, "y", "g")
    tick(bench.groups, "g")
    bench.reading.controls["missing"].value = "agge: 9"
    assert bench.model is None and "Did you mean" in bench.preview.value
    bench.reading.controls["missing"].value = "age: 9"
    assert bench.model.k == 2 and list(bench.data.count()) == [7, 6, 7]


@pytest.mark.parametrize(("answer", "n"), [("means no answer", 6), ("is a real value", 7)])
def test_a_suspected_code_is_asked_about(bench, answer, n):
    bench.receive("a.csv", SURVEY)
    choose(bench, "y", "age")
    assert bench.model is None and "age holds 999 in row 3" in bench.results.sheet.value
    (menu,) = bench.questions.widget.children
    menu.label = answer
    assert bench.model.n == n
    assert_the_python_agrees(bench)


def test_a_doubtful_line_is_settled_on_the_page(bench):
    bench.receive("a.csv", b"x,y\n1,2\n2,4\n3,5\n4,4\n10,15\n")
    assert "“Lines to leave out” and “Lines to keep”" in bench.preview.value
    bench.reading.controls["keep_lines"].value = "6"
    choose(bench, "y", "x")
    assert bench.model.n == 5
    assert_the_python_agrees(bench)


def test_spss_groups_can_be_taken_as_numbers(bench, tmp_path):
    pyreadstat.write_sav(
        pd.DataFrame({"g": [1.0, 2, 3] * 2, "y": [5.0, 9, 4, 7, 9, 6]}),
        tmp_path / "a.sav",
        variable_value_labels={"g": {1: "low", 2: "middle", 3: "high"}},
        variable_measure={"g": "nominal"},
    )
    bench.receive("a.sav", (tmp_path / "a.sav").read_bytes())
    choose(bench, "y", "g")
    assert bench.model.k == 2
    bench.questions.menus["g"].label = "numbers"
    assert bench.model.k == 1
    assert_the_python_agrees(bench)
