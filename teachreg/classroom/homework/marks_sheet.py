"""The whole class's marks, and marks.csv, which shows them."""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from teachreg.classroom.homework.csv_output import AsTyped
from teachreg.classroom.homework.database import WITHDRAWN, SheetRow, SubmissionLog
from teachreg.classroom.homework.scoring import HELD, Result, counted_questions
from teachreg.formatting.phrases import listed


class Gradebook:
    def __init__(self, results: Mapping[str, Result]) -> None:
        self.results = results
        self.keys = next(iter(results.values())).keys
        self.counted = counted_questions(self.keys, [each.marks for each in results.values()])
        ours = {"score", "out_of", *(key.label for key in self.keys)}
        entries = (heading for each in results.values() for heading in each.entries)
        self.added = [heading for heading in dict.fromkeys(entries) if heading not in ours]
        # A held paper concerns both its owner and the student whose ID it came under.
        self.held = {
            id_
            for result in results.values()
            for copy in result.copies
            if result.barred(copy) == HELD
            for id_ in (copy.student, copy.named_for)
        }

    def entries(self, result: Result) -> dict[str, Any]:
        """The cells of a student's row that the instructor can change."""
        return {
            "score": result.score(self.counted),
            "out_of": result.out_of(self.counted),
            **result.marks,
            **{heading: result.entry(heading, "") for heading in self.added},
        }

    def status(self, result: Result) -> str:
        if result.has_answers:
            return "marked"
        if result.id in self.held:
            return HELD
        if result.best:
            return "blank"
        return WITHDRAWN if any(not copy.named_for for copy in result.copies) else "missing"

    def remember(self, record: SubmissionLog, in_use: int) -> int:
        """Keep the rows that are about to be written, and return their marking's number.

        `in_use` is the number in the sheet on disk, which a record from a backup may not know.
        """
        histories = {id_: record.sheet_rows(id_) for id_ in self.results}
        latest = max(max(history, default=0) for history in histories.values())
        rows = []
        for id_, result in self.results.items():
            cells, code = self.entries(result), result.best.code if result.best else None
            rows.append(SheetRow(id_, latest, code, written=cells, last_read=cells))
        if all(histories[row.student].get(latest) == row for row in rows):
            return latest
        marking = max(latest, in_use) + 1
        for row in rows:
            record.put_sheet_row(replace(row, marking=marking))
        return marking

    def table(self, marking: int, unsettled: Container[str]) -> list[list[Any]]:
        ours = ["score", "out_of", *(key.label for key in self.keys)]
        table: list[list[Any]] = [
            ["id", "name", *ours, "status", "marking", *map(AsTyped, self.added)]
        ]
        for result in self.results.values():
            cells = self.entries(result)
            status = [self.status(result), *self._why_it_does_not_add_up(result)]
            if result.id in unsettled and status[0] != HELD:
                status.append("unsettled")
            table.append(
                [
                    result.id,
                    result.name,
                    *(cells[heading] for heading in ours),
                    ", ".join(status),
                    marking,
                    *(AsTyped(cells[heading]) for heading in self.added),
                ]
            )
        return table

    def _why_it_does_not_add_up(self, result: Result) -> list[str]:
        reasons = []
        if waiting := [key.label for key in result.to_judge if key.label in self.counted]:
            reasons.append(f"{listed(waiting)} to judge")
        if change := round(result.score(self.counted) - result.total, 6):
            reasons.append(f"adjusted by {change:+g}")
        return reasons
