"""Write-ups and workings as files, read back with python-docx."""

import base64
import io
import json
import subprocess
import sys
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from oracles import ols

import teachreg as tr

BIRDS, MASS = tr.dataset("penguins").dropna(), "body_mass_g"
LONG = "Q12_On_a_typical_weekday_how_many_minutes_do_you_spend_on_$_<b>_\x0b_" * 2


def cells(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


@pytest.mark.filterwarnings("ignore:Glyph 11")
def test_a_write_up_has_a_real_table_that_fits_the_page(tmp_path):
    data = BIRDS.rename(columns={"flipper_length_mm": LONG})
    report = tr.fit(data, y=MASS, x=[LONG, "sex"]).report()
    document = docx.Document(report.save(tmp_path / "a.docx"))
    (table,), page = document.tables, document.sections[0]
    fit = ols(f"{MASS} ~ flipper_length_mm + sex", BIRDS)
    assert cells(table)[2][0] == LONG.replace("\x0b", " ").strip()
    assert cells(table)[2][-2:] == [f"{fit.tvalues['flipper_length_mm']:.2f}", "< .001"]
    room = page.page_width - page.left_margin - page.right_margin
    assert sum(column.width for column in table.columns) <= room * 1.001
    assert "F" in [run.text for run in document.paragraphs[1].runs if run.italic]
    assert len(document.inline_shapes) == 2


@pytest.mark.slow
def test_saving_again_keeps_a_changed_file(tmp_path):
    report, file = tr.fit(x=[1, 2, 3, 4], y=[1, 3, 2, 5]).report(), tmp_path / "a.docx"
    document = docx.Document(report.save(file))
    report.save(file)
    document.add_paragraph("My discussion.")
    document.save(file)
    with pytest.raises(tr.DataError, match="already exists"):
        report.save(file)
    with pytest.raises(tr.DataError, match=r"\.html or \.docx"):
        report.save(tmp_path / "a.pdf")


def test_a_hierarchy_is_written_up_under_short_names(tmp_path):
    blocks = tr.hierarchical(tr.dataset("penguins"), y=MASS, blocks=[["sex"], ["bill_depth_mm"]])
    report = blocks.report(names={MASS: "mass", "bill_depth_mm": "depth"})
    old, new = (ols(f"{MASS} ~ {x}", BIRDS) for x in ("sex", "sex + bill_depth_mm"))
    F, gain = new.compare_f_test(old)[0], new.rsquared - old.rsquared
    assert f"depth accounted for a further {gain:.1%} of the variation in mass" in report.text
    assert "_g" not in report.text and "_mm" not in report.text
    steps, coefficients = map(cells, docx.Document(report.save(tmp_path / "h.docx")).tables)
    assert steps[2][:4] == ["2. depth", f"{new.rsquared:.2f}"[1:], f"{gain:.2f}"[1:], f"{F:.2f}"]
    assert [row[0] for row in coefficients[1:]].count("sex (male)") == 2
    with pytest.raises(tr.DataError, match="no column in this model called 'mass'"):
        blocks.report(names={"mass": "m"})


def test_a_working_is_saved_in_three_forms(tmp_path):
    working = tr.show(tr.slope, [1, 2, 3, 4, 10], [2, 4, 5, 4, 15])
    for ending in ("html", "txt"):
        assert "1.42" in working.save(tmp_path / f"w.{ending}").read_text(encoding="utf-8")
    document = docx.Document(working.save(tmp_path / "w.docx"))
    assert cells(document.tables[-1])[-1][-2:] == ["71", "50"]
    assert "b = Sxy / Sxx = 71 / 50 = 1.42" in [
        " ".join(p.text.split()) for p in document.paragraphs
    ]


def test_a_wide_table_is_split_and_keeps_every_column():
    model = tr.fit(BIRDS.head(8), y=MASS, x="bill_depth_mm")
    content = model.report().add(model.cases).download("a.docx")
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(content["base64"])))
    body = parse_xml(archive.read("word/document.xml")).body
    _, *pieces = (cells(docx.table.Table(table, None)) for table in body.tbl_lst)
    assert len(pieces) > 1 and {piece[0][0] for piece in pieces} == {"Row"}
    assert sum(len(piece[0]) - 1 for piece in pieces) == len(model.cases.columns)


WITH_ONLY_NUMPY = """
import json, sys
sys.modules.update(dict.fromkeys("pandas scipy matplotlib docx lxml bs4 PIL".split()))
import teachreg as tr
model = tr.fit(json.load(sys.stdin), "y", ["x", "g", tr.interaction("x", "g")])
report = model.report().add(model.tables.predict({"x": 3, "g": "a"})).add(model.show("f"))
print(json.dumps([report.download("a.docx"), report.download("a.html")]))
"""


@pytest.mark.slow
def test_the_downloads_need_only_what_the_website_has():
    data = {"x": [1, 2, 3, 4] * 2, "g": list("aaaabbbb"), "y": [1, 3, 2, 5, 9, 6, 5, 1]}
    printed = subprocess.check_output(
        [sys.executable, "-c", WITH_ONLY_NUMPY], input=json.dumps(data).encode()
    )
    word, page = json.loads(printed)
    xml = zipfile.ZipFile(io.BytesIO(base64.b64decode(word["base64"]))).read("word/document.xml")
    assert b"Predictions of y" in xml and xml.count(b"<w:drawing>") == len(word["pictures"]) == 3
    assert "Predictions of y" in page["text"] and page["text"].count("<img") == 3
