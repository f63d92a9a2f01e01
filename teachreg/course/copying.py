"""Give a student a copy of the lessons to work in, and say how theirs differ from today's."""

import json
from pathlib import Path
from typing import NamedTuple

from teachreg.course.lessons import NOTEBOOKS, lessons
from teachreg.errors import CourseError
from teachreg.exercises.record import Record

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


class Copied(NamedTuple):
    """`older` are those of the `kept` that were copied from another edition."""

    new: list[Path]
    kept: list[Path]
    older: list[Path]


def copy_lessons(folder: Path, notebooks: Path = NOTEBOOKS) -> Copied:
    """Copy the notebooks that the folder lacks."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for the lessons.")
    copied = Copied([], [], [])
    originals = [path for each in lessons(notebooks) for path in (each.student, each.solved)]
    for original in [*originals, *notebooks.glob("glossary.ipynb")]:
        name = original.relative_to(notebooks)
        content = original.read_bytes()
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            # Mode "x" makes the system itself refuse to overwrite.
            with (folder / name).open("xb") as copy:
                copy.write(content)
            copied.new.append(name)
        except FileExistsError:
            copied.kept.append(name)
            if _edition(folder / name) not in (None, _edition(original)):
                copied.older.append(name)
    return copied


def _edition(notebook: Path) -> str | None:
    """The digest of its cells when it was built, which working in it does not change."""
    try:
        return json.loads(notebook.read_bytes())["metadata"]["teachreg"]["cells"]
    except (OSError, ValueError, LookupError, TypeError):
        return None


def report(folder: Path, copied: Copied) -> list[str]:
    """What to tell the student. The solved copies go with their lessons, and are not listed."""
    lines = [f"Your lessons are in {folder.resolve()}"]
    new, kept, older = ([n.name for n in names if n.name == str(n)] for names in copied)
    if kept:
        lines.append(f"Kept as you left them: {len(kept)}.")
        lines += [f"New ({len(new)}):", *(f"  {name}" for name in new)] if new else []
    if older:
        lines += ["These have been rewritten since you copied them. Yours still run:"]
        lines += [f"  {name}" for name in older]
        lines += ["For the new edition of one, rename yours and run this again."]
        lines += ["For all of them, name a new folder: teachreg --folder second-edition"]
    if replaced := [name for name in REPLACED if (folder / f"{name}.ipynb").exists()]:
        lines += ["These are from the first edition, and still run. The course goes on in:"]
        lines += [f"  {name}.ipynb: {REPLACED[name]}" for name in replaced]
    return lines


def where_they_were(folder: Path) -> str:
    """The notebook of the last answer or guess, or else lesson 0."""
    latest = sorted(Record(folder).entries().values(), key=lambda entry: -entry["when"])
    names = (entry.get("notebook", "") for entry in latest)
    present = {path.name for path in folder.glob("*.ipynb")}
    return next((name for name in names if name in present), lessons()[0].student.name)
