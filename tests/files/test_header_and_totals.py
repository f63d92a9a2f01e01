"""Which lines are names, which are cases, and which are neither."""

import random
import re
import zipfile
from datetime import timedelta

import openpyxl
import pandas as pd
import pytest

import teachreg as tr

X, Y = [2, 5, 3, 8, 6], [51, 66, 58, 80, 69]
BODY = "a,2,51\nb,5,66\nc,3,58\nd,8,80\ne,6,69\n"
TABLE = "id,x,y\n" + BODY
SPACED = TABLE.replace(",", " ")

SAME_CASES = {
    **{f"totals labelled {s!r}": f"{TABLE}{s},24,324\n" for s in ("", "Total", "Σ", "合計", "All")},
    "totals of a column with one entry": "id,x,y,z\n"
    + BODY.replace("\n", ",1\n", 1)
    + "f,24,324,1\n",
    "totals with a gap": TABLE + ",,324\n",
    "totals after an empty line": TABLE + "\n,24,324\n",
    "means": TABLE + "Keskiarvo,4.8,64.8\n",
    "rounded means": TABLE + "Average,5,65\n",
    "a mean beside a total": TABLE + ",4.8,324\n",
    "a block of summaries": TABLE + "n,5,5\nMean,4.8,64.8\nSD,2.39,11.03\nMin,2,51\nMax,8,80\n",
    "subtotals": "id,x,y\na,2,51\nb,5,66\nSubtotal,7,117\nc,3,58\nd,8,80\ne,6,69\n"
    "Subtotal,17,207\nGrand total,24,324\n",
    "named subtotals": "id,x,y\na,2,51\nA total,2,51\nb,5,66\nc,3,58\nd,8,80\ne,6,69\n"
    "B total,22,273\n",
    "group means": "id,x,y\na,2,51\nb,5,66\nMean,3.5,58.5\nc,3,58\nd,8,80\ne,6,69\nMean,5.67,69\n",
    "an ID that runs on": "id,x,y\n1,2,51\n2,5,66\n3,3,58\n4,8,80\n5,6,69\n6,24,324\n",
    "a source": TABLE + "\nSource: the lab, 2024\n",
    "a survey's questions": 'id,x,y\nWho?,Hours?,Score?\n"{""Id"":1}","{""Id"":2}","{""Id"":3}"\n'
    + BODY,
    "a survey's kinds of answer": "id,x,y\n,Response,Response\n" + BODY,
    "units": "id,x,y\n-,h,%\n" + BODY,
    "a title as wide as the table": "Lab 3, group B, spring\n\n" + TABLE,
    "details above": "Student,Ann\nDate,2024-05-01\n\n" + TABLE,
    "headings over the names": "Who,Results,\n" + TABLE,
    "many titles": "A study\nof hours\nand scores\nin Term 1\nby Ann\nand Bo\nat home\n" + TABLE,
    "spaces after commas": "x, y\n" + "".join(f"{x}, {y}\n" for x, y in zip(X, Y)),
    "a Markdown fence": f"```\n{TABLE}```\n",
    "double spacing": TABLE.replace("\n", "\n\n"),
    "spaces under a title": "Class survey, spring term\n" + SPACED,
    "spaces over a source": SPACED + "\nSource: the lab\n",
    "spaces with a comma in a name": SPACED.replace("c ", "Holt,Upper "),
    "spaces and tabs": "id  x\ty\n1  2\t51\n2  5\t66\n3  3\t58\n4  8\t80\n5  6\t69\n",
    "R's row names": '"x" "y"\n"1" 2 51\n"2" 5 66\n"4" 3 58\n"9" 8 80\n"10" 6 69\n',
    "R's named rows": "x\ty\n" + BODY.replace(",", "\t"),
    "a comma in a name": TABLE.replace(",", ";").replace("c;", "Lee, Ann;"),
    "commas in every name": "id, full;x;y\n" + BODY.replace(",", ";").replace(";", ", Jo;", 1),
    "spaces in every name": "full name,x,y\n" + "".join(f"Jo van {r}\n" for r in BODY.split()),
    "decimal commas under names with commas": "z, kg;x;y\n"
    + "".join(f"1,5;{x},0;{y},0\n" for x, y in zip(X, Y)),
}


@pytest.mark.parametrize("shape", SAME_CASES)
def test_the_cases_are_found(read, shape):
    table = read(SAME_CASES[shape])
    assert (list(table["x"]), list(table["y"])) == (X, Y)


