"""The instructor's commands. Each imports what it needs, so that the others start quickly."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from teachreg.course.lessons import lesson
from teachreg.present.words import counted


def add_to(commands: Any, serving: argparse.ArgumentParser) -> None:
    present = commands.add_parser("present", parents=[serving], help="show a lesson as slides")
    present.add_argument("lesson", help="a number, or r1, r2 or r3 for a review")
    present.set_defaults(run=_present)

    handout = commands.add_parser("handout", help="write a worksheet to print, and its key")
    handout.add_argument("lesson", help="a number, or r1, r2 or r3 for a review")
    handout.add_argument("--seed", type=int, default=1, help="another number gives another version")
    handout.add_argument("--out", type=Path, default=Path(), help="the folder to write to")
    handout.set_defaults(run=_handout)

    homework = commands.add_parser("homework", help="make, check or mark individual homework")
    steps = homework.add_subparsers(required=True, metavar="{make,mark,withdraw,accept,check}")
    make = steps.add_parser("make", help="write a paper for each student on a roster")
    make.add_argument("roster", type=Path, help="a CSV or Excel file with the columns id and name")
    make.add_argument("--lessons", nargs="+", required=True)
    make.add_argument("--out", type=Path, required=True, help="a new folder")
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
    for step, purpose in (
        ("withdraw", "stop a submission from counting"),
        ("accept", "let a held, withdrawn or flagged submission count"),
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


def _present(options: argparse.Namespace) -> None:
    from teachreg.classroom.slides import present

    present(lesson(options.lesson), options.port, not options.no_browser)


def _handout(options: argparse.Namespace) -> None:
    from teachreg.classroom.handouts import write_handout

    files = write_handout(lesson(options.lesson), options.seed, options.out)
    print("Open these in a browser, and print:", *files, sep="\n  ")


def _make(options: argparse.Namespace) -> None:
    from teachreg.classroom.setting import make

    homework = make(options.roster, [lesson(number) for number in options.lessons], options.out)
    print(f"Made {counted(len(homework.students), 'paper')} in {options.out / 'students'}.")
    print(
        f"Keep {options.out / 'instructor'} to yourself: it has the answers, and marking needs it."
    )


def _mark(options: argparse.Namespace) -> None:
    from teachreg.classroom import summary
    from teachreg.classroom.marking import Marker

    marker = Marker(options.homework)
    _say(summary.of_marking(marker.run(options.submissions), marker.store.folder))


def _rule(options: argparse.Namespace) -> None:
    from teachreg.classroom import summary
    from teachreg.classroom.marking import Marker
    from teachreg.classroom.record import ACCEPTED, WITHDRAWN

    ruling = ACCEPTED if options.step == "accept" else WITHDRAWN
    _say(summary.of_ruling(Marker(options.homework).run(None, ruling, options.copies), ruling))


def _say(lines: Iterable[str]) -> None:
    # A student chooses their file's name, and it could hold codes that a terminal would obey.
    for line in lines:
        print("".join(filter(str.isprintable, line)))


def _check(options: argparse.Namespace) -> None:
    from teachreg.classroom.submissions import Readback
    from teachreg.data.files.grids import checked_path

    print(repr(Readback(checked_path(options.notebook))))
