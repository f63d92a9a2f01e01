"""The site's pages, before Sphinx binds them."""

import re
from urllib.parse import unquote

import pytest

from teachreg.course.lessons import lessons
from teachreg.site import pages
from teachreg.site.formulas import formula_page
from teachreg.site.outputs import CellRenderer


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """Each lesson's Markdown by its page's name, with its code in place of the code's output."""
    folder = tmp_path_factory.mktemp("pages")
    (folder / "notebooks").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CellRenderer, "of", lambda self, code: code)
        for lesson in lessons():
            pages.write_lesson(lesson, folder, folder)
    return {f"{file.stem}.html": file.read_text(encoding="utf-8") for file in folder.glob("*.md")}


def test_every_link_of_the_glossary_lands_on_its_place(written):
    links = re.findall(r"\]\((\w+\.html)#(.*?)\)(?=\.?$)", "\n".join(pages._glossary()), re.M)
    assert len(links) > 100 and any(anchor.startswith("cell-id=") for _, anchor in links)
    for page, anchor in links:
        assert pages._anchor(unquote(anchor)) in written[page], (page, anchor)


def test_a_python_question_is_left_to_the_notebook_and_the_lesson_goes_on(written):
    for lesson in lessons():
        page, source = written[f"{lesson.name}.html"], lesson.source.read_text(encoding="utf-8")
        assert not re.search(r"^def |Your turn, in Python|q\d+\.check\(|_in_python", page, re.M)
        assert ("try some Python" in page) == ("Your turn, in Python" in source)
        assert ("## Recap" in page) == ("## Recap" in source)
        assert page.count(f'"notebooks/{lesson.student.name}" download') == 2


def test_questions_and_their_answers_are_not_searched(written):
    blocks = re.findall(r"\{raw\} html\n(.*)", written["03_least_squares.html"])
    assert set(blocks) == {":class: no-search"}


@pytest.fixture(scope="module")
def sheet():
    return formula_page()


@pytest.mark.slow
def test_the_formula_sheet_shows_no_markup(sheet):
    shown = re.sub(r"<[^>]*>", "", sheet)
    assert "R: Pr(&gt;|t|)" in shown and "\\" not in shown
    assert set(re.findall(r"=\d\.\.(\w+)\]", shown)) == {"n", "k", "G"}
    assert not re.search(r"\.\.\d", sheet)


@pytest.mark.slow
def test_the_formula_sheet_is_in_symbols_and_not_in_python(sheet):
    lines = re.findall(r'aria-label="(.*?)"', sheet)
    assert {"b = S_xy / S_xx", "MS_M = SS_M / df_M", "VIF_j = 1 / (1 − R²_j)"} <= set(lines)
    assert [line for line in lines if re.search(r"[a-z]{4}\(", line)] == []
    assert "p = [area in both tails beyond t, on df_Res degrees of freedom]" in lines
