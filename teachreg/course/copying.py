"""Copy the lessons to a student's folder, and report how their copies differ from ours."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from teachreg.course.lessons import NOTEBOOKS, lessons
from teachreg.errors import CourseError
from teachreg.exercises.progress import Progress
from teachreg.saving import write_atomically

# The first edition's lessons that have other numbers in this one.
REPLACED = {
    "08_significance": "lessons 8 and 9",
    "09_assumptions": "lessons 10 and 12",
    "10_unusual_cases": "lessons 13 and 14",
    "11_several_predictors": "lessons 15 and 16",
    "12_overlap_and_blocks": "lesson 19",
    "13_replication": "lessons 20 and 21",
    "14_your_own_data": "lesson 22",
}


class CopyResult(NamedTuple):
    """The notebooks' paths, grouped by what `copy_lessons` did with them.

    Of the `kept`, the `older` are from another edition, and the `damaged` do not open.
    """

    new: list[Path]
    kept: list[Path]
    older: list[Path]
    repaired: list[Path]
    damaged: list[Path]


def copy_lessons(folder: Path, notebooks: Path = NOTEBOOKS) -> CopyResult:
    """Copy each notebook that the folder lacks, or that is truncated there."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for the lessons.")
    copied = CopyResult([], [], [], [], [])
    originals = [path for each in lessons(notebooks) for path in (each.student, each.solved)]
    for original in [*originals, *notebooks.glob("glossary.ipynb")]:
        name = original.relative_to(notebooks)
        copy, content = folder / name, original.read_bytes()
        is_new = not os.path.lexists(copy)
        if is_new or _is_truncated(copy, content):
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(copy, content)
            (copied.new if is_new else copied.repaired).append(name)
            continue
        copied.kept.append(name)
        if (edition := _edition(copy)) not in (None, _edition(original)):
            copied.older.append(name)
        elif edition is None and _is_damaged(copy):
            copied.damaged.append(name)
    # nbval's settings are not a lesson, and a file of that name may be the user's own.
    for settings in notebooks.glob("conftest.py"):
        if not os.path.lexists(folder / settings.name):
            write_atomically(folder / settings.name, settings.read_bytes())
    return copied


def _is_truncated(copy: Path, content: bytes) -> bool:
    """Return whether the copy is empty or only the start of the original, so holds no work."""
    is_shorter = copy.is_file() and copy.stat().st_size < len(content.rstrip())
    return is_shorter and _is_damaged(copy) and content.startswith(copy.read_bytes())


def _is_damaged(notebook: Path) -> bool:
    """Return whether the notebook is not valid JSON, and Jupyter has no backup of it."""
    # After a save that failed, Jupyter restores the student's work from this, if we leave it to.
    if notebook.with_name(f".~{notebook.name}").exists():
        return False
    try:
        json.loads(notebook.read_bytes())
    except OSError:
        return False
    except ValueError:
        return True
    return False


def _edition(notebook: Path) -> str | None:
    """Return the digest stored when it was built, which a student's work does not change."""
    try:
        return json.loads(notebook.read_bytes())["metadata"]["teachreg"]["cells"]
    except (OSError, ValueError, LookupError, TypeError):
        return None


def report(folder: Path, copied: CopyResult) -> list[str]:
    """Return the lines to tell the student. Solved copies are not listed."""
    lines = [f"Your lessons are in {folder.resolve()}"]
    new, kept, older, repaired, damaged = (
        [n.name for n in names if n.name == str(n)] for names in copied
    )
    if kept:
        lines.append(f"Kept as you left them: {len(kept)}.")
        lines += [f"New ({len(new)}):", *(f"  {name}" for name in new)] if new else []
    if repaired:
        lines += ["These were empty or cut short, and have been copied again:"]
        lines += [f"  {name}" for name in repaired]
    if damaged:
        lines += ["These are damaged. For a fresh copy of one, rename yours and run this again:"]
        lines += [f"  {name}" for name in damaged]
    if older:
        lines += ["These have been rewritten since you copied them. Yours still run:"]
        lines += [f"  {name}" for name in older]
        lines += ["For the new edition of one, rename yours and run this again."]
        lines += ["For all of them, name a new folder: teachreg --folder second-edition"]
    if replaced := [name for name in REPLACED if (folder / f"{name}.ipynb").exists()]:
        lines += ["These are from the first edition, and still run. The course goes on in:"]
        lines += [f"  {name}.ipynb: {REPLACED[name]}" for name in replaced]
    return lines


def last_opened_lesson(folder: Path) -> str:
    """Return the name of the notebook with the last answer or guess, or else lesson 0's."""
    latest = reversed(Progress(folder).entries().values())
    names = (entry.get("notebook", "") for entry in latest)
    present = {path.name for path in folder.glob("*.ipynb")}
    return next((name for name in names if name in present), lessons()[0].student.name)