@pytest.mark.parametrize(
    "text",
    [
        "rating,x,y\nGood,1,7\nPoor,2,3\nGood,4,8\nAverage,9,5\nAverage,3,1\n",
        "rating,x,y\nGood,1,7\nPoor,2,3\nFair,4,8\nAverage,9,5\n",
        "who,x,y\nAl,1,7\nBo,2,3\nCy,4,8\nMax,3,5\n",
        "who,x,y\nAl,1,7\nBo,2,3\nCy,4,8\nMax Lee,4,8\n",
        "film,x,y\nUp,1,7\nJaws,2,3\nHeat,4,8\nTotal Recall,3,5\nMean Girls,9,9\n",
        "sex,x,y\nTotal,1,7\nTotal,2,3\nTotal,4,8\nTotal,3,5\n",
        "x,y\n1,2\n2,4\n3,6\n",
        "x,y,z\n1,3,2\n2,4,7\n3,4,1\n4,9,5\n5,8,6\n15,11,3\n",
        "pay,rent\n21000,4000\n43000,9000\n32000,6500\n96000,8000\n",
        "dose,y\n100,4\n200,7\n300,9\n400,15\n",
        "who,x,y\nAl,1,7\n,2,3\n,3,8\nDi,4,6\nEd,5,9\n",
        "x,y\n-1,4\n1,8\n-1,5\n1,7\n0,6\n",
        "who,x,y\n\nAnn,ill,ill\nBo,2,5\nCy,3,9\n",
        "who,x\nAnn,NA\nBo,2\nCy,3\n",
        "who,born,died\nAnn,1900,1980\nBo,1910,1950\n",
        "who,x,y\nAl,1,\nBo,ill,away\nCy,2,3\n",
        "who,pet\nAnn,cat\nBo,dog\n",
        "full name\nAnn Lee\nBo Ek\n",
    ],
)
def test_cases_that_resemble_something_else_are_kept(read, text):
    table, lines = read(text), [line for line in text.splitlines() if line]
    assert list(table) == lines[0].split(",")
    assert len(table) == len(lines) - 1


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n2,4\n3,5\n4,4\n10,15\n",
        "id,x,y\na,2,51\nb,5,66\nc,3,58\nd,8,80\nTotal,30,400\n",
        "id,x,y\na,2,51\nb,5,66\nc,3,58\nd,8,80\n,18,400\n",
        "x,y\n59.59,88.54\n334.62,122.46\n122.45,25.84\n55.6,35.5\n143.07,68.09\n",
        "who,x,y\nAl,1,7\nBo,2,3\nCy,4,8\nDi,3,5\nMax,4,8\n",
        "id,x,y\na,2,51\nb,4,66\nc,3,58\nd,7,81\n,4,64\n",
    ],
)
def test_a_doubtful_line_is_settled_by_the_user(read, text):
    with pytest.raises(tr.DataError, match=r"Line 6 .* skip_lines=\[6\] or keep_lines=\[6\]"):
        read(text)
    assert len(read(text, keep_lines=[6])) == 5
    assert len(table := read(text, skip_lines=[6])) == 4
    assert "Left out line 6" in repr(table)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("id,x,y\na,2,51\nb,5,66\n,7,117\nc,3,58\nd,8,80\ne,6,69\n,17,207\n", [4]),
        ("x,y\n2,51\n5,66\n7,117\n3,58\n8,80\n6,69\n17,207\n", [4, 8]),
    ],
)
def test_unlabelled_subtotals_of_few_rows_take_one_question(read, text, lines):
    with pytest.raises(tr.DataError, match=re.escape(f"skip_lines={lines}")):
        read(text)
    assert list(read(text, skip_lines=lines)["y"]) == Y


def test_one_sum_beside_one_other_number_is_asked_about(read):
    with pytest.raises(tr.DataError, match=r"keep_lines=\[7\]"):
        read("id,y\n1,3\n2,4\n3,4\n4,9\n5,8\n6,28\n")


def test_a_case_may_sit_exactly_at_the_mean_of_many(read):
    assert len(read("who,mass\n" + "a,3001\nb,5001\n" * 50 + "c,4001\n")) == 101


def test_honest_tables_keep_every_row(read):
    draw = random.Random(1)
    for _ in range(60):
        n, top = draw.randint(8, 40), draw.choice([1, 5, 20, 100])
        rows = [f"{draw.randint(0, top)},{draw.gauss(50, 10):.1f}" for _ in range(n)]
        assert len(read("\n".join(["x,y", *rows]))) == n


