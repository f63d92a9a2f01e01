"""The line, its ANOVA table and its intervals. A working is made when its number is pressed."""

from teachreg.formatting.rich_text import RichText, attribute, escape
from teachreg.formatting.tables import Table
from teachreg.model.reporting.notes import about_the_fit
from teachreg.own_data import typed
from teachreg.site.calculator import tables
from teachreg.site.calculator.section import LEVEL, Section
from teachreg.site.calculator.sheet import SectionHtml
from teachreg.site.calculator.tables import TableNumber
from teachreg.views.form import Values

AT = "Value of x"
_OPEN = "open "


class ResultsSection(Section):
    title, anchor = "The line", "line"
    follows = ("pair", "notation")
    _opened = ""

    def pressed(self, action: str, values: Values) -> None:
        self.typed(values)
        self.shared.change("level", self.values.get(LEVEL, "").strip())
        if action.startswith(_OPEN):
            self._opened = "" if action == self._opened else action
            self.edition += 1  # Or this working would take over the last one's open steps.

    def changed(self, name: str) -> None:
        self.shared.change("level", self.values.get(LEVEL, "").strip())
        if name == "pair":
            self._opened = ""
        self.draw()

    def write(self, sheet: SectionHtml) -> None:
        if not self.shared.pair:
            sheet.say("The results will be here once the data above can be used.")
            return
        sheet.entry(LEVEL, "95")
        sheet.button("Set the level", "level")
        model = self.shared.model()
        sheet.say(model.equation, aloud=not self._opened, style="equation")
        for note in about_the_fit(model.design):
            sheet.say(note, style="reply")
        said = "Press any number to see its working. Each t tests against 0, and p is two-sided."
        sheet.say(said, style="small")
        self._table(sheet, "line", tables.coefficients(model))
        sheet.put("<h3>How well it fits</h3>")
        self._table(sheet, "fit", tables.goodness(model))
        sheet.put("<h3>The ANOVA table</h3>")
        self._table(sheet, "anova", tables.anova(model))
        sheet.put("<h3>Predict at one x</h3>")
        at = sheet.entry(AT)
        sheet.button("Predict", "predict")
        if not at:
            sheet.say("Type an x, to get intervals for the mean y there and for a new case.")
            return
        rows, notes = tables.predictions(model, typed.number(at, AT))
        self._table(sheet, "prediction", rows, aloud=not self._opened)
        for note in notes:
            sheet.say(note, aloud=not self._opened, style="reply")

    def _table(self, sheet: SectionHtml, name: str, rows: tables.Rows, aloud: bool = False) -> None:
        """Under it goes the working, if the number that was pressed is one of its own."""
        numbers: dict[str, TableNumber] = {}

        def shown(cell: TableNumber | RichText | str) -> RichText | str:
            if not isinstance(cell, TableNumber):
                return cell
            numbers[action := f"{_OPEN}{name} {len(numbers)}"] = cell
            return _button(cell, action, action == self._opened) if cell.working else cell.text

        table = Table([list(map(shown, row)) for row in rows]).html()
        sheet.put(f'<div class="results {name}"{" data-say" if aloud else ""}>{table}</div>')
        if (number := numbers.get(self._opened)) and number.working:
            sheet.put('<div class="panel working">')
            sheet.say(f"The working for {number.about}", aloud=True, style="heading")
            with sheet.explaining():
                sheet.show(number.working())
            # With its number's action, it hands the focus back to that number.
            sheet.button("Close the working", self._opened)
            sheet.put("</div>")


def _button(number: TableNumber, action: str, is_open: bool) -> RichText:
    spoken = attribute(f"{number.text}, {number.about}")
    return RichText(
        number.text,
        f'<button type="button" data-action="{action}" aria-expanded="{str(is_open).lower()}" '
        f'aria-label="{spoken}">{escape(number.text)}</button>',
    )
