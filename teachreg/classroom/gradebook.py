"""marks.csv, and the instructor's own changes to it.

Every table written is remembered, and each row says which marking it came from. Whatever differs
from that table was typed by a person, and is kept from then on. So a copy that stayed open in a
spreadsheet through a later marking can still be saved. Emptying a cell hands it back to the marker.
"""

from collections.abc import Mapping
from typing import Any

from teachreg.classroom.judging import Judged
from teachreg.classroom.keys import HomeworkSet, Store
from teachreg.classroom.roster import rows_under, write_table
from teachreg.errors import CourseError
from teachreg.exercises.engine.reading import Unreadable, read_number

_MEMORY = "marking/gradebook.json"
_FIXED = ("id", "name", "status", "marking")


class Gradebook:
    def __init__(self, store: Store, homework: HomeworkSet) -> None:
        self.store, self.homework = store, homework
        self.file = store.folder / "marks.csv"
        self.most = {key.label: key.out_of for key in store.keys(next(iter(homework.students)))}
        memory = store.read(_MEMORY, {})
        self.changes: dict[str, dict[str, Any]] = memory.get("changes", {})
        self.markings: list[dict[str, dict[str, Any]]] = memory.get("markings", [])
        if self.file.exists():
            self._take_changes()

    def _take_changes(self) -> None:
        by_number = {str(number): table for number, table in enumerate(self.markings, start=1)}
        seen = set()
        for line, row in rows_under(self.file, "id", "name").items():
            id_ = self._student(row, line)
            if id_ in seen:
                raise CourseError(f"{id_} has two rows in marks.csv. Remove one, then mark again.")
            seen.add(id_)
            latest = self.markings[-1] if self.markings else {}
            written = by_number.get(row.get("marking", ""), latest).get(id_, {})
            self._take_row(self._typed(row, line), written, self.changes.setdefault(id_, {}))

    def _typed(self, row: Mapping[str, str], line: int) -> dict[str, Any]:
        numeric = {*self.most, "score", "out_of"}
        return {
            column: self._mark(text, column, line)
            if text and column in numeric
            else text.removeprefix("'") or None
            for column, text in row.items()
            if column not in _FIXED
        }

    def _take_row(
        self, typed: Mapping[str, Any], written: Mapping[str, Any], changes: dict[str, Any]
    ) -> None:
        added_up = round(sum(typed.get(label) or 0 for label in self.most), 6)
        for column, value in typed.items():
            if value == written.get(column):
                continue
            # A score that is just the row's own total should go on following the row.
            if value is None or (column == "score" and value == added_up):
                changes.pop(column, None)
            else:
                changes[column] = value

    def _student(self, row: Mapping[str, str], line: int) -> str:
        students = self.homework.students
        # A spreadsheet drops leading zeros and rounds long numbers, so the name is needed too.
        by_id = {
            id_
            for id_ in students
            if id_.lstrip("0").casefold() == row["id"].lstrip("0").casefold()
        }
        by_name = {id_ for id_, name in students.items() if name == row["name"].removeprefix("'")}
        for found in (by_id & by_name, by_id & {row["id"]}, by_id, by_name):
            if len(found) == 1:
                return found.pop()
        raise CourseError(
            f"Line {line} of marks.csv matches no one student. "
            "Correct or remove it, then mark again."
        )

    def _mark(self, text: str, column: str, line: int) -> float:
        most = self.most.get(column)
        try:
            mark = read_number(text)
        except Unreadable:
            mark = -1
        if mark < 0 or (most is not None and mark > most):
            wanted = "a number from 0" + (f" to {most}" if most else " up")
            raise CourseError(
                f"On line {line} of marks.csv, {column} is {text!r}. "
                f"Make it {wanted}, then mark again."
            )
        return mark

    def rows(
        self, judged: Mapping[str, list[Judged]], status: Mapping[str, str]
    ) -> dict[str, dict[str, Any]]:
        marks = {
            id_: {
                each.key.label: self.changes.get(id_, {}).get(each.key.label, each.score)
                for each in questions
            }
            for id_, questions in judged.items()
        }
        # A written question counts once a person has begun to judge it.
        counted = [
            label for label in self.most if any(row[label] is not None for row in marks.values())
        ]
        out_of = sum(self.most[label] for label in counted)
        return {
            id_: {
                "id": id_,
                "name": self.homework.students[id_],
                "score": round(sum(mark or 0 for mark in row.values()), 6),
                "out_of": out_of,
                **row,
                "status": status[id_],
                "marking": len(self.markings) + 1,
                **self.changes.get(id_, {}),
            }
            for id_, row in marks.items()
        }

    def write(self, rows: dict[str, dict[str, Any]]) -> None:
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        write_table(
            self.file,
            [columns, *([row.get(column) for column in columns] for row in rows.values())],
        )
        self.store.write(_MEMORY, {"markings": [*self.markings, rows], "changes": self.changes})
