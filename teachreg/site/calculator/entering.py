"""The box that data are pasted into, and the choice of x and y among its columns."""

import re

from teachreg.data.bundled import columns
from teachreg.errors import DataError, in_words
from teachreg.formatting.phrases import counted
from teachreg.formatting.rich_text import attribute
from teachreg.formatting.tables import Table
from teachreg.model.fitting import fit
from teachreg.model.plots.figure_data import MOST_CASES
from teachreg.own_data.tables import TablesAndText
from teachreg.site.calculator.layouts import KEEP
from teachreg.site.calculator.pasted import DECIMAL, PASTE_WORDS, Pasted, read_pasted
from teachreg.site.calculator.section import Pair, Section, Shared
from teachreg.site.calculator.sheet import UPDATE, SectionHtml
from teachreg.views.form import Values

X, Y = "x, the predictor", "y, the outcome"
EXAMPLES = {"five_points": "Five points", "smoking": "Smoking", "eighteen_points": "Fertiliser"}
_MARKS = {"automatic": None, "a point, as in 1.5": ".", "a comma, as in 1,5": ","}
_ROWS_SHOWN = 100


def example(name: str) -> str:
    table = columns(name)
    return "\n".join(", ".join(map(str, row)) for row in [table, *zip(*table.values())])


class Entering(Section):
    """While its box is empty, the page shows the first example."""

    title, anchor = "Your data", "data"

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._text = self._problem = ""
        self._pasted: Pasted | None = None
        self._read()

    def pressed(self, action: str, values: Values) -> None:
        text = example(action) if action in EXAMPLES else values.get("text", "")
        text = "" if action == "empty" else text
        self.typed(values)
        if text != self._text:
            self._forget_choices(text)
        self.edition += 1
        self._read(swap=action == "swap")

    def _forget_choices(self, text: str) -> None:
        """They were made for other data. But a mended line leaves x and y as they were."""
        is_mended = bool(text) and text.split("\n")[0] == self._text.split("\n")[0]
        self.values = {
            name: self.values[name] for name in (X, Y) if name in self.values and is_mended
        }
        self._text = text

    def _read(self, swap: bool = False) -> None:
        self._pasted, self._problem, pair = None, "", None
        text = self._text if self._text.strip() else example(next(iter(EXAMPLES)))
        keep = set(map(int, re.findall(r"\d{1,9}", self.values.get(KEEP, ""))))
        try:
            self._pasted = read_pasted(text, _MARKS.get(self.values.get(DECIMAL, "")), keep)
            self._choose_columns(list(self._pasted.columns), swap)
            pair = _pair(self._pasted, self.values[X], self.values[Y])
        except DataError as error:
            self._problem = in_words(error.message, PASTE_WORDS)
        self.shared.change("pair", pair)

    def _choose_columns(self, names: list[str], swap: bool) -> None:
        x, y = self.values.get(X), self.values.get(Y)
        if x not in names or y not in names:
            folded = {name.casefold(): name for name in names}
            x, y = (folded["x"], folded["y"]) if {"x", "y"} <= folded.keys() else names[:2]
        self.values[X], self.values[Y] = (y, x) if swap else (x, y)

    def write(self, sheet: SectionHtml) -> None:
        # A browser drops the first line break in the box, so one is given for it to drop.
        sheet.put(
            '<label for="pasted">Paste two columns from a spreadsheet, or type one case on each '
            f"line: its x, then its y. Up to {MOST_CASES:,} cases.</label>"
            f'<textarea id="pasted" name="text" rows="7" wrap="off" data-enter="{UPDATE}" '
            'spellcheck="false" autocapitalize="off" placeholder="hours, mark&#10;2, 51&#10;4, 60">'
            f"\n{attribute(self._text)}</textarea>"
        )
        sheet.button("Calculate", style="primary")
        sheet.button("Swap x and y", "swap")
        sheet.button("Empty the box", "empty")
        sheet.say("Or try an example:", style="small")
        for name, label in EXAMPLES.items():
            sheet.button(label, name, "small")
        if self._pasted and len(self._pasted.columns) > 2:
            names = {name: name for name in self._pasted.columns}
            sheet.say(f"There are {len(names)} columns of numbers. Choose the two that you want.")
            sheet.menu(X, names)
            sheet.menu(Y, names)
        if self._problem:
            sheet.say(self._problem, aloud=True, style="reply")
        else:
            self._report(sheet)
        is_needed = any(f"“{label}”" in self._problem for label in (DECIMAL, KEEP))
        is_used = self.values.get(KEEP) or _MARKS.get(self.values.get(DECIMAL, ""))
        with sheet.fold("How the data were read", is_needed or bool(is_used)):
            sheet.menu(DECIMAL, _MARKS)
            sheet.entry(KEEP, "such as 12, 13")
            sheet.button("Read again", "again")
            if self.shared.pair:
                sheet.show(_preview(self.shared.pair))

    def _report(self, sheet: SectionHtml) -> None:
        pair, chosen = self.shared.pair, [self.values[X], self.values[Y]]
        assert pair and self._pasted
        model = fit(**pair._asdict())
        whose = (
            "Read" if self._text.strip() else "The box is empty, so this page shows an example of"
        )
        x, y = (f"the column headed {n}" if n.casefold() in ("x", "y") else n for n in chosen)
        roles = "" if chosen == ["x", "y"] else f" x is {x}, and y is {y}."
        sheet.say(f"{whose} {counted(model.n, 'case')}.{roles}", aloud=True, style="reply help")
        for note in (*self._pasted.about(chosen), *model.design.notes):
            sheet.say(note, aloud=True, style="reply help")


def _pair(pasted: Pasted, x: str, y: str) -> Pair:
    if x == y:
        raise DataError(f"x and y are both {x}. Choose two different columns.")
    values = pasted.numbers(x), pasted.numbers(y)
    cases = [case for case in zip(*values) if None not in case]
    if len(cases) < 2:
        raise DataError("A line needs at least 2 cases that have both an x and a y. Add more.")
    if len({each for each, _ in cases}) == 1:
        raise DataError(
            f"x does not vary: it is {cases[0][0]:.12g} in every case, so there is no slope to "
            "find. A line needs at least two different values of x."
        )
    # Columns that are headed x and y give up those names when they are swapped.
    has_own_names = pasted.has_names and (x.casefold(), y.casefold()) != ("y", "x")
    names = (x, y) if has_own_names else ("x", "y")
    pair = Pair(dict(zip(names, values)), *names)
    fit(**pair._asdict())  # Any other refusal belongs beside the box too.
    return pair


def _preview(pair: Pair) -> TablesAndText:
    cases = list(zip(*pair.data.values()))
    rows = [
        [str(row), *("missing" if value is None else f"{value:.15g}" for value in case)]
        for row, case in enumerate(cases[:_ROWS_SHOWN], start=1)
    ]
    more = [f"These are the first {_ROWS_SHOWN} rows."] if len(cases) > _ROWS_SHOWN else []
    return TablesAndText(Table([["row", *pair.data], *rows], may_scroll=True), *more)
