"""Getting data into the workbench."""

import pandas as pd
import pyreadstat
import pytest
from own_data.student import Student

import teachreg as tr
from teachreg.own_data import analysis

SURVEY = b"g,age,y\n1,21,5\n2,34,9\n3,999,4\n1,45,8\n2,28,6\n3,52,9\n1,9,3\n"


def test_the_printed_python_reproduces_the_model(student, bench):
    bench.receive(
        "../it's.csv",
        b'g,x,y\n1,"1,200",3\n2,"2,100",5\n3,"3,300",4\n1,"4,000",9\n2,"5,500",8\n3,?,7\n3,"6,100",12\n',
    )
    assert "with “Decimal mark”" in bench.preview.value
    controls = bench.reading.controls
    controls["decimal"].value, controls["missing"].value, bench.y.value = ".", "?", "y"
    for ticks, name in [(bench.x, "x"), (bench.x, "g"), (bench.groups, "g")]:
        ticks.boxes[name].value = True
    assert list(bench.model.coefficients.index) == ["intercept", "g[2]", "g[3]", "x"]
    student.runs_the_python()


def test_an_upload_replaces_no_file_and_a_bad_one_clears_the_old_results(bench, tmp_path):
    bench.receive("a.csv", first := b"x,y\n1,2\n2,5\n3,4\n")
    bench.y.value = "y"
    bench.x.boxes["x"].value = True
    assert bench.model.n == 3
    bench.receive("a.csv", b"")
    assert (tmp_path / "my_data/a.csv").read_bytes() == first
    assert bench.model is None and "no data" in bench.preview.value


def test_a_second_file_starts_clean(student, bench):
    bench.receive("a.csv", SURVEY)
    bench.reading.controls["missing"].value = "999"
    student.chooses("y", "g", "age")
    bench.groups.boxes["g"].value = True
    assert bench.model.k == 3
    bench.receive("b.csv", SURVEY + b"2,30,7\n")
    assert bench.model is None and len(bench.data) == 8
    assert (bench.y.value, bench.x.ticked, bench.groups.ticked) == ("", [], [])
    assert bench.reading.options() == {}


def test_each_choice_reads_the_file_once(student, bench, monkeypatch):
    bench.receive("a.csv", SURVEY)
    student.chooses("y", "g", "age")
    reads = []
    monkeypatch.setattr(
        analysis, "read_data", lambda *a, **k: reads.append(a) or tr.read_data(*a, **k)
    )
    bench.groups.boxes["g"].value = True
    bench.questions.menus["age"].label = "means no answer"
    bench.reading.controls["decimal"].value = "."
    assert len(reads) == 3
    assert (bench.model.k, bench.model.n) == (3, 6)
    bench.questions.menus["age"].label = "is a real value"
    assert bench.model.n == 7


def test_a_tick_goes_when_its_column_is_renamed(bench):
    bench.receive("a.csv", b"g,y\nclass,score\n1,5\n2,9\n1,4\n2,7\n")
    bench.groups.boxes["g"].value = True
    bench.reading.controls["header_row"].value = 2
    assert list(bench.data) == ["class", "score"] and bench.groups.ticked == []


def test_another_sheet_starts_clean(bench):
    with pd.ExcelWriter("a.xlsx") as book:
        for name, y in ("one", [2, 5, 4]), ("two", [7, 1, 3]):
            pd.DataFrame({"x": [1, 2, 4], "y": y}).to_excel(book, sheet_name=name, index=False)
    student = Student()
    bench = student.bench
    bench.source.index = 1
    student.chooses("y", "x")
    bench.sheet.value = "two"
    assert bench.model is None and list(bench.data["y"]) == [7, 1, 3]


def test_a_slip_in_one_control_loses_no_other_choice(student, bench):
    bench.receive("a.csv", SURVEY)
    student.chooses("y", "g")
    bench.groups.boxes["g"].value = True
    bench.reading.controls["missing"].value = "agge: 9"
    assert bench.model is None and "Did you mean" in bench.preview.value
    bench.reading.controls["missing"].value = "age: 9"
    assert bench.model.k == 2 and list(bench.data.count()) == [7, 6, 7]


