"""Reading the answers out of a saved notebook, as text. No code of the student's is ever run."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from teachreg.classroom.homework.answer_lines import (
    OWN_CELL,
    UNPLACED,
    Cell,
    as_identifier,
    is_letter,
    is_words,
    read_answers,
    under_names,
)
from teachreg.errors import DataError
from teachreg.exercises.engine import prose
from teachreg.exercises.engine.reading import UnreadableAnswer, letter_in, read_number
from teachreg.formatting.markdown import inline
from teachreg.formatting.phrases import counted
from teachreg.formatting.tables import Displayable, Table

MOST_BYTES = 30_000_000
_MOST_NAMES = 1000
_PAPER = re.compile(r"teachreg-[0-9a-f]{16}")


class UnreadableNotebook(Exception):
    """The file is not a notebook that can be read."""


@dataclass(frozen=True)
class Submission:
    """`answers` maps each answer's name to what was typed, which is "" for a blank.

    `passed_over` has a different value that some other line gives to an answer. `fingerprint` is
    of the cells' text alone, so running and saving a notebook does not change it.
    """

    paper: str | None
    answers: dict[str, str]
    passed_over: dict[str, str]
    fingerprint: str

    @classmethod
    def read(cls, content: bytes) -> "Submission":
        try:
            notebook = json.loads(content)
            cells = [
                Cell(
                    "".join(cell.get("source", "")).replace("\r\n", "\n"),
                    cell.get("cell_type") == "code",
                    str(cell.get("id")).startswith(OWN_CELL),
                )
                for cell in notebook["cells"]
            ]
            texts = ("".join(cell.get("source", "")) for cell in notebook["cells"])
            sources = [source for source in texts if source.strip()]
            stored = notebook.get("metadata", {}).get("teachreg", {})
            asked = [str(name)[:100] for name in stored.get("answers", [])[:_MOST_NAMES]]
            # Some editors drop a notebook's metadata, and some students delete the last cell.
            paper = _PAPER.search(" ".join([str(stored.get("paper")), *sources]))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise UnreadableNotebook("it is not a readable notebook") from None
        answers, passed_over = read_answers(cells, asked)
        if asked:
            answers = under_names(answers, [as_identifier(name) for name in asked])
        fingerprint = hashlib.sha256(json.dumps(sources).encode()).hexdigest()
        return cls(paper and paper[0], answers, passed_over, fingerprint)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise UnreadableNotebook(f"it is over {MOST_BYTES // 10**6} MB")


@dataclass(repr=False)
class Readback(Displayable):
    """What the marker will read in a saved notebook. It says nothing about right or wrong."""

    file: Path

    def parts(self) -> list[Table | str]:
        try:
            check_size(self.file.stat().st_size)
            submission = Submission.read(self.file.read_bytes())
        except UnreadableNotebook as problem:
            raise DataError(f"{self.file.name} cannot be marked: {problem}.") from None
        unplaced = {n: typed for n, typed in submission.answers.items() if n.endswith(UNPLACED)}
        rows = [
            [name, _read_back(name, typed)]
            for name, typed in submission.answers.items()
            if name not in unplaced
        ]
        ready = sum(row[1].startswith("✓") for row in rows)
        said = (
            f"{ready} of {counted(len(rows), 'answer')} can be "
            f"read in {self.file.name}, as last saved."
        )
        unused = [
            f"Another line sets {name} to {typed[:40]!r}. That is taken as working, and not marked."
            for name, typed in submission.passed_over.items()
        ]
        unused += [
            f"Under {name.removesuffix(UNPLACED)}, {typed[:40]!r} is not marked. "
            "Type each answer in place of its dots."
            for name, typed in unplaced.items()
        ]
        return [
            Table([["answer", "read as"], *rows], words=(0, 1)),
            said,
            *unused,
            "If you have changed one since, save and run this again.",
        ]


def _read_back(name: str, typed: str) -> str:
    if not typed:
        return "○ blank"
    if is_words(name):
        return f"✓ {counted(len(typed.split()), 'word')}"
    if is_letter(name):
        letter = letter_in(typed)
        return f"✓ {letter}" if letter else f"✗ {typed[:40]!r} is not one letter, in quotes."
    try:
        # Whether 89% counts as 89 or as 0.89 depends on the question.
        unit = "%" if "%" in typed else ""
        return f"✓ {prose.number(read_number(typed, unit))}{unit}"
    except UnreadableAnswer as problem:
        return f"✗ {typed[:40]!r} cannot be read. {inline(str(problem))}"


def check_homework(paper: str) -> Readback:
    """Find this paper's notebook in the current folder, and show what the marker will read."""
    newest_first = sorted(Path().glob("*.ipynb"), key=lambda file: -file.stat().st_mtime)
    for file in newest_first:
        if paper.encode() in file.read_bytes():
            return Readback(file)
    raise DataError(
        "This notebook has not been saved in the current folder. Save it, and run this again."
    )
