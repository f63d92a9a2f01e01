"""Compute a column, or keep some rows, from typed text. A model's notes then say what was done."""

from dataclasses import replace
from typing import Any

from teachreg.core.columns import labels_at
from teachreg.data.table import DataTable
from teachreg.errors import DataError
from teachreg.formatting.phrases import counted, listed, short_repr
from teachreg.model.specification.inputs import Inputs
from teachreg.own_data.calculations import Calculation
from teachreg.own_data.names import of_same_kind
from teachreg.own_data.operations import Kind, Operand


def with_column(data: Any, name: str, calculation: str) -> Any:
    """Add a column, as in `with_column(data, "score", "mean(q1, q2, q3)")`.

    It is missing in a row where a value that it needs is missing, or a step has no answer.
    """
    return of_same_kind(Step(DataTable.of(data)).with_column(name, calculation), data)


def keep_rows(data: Any, condition: str) -> Any:
    """Keep the rows where a condition holds, as in `keep_rows(data, "age >= 18 and sex = male")`.

    They keep their labels.
    """
    return of_same_kind(Step(DataTable.of(data)).keep_rows(condition), data)


class Step:
    """One change to a table. `notes` then say what it did."""

    def __init__(self, table: DataTable) -> None:
        self._table = table
        self.notes: list[str] = []
        self._about_sources: list[str] = []

    def _calculate(self, text: str) -> Calculation:
        return Calculation(text, self._table, len(self._table), self._read)

    def _read(self, name: str) -> Operand:
        """Read a column as a model would, so that a 999 for "no answer" cannot hide in a sum."""
        table = self._table
        inputs = Inputs.of(table, name, [])
        about = table.decisions.about([name])
        self._about_sources += [note for note in about if note not in table.decisions.general]
        # SPSS's labelled codes are added up as numbers, and can also be picked by their labels.
        is_labelled = name in table.levels and inputs.y.levels is None
        return replace(Operand.of(inputs.y), labels=table.columns[name] if is_labelled else None)

    def _rows(self, positions: set[int]) -> tuple[str, str]:
        labels = labels_at(self._table.labels, sorted(positions))
        return counted(len(labels), "row"), listed(labels)

    def with_column(self, name: str, text: str) -> DataTable:
        name, table = " ".join(name.split()), self._table
        if not name or name.casefold() in map(str.casefold, table):
            fault = f"There is already a column called {name}." if name else "It has no name."
            raise DataError(f"{fault} Give the new column a name of its own.")
        # People write "total = a + b", and a spreadsheet's formula starts with "=".
        left, sign, right = (text := text.strip()).partition("=")
        if sign and left.strip().casefold() in ("", name.casefold()):
            text = right.strip()
        found = self._calculate(text)
        if (kind := found.result.kind) in (Kind.WORD, Kind.DATE):
            raise DataError(f"That gives {kind.value}, and a computed column must hold numbers.")
        if kind is Kind.CONDITION:
            notes = [f"{{}} was computed as 1 where {text}, and as 0 where not."]
        else:
            natural = ", with natural logs" if "log" in found.functions else ""
            notes = [f"{{}} was computed as {text}{natural}."]
        values = found.result.values
        gaps = {at for at, value in enumerate(values) if value is None}
        reasons = {why: rows & gaps for why, rows in found.undefined.items()}
        reasons["a missing value"] = gaps.difference(*reasons.values())
        for why, positions in reasons.items():
            if positions:
                count, rows = self._rows(positions)
                notes.append(f"In {{}}, {why} left {count} empty: {rows}.")
        # The table keeps them with {} for the name, so that they follow a short name.
        self.notes = [note.replace("{}", name, 1) for note in notes]
        is_whole = all(v is None or (v == v.to_integral() and abs(v) < 1e15) for v in values)
        convert = int if is_whole and not gaps else float
        cells = [None if value is None else convert(value) for value in values]
        for note in dict.fromkeys([*self._about_sources, *notes]):
            table = table.with_column(name, cells, note=note)
        # Its sources were checked for codes, so a sum of 99 is a real value.
        return replace(table, numbers=[*table.numbers, name])

    def keep_rows(self, text: str) -> DataTable:
        text, table = text.strip(), self._table
        found = self._calculate(text).result
        if found.kind is not Kind.CONDITION:
            raise DataError(
                f"{short_repr(text)} is not a condition. Compare it with something, as in "
                "age >= 18."
            )
        kept = [at for at, holds in enumerate(found.values) if holds]
        if not kept:
            raise DataError(f"No row has {text}. Change the condition.")
        self.notes = [f"Only the rows where {text} were kept: {len(kept):,} of {len(table):,}."]
        if unknown := {at for at, holds in enumerate(found.values) if holds is None}:
            count, rows = self._rows(unknown)
            self.notes.append(
                f"Among the others, a missing or undefined value left that unknown for {count}: "
                f"{rows}."
            )
        table = table.at(kept)
        for note in dict.fromkeys([*self._about_sources, *self.notes]):
            table = table if note in table.decisions.general else table.with_note(note)
        return table
