"""The glossary: the terms of glossary.toml, each with the place where a lesson first defines it."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode

from teachreg.course.build import fingerprint, protect_hand_edits, unexecuted_notebook
from teachreg.course.lessons import KERNEL, NOTEBOOKS, Lesson, lessons
from teachreg.errors import CourseError
from teachreg.formatting.phrases import listed
from teachreg.formatting.symbols import NOTATIONS, course_notation, symbol
from teachreg.saving import write_atomically

SOURCE = Path(__file__).with_name("glossary.toml")
_WORDS = tomllib.loads(SOURCE.read_text(encoding="utf-8"))
FAMILIES = [name for name in NOTATIONS if name != "course"]

_HEADING_OR_BOLD = re.compile(
    r"^#{2,3} (?P<heading>.*)|`[^`]*`|\*\*(?P<bold>[^*]+)\*\*", re.MULTILINE
)
# Bold is also used for a whole lead-in sentence, and for a path through a menu.
_NOT_A_TERM = re.compile(r"[A-Z].*[.:?]|.*▸.*")

_INTRODUCTION = """# Glossary

Here is every term that the course defines, with a link to the place where it is taught. To look up
a word from another book, press Ctrl+F (⌘F on a Mac) and type it: other names are listed with ours.
For another book's letters, see [Symbols in other books](#Symbols-in-other-books)."""

_ABOUT_SYMBOLS = """## Symbols in other books

Most books belong to one of two families. To tell which, see what yours calls the sum of the squared
residuals: SSE or RSS."""

_SSR_WARNING = """Take care with SSR. In the SSE family its R is for *regression*, but some books,
especially in economics, use SSR for the sum of squared *residuals*. A few of those use SSE for the
*explained* sum. So go by the formula, and not by the letters.

To see formulas and tables in your book's family, use the *Symbols* menu of the workbench, in
[lesson 22](22_your_own_data.ipynb#The-workbench), or on the website's
calculator page."""


class DefinitionPlace(NamedTuple):
    """Where a lesson defines a term.

    `section` is a heading, or "" for the opening of the lesson. `cell` is a cell's id.
    """

    lesson: Lesson
    section: str
    cell: str

    @property
    def address(self) -> str:
        # JupyterLab does not decode an anchor, so it finds no heading that has to be encoded.
        anchor = self.section.replace(" ", "-")
        if quote(anchor, safe="?!,:;'") != anchor:
            anchor = f"cell-id={self.cell}"
        return self.lesson.student.name + (f"#{anchor}" if anchor else "")


@dataclass(frozen=True)
class GlossaryEntry:
    """One term of the glossary, in plain text where _ starts a subscript.

    `also` has other books' names for it. `variables` are its symbols as formulas spell them.
    """

    term: str
    definition: str
    symbol: str
    also: list[str]
    variables: list[str]
    place: DefinitionPlace


def entries(notebooks: Path = NOTEBOOKS) -> list[GlossaryEntry]:
    """Return the glossary's entries, in alphabetical order."""
    places, terms = first_defined(notebooks), _WORDS["terms"]
    if untaught := [term for term in terms if term.lower() not in places]:
        raise CourseError(
            f"No lesson has {listed(untaught)} in bold. Define each in a lesson, or take it out of "
            f"{SOURCE}."
        )
    return [_entry(term, places[term.lower()]) for term in sorted(terms, key=str.lower)]


@course_notation()
def _entry(term: str, place: DefinitionPlace) -> GlossaryEntry:
    words = _WORDS["terms"][term]
    names = words.get("symbols", [])
    theirs = [each for name in names for each in other_symbols(name)]
    also = dict.fromkeys([*words.get("also", []), *theirs])
    ours = ", ".join(symbol(name).text for name in names)
    return GlossaryEntry(term, words["means"], ours, list(also), names, place)


