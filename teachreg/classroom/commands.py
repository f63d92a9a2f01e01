"""The instructor's commands. Each imports what it needs, so that the others start quickly."""

import argparse
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from teachreg.classroom.questions import choosing
from teachreg.course.lessons import lesson
from teachreg.errors import CourseError
from teachreg.formatting.phrases import counted, listed
from teachreg.formatting.symbols import NOTATIONS


def add_to(commands: Any, serving: argparse.ArgumentParser) -> None:
    present = commands.add_parser("present", parents=[serving], help="show a lesson as slides")
    present.add_argument("lesson", help="a number, or r1, r2 or r3 for a review")
    present.set_defaults(run=_present)

    handout = commands.add_parser("handout", help="write a worksheet or an exam, and its key")
    handout.add_argument("lessons", nargs="*", metavar="LESSON")
    handout.add_argument("--seed", type=int, help="from a key, to print the same papers again")
    handout.add_argument("--versions", type=int, default=1, help="how many papers: A, B, C…")
    handout.add_argument("--notation", type=_notation, default="course", help="course, SSE or RSS")
    handout.add_argument("--title")
    handout.add_argument("--out", type=Path, default=Path(), help="the folder to write to")
    choosing.add_options(handout)
    handout.set_defaults(run=_handout)

    quiz = commands.add_parser("quiz", help="write a bank of questions for Moodle or Canvas")
    quiz.add_argument("lessons", nargs="*", metavar="LESSON")
    quiz.add_argument("--to", type=str.lower, choices=["moodle", "canvas"])
    quiz.add_argument("--versions", type=int, default=20, help="of each question (default: 20)")
    quiz.add_argument("--seed", help="to get the same versions again")
    quiz.add_argument("--out", type=Path, metavar="FILE")
    choosing.add_options(quiz)
    quiz.set_defaults(run=_quiz)

    homework = commands.add_parser("homework", help="make, check or mark individual homework")
    steps = homework.add_subparsers(
        required=True, metavar="{make,mark,export,withdraw,accept,check}"
    )
    make = steps.add_parser("make", help="write a paper for each student on a roster")
    make.add_argument(
        "roster", type=Path, nargs="?", help="an LMS's export, or a sheet with an id and a name"
    )
    make.add_argument("--lessons", nargs="+", default=[])
    make.add_argument("--out", type=Path, help="a new folder")
    _add_columns(make)
    choosing.add_options(make)
    make.set_defaults(run=_make)
    mark = steps.add_parser("mark", help="mark a folder of submissions")
    mark.add_argument("homework", type=Path, help="the folder that make wrote")
    mark.add_argument(
        "submissions",
        type=Path,
        nargs="?",
        help="a folder, a zip or one notebook; with none, only your edits to marks.csv are taken",
    )
    mark.set_defaults(run=_mark)
    export = steps.add_parser("export", help="fill in a copy of your LMS's sheet, to upload")
    export.add_argument("homework", type=Path, help="the folder that make wrote")
    export.add_argument("gradebook", type=Path, help="the sheet, as you downloaded it")
    export.add_argument("--column", help="the assignment, if the sheet has several")
    export.add_argument("--out-of", type=float, help="default: what the sheet says, if it does")
    export.add_argument("--out", type=Path, help="default: in the instructor's folder")
    _add_columns(export)
    export.set_defaults(run=_export)
    for step, purpose in (
        ("withdraw", "stop a submission from counting"),
        ("accept", "make a submission the one that counts"),
    ):
        rule = steps.add_parser(step, help=purpose)
        rule.add_argument("homework", type=Path, help="the folder that make wrote")
        rule.add_argument(
            "copies",
            nargs="+",
            metavar="copy",
            help="a code, file or folder from submissions.csv, or a student's ID",
        )
        rule.set_defaults(run=_rule, step=step)
    check = steps.add_parser("check", help="for students: show what the marker will read")
    check.add_argument("notebook", type=Path)
    check.set_defaults(run=_check)


def _add_columns(command: argparse.ArgumentParser) -> None:
    command.add_argument("--id", metavar="COLUMN", help="the heading over the students' IDs")
    command.add_argument("--name", nargs="+", default=[], metavar="COLUMN", help="and their names")


def _present(options: argparse.Namespace) -> None:
    from teachreg.classroom.slides.server import present

    present(lesson(options.lesson), options.port, not options.no_browser)


def _notation(name: str) -> str:
    if known := [each for each in NOTATIONS if each.casefold() == name.casefold()]:
        return known[0]
    raise argparse.ArgumentTypeError(f"choose from {listed(NOTATIONS)}")


def _handout(options: argparse.Namespace) -> None:
    from teachreg.classroom.exams.papers import new_seed, write_handouts
    from teachreg.classroom.questions.data_options import command_line

    selection = choosing.selected(options)
    if options.list:
        print(selection.listing())
        return
    title = options.title or f"Questions on {selection.about}"
    seed = new_seed() if options.seed is None else options.seed
    again = ["teachreg", "handout", *choosing.as_words(options)]
    again += ["--title", options.title] if options.title else []
    again += ["--notation", options.notation] if options.notation != "course" else []
    again += ["--versions", str(options.versions), "--seed", str(seed)]
    seeds, out = range(seed, seed + options.versions), options.out.expanduser()
    files = write_handouts(selection, title, seeds, options.notation, out, command_line(again))
    print("Open these in a browser, and print:", *files, sep="\n  ")


