"""A small class on lesson 4, where q1 has four parts, q2 is written and q3 has two parts."""

import csv
import json
import re
from pathlib import Path

from bs4 import BeautifulSoup

from teachreg.cli import main

INSTRUCTOR = Path("week/instructor")
MARKS = INSTRUCTOR / "marks.csv"
QUESTIONS = ["line_by_hand", "say_the_slope", "correlation_by_hand"]
ROSTER = "id,name\ns101,Łukasz One\ns102,B Two\ns103,C Three\n"


def homework(step, *words):
    return main(["homework", step, "week", *map(str, words)])


def paper(student, wrong=(), words="It is heavier.", blank=False, extra=()):
    """That student's notebook, right but for the questions in `wrong`, with `extra` cells."""

    def code_cells(notebook):
        return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]

    notebook = json.loads(Path(f"week/students/{student}.ipynb").read_bytes())
    solved = json.loads((INSTRUCTOR / f"solutions/{student}.ipynb").read_bytes())
    for cell, right in zip(code_cells(notebook), [] if blank else code_cells(solved)):
        cell["source"] = right["source"]
        if cell["source"].startswith(tuple(wrong)):
            cell["source"] = re.sub("= .*", "= 987654", cell["source"])
        if cell["source"].startswith("q2"):
            cell["source"] = f'q2_words = """{words}"""'
    for at, (kind, source) in enumerate(extra):
        notebook["cells"].append({"cell_type": kind, "id": f"added{at}", "source": source})
    return json.dumps(notebook).encode()


def hand_in(path, student, **how):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(paper(student, **how))


def table(name):
    with (INSTRUCTOR / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def sheet():
    return {row["id"]: row for row in table("marks.csv")}


def column(heading):
    return [row[heading] for row in table("marks.csv")]


def save(rows):
    headings = list({heading: None for row in rows.values() for heading in row})
    with MARKS.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, headings)
        writer.writeheader()
        writer.writerows(rows.values())


def mark(*places):
    """The scores, in the roster's order."""
    for words in [[place] for place in places] or [[]]:
        assert homework("mark", *words) == 0
    return [float(score) for score in column("score")]


def enter(student, rows=None, **cells):
    """Type in the sheet, or in `rows` that were opened earlier; then save and mark."""
    rows = rows or sheet()
    rows[student] |= {heading: str(value) for heading, value in cells.items()}
    save(rows)
    mark()
    return sheet()[student]


def problems(kind):
    rows = table("problems.csv")
    return [f"{row['who or what']}: {row['detail']}" for row in rows if row["problem"] == kind]


def page(name):
    text = BeautifulSoup((INSTRUCTOR / f"{name}.html").read_bytes(), "html.parser").main.text
    return " ".join(text.split())
