"""`teachreg homework mark`, `withdraw` and `accept`: add to the record, then show it afresh.

The record changes in one transaction, before any other file does. Every other file is a view of it,
so a run that is stopped at any point is made good by the next.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path, PurePosixPath

from teachreg.classroom.homework.csv_output import as_csv
from teachreg.classroom.homework.database import (
    ACCEPTED,
    CHOSEN,
    FILE,
    Copy,
    Decision,
    SubmissionLog,
    opened,
)
from teachreg.classroom.homework.intake import Intake, collect
from teachreg.classroom.homework.marks_sheet import Gradebook
from teachreg.classroom.homework.migrations import format_1_marks
from teachreg.classroom.homework.reports import class_page, feedback
from teachreg.classroom.homework.reports.problems import Problem, Review, unsettled
from teachreg.classroom.homework.scoring import Result
from teachreg.classroom.homework.sheet_edits import SavedSheet
from teachreg.classroom.homework.store import FORMAT, Store
from teachreg.classroom.saving import save
from teachreg.errors import CourseError
from teachreg.formatting.phrases import listed
from teachreg.progress_bar import progress


@dataclass
class MarkingRun:
    """What a run did. `ruled` has the files of each copy that it withdrew or accepted, by code.

    `spared` names the entries whose cells were empty in an older sheet.
    """

    intake: Intake | None
    gradebook: Gradebook
    problems: list[Problem]
    edits: list[Decision]
    spared: list[str]
    ruled: dict[str, list[str]]


class Marker:
    def __init__(self, homework_folder: Path) -> None:
        self.store = Store(homework_folder)
        self.homework = self.store.homework_set()
        self.keys = {id_: self.store.keys(id_) for id_ in self.homework.students}
        self.sheet = self.store.folder / "marks.csv"

    def run(self, papers: Path | None, ruling: str = "", names: Sequence[str] = ()) -> MarkingRun:
        """Take in these papers and any edits to marks.csv, and rule on the copies named."""
        intake = collect(papers, self.homework, self.store) if papers else None
        with opened(self.store.folder) as record:
            if record.is_new:
                self._start(record)
            _add(intake, record)
            results, as_read = self._results(record), self._sheet_bytes()
            saved = SavedSheet(self.sheet, results, record) if as_read else None
            edits = saved.take_edits() if saved else []
            files = record.files()
            ruled = {c.code: c for name in names for c in _copies_called(name, results, files)}
            for copy in ruled.values():
                # To accept copies that differ is to choose none of them.
                alike = (c.typed == copy.typed for c in ruled.values() if c.student == copy.student)
                value = CHOSEN if ruling == ACCEPTED and all(alike) else ruling
                record.add_decision(Decision(copy.student, None, value, copy.code, record.run))

            gradebook = Gradebook(self._results(record))
            marking = gradebook.remember(record, saved.highest_marking if saved else 0)
            for id_, result in gradebook.results.items():
                if result.has_answers:
                    record.note_feedback(id_, record.run)
            review = Review(gradebook, record, self.store.folder)
            problems = review.problems()
            record.commit()

            self.store.write("set.json", replace(self.homework, format=FORMAT))
            tables: dict[str, Sequence[Sequence[object]]] = {
                "marks.csv": gradebook.table(marking, unsettled(problems)),
                "problems.csv": [
                    ["problem", "who or what", "detail"],
                    *((each.kind, each.about, each.detail) for each in problems),
                ],
                "submissions.csv": review.submissions(),
                "mistakes.csv": feedback.tally(gradebook.results.values()),
            }
            contents = {name: as_csv(rows) for name, rows in tables.items()}
            if self._sheet_bytes() != as_read:
                raise CourseError("marks.csv was saved during marking, and is kept. Mark again.")
            self._write(contents, gradebook)
        spared = saved.spared if saved else []
        return MarkingRun(
            intake, gradebook, problems, edits, spared, {code: files[code] for code in ruled}
        )

    def _start(self, record: SubmissionLog) -> None:
        if self.homework.format > 1 and self.sheet.exists():
            raise CourseError(
                f"{self.store.folder / FILE} is missing or empty, and marks.csv came from it. "
                "Restore it from a backup. Failing that, move marks.csv away, mark every folder "
                "of submissions again, and copy your own marks across."
            )
        format_1_marks.migrate(self.store, self.homework, record)

    def _results(self, record: SubmissionLog) -> dict[str, Result]:
        return {
            id_: Result(id_, name, self.keys[id_], record.copies(id_), record.decisions(id_))
            for id_, name in self.homework.students.items()
        }

    def _sheet_bytes(self) -> bytes:
        try:
            return self.sheet.read_bytes() if self.sheet.exists() else b""
        except PermissionError:
            raise _held_open([self.sheet.name]) from None

    def _write(self, tables: Mapping[str, bytes], gradebook: Gradebook) -> None:
        held = []
        for name, content in chain(tables.items(), self._pages(gradebook)):
            file = self.store.folder / name
            try:
                if content is None:
                    file.unlink(missing_ok=True)
                else:
                    save(file, content)
            except PermissionError:
                held.append(name)
        if held:
            raise _held_open(held)

    def _pages(self, gradebook: Gradebook) -> Iterator[tuple[str, bytes | None]]:
        """Each page's name and content, which is None for one that should not exist."""
        title, results = self.homework.title, gradebook.results
        yield "class.html", class_page.class_page(title, gradebook).encode()
        yield "written_answers.html", feedback.written_answers(title, results.values()).encode()
        for id_, result in progress(results.items(), "Writing feedback", "pages"):
            page = result.best and feedback.for_student(title, result, gradebook.counted)
            yield f"feedback/{id_}.html", page.encode() if page else None