def _quiz(options: argparse.Namespace) -> None:
    from teachreg.classroom.homework.saving import save
    from teachreg.classroom.quizzes import canvas, content, moodle

    selection = choosing.selected(options)
    if options.list:
        print(selection.listing())
        return
    if not (options.to and options.out):
        raise CourseError("Name the system and a new file, as in --to moodle --out quiz.xml.")
    system, out = moodle if options.to == "moodle" else canvas, options.out.expanduser()
    out = out if out.suffix.lower() == system.ENDING else out.with_name(out.name + system.ENDING)
    if out.exists():
        raise CourseError(f"{out} already exists, and is left as it is. Choose another --out.")
    groups = content.groups_of(selection, options.versions, options.seed, system.suits)
    bank, advice = system.bank(f"Quiz on {selection.about}", groups)
    save(out, bank)
    print(f"Wrote {counted(len(groups), 'question')} to {out}. {advice}")
    if few := [
        f"{g.name} ({len(g.versions)})" for g in groups if len(g.versions) < options.versions
    ]:
        print(f"These have fewer than {options.versions} different versions: {listed(few, 50)}.")


def _make(options: argparse.Namespace) -> None:
    from teachreg.classroom.gradebooks.roster import read_roster
    from teachreg.classroom.homework.making import make, unfit

    selection = choosing.selected(options, unfit)
    if options.list:
        print(selection.listing())
        return
    if not (options.roster and options.out):
        raise CourseError("Name the roster and a new folder, as in: make roster.csv --out week")
    roster = read_roster(options.roster, options.id, options.name)
    homework = make(roster, selection, options.out)
    _say(roster.notes)
    print(f"Made {counted(len(homework.students), 'paper')} in {options.out / 'students'}.")
    print(
        f"Keep {options.out / 'instructor'} to yourself: it has the answers, and marking needs it."
    )


def _mark(options: argparse.Namespace) -> None:
    from teachreg.classroom.homework.marking import Marker
    from teachreg.classroom.homework.reports import terminal

    marker = Marker(options.homework)
    _say(terminal.of_marking(marker.run(options.submissions), marker.store.folder))


def _export(options: argparse.Namespace) -> None:
    from teachreg.classroom.gradebooks.roster import read_sheet
    from teachreg.classroom.gradebooks.sheets import is_text
    from teachreg.classroom.homework import database, export
    from teachreg.classroom.homework.marking import Marker
    from teachreg.classroom.homework.reports import terminal
    from teachreg.classroom.homework.reports.problems import unsettled
    from teachreg.classroom.homework.saving import save

    marker, file = Marker(options.homework), options.gradebook.expanduser()
    sheet = read_sheet(file, options.id, options.name)
    out = options.out or marker.store.folder / "upload" / file.name
    if not is_text(file):
        raise CourseError(f"{file.name} is a workbook. Download the sheet as CSV, to upload it.")
    if not (marker.sheet.exists() or (marker.store.folder / database.FILE).exists()):
        raise CourseError("Nothing has been marked yet. Run `teachreg homework mark` first.")
    if out.exists() and (options.out or out.samefile(file)):
        raise CourseError(f"{out} already exists, and is left as it is. Choose another --out.")
    if options.out_of is not None and not 0 < options.out_of < math.inf:
        raise CourseError("--out-of should be a number above 0.")
    # Marking again takes in any edits to marks.csv.
    outcome = marker.run(None)
    _say(terminal.of_edits(outcome))
    known_as = marker.homework.known_as
    done = export.filled(
        sheet,
        outcome.gradebook,
        known_as,
        options.column,
        options.out_of,
        unsettled(outcome.problems),
    )
    save(out, export.rewritten(file.read_bytes(), sheet, done))
    _say([*export.summary(sheet, outcome.gradebook, done), f"Upload {out}"])


def _rule(options: argparse.Namespace) -> None:
    from teachreg.classroom.homework.database import ACCEPTED, WITHDRAWN
    from teachreg.classroom.homework.marking import Marker
    from teachreg.classroom.homework.reports import terminal

    ruling = ACCEPTED if options.step == "accept" else WITHDRAWN
    _say(terminal.of_ruling(Marker(options.homework).run(None, ruling, options.copies), ruling))


def _say(lines: Iterable[str]) -> None:
    # A student chooses their file's name, and it could hold codes that a terminal would obey.
    for line in lines:
        print("".join(filter(str.isprintable, line)))


def _check(options: argparse.Namespace) -> None:
    from teachreg.classroom.homework.submissions import Readback
    from teachreg.data.files.grids import checked_path

    print(repr(Readback(checked_path(options.notebook))))
