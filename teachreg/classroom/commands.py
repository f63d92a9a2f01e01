"""Register the instructor's commands. Each is defined in the `command.py` of its own folder.

They import most of what they need only when they are run, so that `teachreg` starts quickly.
"""

import argparse
from typing import Any

from teachreg.classroom.exams import command as handout
from teachreg.classroom.homework import command as homework
from teachreg.classroom.quizzes import command as quiz
from teachreg.classroom.slides import command as present


def add_to(commands: Any, serving: argparse.ArgumentParser) -> None:
    """Add them to argparse's subcommands. `serving` has the options --port and --no-browser."""
    present.add_to(commands, serving)
    handout.add_to(commands)
    quiz.add_to(commands)
    homework.add_to(commands)
