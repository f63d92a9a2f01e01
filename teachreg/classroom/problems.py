"""What needs the instructor's attention, and the list of everything handed in."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from teachreg.classroom.edits import SavedSheet
from teachreg.classroom.gradebook import Gradebook
from teachreg.classroom.record import WITHDRAWN, Copy, Decision, Record
from teachreg.classroom.results import HELD, Result
from teachreg.errors import CourseError, DataError
from teachreg.present.words import counted, listed

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


@dataclass(frozen=True, order=True)
class Problem:
    kind: str
    about: str
    detail: str


class Review:
    def __init__(self, gradebook: Gradebook, record: Record, folder: Path) -> None:
        self.gradebook, self.record, self.folder = gradebook, record, folder
        self.files, self.first_feedback = record.files(), record.first_feedback()

    def problems(self) -> list[Problem]:
        found = [*self._bad_files(), *self._other_sheets()]
        for result in self.gradebook.results.values():
            found += [*self._absences(result), *self._copies(result), *self._marks(result)]
        return sorted(found)

    def submissions(self) -> list[list[Any]]:
        rows = [
            [copy.code, id_, result.name, result.points(copy), result.state(copy), file]
            for id_, result in self.gradebook.results.items()
            for copy in result.copies
            for file in self.files[copy.code]
        ]
        return [["copy", "id", "name", "automatic marks", "state", "file"], *rows]

    def _named(self, copy: Copy) -> str:
        return f"{listed(self.files[copy.code], most=3)} [{copy.code}]"

    def _bad_files(self) -> Iterator[Problem]:
        settled = {
            file
            for result in self.gradebook.results.values()
            for copy in result.copies
            if result.ruling(copy.code)
            for file in self.files[copy.code]
        }
        for problem in self.record.file_problems():
            if problem.kind != "solution" or problem.name not in settled:
                yield Problem(problem.kind, problem.name, problem.detail)

    def _absences(self, result: Result) -> Iterator[Problem]:
        status = self.gradebook.status(result)
        if status == "missing":
            yield Problem(status, result.who, "no submission was found.")
        elif status == "blank" and result.best:
            yield Problem(status, result.who, f"{self._named(result.best)} has no answers in it.")
        elif status == WITHDRAWN:
            yield Problem(status, result.who, "no other copy was found.")

    def _copies(self, result: Result) -> Iterator[Problem]:
        for copy in result.copies:
            if result.barred(copy) == HELD:
                yield Problem(HELD, self._named(copy), self._why_held(result, copy))
            elif self._is_after_feedback(result, copy):
                standing = "It counts" if copy == result.best else "It is not their best"
                yield Problem(
                    "after feedback",
                    result.who,
                    f"{self._named(copy)} came after their worked answers were written. "
                    f"{standing}. Accept or withdraw it.",
                )
        if best := result.best:
            others = [
                f"{self._named(copy)} with {result.points(copy):g}"
                for copy in result.eligible
                if copy.filled and copy.typed != best.typed
            ]
            if others:
                points = counted(result.points(best), "automatic mark")
                counts = f"{self._named(best)} counts, with {points}"
                yield Problem("duplicate", result.who, f"{counts}, and not {listed(others)}.")

    def _why_held(self, result: Result, copy: Copy) -> str:
        other = self.gradebook.results[copy.named_for]
        why = f"the name has the ID of {other.who}, but the paper was set for {result.who}. "
        if result.best and result.best.typed == copy.typed:
            why += f"Its answers are those of {self._named(result.best)}, which counts. "
        return f"{why}Accept it to count it for {result.id}, or withdraw it."

    def _is_after_feedback(self, result: Result, copy: Copy) -> bool:
        written = self.first_feedback.get(result.id, copy.run)
        if copy.run <= written or not copy.filled or result.ruling(copy.code):
            return False
        return all(other.typed != copy.typed for other in result.eligible if other.run <= written)

    def _marks(self, result: Result) -> Iterator[Problem]:
        for heading, decision in result.entries.items():
            for copy in result.eligible:
                if not _calls_for_another_look(result, decision, copy):
                    continue
                yield Problem(
                    "changed",
                    result.who,
                    f"{self._named(copy)} has different answers from those for which you entered "
                    f"{heading}. Your entry stands. Change it, or accept or withdraw that copy.",
                )
        out_of = result.out_of(self.gradebook.counted)
        if result.total > out_of:
            yield Problem(
                "over",
                result.who,
                f"the marks add up to {result.total:g}, and you set out_of to {out_of:g}.",
            )

    def _other_sheets(self) -> Iterator[Problem]:
        if any((self.folder / name).exists() for name in ("~$marks.csv", ".~lock.marks.csv#")):
            yield Problem(
                "open",
                "marks.csv",
                "Excel or another spreadsheet has it open. Edits saved there are still taken. "
                "Open it again to see the latest marks.",
            )
        for file in self.folder.glob("[Mm]arks*"):
            is_other = file.suffix.lower() in _SPREADSHEETS and file.name != "marks.csv"
            if is_other and (what := self._edits_in(file)):
                yield Problem(
                    "not read",
                    file.name,
                    f"it {what}, and only marks.csv is read. "
                    "Save it as marks.csv and mark again, or move it out of this folder.",
                )

    def _edits_in(self, file: Path) -> str | None:
        results = self.gradebook.results
        try:
            sheet = SavedSheet(file, results, self.record)
        except (CourseError, DataError, OSError):
            return "may have edits"
        edits = []
        for id_, row in sheet.rows.items():
            known = (sheet.origins[id_].written, self.gradebook.entries(results[id_]))
            edits += [
                f"{heading} for {id_}"
                for heading, value in row.items()
                if all(value != cells.get(heading, "") for cells in known)
            ]
        return f"has edits ({listed(edits, most=3)})" if edits else None


def _calls_for_another_look(result: Result, decision: Decision, copy: Copy) -> bool:
    if result.is_meant_for(decision, copy):
        return False
    # A rewritten sentence earns no automatic mark, so its copy need not have become the best.
    is_written = any(k.label == decision.heading and k.is_written for k in result.keys)
    is_new = copy.run >= decision.run and result.answers_under(decision.heading or "", copy)
    return copy == result.best or bool(is_written and is_new)
