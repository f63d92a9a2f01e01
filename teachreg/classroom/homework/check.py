"""`tr.check_homework` and `teachreg homework check`: show a student what will be marked."""

from dataclasses import dataclass
from pathlib import Path

from teachreg.classroom.homework.answer_lines import (
    UNPLACED,
    is_letter,
    is_words,
)
from teachreg.classroom.homework.submissions import Submission, UnreadableNotebook, check_size
from teachreg.errors import DataError
from teachreg.exercises.engine import prose
from teachreg.exercises.engine.reading import UnreadableAnswer, letter_in, read_number
from teachreg.formatting.markdown import inline
from teachreg.formatting.phrases import counted
from teachreg.formatting.tables import Displayable, Table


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
