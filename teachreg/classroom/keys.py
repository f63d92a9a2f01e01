"""What the instructor's folder stores. Marking reads only this, never the exercises themselves."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from teachreg.classroom.carrying import recorded
from teachreg.classroom.saving import save
from teachreg.errors import CourseError
from teachreg.exercises.engine import ChoiceQuestion, NumberQuestion, Question, page

FORMAT = 2
WRITTEN_MARKS = 2


@dataclass
class Key:
    """One student's version of one question. `answers` is keyed by the names in their notebook."""

    label: str
    exercise: str
    kind: str
    statement: str
    solution: str
    out_of: int
    answers: dict[str, dict[str, Any]]

    @classmethod
    def of(cls, label: str, exercise: str, question: Question) -> "Key":
        answers: dict[str, dict[str, Any]]
        if isinstance(question, NumberQuestion):
            kind, answers = "number", {
                f"{label}_{name or 'answer'}": {
                    "part": name,
                    "value": float(part.value),
                    "tolerance": part.tolerance,
                    "mistakes": {mistake: float(value) for mistake, value in part.mistakes.items()},
                    "follows": part.follows and recorded(part.follows),
                }
                for name, part in question.parts.items()
            }  # fmt: skip
        elif isinstance(question, ChoiceQuestion):
            replies = {letter: [o, question.options[o]] for letter, o in question.lettered.items()}
            kind, answers = (
                "choice",
                {f"{label}_letter": {"right": question.right_letter, "options": replies}},
            )
        else:
            kind, answers = "written", {f"{label}_words": {}}
        statement = page.statement_html(question) + page.request_html(question)
        out_of = WRITTEN_MARKS if kind == "written" else len(answers)
        return cls(
            label, exercise, kind, statement, page.solution_html(question, depth=1), out_of, answers
        )


@dataclass
class HomeworkSet:
    """`students` maps each ID to a name, and `papers` each paper's code to an ID."""

    title: str
    secret: str
    students: dict[str, str]
    papers: dict[str, str] = field(default_factory=dict)
    format: int = FORMAT


class Store:
    """The set and its keys, under instructor/."""

    def __init__(self, homework: Path) -> None:
        self.folder = homework / "instructor"

    def write(self, name: str, content: Any) -> None:
        save(self.folder / name, (json.dumps(content, default=asdict, indent=1) + "\n").encode())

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
        stored = self.read("set.json")
        if stored.get("format") not in (1, FORMAT):
            raise CourseError(
                f"{self.folder.parent} was made by a newer teachreg. Upgrade, then mark it."
            )
        return HomeworkSet(**stored)

    def keys(self, id_: str) -> list[Key]:
        return [Key(**key) for key in self.read(f"keys/{id_}.json")]
