"""`model.report()`: paragraphs, tables and figures to hand in, as a web page or a Word file."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from pathlib import Path
from typing import Any

from teachreg.errors import Words
from teachreg.formatting.html_pages import html_document
from teachreg.formatting.rich_text import RichText, escape, italic, joined
from teachreg.formatting.tables import Displayable, Table, parts_html, reworded
from teachreg.formatting.word_document import Caption, Heading
from teachreg.model import show_working
from teachreg.model.checks import Checks
from teachreg.model.inference.f_tests import ModelChange
from teachreg.model.plots import diagnostics
from teachreg.model.reporting import apa, apa_hierarchical
from teachreg.model.reporting.added_results import added_section
from teachreg.model.reporting.apa_moderation import moderations
from teachreg.model.reporting.notes import all_notes
from teachreg.model.reporting.sections import (
    Exhibit,
    ExhibitNote,
    NumberedPart,
    ReportSection,
    numbered,
)
from teachreg.model.reporting.summary import summary
from teachreg.model.reporting.term_names import TermNames
from teachreg.model.specification.design import Design
from teachreg.model.specification.spelled_out import spelled_out
from teachreg.saving import save
from teachreg.scenes.kit import Scene
from teachreg.views import documents
from teachreg.working import fits_working_limit

_MOST_WORKED = 6


class Report(Displayable):
    """A write-up in APA style. `.text` is its plain text, and `.table` its coefficients as rows.

    `names` renames columns. For a hierarchy, `ends` has the number of terms after each step.
    """

    def __init__(
        self, design: Design, ordered: bool | None, names: Any = None, ends: Sequence[int] = ()
    ) -> None:
        self._original, self._names = design, {} if names is None else names
        if names is not None:
            design = design.refitted(design.inputs.renamed(names)).fittable()
        self._design = design = spelled_out(design)
        self._checks, self._title = Checks(design, ordered), f"Predicting {design.y.name}"
        moderated = [moderation.section() for moderation in moderations(design)]
        if ends:
            models = [design.with_terms(design.terms[:end]) for end in (0, *ends)]
            steps = [ModelChange(*pair) for pair in pairwise(models)]
            first, paragraph = apa_hierarchical.results(steps)
            changes = Table(apa_hierarchical.changes(steps))
            about = f"change at each step in predicting {design.y.name}"
            opening = [ReportSection(first, [Exhibit(changes, about)])]
            rows, about = apa_hierarchical.coefficients(steps), "coefficients at each step"
        else:
            opening, paragraph = [], apa.results(design, bool(moderated))
            rows, about = apa.table(design), f"coefficients for predicting {design.y.name}"
        notes = all_notes(design)
        self._sections = [
            *opening,
            ReportSection(paragraph, [Exhibit(Table(rows), about, [apa.note(design)])]),
            *moderated,
            ReportSection(" ".join(self._checks.write_up())),
            ReportSection(joined(" ", [italic("Notes on the analysis."), *notes]) if notes else ""),
        ]
        self.table = [list(map(str, row)) for row in rows]

    def add(self, result: Any, title: str | None = None) -> "Report":
        """Return the write-up with one more result at its end, numbered and cited.

        It may be a table, such as predictions, or a plot, a test, a working, or your own sentence.
        """
        # A comparison, or a second model, may have terms that this model does not.
        others = [
            own for own in getattr(result, "__dict__", {}).values() if isinstance(own, Design)
        ]
        section = added_section(result, title, TermNames([self._original, *others], self._names))
        longer = copy(self)
        longer._sections = [*self._sections, section]
        return longer

    @property
    def text(self) -> str:
        parts = numbered(self._sections, Counter())
        return "\n\n".join(str(part) for part in parts if isinstance(part, RichText | str))

    def parts(self) -> list[Table | RichText | str]:
        return _for_a_page(_written(numbered(self._sections, Counter()), None))

    def html_in_words(self, words: Words) -> str:
        return _html(_written(numbered(self._sections, Counter()), words))

    def __repr__(self) -> str:
        blocks = []
        for part in _written(numbered(self._sections, Counter()), None):
            if isinstance(part, Caption):
                blocks.append(f"{part.text}\n")
            elif isinstance(part, Table):
                blocks.append(f"{part.text()}\n\n")
            else:
                text = part.spoken if isinstance(part, Scene) else str(part)
                blocks.append(f"{textwrap.fill(text, 100)}\n\n")
        return "".join(blocks).strip()

    def _plots(self) -> ReportSection:
        design = self._design
        plots = [Exhibit(diagnostics.scene(design), "model's fit, residuals and influential cases")]
        if 1 < len(design.columns) <= _MOST_WORKED:
            scene = diagnostics.scene(design, "added_variable")
            plots.append(Exhibit(scene, "added-variable plot for each predictor"))
        return ReportSection("", plots)

    def _results_and_plots(self, words: Words | None) -> list[list[Any]]:
        counts = Counter[str]()
        return [_written(numbered(s, counts), words) for s in (self._sections, [self._plots()])]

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
        results, plots = map(_html, self._results_and_plots(words))
        return html_document(
            self._title,
            f"<h1>{escape(self._title)}</h1><h2>Results</h2>{results}<h2>Plots</h2>{plots}"
            f"<h2>Checks</h2>{checks}<h2>Working</h2><p>{escape(str(summary(design)[0]))}</p>"
            f"{'<hr>'.join(working)}",
        )

    def _document(self, words: Words | None) -> list[documents.DocumentPart]:
        results, plots = self._results_and_plots(words)
        return [Heading(self._title), *results, Heading("Plots", 2), *plots]

    def word(self) -> bytes:
        """A Word file with the write-up, its tables and its plots."""
        return documents.word_file(self._document(None))

    def download(self, name: str, words: Words | None = None) -> dict[str, Any]:
        """Describe it as a file for a form to hand the browser. `name` ends in .docx or .html."""
        if name.endswith(".docx"):
            return documents.word_download(name, self._document(words))
        return documents.download(name, self.html(words))

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """As .html or .docx. A different file of the same name is kept, unless `overwrite`."""
        return save(path, {".html": self.html, ".docx": self.word}, overwrite)


def _written(parts: Sequence[NumberedPart], words: Words | None) -> list[Any]:
    """Write out the notes. With `words`, put any remedy in a form's words, and not Python's."""

    def worded(part: Any) -> Any:
        if isinstance(part, ExhibitNote):
            return joined(" ", [italic("Note."), *map(worded, part.sentences)])
        return reworded(part, words) if words else part

    return [worded(part) for part in parts]


def _for_a_page(parts: Sequence[Any]) -> list[Table | RichText | str]:
    return [
        documents.scene_image(p)
        if isinstance(p, Scene)
        else p.text
        if isinstance(p, Caption)
        else p
        for p in parts
    ]


def _html(parts: Sequence[Any]) -> str:
    return parts_html(_for_a_page(parts))
