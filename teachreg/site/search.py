"""Write search.json, the index that static/search.js reads, from the pages' HTML.

An element with `data-names` is an entry of the glossary or the formula sheet, and a result shows it
whole. Of the other pages only the prose is indexed, since an output may hold a question's answer.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from teachreg.formatting.rich_text import attribute
from teachreg.formatting.synonyms import QUANTITIES

_ENTRY_PAGES = ("glossary", "formulas")
_UNSEARCHED_PAGES = ("index", "search")
_NOT_PROSE = ".live, .output, .code, .offer, .letters, [data-names]"
_ACCENTS = {"¯": "\u0304", "ˆ": "\u0302"}
_SPACED = set("=≈<>≤≥+−±×")


def names_attribute(names: Iterable[str], variables: Iterable[str]) -> str:
    """Write the attribute that makes an element an entry. The first name is its title.

    Each variable, such as "SS_Res", adds the synonyms that our functions accept for it.
    """
    synonyms = (each for variable in variables for each in QUANTITIES.get(variable, "").split())
    every = [name for name in dict.fromkeys([*names, *synonyms]) if name]
    return f'data-names="{attribute(json.dumps(every, ensure_ascii=False))}"'


def search_index(bodies: Mapping[str, str]) -> str:
    """Return the index as JSON, given the HTML of each page's article by the page's name."""
    index: dict[str, list[dict[str, Any]]] = {name: [] for name in (*_ENTRY_PAGES, "sections")}
    for name, body in sorted(bodies.items()):
        if name not in _UNSEARCHED_PAGES:
            page = BeautifulSoup(body, "html.parser")
            if name in _ENTRY_PAGES:
                index[name] = [_entry(each) for each in page.select("[data-names]")]
            index["sections"] += _sections(page, f"{name}.html")
    return json.dumps(index, ensure_ascii=False, separators=(",", ":"))


def _entry(element: Tag) -> dict[str, Any]:
    return {
        "names": json.loads(str(element["data-names"])),
        "taughtAt": element.get("data-taught-at"),
        "text": _plain_text((element.p or element.b) or element),
        "html": element.decode_contents(),
    }


def _sections(page: BeautifulSoup, file: str) -> Iterator[dict[str, Any]]:
    """Yield each section that has prose, with its own address and then those of its anchors."""
    for element in page.select(_NOT_PROSE):
        element.extract()
    found: list[dict[str, Any]] = []
    anchors: list[str] = []
    for element in page.select("section, .anchor, p"):
        if element.name == "section":
            title = _plain_text(element.select("h1, h2, h3, h4")[0])
            own = f"{file}#{element['id']}" if found else file
            found.append({"title": title, "addresses": [own], "paragraphs": []})
        elif element.name == "p":
            # An anchor stands before the heading or the paragraph that it leads to.
            found[-1]["addresses"] += anchors
            found[-1]["paragraphs"].append(_plain_text(element))
            anchors = []
        else:
            anchors.append(f"{file}#{element['id']}")
    return (each | {"page": found[0]["title"]} for each in found if each["paragraphs"])


def _plain_text(element: Tag) -> str:
    return " ".join(_text(element).split())


def _text(node: PageElement) -> str:
    """Write HTML and MathML on one line, with _ before a subscript."""
    if not isinstance(node, Tag):
        return _ACCENTS.get(str(node), str(node))
    parts = [_text(child) for child in node.children]
    match node.name, parts:
        case "msub", [base, below]:
            return f"{base}_{below}"
        case "msup", [base, above]:
            return base + _raised(above)
        case "msubsup", [base, below, above]:
            return f"{base}_{below}{_raised(above)}"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)} / {_grouped(bottom)}"
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "sub", _:
            return "_" + "".join(parts)
        case "mo", [sign] if sign in _SPACED and not node.has_attr("form"):
            return f" {sign} "
    return "".join(parts)


def _raised(power: str) -> str:
    return {"2": "²", "*": "*"}.get(power) or f"^{_grouped(power)}"


def _grouped(text: str) -> str:
    return text if len(text) == 1 or text.isalnum() else f"({text})"
