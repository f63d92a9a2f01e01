"""Each data set is credited on the site, and the package states its licences."""

import re
import tomllib
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from teachreg.data.bundled import SETS, dataset
from teachreg.site.credits import credits_page

ROOT = Path(__file__).parents[2]
# From the files, so that a set which the catalogue lacks is noticed too.
NAMES = sorted(file.stem for file in SETS.glob("*.csv"))
IDENTIFIERS = {
    "MIT": "MIT",
    "CC BY 4.0": "CC-BY-4.0",
    "CC0": "CC0-1.0",
    "Public domain": "LicenseRef-Public-Domain",
    "quoted with credit": "LicenseRef-Quoted",
}
IN_LICENSE = {"CC BY 4.0": "Attribution 4.0"}


def credit_of(name):
    section = credits_page().split(f"\n## {name}\n")[1].split("\n## ")[0]
    return BeautifulSoup(section, "html.parser")


def kind_of_terms(name):
    (kind,) = [kind for kind in IDENTIFIERS if kind in dataset(name).attrs["terms"]]
    return kind


@pytest.mark.parametrize("name", NAMES)
def test_a_data_set_has_its_source_terms_and_changes_on_the_site(name):
    entry, words = dataset(name).attrs, credit_of(name).get_text()
    assert entry["source"] in words and entry["terms"] in words and entry.get("cut", "") in words


def test_abalone_has_all_that_cc_by_asks_for():
    credit = credit_of("abalone")
    assert "Nash, Sellers, Talbot, Cawthorn and Ford" in credit.get_text()
    assert "What we changed: Of the 4,177 rows, the 400" in credit.get_text()
    assert [link["href"] for link in credit("a")] == [
        "https://doi.org/10.24432/C55C7W",
        "https://creativecommons.org/licenses/by/4.0/",
    ]


def test_the_licence_expression_has_the_terms_of_the_code_and_of_every_set():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    expected = {"MIT", *(IDENTIFIERS[kind_of_terms(name)] for name in NAMES)}
    assert set(project["license"].split(" AND ")) == expected
    assert project["license-files"] == ["LICENSE"]


@pytest.mark.parametrize("name", NAMES)
def test_the_licence_file_lists_a_data_set_under_its_terms(name):
    paragraphs = (ROOT / "LICENSE").read_text(encoding="utf-8").split("\n\n")
    (listing,) = [each for each in paragraphs if re.search(rf"\b{name}\b", each)]
    kind = kind_of_terms(name)
    assert IN_LICENSE.get(kind, kind) in listing.splitlines()[0]
