"""`model.report()`: a paragraph and a table to hand in, and one HTML file that holds it all."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from teachreg.errors import DataError
from teachreg.markup import escape, image, text_table
from teachreg.model import apa, showing
from teachreg.model.checks import Checks
from teachreg.model.plots import plot
from teachreg.model.solution import Solution
from teachreg.model.summary import Summary
from teachreg.pages import document

_MOST_WORKED = 6


class Report:
    """`.text` is the write-up in plain text, and `.table` its table as rows of text."""

    def __init__(self, solution: Solution, notes: Sequence[str], ordered: bool | None) -> None:
        self._solution, self._checks = solution, Checks.of(solution, ordered)
        self._results, self.table = apa.results(solution), apa.table(solution)
        self._caveats = " ".join([*map(_in_prose, notes), *self._checks.write_up()])
        self.text = f"{self._results.text()}\n\n{self._caveats}".strip()

    def __repr__(self) -> str:
        paragraphs = [textwrap.fill(paragraph, 100) for paragraph in self.text.split("\n\n")]
        return "\n\n".join([*paragraphs, text_table(self.table)])

    def _repr_html_(self) -> str:
        paragraphs = f"<p>{self._results.html()}</p><p>{escape(self._caveats)}</p>"
        return (
            f'<div class="teachreg" style="max-width:760px">{paragraphs}{self._table_html()}</div>'
        )

    def _table_html(self) -> str:
        def row(cells: Sequence[str], tag: str, style: str = "") -> str:
            sides = ["left", *["right"] * 6]
            inner = (
                f'<{tag} style="padding:3px 8px;white-space:nowrap;text-align:{s}">{c}</{tag}>'
                for c, s in zip(cells, sides)
            )
            return f'<tr style="background:none;{style}">{"".join(inner)}</tr>'

        heading, *body = self.table
        rows = "".join(row([escape(cell) for cell in cells], "td") for cells in body)
        symbols = [f"<i>{cell}</i>" if cell in ("b", "SE", "t", "p") else cell for cell in heading]
        return (
            "<p><b>Table 1</b><br><i>Coefficients for predicting "
            f"{escape(self._solution.design.y.name)}</i></p>"
            '<table style="margin:0;border-collapse:collapse;border-top:1px '
            'solid;border-bottom:1px solid;font-size:14px">'
            f"<thead>{row(symbols, 'th', 'border-bottom:1px solid')}</thead>"
            f"<tbody>{rows}</tbody></table>"
            "<p><i>Note.</i> CI = confidence interval; β = standardized coefficient.</p>"
        )

    def html(self) -> str:
        """A whole page, with its figures and mathematics inside it."""
        with self._solution.working():
            return self._page()

    def _page(self) -> str:
        solution, k = self._solution, len(self._solution.slope_names)
        title = f"Predicting {solution.design.y.name}"
        figures = [plot(solution, None, None)]
        if 1 < k <= _MOST_WORKED:
            figures.append(plot(solution, "added_variable", None))
        worked = ["b" if k == 1 else "slopes"] * (0 < k <= _MOST_WORKED) + [
            "r_squared",
            "se_estimate",
        ]
        working = (
            showing.working(solution, name, None, None, None).html(depth=0) for name in worked
        )
        return document(
            title,
            f"<h1>{escape(title)}</h1><h2>Results</h2>{self._repr_html_()}"
            f"<p>{escape(Summary.of(solution, []).equation)}</p>"
            f"<h2>Plots</h2>{''.join(image(each.png(dpi=150), each) for each in figures)}"
            f"<h2>Checks</h2>{self._checks._repr_html_()}<h2>Working</h2>{'<hr>'.join(working)}",
        )

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """Write the page. A different file of the same name is kept, unless `overwrite`."""
        file = Path(path).expanduser()
        if file.suffix.lower() not in (".html", ".htm"):
            raise DataError(
                f"The report is a web page, so end its name with .html: {file.stem}.html."
            )
        if not file.parent.is_dir():
            raise DataError(f"There is no folder {file.parent}. Make it, or choose another.")
        page = self.html().encode()
        if file.exists() and not overwrite and file.read_bytes() != page:
            raise DataError(
                f"{file.name} already exists. Choose another name, or use overwrite=True."
            )
        file.write_bytes(page)
        return file


def _in_prose(note: str) -> str:
    return (
        note.replace("Left out", "The analysis left out", 1)
        if note.startswith("Left out")
        else note
    )
