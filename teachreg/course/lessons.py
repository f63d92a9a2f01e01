"""Where the lessons are, and which there are."""

import re
from dataclasses import dataclass
from pathlib import Path

from teachreg.errors import CourseError

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries the notebooks inside the package; a clone has them beside it.
IN_CLONE = not (_PACKAGE / "notebooks").is_dir()
NOTEBOOKS = (_PACKAGE.parent if IN_CLONE else _PACKAGE) / "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


@dataclass(frozen=True)
class Lesson:
    """A source such as source/03_least_squares.py, and the two notebooks built from it."""

    source: Path

    @property
    def name(self) -> str:
        return self.source.stem

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @property
    def student(self) -> Path:
        return self.source.parents[1] / f"{self.name}.ipynb"

    @property
    def solved(self) -> Path:
        return self.source.parents[1] / "solutions" / f"{self.name}.ipynb"


def lessons(notebooks: Path = NOTEBOOKS) -> list[Lesson]:
    """Every lesson that has a source, in order."""
    return [Lesson(source) for source in sorted(notebooks.glob("source/[0-9][0-9]_*.py"))]


def lesson(number: int, notebooks: Path = NOTEBOOKS) -> Lesson:
    """The lesson with this number."""
    by_number = {each.number: each for each in lessons(notebooks)}
    if number not in by_number:
        known = ", ".join(map(str, by_number))
        raise CourseError(f"There is no lesson {number}. The lessons are {known}.")
    return by_number[number]


def exercises_in(lesson: Lesson) -> list[str]:
    """The names of a lesson's exercises, in order."""
    return re.findall(r'tr\.exercise\(\s*"(\w+)"', lesson.source.read_text(encoding="utf-8"))


def title_of(lesson: Lesson) -> str:
    lines = lesson.source.read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("# # ")).removeprefix("# # ")
