"""`teachreg homework make`: a paper with its own numbers for every student."""

import hmac
import json
import re
import secrets
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from teachreg.classroom.choosing import Chosen, Selection
from teachreg.classroom.roster import Roster
from teachreg.classroom.saving import as_csv
from teachreg.classroom.store import HomeworkSet, Key, Store
from teachreg.classroom.submissions import OWN_CELL
from teachreg.course.lessons import KERNEL
from teachreg.errors import CourseError
from teachreg.exercises.engine import Question, page
from teachreg.present.ink import escape
from teachreg.present.prose import LATEX
from teachreg.present.words import counted
from teachreg.progress import progress

_MOST_TRIES = 100
_DOTS = {"number": "...", "choice": '"..."', "written": '"""..."""'}
_NO_DATA = [["note"], ["All your numbers are in the questions."]]
_LAST_STEP = "## Before you hand in\n\nSave first. This shows what the marker will read."
_INSTRUCTIONS = (
    "Your numbers are your own. Work by hand, in Python, or in another program with the CSV file "
    "that came with this notebook.\n\n"
    "**Type each answer in place of its dots**, as in `q1_example = 2.5`. Type the number itself: "
    "your code is not run when this is marked. You may add cells for your working. "
    "Save, run the last cell, and hand in this file."
)


def unfit(question: Question) -> str:
    return "a picture would leave out those who work from the CSV file" if question.picture else ""


def make(roster: Roster, selection: Selection, out: Path) -> HomeworkSet:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise CourseError(f"{out} already exists, and is left as it is. Choose another --out.")
    title, secret = f"Homework on {selection.about}", secrets.token_hex(32)
    homework = HomeworkSet(title, secret, roster.names, known_as=roster.known_as)
    out.parent.mkdir(parents=True, exist_ok=True)
    # Made aside and then moved, so that a failure leaves no half-written set.
    with TemporaryDirectory(dir=out.parent) as aside:
        draft, used = Path(aside, "set"), set[Any]()
        for id_ in progress(homework.students, "Making papers", "papers"):
            _write_paper(
                draft, homework, id_, _unused_keys(homework, id_, selection.questions, used)
            )
        Store(draft).write("set.json", homework)
        if out.exists():
            out.rmdir()
        draft.rename(out)
    return homework


def _digest(homework: HomeworkSet, purpose: str) -> str:
    return hmac.digest(homework.secret.encode(), purpose.encode(), "sha256").hex()


def _unused_keys(
    homework: HomeworkSet, id_: str, chosen: list[Chosen], used: set[Any]
) -> list[Key]:
    for attempt in range(_MOST_TRIES):
        seed = _digest(homework, f"numbers {id_} {attempt}")
        keys = [
            Key(f"q{n}", each.name, each.version(seed), each.marks)
            for n, each in enumerate(chosen, 1)
        ]
        numbers = tuple(page.as_text(key.question) for key in keys if key.question.kind == "number")
        if not numbers or numbers not in used:
            used.add(numbers)
            return keys
    raise CourseError(
        "These questions have too few versions for a class this size. Add one whose numbers vary."
    )


def _write_paper(folder: Path, homework: HomeworkSet, id_: str, keys: list[Key]) -> None:
    code = "teachreg-" + _digest(homework, f"paper {id_}")[:16]
    homework.papers[code] = id_
    store, students = Store(folder), folder / "students"
    store.write_keys(id_, keys)
    # Entities, so that nothing in a name is read as Markdown.
    who = re.sub(
        r"[*_`~\[\]]", lambda m: f"&#{ord(m[0])};", escape(f"{homework.students[id_]} ({id_})")
    )
    top = f"# {homework.title}\n\n<p><b>{who}</b></p>\n\n{_INSTRUCTIONS}"
    for place, solved in ((students, False), (store.folder / "solutions", True)):
        place.mkdir(parents=True, exist_ok=True)
        notebook = _notebook(top, code, keys, solved)
        (place / f"{id_}.ipynb").write_text(json.dumps(notebook, indent=1) + "\n", encoding="utf-8")
    columns = {
        f"{key.label}_{name.replace('ŷ', 'y_hat').replace('²', '2')}": values
        for key in keys
        if key.question.kind == "number"
        for name, values in key.question.table.items()
    }
    rows = zip_longest(*columns.values(), fillvalue="")
    table = [list(columns), *rows] if columns else _NO_DATA
    (students / f"{id_}.csv").write_bytes(as_csv(table))


def _notebook(top: str, code: str, keys: list[Key], solved: bool) -> dict[str, Any]:
    # Plain dictionaries, because nbformat validates each cell, which slows a large class.
    cells = [_text_cell(top)]
    for number, key in enumerate(keys, start=1):
        dots, rights = _DOTS[key.question.kind], key.question.key.values()
        values = [dots.replace("...", str(right)) if solved else dots for right in rights]
        heading = f"## Question {number} ({counted(key.out_of, 'mark')})"
        cells.append(_text_cell(f"{heading}\n\n{page.statement_html(key.question)}"))
        cells.append(_code_cell("\n".join(f"{n} = {v}" for n, v in zip(key.names, values))))
        if solved:
            cells.append(_text_cell(page.solution_html(key.question, depth=1)))
    cells.append(_text_cell(_LAST_STEP))
    cells.append(_code_cell(f'import teachreg as tr\n\ntr.check_homework("{code}")'))
    cells = [cell | {"id": f"{OWN_CELL}{at}", "metadata": {}} for at, cell in enumerate(cells)]
    paper = {"format": 1, "paper": code, "answers": [name for key in keys for name in key.names]}
    metadata = {"kernelspec": KERNEL, "teachreg": paper}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _text_cell(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": LATEX.sub(r"$\1$", source)}


def _code_cell(source: str) -> dict[str, Any]:
    return {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}
