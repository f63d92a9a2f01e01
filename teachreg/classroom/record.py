"""Everything that was handed in, and everything that the instructor decided, in one SQLite file.

It holds what people typed, and no verdicts. Marks are worked out from it afresh each time.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from teachreg.classroom.store import FORMAT
from teachreg.errors import CourseError
from teachreg.progress import progress

FILE = "record.sqlite"
WITHDRAWN, ACCEPTED = "withdrawn", "accepted"
# The columns are in the order of the fields below. Dictionaries and `value` are stored as JSON.
_SCHEMA = (
    "TABLE copies (code TEXT PRIMARY KEY, student TEXT, named_for TEXT, answers TEXT, run INT)",
    "TABLE files (code TEXT, name TEXT, PRIMARY KEY (code, name))",
    "TABLE decisions (number INTEGER PRIMARY KEY, student TEXT, heading TEXT, value TEXT,"
    " code TEXT, run INT)",
    "TABLE sheet_rows (student TEXT, marking INT, code TEXT, written TEXT, last_read TEXT,"
    " PRIMARY KEY (student, marking))",
    "TABLE feedback (student TEXT PRIMARY KEY, run INT)",
    "TABLE file_problems (place TEXT, kind TEXT, name TEXT, detail TEXT)",
    "TABLE runs (run INTEGER PRIMARY KEY, started TEXT DEFAULT CURRENT_TIMESTAMP)",
    "INDEX copies_by_student ON copies (student)",
    "INDEX decisions_by_student ON decisions (student)",
)


@dataclass(frozen=True)
class Copy:
    """One version of a student's paper, however many files it has come in.

    `named_for` is the other student whose ID is in the file's name, if there is one.
    `run` numbers the command that first saw it.
    """

    code: str
    student: str
    named_for: str
    answers: dict[str, str]
    run: int

    @property
    def filled(self) -> int:
        return sum(map(bool, self.answers.values()))

    @property
    def typed(self) -> dict[str, str]:
        return {name: text for name, text in self.answers.items() if text}


@dataclass(frozen=True)
class Decision:
    """An entry under a heading of marks.csv or, with no heading, a ruling on a copy.

    `code` is the copy that it was about. A `value` of None takes an entry back. Under `score` the
    value is a pair: the marks added to the total, and how far above `out_of` that may take it.
    """

    student: str
    heading: str | None
    value: Any
    code: str | None
    run: int


@dataclass(frozen=True)
class SheetRow:
    """A row of marks.csv as one marking wrote it, and as it was when last read back."""

    student: str
    marking: int
    code: str | None
    written: dict[str, Any]
    last_read: dict[str, Any]


@dataclass(frozen=True)
class FileProblem:
    """`place` is where the file is on disk; for a file in a zip, that is the zip."""

    place: str
    kind: str
    name: str
    detail: str


class Record:
    """One run's view of the file. Nothing that it changes lasts until `commit`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self.is_new = self._sql("PRAGMA user_version").fetchone() == (0,)
        if self.is_new:
            for part in _SCHEMA:
                self._sql(f"CREATE {part}")
            self._sql(f"PRAGMA user_version = {FORMAT}")
        self.run: int = self._sql("INSERT INTO runs DEFAULT VALUES").lastrowid or 0

    def commit(self) -> None:
        self._sql("COMMIT")

    def add_copy(self, copy: Copy, file: str) -> None:
        row = (copy.code, copy.student, copy.named_for, json.dumps(copy.answers), copy.run)
        self._sql("INSERT OR IGNORE INTO copies VALUES (?, ?, ?, ?, ?)", row)
        self._sql("INSERT OR IGNORE INTO files VALUES (?, ?)", (copy.code, file))

    def copies(self, student: str) -> list[Copy]:
        rows = self._sql("SELECT * FROM copies WHERE student = ? ORDER BY code", (student,))
        return [Copy(code, id_, other, json.loads(a), run) for code, id_, other, a, run in rows]

    def files(self) -> dict[str, list[str]]:
        """The names under which each copy has come, by its code."""
        names: dict[str, list[str]] = {}
        for code, name in self._sql("SELECT * FROM files ORDER BY name"):
            names.setdefault(code, []).append(name)
        return names

    def add_decision(self, made: Decision) -> None:
        row = (made.student, made.heading, json.dumps(made.value), made.code, made.run)
        self._sql("INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?)", row)

    def decisions(self, student: str) -> list[Decision]:
        """Oldest first."""
        rows = self._sql("SELECT * FROM decisions WHERE student = ? ORDER BY number", (student,))
        return [
            Decision(id_, heading, json.loads(value), code, run)
            for _, id_, heading, value, code, run in rows
        ]

    def put_sheet_row(self, row: SheetRow) -> None:
        cells = (json.dumps(row.written), json.dumps(row.last_read))
        self._sql(
            "INSERT OR REPLACE INTO sheet_rows VALUES (?, ?, ?, ?, ?)",
            (row.student, row.marking, row.code, *cells),
        )

    def sheet_rows(self, student: str) -> dict[int, SheetRow]:
        """By marking."""
        rows = self._sql("SELECT * FROM sheet_rows WHERE student = ?", (student,))
        return {
            marking: SheetRow(id_, marking, code, json.loads(written), json.loads(last_read))
            for id_, marking, code, written, last_read in rows
        }

    def note_feedback(self, student: str, run: int) -> None:
        self._sql("INSERT OR IGNORE INTO feedback VALUES (?, ?)", (student, run))

    def first_feedback(self) -> dict[str, int]:
        """The run that first wrote worked answers for each student."""
        return dict(self._sql("SELECT * FROM feedback"))

    def set_file_problems(self, problems: list[FileProblem]) -> None:
        self._sql("DELETE FROM file_problems")
        for problem in problems:
            # A path need not be valid text, and JSON can hold it all the same.
            row = (json.dumps(problem.place), *astuple(problem)[1:])
            self._sql("INSERT INTO file_problems VALUES (?, ?, ?, ?)", row)

    def file_problems(self) -> list[FileProblem]:
        rows = self._sql("SELECT * FROM file_problems ORDER BY name")
        return [FileProblem(json.loads(place), *rest) for place, *rest in rows]


@contextmanager
def opened(folder: Path) -> Iterator[Record]:
    """The record, with every other process kept waiting until the block ends."""
    file = folder / FILE
    try:
        with closing(sqlite3.connect(file, timeout=0.1, isolation_level=None)) as connection:
            _wait_for_turn(connection)
            # This keeps the lock after the commit, while marks.csv and the pages are written.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            yield Record(connection)
    except sqlite3.OperationalError as error:
        raise CourseError(
            f"{file} cannot be used: {error}. Check that the disk has room and that you may "
            "write to this folder, then mark again."
        ) from None
    except sqlite3.DatabaseError:
        raise CourseError(f"{file} is damaged. Restore it from a backup.") from None


def _wait_for_turn(connection: sqlite3.Connection) -> None:
    # In short waits, because Ctrl+C cannot interrupt SQLite's own.
    with progress(None, f"Waiting for another program to let go of {FILE}", "tries") as waiting:
        while True:
            try:
                connection.execute("BEGIN EXCLUSIVE")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                waiting.update()
