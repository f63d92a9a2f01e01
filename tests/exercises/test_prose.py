"""The Markdown of questions, and the pages that it goes into."""

import pytest

from teachreg.exercises.engine.prose import number
from teachreg.formatting.html_pages import html_document
from teachreg.formatting.markdown import inline, paragraphs


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**(a)** `x < **y**`", "<strong>(a)</strong> <code>x &lt; **y**</code>"),
        (r"\(a_i * b_i < \{c\} * d_i\)", r"\(a_i * b_i &lt; \{c\} * d_i\)"),
        ("a*b*c, t* and __x__", "a*b*c, t* and __x__"),
        ("<b>[a](b) &amp;", "&lt;b&gt;[a](b) &amp;amp;"),
        ("$5", "<span>$</span>5"),
    ],
)
def test_only_code_bold_and_latex_are_markup(text, html):
    assert inline(text).html == html
    assert f">{html}</p>" in paragraphs(text)


def test_lists_and_code():
    html = paragraphs("# No heading\n\n- one\n- two\n\n```\nif a < b:\n    c\n```")
    assert "># No heading</p>" in html and "<li>one</li>\n<li>two</li>" in html
    assert "<code>if a &lt; b:\n    c\n</code>" in html


def test_a_number_has_no_dust():
    assert list(map(number, [0.1 + 0.2, -0.0, -2.5, 1200])) == ["0.3", "0", "−2.5", "1200"]


def test_a_pages_title_is_text():
    page = html_document("<A & B>", "<p>Body</p>", "p > b { color: red }")
    assert "<title>&lt;A &amp; B&gt;" in page and "<p>Body</p>" in page and "p > b {" in page
