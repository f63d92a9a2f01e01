"""The `teachreg handout` command."""

import argparse
from pathlib import Path
from typing import Any

from teachreg.classroom.questions import choosing
from teachreg.classroom.questions.options import add_options, as_arguments
from teachreg.formatting.phrases import listed
from teachreg.formatting.symbols import NOTATIONS


def add_to(commands: Any) -> None:
    """Add `handout` to argparse's subcommands."""
    handout = commands.add_parser("handout", help="write a worksheet or an exam, and its key")
    handout.add_argument("lessons", nargs="*", metavar="LESSON")
    handout.add_argument("--seed", type=int, help="from a key, to print the same papers again")
    handout.add_argument("--versions", type=int, default=1, help="how many papers: A, B, C…")
    handout.add_argument("--notation", type=_notation, default="course", help="course, SSE or RSS")
    handout.add_argument("--title")
    handout.add_argument("--out", type=Path, default=Path(), help="the folder to write to")
    add_options(handout)
    handout.set_defaults(run=_run)


def _notation(name: str) -> str:
    """Look up the value of --notation, in any letter case."""
    if known := [each for each in NOTATIONS if each.casefold() == name.casefold()]:
        return known[0]
    raise argparse.ArgumentTypeError(f"choose from {listed(NOTATIONS)}")


def _run(options: argparse.Namespace) -> None:
    """Write the papers and their keys, or list the questions."""
    from teachreg.classroom.exams.papers import new_seed, write_handouts
    from teachreg.classroom.questions.data_options import command_line

    selection = choosing.choose_questions(options)
    if options.list:
        print(selection.listing())
        return
    title = options.title or f"Questions on {selection.about}"
    seed = new_seed() if options.seed is None else options.seed
    reprint = ["teachreg", "handout", *as_arguments(options)]
    reprint += ["--title", options.title] if options.title else []
    reprint += ["--notation", options.notation] if options.notation != "course" else []
    reprint += ["--versions", str(options.versions), "--seed", str(seed)]
    seeds, out = range(seed, seed + options.versions), options.out.expanduser()
    files = write_handouts(selection, title, seeds, options.notation, out, command_line(reprint))
    print("Open these in a browser, and print:", *files, sep="\n  ")
