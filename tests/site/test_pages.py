"""The site's pages, before Sphinx binds them."""

import re
from collections import Counter
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from teachreg import formulas
from teachreg.course.formula_guide import GUIDE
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


def test_a_page_has_its_python_question_and_its_recap_but_no_checks(written):
    for lesson in lessons():
        page, source = written[f"{lesson.name}.html"], lesson.source.read_text(encoding="utf-8")
        assert not re.search(r"q\d+\.check\(", page)
        assert ("Your turn, in Python" in page) == ("Your turn, in Python" in source)
        assert ("## Recap" in page) == ("## Recap" in source)
        assert page.count(f'"notebooks/{lesson.student.name}" download') == 2


@pytest.fixture(scope="module")
def sheet():
    return formula_page()


@pytest.mark.slow
def test_the_formula_sheet_shows_no_markup(sheet):
    shown = re.sub(r"<[^>]*>", "", sheet)
    assert "R: Pr(&gt;|t|)" in shown and "\\" not in shown
    assert set(re.findall(r"=\d\.\.(\w+)\]", shown)) == {"n", "k", "G", "B"}
    assert not re.search(r"\.\.\d", sheet)


@pytest.mark.slow
def test_the_formula_sheet_is_in_symbols_and_not_in_python(sheet):
    lines = re.findall(r'aria-label="(.*?)"', sheet)
    assert {"b = S_xy / S_xx", "MS_M = SS_M / df_M", "VIF_j = 1 / (1 − R²_j)"} <= set(lines)
    assert [line for line in lines if re.search(r"[a-z]{4}\(", line)] == []
    assert "p = [area in both tails beyond t, on df_Res degrees of freedom]" in lines


@pytest.mark.slow
def test_the_formula_sheet_has_distinct_titles_in_words(sheet):
    titles = [each.text for each in BeautifulSoup(sheet, "html.parser").select("dt b")]
    assert {"Residual sum of squares", "Standard error of the slope", "p-value of F"} <= set(titles)
    assert [title for title, times in Counter(titles).items() if times > 1 or ":" in title] == []


@pytest.mark.slow
def test_the_formula_sheet_gives_the_forms_in_other_books(sheet):
    entries = {e.b.text: e for e in BeautifulSoup(sheet, "html.parser").select("[data-names]")}

    def theirs(title):
        return {e.small.text: e.div["aria-label"] for e in entries[title].select(".other-books")}

    assert theirs("R²") == {"SSE books": "R² = SSR / SST", "RSS books": "R² = ESS / TSS"}
    assert theirs("Intercept")["SSE books"] == "b₀ = y\u0304 − b₁ x\u0304"
    assert theirs("Mean") == {}


@pytest.mark.slow
def test_each_formula_links_to_its_place_in_a_lesson(sheet, written):
    entries = BeautifulSoup(sheet, "html.parser").select("[data-names]")
    assert [entry.b.text for entry in entries if not entry.a] == []
    links = {entry.b.text: entry.a["href"] for entry in entries}
    assert links["Leverage"] == "13_outliers_and_leverage.html#How-hard-can-one-case-pull?"
    for page, _, anchor in (link.partition("#") for link in links.values()):
        assert not anchor or pages._anchor(anchor) in written[page], (page, anchor)


def test_the_guide_names_only_formulas_and_lessons_that_exist():
    taught = [
        name for part in GUIDE["taught"].values() for names in part.values() for name in names
    ]
    assert {*taught, *GUIDE["titles"]} <= set(formulas.ALL) and len(set(taught)) == len(taught)
    assert set(GUIDE["taught"]) <= {lesson.label for lesson in lessons()}
