"""Find the instructor's edits in marks.csv.

Each row has the number of the marking that wrote it. The database keeps that row both as it was
written and as it was last read back, and only a difference from the last reading is an edit. So a
sheet can stay open through any number of markings: its out-of-date values are ignored, and a value
that is changed back counts as an edit.

An older sheet may also be a second marker's copy, which never had the first marker's entries. So
its empty cells erase nothing, and each change that it makes is stored with the former value.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from teachreg.classroom.gradebooks.sheets import student_rows
from teachreg.classroom.homework.csv_output import escape_formulas
from teachreg.classroom.homework.database import Decision, HomeworkDatabase, SheetRow
from teachreg.classroom.homework.marks_sheet import ClassMarks
from teachreg.classroom.homework.scoring import StudentResult, counted_questions, sum_marks
from teachreg.core.numerals import parse_numeral
from teachreg.errors import CourseError
from teachreg.exercises.engine.reading import UnreadableAnswer, read_number

NOT_ENTRIES = ("id", "name", "status", "marking")


class SavedSheet:
    """marks.csv, or a copy of it, as a spreadsheet saved it.

    By student, `rows` has the cells as they are now, and `origins` the stored row that they came
    from.
    """

    def __init__(
        self, file: Path, results: Mapping[str, StudentResult], database: HomeworkDatabase
    ) -> None:
        self.name, self.results, self.database = file.name, results, database
        self.keys = next(iter(results.values())).keys
        self.max_marks = {key.label: key.out_of for key in self.keys}
        self.numeric = {*self.max_marks, "score", "out_of"}
        self._by_id: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        for id_, result in results.items():
            self._by_id[_normalise_id(id_)].add(id_)
            for spelling in (result.name, escape_formulas(result.name)):
                self._by_name[spelling].add(id_)
        self.rows: dict[str, dict[str, Any]] = {}
        self.origins: dict[str, SheetRow] = {}
        self.highest_marking = 0
        # The entries that an older sheet's empty cells would have erased, such as "s101 q2".
        self.kept_entries: list[str] = []
        for line, cells in student_rows(file, {*self.numeric, *NOT_ENTRIES}).items():
            self._read_row(cells, f"line {line} of {self.name}")

    def take_edits(self) -> list[Decision]:
        """Store the edits as decisions, and return those that change an entry."""
        usual_out_of = {
            sum(counted_questions(self.keys, rows).values())
            for rows in (list(self.rows.values()), [row.written for row in self.origins.values()])
        }
        decisions, before = [], ClassMarks(self.results)
        for id_, row in self.rows.items():
            origin, result = self.origins[id_], self.results[id_]
            if row == origin.last_read:
                continue
            is_older = origin.marking < max(self.database.sheet_rows(id_), default=0)
            last_read, cells = dict(row), before.entries(result)
            for heading in _changed_headings(row, origin.last_read):
                typed = row.get(heading)
                if is_older and typed in (None, ""):
                    if heading in origin.last_read:
                        last_read[heading] = origin.last_read[heading]
                        if result.entry(heading, "") != "":
                            self.kept_entries.append(f"{id_} {heading}")
                    continue
                value = self._value_to_store(id_, heading, usual_out_of)
                is_about_copy = value is not None and heading in (*self.max_marks, "score")
                code = self._copy_for_entry(id_, heading, value) if is_about_copy else None
                made = Decision(id_, heading, value, code, self.database.run)
                if is_older and cells.get(heading) not in (None, "") and self._changes_entry(made):
                    is_original = typed == origin.written.get(heading)
                    made = replace(made, former=cells[heading], may_be_untouched=is_original)
                decisions.append(made)
            if origin.marking:
                self.database.put_sheet_row(replace(origin, last_read=last_read))
        for decision in decisions:
            self.database.add_decision(decision)
        return list(filter(self._changes_entry, decisions))

    def _changes_entry(self, decision: Decision) -> bool:
        """Whether a decision changes an entry. Most cells of a new column do not."""
        before = self.results[decision.student].entry(decision.heading or "", "")
        return ("" if decision.value is None else decision.value) != before

    def _value_to_store(self, id_: str, heading: str, usual_out_of: set[float]) -> Any:
        """Return the value to store for an edited cell.

        That is None if the cell is empty or has its automatic value, which erases the entry.
        """
        row, origin, result = self.rows[id_], self.origins[id_], self.results[id_]
        typed = row.get(heading)
        if typed == "" and heading not in origin.last_read:
            # The column is new to this sheet, but another copy may have filled it already.
            return result.entry(heading, "")
        if typed is None or heading not in self.numeric:
            return typed
        if heading == "out_of":
            return None if typed in usual_out_of else typed
        automatic_marks = result.automatic_marks(result.copy(origin.code))
        if heading != "score":
            return None if typed == automatic_marks[heading] else typed
        marks = {q: automatic_marks[q] if row.get(q) is None else row[q] for q in self.max_marks}
        if typed == origin.written.get("score") and typed != sum_marks(marks.values()):
            # Changed back, in a sheet whose score has not kept up with its other marks.
            marks = {q: origin.written.get(q) for q in self.max_marks}
        out_of = max(row.get("out_of") or 0, *usual_out_of)
        return adjustment(typed, sum_marks(marks.values()), out_of)

    def _copy_for_entry(self, id_: str, heading: str, value: Any) -> str | None:
        """Return the code of the copy that an entry is for.

        That is the copy that counted when the row was written. If it is excluded, or has no answer
        there to earn the mark, it is the copy in the latest marking.
        """
        result, code = self.results[id_], self.origins[id_].code
        copy = result.copy(code)
        earns_for_nothing = value and not result.answers_for(heading, copy)
        if earns_for_nothing or (copy and result.exclusion(copy)):
            history = self.database.sheet_rows(id_)
            return (history[max(history)].code if history else None) or code
        return code

    def _read_row(self, cells: list[tuple[str, str]], where: str) -> None:
        """Check one row, and add it to `rows` and `origins`."""
        texts = self._by_heading(cells, where)
        id_ = self._student(texts, where)
        if id_ in self.rows:
            raise CourseError(f"{id_} has two rows in {self.name}. Remove one, then mark again.")
        typed = {
            heading: self._number(text, heading, where) if heading in self.numeric else text
            for heading, text in texts.items()
            if heading not in NOT_ENTRIES
        }
        history = self.database.sheet_rows(id_)
        marking = _marking_in(texts)
        self.highest_marking = max(self.highest_marking, marking)
        origin = history.get(marking) or self._assumed_origin(id_, history)
        # Deleting one of our columns decides nothing. Deleting the instructor's own removes it.
        row = {h: value for h, value in origin.last_read.items() if h in self.numeric} | typed
        for heading, before in origin.last_read.items():
            # Format 1 wrote the instructor's own -2 as '-2.
            if isinstance(before, str) and row.get(heading) == escape_formulas(before):
                row[heading] = before
        if not origin.marking and any(
            row.get(heading) == earlier.written.get(heading)
            for heading in _changed_headings(row, origin.last_read)
            for earlier in history.values()
        ):
            raise CourseError(
                f"On {where}, `marking` is missing or changed, so your edits cannot be told from "
                f"an old copy's values. To have the row taken as it stands, put {max(history)} "
                "under `marking`. To drop the edits, delete the file. Then mark again."
            )
        self.rows[id_], self.origins[id_] = row, origin

    def _assumed_origin(self, id_: str, history: Mapping[int, SheetRow]) -> SheetRow:
        """Return the row to compare with when `marking` is missing or unknown: the latest one."""
        counting_copy = self.results[id_].counting_copy
        written = history[max(history)].written if history else {}
        return SheetRow(id_, 0, counting_copy.code if counting_copy else None, written, written)

    def _by_heading(self, cells: list[tuple[str, str]], where: str) -> dict[str, str]:
        """Return a row's cells by heading. A repeated or missing heading is an error."""
        texts: dict[str, str] = {}
        for heading, text in cells:
            if heading in texts:
                raise CourseError(
                    f"Two columns of {self.name} are headed {heading!r}. "
                    "Rename one, then mark again."
                )
            if heading:
                texts[heading] = text
            elif text:
                raise CourseError(
                    f"On {where}, {text!r} is in a column with no heading. "
                    "Give it one, then mark again."
                )
        return texts

    def _student(self, texts: Mapping[str, str], where: str) -> str:
        """Return the ID of the student whom a row is about."""
        # A spreadsheet drops leading zeros and rounds long numbers, so the name is needed too.
        by_id = self._by_id[_normalise_id(texts["id"])]
        by_name = self._by_name[texts["name"]]
        if by_id and by_name and not by_id & by_name:
            raise CourseError(
                f"On {where}, the ID is one student's and the name is another's. "
                "If only some columns were sorted, undo that. Then mark again."
            )
        for found in (by_id & by_name, by_id & {texts["id"]}, by_id, by_name):
            if len(found) == 1:
                return next(iter(found))
        raise CourseError(
            f"The ID and name on {where} match no one student. "
            "Correct or remove that line, then mark again."
        )

    def _number(self, text: str, heading: str, where: str) -> float | None:
        """Parse a typed mark, and check its range. An empty cell gives None."""
        if not text:
            return None
        most = self.max_marks.get(heading)
        try:
            mark = read_number(text)
        except UnreadableAnswer:
            mark = -1
        if mark < 0 or (most is not None and mark > most):
            wanted = f"from 0 to {most}" if most else "from 0 up"
            hint = " For a penalty, type the score that is left." if heading == "score" else ""
            raise CourseError(
                f"On {where}, {heading} is {text!r}. "
                f"Make it a number {wanted}, then mark again.{hint}"
            )
        return round(mark, 6)


def adjustment(score: float, total: float, out_of: float) -> list[float] | None:
    """Convert a typed score to the pair that a `Decision` stores, or None if it is the total."""
    return None if score == total else [round(score - total, 6), max(0, score - out_of)]


def _changed_headings(row: Mapping[str, Any], before: Mapping[str, Any]) -> Iterator[str]:
    """Yield the headings under which two rows differ."""
    return (heading for heading in {**row, **before} if row.get(heading) != before.get(heading))


def _normalise_id(id_: str) -> str:
    return id_.lstrip("0").casefold()


def _marking_in(texts: Mapping[str, str]) -> int:
    """Return the number under `marking`, or 0 if there is none. It may have been saved as 3.00."""
    found = parse_numeral(texts.get("marking", ""))
    number = min(found.values.values()) if found and not found.unit else 0
    return int(number) if 0 < number < 10**6 and number % 1 == 0 else 0