def _held_open(names: list[str]) -> CourseError:
    return CourseError(
        f"Could not update {listed(names)}: Excel or another program has it open, or it is "
        "read-only. Nothing is lost. Save and close it, then run this again."
    )


def _add(intake: Intake | None, record: SubmissionLog) -> None:
    # A bad file is reported for as long as it is there, whichever folder is being marked.
    bad_files = [problem for problem in record.file_problems() if Path(problem.place).exists()]
    if intake:
        bad_files = [p for p in bad_files if not Path(p.place).is_relative_to(intake.place)]
        bad_files += intake.problems
    record.set_file_problems(bad_files)
    for paper in intake.papers if intake else []:
        answers = paper.submission.answers
        copy = Copy(paper.code, paper.student, paper.named_for, answers, record.run, FORMAT)
        record.add_copy(format_1_marks.recognised(copy, record), paper.file)


def _copies_called(
    name: str, results: Mapping[str, Result], files: Mapping[str, list[str]]
) -> list[Copy]:
    """The copies that a code, a student's ID, a file's name or a folder's name stands for."""
    copies = [copy for result in results.values() for copy in result.copies]
    path = PurePosixPath(Path(name).as_posix())

    def with_a_file(matches: Callable[[PurePosixPath], bool]) -> list[Copy]:
        return [c for c in copies if any(matches(PurePosixPath(f)) for f in files[c.code])]

    def is_named(known: PurePosixPath) -> bool:
        """Either may have more of the folders that lead to it."""
        shared = min(len(known.parts), len(path.parts))
        return shared > 0 and known.parts[-shared:] == path.parts[-shared:]

    # A held paper may be a classmate's work, so its owner's ID does not stand for it.
    if found := [c for c in copies if c.code == name or (c.student == name and not c.named_for)]:
        return found
    found = with_a_file(is_named)
    if len(found) > 1:
        choices = listed(f"{copy.code} ({files[copy.code][0]})" for copy in found)
        raise CourseError(f"{name} could be {choices}. Give the code of the one that you mean.")
    if found := found or with_a_file(lambda file: any(map(is_named, file.parents))):
        return found
    raise CourseError(
        f"No submission is recorded as {name!r}. Give a copy's code or file from submissions.csv."
    )
