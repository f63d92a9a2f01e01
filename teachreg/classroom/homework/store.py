"""What the instructor's folder stores. Marking reads only this, never the exercises themselves."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from teachreg.classroom.homework.answer_lines import as_identifier
from teachreg.classroom.homework.migrations.format_1_keys import upgraded
from teachreg.classroom.questions.choosing import usual_marks
from teachreg.classroom.saving import save
from teachreg.errors import CourseError
from teachreg.exercises.engine import Question
from teachreg.exercises.engine.storing import restored, stored

FORMAT = 3
# Under instructor/, this holds the students' papers until the whole set is on disk.
UNFINISHED = "unfinished"


@dataclass
class Key:
    """One student's version of one question."""

    label: str
    exercise: str
    question: Question
    out_of: float

    @property
    def names(self) -> list[str]:
        """What each field is called in the student's notebook."""
        return [as_identifier(f"{self.label}_{name or 'answer'}") for name in self.question.key]

    @property
    def is_written(self) -> bool:
        return self.question.kind == "written"


@dataclass
class HomeworkSet:
    """`students` maps each ID to a name, and `papers` each paper's code to an ID.

    `known_as` has any other IDs that the roster gave a student, for finding them in a gradebook.
    """

    title: str
    secret: str
    students: dict[str, str]
    papers: dict[str, str] = field(default_factory=dict)
    known_as: dict[str, list[str]] = field(default_factory=dict)
    format: int = FORMAT


class Store:
    """The set and its keys, under instructor/."""

    def __init__(self, homework: Path) -> None:
        self.folder = homework / "instructor"

    def write(self, name: str, content: Any) -> None:
        save(self.folder / name, as_json(content))

    def read(self, name: str, default: Any = None) -> Any:
        file = self.folder / name
        if default is not None and not file.exists():
            return default
        try:
            return json.loads(file.read_bytes())
        except FileNotFoundError:
            raise CourseError(
                f"{file} is missing. Name the folder that `homework make` wrote."
            ) from None
        except ValueError:
            raise CourseError(f"{file} is damaged. Restore it from a backup.") from None

    def homework_set(self) -> HomeworkSet:
        if (self.folder / UNFINISHED).exists():
            raise CourseError(
                f"{self.folder.parent} was never finished. Run `homework make` again."
            )
        content = self.read("set.json")
        if content.get("format") not in range(1, FORMAT + 1):
            raise CourseError(
                f"{self.folder.parent} was made by a newer teachreg. Upgrade, then mark it."
            )
        return HomeworkSet(**content)

    def keys(self, id_: str) -> list[Key]:
        return restored_keys(self.read(f"keys/{id_}.json"))


def as_json(content: Any) -> bytes:
    return (json.dumps(content, default=asdict, indent=1) + "\n").encode()


def stored_keys(keys: list[Key]) -> bytes:
    return as_json([vars(key) | {"question": stored(key.question, depth=1)} for key in keys])


def restored_keys(content: list[dict[str, Any]]) -> list[Key]:
    keys = []
    for key in content:
        question = restored(key.get("question") or upgraded(key))
        out_of = key.get("out_of", usual_marks(question))
        keys.append(Key(key["label"], key["exercise"], question, out_of))
    return keys
