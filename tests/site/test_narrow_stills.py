"""On a phone, a page's stills are laid out as the live figures that replace them."""

import json

import pytest
from bs4 import BeautifulSoup

from teachreg.site.outputs import CellRenderer


@pytest.mark.parametrize("name", ["two_balances", "common_cause"])
def test_a_still_has_the_size_of_the_frame_whose_handles_lie_over_it(name, tmp_path):
    page = BeautifulSoup(CellRenderer(tmp_path).live("figure", [name], {}), "html.parser")
    _, height = json.loads(page.select_one("[data-first]")["data-first"])["narrow"]["size"]
    assert {source["height"] for source in page.select("source")} == {f"{height:.0f}"}


def test_a_scatterplot_matrix_has_a_still_as_narrow_as_a_phone(tmp_path):
    code = "import teachreg as tr\ntr.scatter_matrix({'a': [1, 2, 4], 'b': [3, 1, 2]})"
    page = BeautifulSoup(CellRenderer(tmp_path).of(code), "html.parser")
    assert int(page.source["width"]) <= 390
