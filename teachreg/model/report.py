"""`model.report()`: a paragraph and a table to hand in, and one HTML file that holds it all."""

import textwrap
from pathlib import Path

from teachreg.errors import DataError
from teachreg.model import apa
from teachreg.model.fitting import Model
from teachreg.present.ink import Ink, escape, image, italic, plain, styled
from teachreg.present.pages import document
from teachreg.present.tables import Display, Table
from teachreg.working import can_be_worked_out

_MOST_WORKED = 6


class Report(Display):
    """`.text` is the write-up in plain text, and `.table` its table as rows of text."""

    def __init__(self, model: Model, ordered: bool | None) -> None:
        self._model, self._checks = model, model.check(ordered)
        self._results, self._table = apa.results(model.design), apa.table(model.design)
        notes = [note.replace("Left out", "The analysis left out", 1) for note in model.notes]
        self._caveats = " ".join([*notes, *self._checks.write_up()])
        self.text = f"{self._results}\n\n{self._caveats}".strip()
        self.table = [list(map(str, row)) for row in self._table]

    def parts(self) -> list[Table | Ink | str]:
        return [
            self._results,
            self._caveats,
            styled(plain("Table 1"), "font-weight:bold"),
            italic(f"Coefficients for predicting {self._model.design.y.name}"),
            Table(self._table, ruled=True),
            italic("Note.") + " CI = confidence interval; β = standardized coefficient.",
        ]

    def __repr__(self) -> str:
        paragraphs = [textwrap.fill(paragraph, 100) for paragraph in self.text.split("\n\n")]
        return "\n\n".join([*paragraphs, Table(self.table).text()])

    def html(self) -> str:
        """A whole page, with its figures and mathematics inside it."""
        model = self._model
        title, figures, worked = f"Predicting {model.design.y.name}", [model.plot()], []
        if 1 < model.k <= _MOST_WORKED:
            figures.append(model.plot("added_variable"))
        if can_be_worked_out(model.design.calculate):
            worked = ["r_squared", "se_estimate"]
            if 0 < model.k <= _MOST_WORKED:
                worked.insert(0, "b" if model.k == 1 else "slopes")
        working = [model.show(name).html(depth=0) for name in worked] or ["Too long to print."]
        return document(
            title,
            f"<h1>{escape(title)}</h1><h2>Results</h2>{self._repr_html_()}"
            f"<p>{escape(model.parts()[0])}</p>"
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
