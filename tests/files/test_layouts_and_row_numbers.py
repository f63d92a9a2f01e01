"""Ordinary layouts are read, and each case keeps the number that it has in the file."""

import openpyxl
import pandas as pd
import pyreadstat
import pytest

import teachreg as tr

X, Y = [2, 5, 3, 8], [51, 66, 47, 80]


def lines(form):
    return "".join(form.format(x=x, y=y, n=n) + "\n" for n, (x, y) in enumerate(zip(X, Y), 1))


def cases(table):
    return list(table["x"]), list(table["y"])


@pytest.mark.parametrize("gap", [",", "", " , "])
def test_an_empty_case_keeps_its_number(read, gap):
    table = read(f"x,y\n2,51\n{gap}\n5,66\n3,47\n8,80\n,\n\n")
    assert list(table.index) == [1, 3, 4, 5] and cases(table) == (X, Y)
    notes = tr.fit(table, y="y", x="x").notes
    assert "Left out row 2, which is empty in the file. The others keep their numbers." in notes


def test_an_empty_case_in_a_workbook_and_an_spss_file(tmp_path):
    rows = [[None, None], [2, 51], [5, 66], [None, None], [3, 47], [8, 80]]
    book = openpyxl.Workbook()
    for row in ["x", "y"], *rows:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    pyreadstat.write_sav(pd.DataFrame(rows, columns=["x", "y"], dtype=float), tmp_path / "a.sav")
    for name in "a.xlsx", "a.sav":
        table = tr.read_data(tmp_path / name)
        assert list(table.index) == [2, 3, 5, 6] and cases(table) == (X, Y)
        assert "rows 1 and 4, which are empty" in table.attrs["notes"][0]


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n\n" + lines("{x},{y}"),
        "x,y\n" + lines("{x},{y}\n,"),
        "x y\n2 51\n5 66\n\n3 47\n8 80\n",
        "id,x,y\n1,2,51\n2,5,66\n,,\n3,3,47\n4,8,80\n",
        "g,x,y\na,2,51\na,5,66\nTotal,7,117\n,,\nb,3,47\nb,8,80\nTotal,11,127\n",
    ],
)
def test_empty_lines_that_are_only_layout_are_not_counted(read, text):
    assert list(read(text).index) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        lines("{x},{y}"),
        lines("  {x}   {y}"),
        lines(",{x},{y}"),
        "Class survey\n\n" + lines("{x};{y}"),
        "Class survey,\n,\n" + lines("{x},{y}"),
        "hours,score\n" + lines("{x},{y}"),
    ],
)
def test_names_can_be_given(read, text):
    table = read(text, names=["x", "y"])
    assert cases(table) == (X, Y) and list(table.index) == [1, 2, 3, 4]


def test_a_file_with_no_header_says_how_to_name_its_columns(read):
    for text in lines("{x},{y}"), lines("199{n},20{y}"):
        with pytest.raises(tr.DataError, match=r'names=\["x", "y"\]'):
            read(text)
    with pytest.raises(tr.DataError, match="2 columns, and you gave 3 names"):
        read(lines("{x},{y}"), names=["x", "y", "z"])
    assert list(read("none,2\n1,5\n2,4\n", names=["x", "y"], recode={"none": 0})["x"]) == [0, 1, 2]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "name, first, last\tx\ty\n" + lines("Lee, Ann, B{n}\t{x}\t{y}")),
        ("a.txt", "name, first\tx\ty\n" + lines("Lee, A{n}\t{x}\t{y}")),
        ("a.csv", '"x","y"\n' + lines('"{y}",{x},{y}')),
        ("a.csv", "x,y\n" + lines("{n},{x}.0,{y}")),
        ("a.csv", "x,y,z\n" + lines("Car {n},{x},{y},0.5")),
        ("a.txt", "x y\n2\t51\n5 66\n3 \t47\n8\t\t80\n"),
        ("a.txt", "x\ty\n2 51\n5\t66\n3\t47\n8\t80\n"),
        ("a.txt", "id x\ty\n" + lines("{n} {x}\t{y}")),
        ("a.tsv", "net pay\tx\ty\n" + lines("{n} 200\t{x}\t{y}")),
        ("a.tsv", "start time\tx\ty\n" + lines("2024-03-0{n} 10:30\t{x}\t{y}")),
        ("a.tsv", "full name\tx\ty\n" + lines("Ann Lee\t{x}\t{y}")),
    ],
)
def test_commas_in_a_tsv_row_names_and_spaces_with_tabs(read, name, text):
    table = read(text, name)
    assert cases(table) == (X, Y) and not {"net", "start", "full"} & set(table)


@pytest.mark.parametrize("form", ["{n},{x},{y}", "A{n},{x},{y}", "A{n},{x},2{y}.50"])
def test_a_comma_that_may_be_inside_a_number_is_not_taken_for_row_names(read, form):
    with pytest.raises(tr.DataError, match=r"names=\['row', 'x', 'y'\]"):
        read("x,y\n" + lines(form))
    assert list(read("x,y\n" + lines(form), names=["row", "x", "y"])["x"]) == X


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("country,2019,2020", "C{n},{x},{y}"),
        ("country,2020,2010,2015", "C{n},{x},{y},1"),
        ("country,area,2020", "C{n},{x},{y}"),
        ("crop,2020", "C{n},{y}"),
        ("land,2019/20,2020/21", "C{n},{x},{y}"),
        ("firm,2019,2020", "C{n},19{y},20{y}"),
    ],
)
def test_years_as_headings(read, header, form):
    table = read(f"{header}\n{lines(form)}")
    assert list(table) == header.split(",") and len(table) == 4


def test_years_under_another_line_of_headings_are_no_case(read):
    table = read("Details,Values,\ncountry,2019,2020\n" + lines("C{n},{x},{y}0"))
    assert list(table) == ["country", "2019", "2020"] and list(table["2019"]) == X


def test_a_year_that_heads_a_column_may_be_given_as_a_number(read):
    assert tr.fit(read("country,2019,2020\n" + lines("C{n},{x},{y}")), y=2020, x=2019).n == 4
