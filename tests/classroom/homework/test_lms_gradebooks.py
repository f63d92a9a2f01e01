"""Each LMS's export goes through make, mark and export, as an instructor downloads it."""

import zipfile
from pathlib import Path

import pytest
from classroom.course_work import QUESTIONS, enter, homework, paper, problems, sheet

from teachreg.cli import main

# Mei gets all 6 automatic marks, Omar 2, and Zoë hands nothing in. {} is where a mark belongs.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (71),Week 4 (72),Current Score\r
,,,,,Manual Posting,,\r
    Points Possible,,,,,20.00,12.00,(read only)\r
"Tan, Mei",5301,u88,mtan,"Stats, A",17.50,{},87.5\r
"Aziz, Omar",5302,u89,oaziz,"Stats, A",EX,{},\r
"Brandt, Zoë",5303,,zb,=B,3.00,,15\r
"Student, Test",9999,,7f3a,"Stats, A",,,\r
"""
MOODLE = """\
"First name","Last name","ID number",Institution,"Email address","Assignment: Week 4 (Real)",\
"Course total (Real)"
Mei,Tan,88,"Line one
line two",mei@uni.example,{},-
Omar,Aziz,,,omar@uni.example,{},-
Zoë,Brandt,90,,zoe@uni.example,-,-
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 3 Score] |10"\t\
"Week 4 [Total Pts: 3 Score] |664"\r
"Tan"\t"Mei"\t"mtan"\t"2026"\t""\t"{}"\r
"Aziz"\t"Omar"\t"oaziz"\t"0089"\t""\t"{}"\r
"Brandt"\t"Zoë"\t"zb"\t"0090"\t""\t""\r
"Lee_PreviewUser"\t"Jo"\t"jlee_previewuser"\t""\t""\t""\r
"""
GERMAN = """\
Vorname;Nachname;Matrikel;Test 1;Woche 4
Mei;Tan;88;1,50;{}
Omar;Aziz;89;;{}
Zoë;Brandt;90;;
"""
STAMP = "attempt_2026-03-02-10-11-12"
SYSTEMS = {
    "canvas": {
        "sheet": ("grades.csv", CANVAS, "utf-8-sig"),
        "ids": ["5301", "5302", "5303"],
        # The second number is the submission's, and here happens to be a classmate's ID.
        "files": ["tanmei_5301_5303_5301.ipynb", "azizomar_LATE_5302_771_my work-1.ipynb"],
        "export": ["--column", "week 4"],
        "marks": ("", "12", "4"),
    },
    "moodle": {
        "sheet": ("grades.csv", MOODLE, "utf-8"),
        "ids": ["mei@uni.example", "omar@uni.example", "zoe@uni.example"],
        "files": [
            "Mei Tan_90_assignsubmission_file/a.ipynb",
            "Omar Aziz_412_assignsubmission_file_b.ipynb",
        ],
        "marks": ("-", "6", "2"),
    },
    "blackboard": {
        "sheet": ("gc_STAT101.xls", BLACKBOARD, "utf-16"),
        "ids": ["mtan", "oaziz", "zb"],
        "files": [f"Week 4_mtan_{STAMP}_mtan.ipynb", f"Week 4_oaziz_{STAMP}_oaziz.ipynb"],
        "receipts": [f"Week 4_mtan_{STAMP}.txt"],
        "marks": ("", "3", "1"),
    },
    "translated": {
        "sheet": ("Bewertungen.csv", GERMAN, "cp1252"),
        "columns": ["--id", "matrikel", "--name", "Vorname", "Nachname"],
        "ids": ["88", "89", "90"],
        "files": ["88.ipynb", "89.ipynb"],
        "export": ["--column", "Woche 4", "--out-of", "10"],
        "marks": ("", "10", "3,33"),
    },
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(roster, *options):
    return main(["homework", "make", roster, "--questions", *QUESTIONS, "--out", "week", *options])


def marked(system):
    name, text, encoding = system["sheet"]
    Path(name).write_bytes(text.format(*system["marks"][:1] * 2).encode(encoding))
    assert make(name, *system.get("columns", [])) == 0
    mei, omar, _ = system["ids"]
    with zipfile.ZipFile("download.zip", "w") as download:
        download.writestr(system["files"][0], paper(mei))
        download.writestr(system["files"][1], paper(omar, wrong=["q1"]))
        for receipt in system.get("receipts", []):
            download.writestr(receipt, "Name: Mei Tan")
    assert homework("mark", "download.zip") == 0
    return name


def upload(name):
    return Path("week/instructor/upload", name).read_bytes()


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_roster_goes_through_make_mark_and_export(system, capsys):
    name, (_, text, encoding) = marked(system), system["sheet"]
    names = {id_: row["name"] for id_, row in sheet().items()}
    assert names == dict(zip(system["ids"], ["Mei Tan", "Omar Aziz", "Zoë Brandt"]))
    assert problems("held") == problems("broken") == []
    before = Path(name).read_bytes()
    assert homework("export", name, *system.get("columns", []), *system.get("export", [])) == 0
    assert upload(name) == text.format(*system["marks"][1:]).encode(encoding)
    assert Path(name).read_bytes() == before
    assert "No paper counts, so left alone: Zoë Brandt" in capsys.readouterr().out


def test_moodles_worksheet_is_matched_by_what_else_the_roster_knew():
    Path("plain.csv").write_text(MOODLE.format("-", "-").replace("Aziz,,", "Aziz,89,"), "utf-8")
    assert make("plain.csv") == 0
    Path("88.ipynb").write_bytes(paper("88", wrong=["q3"]))
    assert homework("mark", "88.ipynb") == 0
    worksheet = 'Identifier,"Full name","Email address",Grade,"Maximum Grade"\n'
    worksheet += '"Participant 5","Mei Tan",mei@uni.example,{},100.00\n'
    Path("sheet.csv").write_text(worksheet.format(""))
    assert homework("export", "sheet.csv") == 0
    assert upload("sheet.csv").decode().splitlines() == worksheet.format(66.67).splitlines()


def test_nobody_gets_a_classmates_mark_or_half_of_their_own(capsys):
    name = marked(SYSTEMS["canvas"])
    enter("5301", q2=1)
    strangers = CANVAS.format("", "").replace('"Tan, Mei"', '"Tan, Wei"')
    Path("other.csv").write_bytes(strangers.encode())
    assert homework("export", "other.csv", "--column", "Week 4") == 0
    said = capsys.readouterr().out
    assert upload("other.csv") == strangers.encode()
    assert (
        "Not found in the sheet, so left alone: Mei Tan" in said
        and "paper, so left alone: Wei Tan" in said
    )
    assert "still to be judged, so left alone: Omar Aziz" in said
    enter("5302", q2=2)
    assert homework("export", name, "--column", "Essay") == 0
    said = capsys.readouterr().out
    assert "Excused in the sheet, so left alone: Omar" in said and "scaled from 8" in said
    assert upload(name).decode("utf-8-sig") == CANVAS.format("", "").replace("17.50", "17.5")


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ([], "Say which column"),
        (["--column", "Weak 4"], "Week 4 (72)"),
        (["--column", "ID"], "Say which column"),
        (["--column", "Week 4", "--out", "grades.csv"], "already exists"),
    ],
)
def test_an_unclear_export_writes_nothing(options, advice, capsys):
    assert homework("export", marked(SYSTEMS["canvas"]), *options) == 1
    assert advice in capsys.readouterr().err
    assert not Path("week/instructor/upload").exists()


def test_a_paper_uploaded_by_a_classmate_is_held():
    files = [
        "Omar Aziz_1_assignsubmission_file/a.ipynb",
        "Omar Aziz_1_assignsubmission_file/b.ipynb",
    ]
    marked(SYSTEMS["moodle"] | {"files": files})
    assert len(problems("held")) == 1 and sheet()["mei@uni.example"]["score"] == "0"


@pytest.mark.parametrize("text", [GERMAN, "Student number,Login,Full name\n1,a,Mei Tan\n"])
def test_translated_or_ambiguous_headings_ask_for_the_columns(text, capsys):
    Path("class.csv").write_text(text, encoding="utf-8")
    assert make("class.csv") == 1
    said = capsys.readouterr().err
    assert "--id" in said and "--name" in said and text[:7] in said