@pytest.mark.parametrize(("answer", "n"), [("means no answer", 6), ("is a real value", 7)])
def test_a_suspected_code_is_asked_about(student, bench, answer, n):
    bench.receive("a.csv", SURVEY)
    student.chooses("y", "age")
    assert bench.model is None and "age holds 999 in row 3" in bench.results.sheet.value
    (menu,) = bench.questions.widget.children
    menu.label = answer
    assert bench.model.n == n
    student.runs_the_python()


def test_a_doubtful_line_is_settled_on_the_page(student, bench):
    bench.receive("a.csv", b"x,y\n1,2\n2,4\n3,5\n4,4\n10,15\n")
    assert "Type 6 in “Lines to leave out” or in “Lines to keep”" in bench.preview.value
    bench.reading.controls["keep_lines"].value = "6"
    student.chooses("y", "x")
    assert bench.model.n == 5
    student.runs_the_python()


def test_spss_groups_can_be_taken_as_numbers(student, bench, tmp_path):
    pyreadstat.write_sav(
        pd.DataFrame({"g": [1.0, 2, 3] * 2, "y": [5.0, 9, 4, 7, 9, 6]}),
        tmp_path / "a.sav",
        variable_value_labels={"g": {1: "low", 2: "middle", 3: "high"}},
        variable_measure={"g": "nominal"},
    )
    bench.receive("a.sav", (tmp_path / "a.sav").read_bytes())
    student.chooses("y", "g")
    assert bench.model.k == 2
    bench.questions.menus["g"].label = "numbers"
    assert bench.model.k == 1
    student.runs_the_python()


def test_pasted_cells_replace_no_file(student, bench, tmp_path):
    bench.receive("pasted.tsv", first := b"dose\tgain\n1,5\t2\n2,5\t5\n3,5\t4\n")
    bench.receive("pasted.tsv", b"dose\tgain\n1\t7\n2\t5\n4\t4\n")
    assert (tmp_path / "my_data/pasted.tsv").read_bytes() == first
    student.chooses("gain", "dose")
    assert list(student.runs_the_python()["data"]["gain"]) == [7, 5, 4]
    student.sets("or choose", "my_data/pasted.tsv")
    assert list(bench.data["dose"]) == [1.5, 2.5, 3.5]


def test_a_refusal_opens_the_fold_that_has_its_remedy(student):
    student.opens(b'x,y\n"1,200",3\n"2,100",5\n"3,300",4\n')
    (fold,) = student.controls("How the file is read")
    assert "teachreg-open" in fold._dom_classes


def test_the_preview_shows_a_gap_as_a_gap(student, bench):
    student.opens("penguins")
    assert student.row("4", bench.preview)[:4] == ["Adelie", "Torgersen", "", ""]


@pytest.mark.parametrize(
    ("name", "cells", "meaning"),
    [
        ("x", ["none", "10 mg", "20 mg"], "x: none = 0"),
        ("dose, daily", ["none", "10 mg", "20 mg"], "none = 0"),
        ("x", ["NA", "ZA", "BW"], "x: NA = NA"),
    ],
)
def test_the_page_says_how_to_say_what_a_word_stands_for(student, bench, name, cells, meaning):
    rows = (f"{cell},{y}\n" for cell, y in zip(cells * 2, [3, 9, 14, 4, 8, 17]))
    student.opens(f'"{name}",y\n{"".join(rows)}'.encode(), "y", name)
    assert f"type {meaning} in “What words stand for”" in student.refusal
    bench.reading.controls["recode"].value = meaning
    assert bench.model.n == 6
    student.runs_the_python()


def test_a_file_with_no_header_is_named_on_the_page(student, bench):
    student.opens(b"1,2\n2,5\n4,4\n7,9\n")
    assert "“Names, if the file has none”" in bench.preview.value
    bench.reading.controls["names"].value = "hours, score"
    student.chooses("score", "hours")
    assert bench.model.n == 4
    student.runs_the_python()


@pytest.mark.parametrize(("answer", "k"), [("amounts", 1), ("groups", 3)])
def test_an_unknown_unit_is_asked_about(student, bench, answer, k):
    student.opens(b"x,y\n2 bags,3\n3 bags,9\n5 bags,4\n9 bags,8\n2 bags,1\n", "y", "x")
    assert "in the menu above" in student.refusal
    bench.questions.menus["x"].label = answer
    assert bench.model.k == k
    student.runs_the_python()
