"""`find_slip` and `solve`. What they ask and answer is shared with the notebook's workbench."""

from teachreg.own_data import problems, wording
from teachreg.own_data.asking import Answer
from teachreg.own_data.problems import YOUR_ANSWER
from teachreg.site.calculator.section import Section
from teachreg.site.calculator.sheet import SectionHtml
from teachreg.slips import MOST_ROWS
from teachreg.solving.quantities import GROUPS
from teachreg.views.form import Values


def _give(sheet: SectionHtml, answer: Answer, label: str) -> None:
    # A result goes when any box is changed. A prompt, which has no working, stays.
    sheet.put('<div data-say data-about="">' if answer.workings else "<div data-say>")
    for shown in answer.shown:
        sheet.show(shown)
    sheet.put("</div>")
    if answer.workings and (work := sheet.menu(label, {"…": None, **answer.workings})):
        sheet.put('<div class="panel working">')
        with sheet.explaining():
            sheet.show(work())
        sheet.put("</div>")


class Slips(Section):
    title, anchor = wording.SLIPS, "slips"
    follows = ("pair", "level", "notation")

    def changed(self, name: str) -> None:
        # An answer about other data is not a slip, and the search for one is slow.
        if name != "notation":
            self.values.pop(YOUR_ANSWER, None)
            self.edition += 1
        self.draw()

    def write(self, sheet: SectionHtml) -> None:
        if not self.shared.pair:
            sheet.say("This needs the data above.")
            return
        model = self.shared.model()
        sheet.say(
            f"If you worked on the data above by hand (up to {MOST_ROWS} cases), this looks for "
            f"the step that went wrong. Intervals are at {model.design.percent}."
        )
        try:
            answer = problems.diagnosis(model, sheet)
        finally:
            sheet.button("Check my answer", style="primary")
        _give(sheet, answer, "Show the working for")


class Solving(Section):
    title, anchor = wording.SOLVING, "solve"
    follows = ("notation",)

    def pressed(self, action: str, values: Values) -> None:
        self.typed(values)
        if action == "empty":
            self.values = {}
            self.edition += 1

    def write(self, sheet: SectionHtml) -> None:
        sheet.say(
            "This needs no data. Type what the question gives, under any of these headings, to "
            "get everything that follows from it."
        )
        given: dict[str, str] = {}
        for group in GROUPS:
            # Its boxes are asked for once out of sight, to learn whether any is filled.
            is_used = problems.givens(group, SectionHtml(self.values)).keys() - {"alternative"}
            with sheet.fold(group, bool(is_used)):
                given |= problems.givens(group, sheet)
        sheet.button("Solve", style="primary")
        sheet.button("Empty every box", "empty")
        if problems.is_a_question(given):
            _give(sheet, problems.solved(given), "Show the steps to")
