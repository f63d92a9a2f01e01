"""Every path and name in the pages for developers exists, where the page says that it is."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import teachreg as tr

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "teachreg"
HOW_IT_WORKS = (ROOT / "docs/how-it-works.md").read_text(encoding="utf-8")
EXTENDING = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
pages = pytest.mark.parametrize("page", [HOW_IT_WORKS, EXTENDING], ids=["how", "extending"])
PATH = r"[\w/]+(?:/|\.py|\.js|\.toml)"


def quoted(pattern, page):
    found = re.findall(pattern, re.sub(r"```.*?```", "", page, flags=re.S))
    assert found
    return found


def located(path):
    return (ROOT if path.startswith(("teachreg/", "tests/", "notebooks/")) else PACKAGE) / path


def is_defined(dotted, path):
    node = ast.parse(located(path).read_text(encoding="utf-8"))
    for name in dotted.split("."):
        node = next((each for each in getattr(node, "body", []) if name in names_set(each)), None)
    return node is not None


def names_set(statement):
    targets = getattr(statement, "targets", [getattr(statement, "target", None)])
    return [getattr(statement, "name", None), *(getattr(each, "id", None) for each in targets)]


@pages
def test_every_path_exists(page):
    assert [path for path in quoted(f"`({PATH})`", page) if not located(path).exists()] == []


@pages
def test_each_name_is_defined_in_the_file_named_beside_it(page):
    pairs = quoted(r"`([\w.]+)(?:\([^`]*\))?`,?\s+in\s+`([\w/]+\.py)`", page)
    assert [pair for pair in pairs if not is_defined(*pair)] == []


@pages
def test_every_other_name_is_in_the_package(page):
    source = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    names = quoted(r"`@?([A-Za-z_]\w*)(?:=[^`]*)?`", page)
    assert set(names) - set(re.findall(r"\w+", source)) == set()


def test_the_public_names_exist():
    assert set(quoted(r"`tr\.(\w+)", HOW_IT_WORKS)) <= set(dir(tr))


def test_the_table_of_parts_is_whole():
    parts = re.findall(r"^\| `(\w+)/` \|", HOW_IT_WORKS, re.M)
    assert sorted(parts) == sorted(file.parent.name for file in PACKAGE.glob("*/__init__.py"))


def test_every_option_of_a_formula_is_explained():
    _, *options = inspect.signature(type(tr.slope)).parameters
    assert set(options) <= set(re.findall(r"^\| `(\w+)[=`]", HOW_IT_WORKS + EXTENDING, re.M))


def test_the_slope_is_quoted_as_it_is():
    without_docstring = re.sub(
        r' *""".*?"""\n', "", inspect.getsource(tr.slope.function), flags=re.S
    )
    assert without_docstring in HOW_IT_WORKS
