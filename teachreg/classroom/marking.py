"""`teachreg homework mark`: a folder of submissions in; marks, feedback and a tally out."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from teachreg.classroom import feedback
from teachreg.classroom.gradebook import Gradebook
from teachreg.classroom.judging import judge
from teachreg.classroom.keys import HomeworkSet, Store
from teachreg.classroom.roster import write_table
from teachreg.classroom.submissions import Broken, Submission
from teachreg.errors import CourseError
from teachreg.progress import Progress

_ANSWERS = "marking/answers.json"


@dataclass(frozen=True)
class Problem:
    kind: str
    about: str
    detail: str


def mark(homework_folder: Path, folder: Path) -> tuple[int, list[Problem]]:
    """Returns how many students have answers, and what needs a person's attention."""
    store = Store(homework_folder)
    homework = store.homework_set()
    if not folder.is_dir():
        raise CourseError(f"{folder} is not a folder. Put the submissions in one, unzipped.")
    gradebook = Gradebook(store, homework)
    # Late work can be marked from a folder of its own without losing the rest.
    answers: dict[str, dict[str, str]] = store.read(_ANSWERS, {})
    found, problems = _collected(folder, homework, store)
    status = {}
    for id_, name in homework.students.items():
        status[id_] = _choose(id_, name, found[id_], answers, problems)
    judged = {
        id_: [judge(key, answers.get(id_, {})) for key in store.keys(id_)]
        for id_ in homework.students
    }
    rows = gradebook.rows(judged, status)
    gradebook.write(rows)
    store.write(_ANSWERS, answers)
    (store.folder / "feedback").mkdir(exist_ok=True)
    with Progress("Writing feedback") as progress:
        for done, id_ in enumerate(answers):
            progress.say(f"{done} of {len(answers)}")
            page = feedback.for_student(homework.title, rows[id_], judged[id_])
            (store.folder / "feedback" / f"{id_}.html").write_text(page, encoding="utf-8")
    written = feedback.written_answers(homework.title, judged)
    (store.folder / "written_answers.html").write_text(written, encoding="utf-8")
    write_table(store.folder / "mistakes.csv", feedback.tally(judged))
    listed = [[each.kind, each.about, each.detail] for each in problems]
    write_table(store.folder / "problems.csv", [["problem", "who or what", "detail"], *listed])
    return sum(any(typed.values()) for typed in answers.values()), problems


def _collected(
    folder: Path, homework: HomeworkSet, store: Store
) -> tuple[dict[str, list[tuple[str, Submission]]], list[Problem]]:
    found, problems = defaultdict(list), []
    ours = store.folder.resolve()
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and not any(part.startswith((".", "__MACOSX")) for part in file.relative_to(folder).parts)
        # The solutions are marked only when their own folder is the one named.
        and not (file.resolve().is_relative_to(ours) and not folder.resolve().is_relative_to(ours))
    ]
    with Progress("Reading submissions") as progress:
        for done, file in enumerate(files):
            progress.say(f"{done} of {len(files)}")
            name = file.relative_to(folder).as_posix().encode(errors="replace").decode()
            try:
                submission = Submission.read(file)
            except Broken as problem:
                problems.append(Problem("broken", name, str(problem)))
                continue
            if id_ := homework.papers.get(submission.paper or ""):
                found[id_].append((name, submission))
            else:
                problems.append(Problem("foreign", name, "it is not a paper from this homework"))
    return found, problems


def _choose(
    id_: str,
    name: str,
    files: list[tuple[str, Submission]],
    answers: dict[str, dict[str, str]],
    problems: list[Problem],
) -> str:
    """Put this student's answers into `answers`, and return their status."""
    who = f"{name} ({id_})"
    if not files:
        if id_ in answers:
            return "marked earlier"
        problems.append(Problem("missing", who, "no submission was found"))
        return "missing"
    # File dates do not survive a download, so the fullest copy stands.
    used, submission = max(reversed(files), key=lambda file: file[1].filled)
    if submission.filled or id_ not in answers:
        answers[id_] = submission.answers
    if len(files) > 1:
        others = ", ".join(file for file, _ in files if file != used)
        problems.append(Problem("duplicate", who, f"marked {used}, and not {others}"))
    if not submission.filled:
        problems.append(Problem("blank", who, f"{used} has no answers in it"))
        return "marked earlier" if any(answers[id_].values()) else "blank"
    return "duplicate" if len(files) > 1 else "marked"
