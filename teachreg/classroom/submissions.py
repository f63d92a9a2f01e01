"""Reading the answers out of a saved notebook, as text. No code of the student's is ever run."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from teachreg.errors import DataError
from teachreg.exercises.engine import prose
from teachreg.exercises.engine.reading import Unreadable, is_blank, read_number
from teachreg.markup import Sheet, counted

MOST_BYTES = 30_000_000
MOST_CHARACTERS = 5000
_PAPER = re.compile(r"teachreg-[0-9a-f]{16}")
_ANSWER = re.compile(
    r"""^[ \t]*(q\d+_\w+)[ \t]*=[ \t]*(?:(\"{3}|'{3})((?s:.*?))(?:\2|\Z)|(.*))""",
    re.MULTILINE | re.IGNORECASE,
)


class Broken(Exception):
    """The file is not a notebook that can be read."""


@dataclass(frozen=True)
class Submission:
    """`answers` maps each answer's name to what was typed, which is "" for a blank."""

    paper: str | None
    answers: dict[str, str]

    @classmethod
    def read(cls, file: Path) -> "Submission":
        try:
            if file.stat().st_size > MOST_BYTES:
                raise Broken(f"it is over {MOST_BYTES // 10**6} MB")
            notebook = json.loads(file.read_bytes())
            sources = ["".join(cell.get("source", "")) for cell in notebook["cells"]]
            stored = notebook.get("metadata", {}).get("teachreg", {})
            answers = dict.fromkeys(map(str, stored.get("answers", [])), "")
            # Some editors drop a notebook's metadata, and some students delete the last cell.
            paper = _PAPER.search(" ".join([str(stored.get("paper")), *sources]))
        except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise Broken("it is not a readable notebook") from None
        for source in sources:
            for name, _, long, short in _ANSWER.findall(source):
                typed = (long or _unquoted(short, name)).strip()[:MOST_CHARACTERS]
                typed = typed.encode(errors="replace").decode()
                answers[name.lower()] = answers.get(name.lower(), "") if is_blank(typed) else typed
        return cls(paper and paper[0], answers)

    @property
    def filled(self) -> int:
        return sum(map(bool, self.answers.values()))


def _unquoted(text: str, name: str) -> str:
    text = text if name.endswith("_words") else text.partition("#")[0]
    return text.strip().strip("\"'“”‘’;")


def number_in(typed: str) -> float:
    # Dots left beside the number are what remains of the blank.
    return read_number(re.sub(r"^\.{3}\s*|\s*\.{3}$", "", typed))


def letter_in(typed: str) -> str:
    if found := re.fullmatch(r"\(?([a-z])\)?", typed.lower().strip(". ")):
        return found[1]
    raise Unreadable("Give one letter, in quotes.")


@dataclass(repr=False)
class Readback(Sheet):
    """What the marker will read in a saved notebook. It says nothing about right or wrong."""

    file: Path
    word_columns = (0, 1)

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        try:
            answers = Submission.read(self.file).answers
        except Broken as problem:
            raise DataError(f"{self.file.name} cannot be marked: {problem}.") from None
        rows = [[name, _read_back(name, typed)] for name, typed in answers.items()]
        ready = sum(row[1].startswith("✓") for row in rows)
        said = (
            f"{ready} of {counted(len(rows), 'answer')} can be "
            f"read in {self.file.name}, as last saved."
        )
        return [["answer", "read as"], *rows], [
            said,
            "If you have changed one since, save and run this again.",
        ]


def _read_back(name: str, typed: str) -> str:
    try:
        if not typed:
            return "○ blank"
        if name.endswith("_words"):
            return f"✓ {counted(len(typed.split()), 'word')}"
        return (
            f"✓ {letter_in(typed) if name.endswith('_letter') else prose.number(number_in(typed))}"
        )
    except Unreadable as problem:
        return f"✗ {typed[:40]!r} cannot be read. {prose.plain(str(problem))}"


def check_homework(paper: str) -> Readback:
    """Find this paper's notebook in the current folder, and show what the marker will read."""
    newest_first = sorted(Path().glob("*.ipynb"), key=lambda file: -file.stat().st_mtime)
    for file in newest_first:
        if paper.encode() in file.read_bytes():
            return Readback(file)
    raise DataError(
        "This notebook has not been saved in the current folder. Save it, and run this again."
    )
