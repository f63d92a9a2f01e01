"""`model.report()`: paragraphs and a table to hand in, as a web page or a Word file."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from teachreg.errors import Words
from teachreg.formatting.html_pages import html_document
from teachreg.formatting.rich_text import RichText, escape, image, italic, plain, styled
from teachreg.formatting.tables import Displayable, Table
from teachreg.formatting.word_document import Heading, Picture, word_document
from teachreg.model import show_working
from teachreg.model.checks import Checks
from teachreg.model.inference.f_tests import ModelChange
from teachreg.model.plots.diagnostics import plot
from teachreg.model.reporting import apa, apa_hierarchical
from teachreg.model.reporting.notes import all_notes
from teachreg.model.reporting.summary import summary
from teachreg.model.specification.design import Design
from teachreg.saving import save
from teachreg.views.plot import Plot
from teachreg.working import fits_working_limit

_MOST_WORKED = 6


class Report(Displayable):
    """A write-up in APA style. `.text` is its plain text, and `.table` its table as rows.

    With `steps`, it is that of a hierarchy, whose last model has this design.
    """

    def __init__(
        self, design: Design, ordered: bool | None, steps: Sequence[ModelChange] = ()
    ) -> None:
        self._design, self._checks = design, Checks(design, ordered)
        self._title = f"Predicting {design.y.name}"
        notes = [note.replace("Left out", "The analysis left out", 1) for note in all_notes(design)]
        results = apa_hierarchical.results(steps) if steps else [apa.results(design)]
        self._paragraphs: list[RichText | str] = [
            *results,
            " ".join([*notes, *self._checks.write_up()]),
        ]
        self._tables = {f"Coefficients for predicting {design.y.name}": apa.table(design)}
        if steps:
            self._tables = {
                f"What each block adds in predicting {design.y.name}": apa_hierarchical.changes(
                    steps
                ),
                "Coefficients at each step": apa_hierarchical.coefficients(steps),
            }
        self.text = "\n\n".join(map(str, self._paragraphs)).strip()
        self.table = [list(map(str, row)) for row in list(self._tables.values())[-1]]

    def parts(self) -> list[Table | RichText | str]:
        parts: list[Table | RichText | str] = [*self._paragraphs]
        for number, (title, rows) in enumerate(self._tables.items(), start=1):
            parts += [styled(plain(f"Table {number}"), "font-weight:bold"), italic(title)]
            parts.append(Table(rows, ruled=True))
        return [*parts, apa.note(self._design)]

    def __repr__(self) -> str:
        paragraphs = [textwrap.fill(paragraph, 100) for paragraph in self.text.split("\n\n")]
        return "\n\n".join([*paragraphs, *(Table(rows).text() for rows in self._tables.values())])

    def _plots(self) -> list[Plot]:
        plots = [plot(self._design, None, None)]
        if 1 < len(self._design.columns) <= _MOST_WORKED:
            plots.append(plot(self._design, "added_variable", None))
        return plots

    def html(self, words: Words | None = None) -> str:
        """Return a whole web page, with its figures and mathematics inside it.

        A form gives its `words`, so that the checks' advice names controls and not Python.
        """
        checks = self._checks.html_in_words(words) if words else self._checks._repr_html_()
        design, k, worked = self._design, len(self._design.columns), []
        if fits_working_limit(design.calculate):
            worked = ["r_squared", "se_estimate"]
            if 0 < k <= _MOST_WORKED:
                worked.insert(0, "b" if k == 1 else "slopes")
        working = [
            show_working.working(design, name, None, None, None).html(depth=0) for name in worked
        ]
        working = working or ["Too long to print."]
        plots = [f"<p>{image(each.png(dpi=150), each)}</p>" for each in self._plots()]
        return html_document(
            self._title,
            f"<h1>{escape(self._title)}</h1><h2>Results</h2>{self._repr_html_()}"
            f"<p>{escape(str(summary(design)[0]))}</p>"
            f"<h2>Plots</h2>{''.join(plots)}"
            f"<h2>Checks</h2>{checks}<h2>Working</h2>{'<hr>'.join(working)}",
        )

    def word(self) -> bytes:
        """A Word file with the write-up, its tables and its plots."""
        pictures = [Picture(each.png(dpi=150), str(each)) for each in self._plots()]
        return word_document([Heading(self._title), *self.parts(), Heading("Plots", 2), *pictures])

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """As .html or .docx. A different file of the same name is kept, unless `overwrite`."""
        return save(path, {".html": self.html, ".docx": self.word}, overwrite)