def other_symbols(variable: str) -> list[str]:
    """List what other books write for a symbol of ours, given by the name that formulas use."""
    theirs = (NOTATIONS[family].get(variable, variable) for family in FAMILIES)
    return [each for each in dict.fromkeys(theirs) if each != variable]


def first_defined(notebooks: Path = NOTEBOOKS) -> dict[str, DefinitionPlace]:
    """Map each bold term, in lower case, to the first place where a lesson has it."""
    places: dict[str, DefinitionPlace] = {}
    for lesson in lessons(notebooks):
        for term, place in _bold_terms(lesson):
            places.setdefault(term.lower(), place)
    return places


def _bold_terms(lesson: Lesson) -> Iterator[tuple[str, DefinitionPlace]]:
    cells = unexecuted_notebook(lesson, solved=False).cells
    section = ""
    for cell in (cell for cell in cells if cell.cell_type == "markdown"):
        for found in _HEADING_OR_BOLD.finditer(cell.source):
            section = found["heading"] or section
            term = " ".join((found["bold"] or "").split())
            if term and not _NOT_A_TERM.fullmatch(term):
                yield term, DefinitionPlace(lesson, section, cell.id)


@course_notation()
def notation_table() -> list[list[str]]:
    """Return a heading row, then a row for each symbol that other books write differently."""
    rows = [["What it is", "This course", *(f"{family} books" for family in FAMILIES)]]
    for name, meaning in _WORDS["symbols"].items():
        ours = symbol(name).text
        rows.append([meaning, ours, *(NOTATIONS[family].get(name, ours) for family in FAMILIES)])
    return rows


def glossary_texts(
    shown: Iterable[GlossaryEntry], write: Callable[[GlossaryEntry], str]
) -> list[str]:
    """Return the glossary in Markdown: its introduction, each letter, and the table of symbols."""
    by_letter = groupby(shown, key=lambda entry: entry.term[0].upper())
    letters = ["\n\n".join([f"## {letter}", *map(write, group)]) for letter, group in by_letter]
    heading, *rows = (f"| {' | '.join(map(_typeset, row))} |" for row in notation_table())
    table = "\n".join([heading, "|---" * (2 + len(FAMILIES)) + "|", *rows])
    return [_INTRODUCTION, *letters, "\n\n".join([_ABOUT_SYMBOLS, table, _SSR_WARNING])]


def glossary_notebook(notebooks: Path = NOTEBOOKS) -> NotebookNode:
    """Return the glossary as a notebook of text cells."""
    texts = glossary_texts(entries(notebooks), paragraph)
    cells = [nbformat.v4.new_markdown_cell(text, id=f"cell-{at}") for at, text in enumerate(texts)]
    notebook = nbformat.v4.new_notebook(cells=cells)
    notebook.metadata = nbformat.from_dict(
        {"kernelspec": KERNEL, "teachreg": {"cells": fingerprint(notebook)}}
    )
    return notebook


def build_glossary(notebooks: Path = NOTEBOOKS) -> None:
    """Write glossary.ipynb, unless it has been edited by hand."""
    path, notebook = notebooks / "glossary.ipynb", glossary_notebook(notebooks)
    protect_hand_edits(path, notebook, Lesson(SOURCE))
    write_atomically(path, nbformat.writes(notebook) + "\n")


def paragraph(entry: GlossaryEntry) -> str:
    """Write an entry in Markdown."""
    sentences = [f"**{entry.term}**" + (f" ({_typeset(entry.symbol)})." if entry.symbol else ".")]
    sentences.append(_typeset(entry.definition))
    if entry.also:
        sentences.append(f"*Elsewhere:* {_typeset('; '.join(entry.also))}.")
    lesson, section, _ = entry.place
    where = f"Lesson {lesson.label}: {section}" if section else f"Lesson {lesson.label}"
    return " ".join([*sentences, f"[{where}]({entry.place.address})"])


def _typeset(text: str) -> str:
    return re.sub(r"_([^\W_]+)", r"<sub>\1</sub>", text).replace("*", r"\*")
