"""Give a student a copy of the lessons to work in."""

from pathlib import Path

from teachreg.course.lessons import NOTEBOOKS, lessons
from teachreg.errors import CourseError


def copy_lessons(folder: Path, notebooks: Path = NOTEBOOKS) -> tuple[list[Path], list[Path]]:
    """Copy the notebooks that the folder lacks. Return those copied and those kept as they were."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for the lessons.")
    copied, kept = [], []
    for lesson in lessons(notebooks):
        for original in (lesson.student, lesson.solved):
            name = original.relative_to(notebooks)
            content = original.read_bytes()
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            try:
                # Mode "x" makes the system itself refuse to overwrite.
                with (folder / name).open("xb") as copy:
                    copy.write(content)
                copied.append(name)
            except FileExistsError:
                kept.append(name)
    return copied, kept