@pytest.mark.parametrize("names", ["id,100m,200m", "id,1 min,5 min", "id,Missing,y"])
def test_names_may_resemble_values(read, names):
    assert list(read(f"Lab 3,group B,spring\n\n{names}\n{BODY}")) == names.split(",")


def test_years_can_be_names(read):
    table = read("Source,Bank\n\nland,1898,1899\nA,1,2\nB,3,5\n")
    assert list(table) == ["land", "1898", "1899"]


@pytest.fixture
def workbook(tmp_path):
    def workbook(rows, *merged):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for cells in merged:
            book.active.merge_cells(cells)
        book.save(tmp_path / "book.xlsx")
        return tr.read_data(tmp_path / "book.xlsx")

    return workbook


def test_merged_cells_are_filled(workbook):
    rows = [["Lab 3"], ["group", "Before", None, "After"], [None, "x", "y", "x", "y"]]
    rows += [["A", 1, 2, 3, 4], [None, 5, 7, 6, 9], ["B", 2, 1, 8, 3], ["Taken in May"]]
    table = workbook(rows, "A1:E1", "A2:A3", "B2:C2", "D2:E2", "A4:A5", "A7:E7")
    assert list(table) == ["group", "Before x", "Before y", "After x", "After y"]
    assert list(table["group"]) == ["A", "A", "B"]


def test_an_unlabelled_totals_row_does_not_turn_the_slope_round(workbook):
    x, y = [1, 2, 3, 4, 5, 6], [60, 55, 50, 45, 40, 35]
    model = tr.fit(workbook([["x", "y"], *zip(x, y), [21, 285]]), y="y", x="x")
    assert model.coefficients["b"]["x"] == -5
    assert "Left out line 8 of the file, as a total or summary of other rows." in model.notes


def test_formulas_that_were_never_worked_out_are_named(workbook):
    with pytest.raises(tr.DataError, match="y has no values .* formulas"):
        tr.fit(workbook([["x", "y"], [1, "=A2"], [2, "=A3"]]), y="y", x="x")


def test_a_worksheets_durations_and_errors(workbook):
    table = workbook([["t", "y"], [timedelta(hours=25), 1], [timedelta(hours=2), "#DIV/0!"]])
    assert list(table["t"]) == [pd.Timedelta(hours=25), pd.Timedelta(hours=2)]
    assert list(table["y"]) == [1, "#DIV/0!"]


def open_document(path, *rows):
    """The least that makes an .ods file, round these rows of XML."""
    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ODS_NAMES)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


ODS_NAMES = ("office", "table", "text")


def ods_row(*cells, repeated=1):
    opening = f'<table:table-row table:number-rows-repeated="{repeated}">'
    return f"{opening}{''.join(cells)}</table:table-row>"


def ods_cell(text, more=""):
    opening = f'<table:table-cell office:value-type="string" {more}>'
    return f"{opening}<text:p>{text}</text:p></table:table-cell>"


def test_merged_cells_are_filled_in_an_open_document(tmp_path):
    file = open_document(
        tmp_path / "merged.ods",
        ods_row(ods_cell("site"), ods_cell("y")),
        ods_row(ods_cell("north", 'table:number-rows-spanned="2"'), ods_cell(1)),
        ods_row("<table:covered-table-cell/>", ods_cell(5)),
        ods_row(ods_cell("south"), ods_cell(2)),
        ods_row('<table:table-cell table:number-columns-repeated="1024"/>', repeated=1_000_000),
    )
    assert list(tr.read_data(file)["site"]) == ["north", "north", "south"]


def test_a_stray_cell_far_out_is_refused_before_the_sheet_is_loaded(tmp_path, monkeypatch):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["CV900000"] = "x", 1
    book.save(tmp_path / "stray.xlsx")
    gap = '<table:table-cell table:number-columns-repeated="99"/>'
    rows = ods_row(ods_cell("x")), ods_row(gap, repeated=900_000), ods_row(gap, ods_cell(1))
    monkeypatch.delattr("python_calamine.load_workbook")
    for file in (tmp_path / "stray.xlsx", open_document(tmp_path / "stray.ods", *rows)):
        with pytest.raises(tr.DataError, match="stray cell"):
            tr.read_data(file)
