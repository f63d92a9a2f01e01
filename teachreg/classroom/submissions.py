"""Reading the answers out of a saved notebook, as text. No code of the student's is ever run."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from teachreg.errors import DataError
from teachreg.exercises.engine import prose
from teachreg.exercises.engine.reading import Unreadable, is_blank, letter_in, read_number
from teachreg.present.prose import inline
from teachreg.present.tables import Display, Table
from teachreg.present.words import counted

MOST_BYTES = 30_000_000
MOST_CHARACTERS = 5000
# How the ID starts of each cell that came with the paper. Cells that a student adds are working.
OWN_CELL = "cell-"
_QUOTES = "\"'“”‘’"
_PAPER = re.compile(r"teachreg-[0-9a-f]{16}")
_ANSWER = re.compile(
    r"""^[ \t]*(q\d+_\w+)[ \t]*=(?!=)[ \t]*(?:(\"{3}|'{3})((?s:.*?))(?:\2|\Z)|(.*))""",
    re.MULTILINE | re.IGNORECASE,
)
# `q1_sum += x`, or `q1_sum = q1_sum + x`.
_UPDATE = re.compile(r"\b(q\d+_\w+)[ \t]*(?:[-+]=|=[ \t]*\1\b)", re.IGNORECASE)


class Broken(Exception):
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
            cells = [(cell, "".join(cell.get("source", ""))) for cell in notebook["cells"]]
            sources = [source for _, source in cells if source.strip()]
            stored = notebook.get("metadata", {}).get("teachreg", {})
            answers = dict.fromkeys(map(str, stored.get("answers", [])), "")
            # Some editors drop a notebook's metadata, and some students delete the last cell.
            paper = _PAPER.search(" ".join([str(stored.get("paper")), *sources]))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise Broken("it is not a readable notebook") from None
        lines = [line for cell, source in cells for line in _lines(cell, source)]
        answers |= {line.name: "" for line in lines}
        # The sort is stable, so of two equally good lines the later wins, as it would in Python.
        ranked = sorted((line for line in lines if line.typed), key=lambda line: line.rank)
        answers |= {line.name: line.typed for line in ranked}
        passed_over = {
            line.name: line.typed
            for line in ranked
            if line.is_value and line.typed != answers[line.name]
        }
        fingerprint = hashlib.sha256(json.dumps(sources).encode()).hexdigest()
        return cls(paper and paper[0], answers, passed_over, fingerprint)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Broken(f"it is over {MOST_BYTES // 10**6} MB")


@dataclass(frozen=True)
class _Line:
    """A line that gives something to an answer's name. It may be the answer, or only working."""

    name: str
    typed: str
    is_value: bool
    in_own_cell: bool
    in_code: bool

    @property
    def rank(self) -> tuple[bool, ...]:
        is_fraction = "/" in self.typed and not self.name.endswith("_words")
        return self.is_value, self.in_own_cell, self.in_code, not is_fraction


def _lines(cell: dict[str, Any], source: str) -> Iterator[_Line]:
    in_code = cell.get("cell_type") == "code"
    in_own_cell = in_code and str(cell.get("id")).startswith(OWN_CELL)
    last_updates = {found[1].lower(): found.start() for found in _UPDATE.finditer(source)}
    for found in _ANSWER.finditer(source):
        name, long, short = found[1].lower(), found[3], found[4] or ""
        typed = (long or _unquoted(short, name)).strip()[:MOST_CHARACTERS]
        typed = "" if is_blank(typed) else typed.encode(errors="replace").decode()
        if name.endswith("_words"):
            is_value = bool(long) or short.startswith(tuple(_QUOTES))
        else:
            starts_a_sum = typed in ("0", "0.0") and last_updates.get(name, -1) > found.start()
            is_value = _read_back(name, typed).startswith("✓") and not starts_a_sum
        yield _Line(name, typed, is_value, in_own_cell, in_code)


def _unquoted(text: str, name: str) -> str:
    text = text if name.endswith("_words") else text.partition("#")[0]
    return text.strip().strip(_QUOTES + ";")


@dataclass(repr=False)
class Readback(Display):
    """What the marker will read in a saved notebook. It says nothing about right or wrong."""

    file: Path

    def parts(self) -> list[Table | str]:
        try:
            check_size(self.file.stat().st_size)
            submission = Submission.read(self.file.read_bytes())
        except Broken as problem:
            raise DataError(f"{self.file.name} cannot be marked: {problem}.") from None
        rows = [[name, _read_back(name, typed)] for name, typed in submission.answers.items()]
        ready = sum(row[1].startswith("✓") for row in rows)
        said = (
            f"{ready} of {counted(len(rows), 'answer')} can be "
            f"read in {self.file.name}, as last saved."
        )
        unused = [
            f"Another line sets {name} to {typed[:40]!r}. That is taken as working, and not marked."
            for name, typed in submission.passed_over.items()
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
    if name.endswith("_words"):
        return f"✓ {counted(len(typed.split()), 'word')}"
    if name.endswith("_letter"):
        letter = letter_in(typed)
        return f"✓ {letter}" if letter else f"✗ {typed[:40]!r} is not one letter, in quotes."
    try:
        # Whether 89% counts as 89 or as 0.89 depends on the question.
        unit = "%" if "%" in typed else ""
        return f"✓ {prose.number(read_number(typed, unit))}{unit}"
    except Unreadable as problem:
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
