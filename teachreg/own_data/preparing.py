"""The controls that compute columns and keep some rows, before a model is chosen."""

from dataclasses import replace
from itertools import count

from teachreg.data.table import DataTable
from teachreg.own_data import wording as words
from teachreg.own_data.analysis import Prepared, PrintableCall, PythonVariable
from teachreg.own_data.asking import Ask
from teachreg.own_data.controls import Controls
from teachreg.own_data.new_data import Step, keep_rows, with_column

KEEP_ROWS = "Keep the rows where"
_DATA = PythonVariable("data", None)


def prepare(controls: Controls, table: DataTable) -> Prepared:
    """Ask for new columns and for a condition on the rows, and apply them in that order."""
    ask, prepared = Ask(controls, "prepare "), Prepared(table, table)
    first, second = [*table.numeric, "a", "b"][:2]
    with ask.fold(words.COMPUTING):
        ask.hint(
            "Use the columns' names with + − * / ^ and brackets, or with sum, mean, min, max, log, "
            "log10, exp, sqrt and abs. mean(q1 to q5) takes a run of columns. A condition gives "
            "1 or 0."
        )
        # Each line that is filled in brings an empty one after it.
        for line in count(1):
            label, key = f"New column {line}", f"calculation {line}"
            name = ask.entry(label, "its name")
            text = ask.entry("is", f"such as mean({first}, {second})", key, is_long=True)
            ask.new_line()
            if text:
                call = PrintableCall(
                    with_column, _DATA, " ".join(name.split()) or label.lower(), text
                )
                prepared = _after(controls, prepared, call, f"“{label}”, under “{words.COMPUTING}”")
            elif not name and not ask.text(f"calculation {line + 1}"):
                break
    with ask.fold(words.KEEPING):
        ask.hint(
            "Compare with =, !=, <, <=, > or >=, and join with and, or and not. A group needs no "
            "quotes, as in sex = female. The rows keep their numbers."
        )
        if text := ask.entry(KEEP_ROWS, f"such as {first} > 0", is_long=True):
            call = PrintableCall(keep_rows, _DATA, text)
            prepared = _after(controls, prepared, call, f"“{KEEP_ROWS}”, under “{words.KEEPING}”")
    return prepared


def _after(controls: Controls, before: Prepared, call: PrintableCall, box: str) -> Prepared:
    """Apply a call, and say under its box what it did or why it could not."""
    step, (_, *texts), steps = Step(before.table), call.arguments, [*before.steps, call]
    with controls.explaining():
        table = step.keep_rows(*texts) if call.function is keep_rows else step.with_column(*texts)
        controls.hint(" ".join(step.notes))
        return replace(before, table=table, steps=steps)
    table = before.table
    if call.function is with_column and texts[0] not in table:
        # So that the column stays chosen while its calculation is corrected.
        table = table.with_column(texts[0], [None] * len(table))
    problem = before.problem or f"There are no results until {box}, is corrected or emptied."
    return replace(before, table=table, steps=steps, problem=problem)
