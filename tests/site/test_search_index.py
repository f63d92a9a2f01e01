"""What goes into the site's search index. tests/browser/test_site_finding.py searches it."""

import json

import pytest

from teachreg.formatting.mathml import mathml
from teachreg.site.search import names_attribute, search_index

LESSON = """<section id="top"><h1>3. Lines</h1><p class="offer">Download</p><p>An opening.</p>
<span class="anchor" id="The-miss"></span>
<section id="the-miss"><h2>The miss</h2><ul><li><p>One
point.</p></li></ul><div class="live exercise"><p>The answer is 42.</p></div>
<div class="output"><p>So is this.</p></div></section>
<section id="bare"><h2>Only a figure</h2><div class="live figure"></div></section></section>"""


def index_of(**bodies):
    return json.loads(search_index(bodies))


def test_each_section_has_its_prose_and_no_question_or_answer():
    top, miss = index_of(lines=LESSON, index=LESSON)["sections"]
    assert (top["addresses"], top["paragraphs"]) == (["lines.html"], ["An opening."])
    assert miss == {
        "title": "The miss",
        "page": "3. Lines",
        "addresses": ["lines.html#the-miss", "lines.html#The-miss"],
        "paragraphs": ["One point."],
    }


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\hat y = a + bx", "y\u0302 = a + bx"),
        (r"\frac{y - \bar y}{s_y}", "(y − y\u0304) / (s_y)"),
        (r"\sqrt{1 - r^2}", "√(1 − r²)"),
        (r"SS_{Res}", "SS_Res"),
        (r"10^{3}", "10^3"),
    ],
)
def test_mathematics_keeps_its_meaning_on_one_line(latex, text):
    page = f'<section id="a"><h1>A</h1><p>{mathml(latex)}</p></section>'
    assert index_of(page=page)["sections"][0]["paragraphs"] == [text]


def test_an_entry_has_its_title_first_and_then_the_synonyms_of_its_symbols():
    names = names_attribute(['the "miss" <s>', ""], ["s"])
    page = f'<section id="a"><h1>A</h1><div {names}><p>Means <b>this</b>.</p></div></section>'
    index = index_of(glossary=page)
    (entry,) = index["glossary"]
    assert entry["names"][0] == 'the "miss" <s>' and "RSE" in entry["names"]
    assert (entry["text"], index["sections"]) == ("Means this.", [])
