"""Read the answers out of a saved notebook, as text. The student's code is never run."""

import hashlib
import json
import re
from dataclasses import dataclass

from teachreg.classroom.homework.answer_lines import (
    ORIGINAL_CELL,
    NotebookCell,
    as_identifier,
    match_names,
    read_answers,
)

MOST_BYTES = 30_000_000
_MOST_NAMES = 1000
_PAPER = re.compile(r"teachreg-[0-9a-f]{16}")


class UnreadableNotebook(Exception):
    """The file is not a notebook that can be read."""


@dataclass(frozen=True)
class NotebookAnswers:
    """The answers in one notebook.

    `paper` is the code of the paper that it was made from. `answers` maps each answer's name to
    what was typed, which is "" for a blank. `unused_values` has any different value that another
    line gives to an answer. `fingerprint` is a hash of the cells' text alone, so running and saving
    a notebook does not change it.
    """

    paper: str | None
    answers: dict[str, str]
    unused_values: dict[str, str]
    fingerprint: str

    @classmethod
    def read(cls, content: bytes) -> "NotebookAnswers":
        """Parse a notebook's bytes, or raise `UnreadableNotebook`."""
        try:
            notebook = json.loads(content)
            cells = [
                NotebookCell(
                    "".join(cell.get("source", "")).replace("\r\n", "\n"),
                    cell.get("cell_type") == "code",
                    str(cell.get("id")).startswith(ORIGINAL_CELL),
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
        answers, unused_values = read_answers(cells, asked)
        if asked:
            answers = match_names(answers, [as_identifier(name) for name in asked])
        fingerprint = hashlib.sha256(json.dumps(sources).encode()).hexdigest()
        return cls(paper and paper[0], answers, unused_values, fingerprint)


def check_size(size: int) -> None:
    """Raise `UnreadableNotebook` if a file is over the size limit."""
    if size > MOST_BYTES:
        raise UnreadableNotebook(f"it is over {MOST_BYTES // 10**6} MB")
