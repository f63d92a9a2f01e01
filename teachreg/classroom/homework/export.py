"""`teachreg homework export`: the scores, put into one column of a copy of an LMS's own sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

from teachreg.classroom.gradebooks.columns import (
    EMPTY,
    EXCUSED,
    cell_number,
    find_column,
    points_possible,
)
from teachreg.classroom.gradebooks.roster import ClassSheet, Person
from teachreg.classroom.homework.marks_sheet import Gradebook
from teachreg.classroom.homework.scoring import Result
from teachreg.errors import CourseError
from teachreg.formatting.phrases import counted, listed


@dataclass
class Filled:
    """`marks` are by the line that they go on. `left` lists students by why they have none."""

    column: int
    out_of: float
    marks: dict[int, float] = field(default_factory=dict)
    replaced: list[str] = field(default_factory=list)
    left: dict[str, list[str]] = field(default_factory=dict)


def filled(
    sheet: ClassSheet,
    gradebook: Gradebook,
    known_as: Mapping[str, list[str]],
    column: str | None,
    out_of: float | None,
    unsettled: Mapping[str, list[str]],
) -> Filled:
    """`unsettled` has the kinds of problem that hold back each student's mark."""
    at = find_column(sheet, column)
    done = Filled(at, out_of or points_possible(sheet, at) or sum(gradebook.counted.values()))
    results = gradebook.results.values()
    rows = _rows_of(sheet, gradebook.results, known_as)
    for result in results:
        row = rows.get(result.id)
        if row and row.cells[at].casefold() != EXCUSED and result.id in unsettled:
            why = f"Unsettled in problems.csv ({', '.join(unsettled[result.id])})"
            done.left.setdefault(why, []).append(result.who)
            continue
        if not row or (why := _why_no_mark(result, gradebook, row.cells[at])):
            done.left.setdefault(why if row else "Not found in the sheet", []).append(result.who)
            continue
        share = result.score(gradebook.counted) / result.out_of(gradebook.counted)
        done.marks[row.line] = mark = round(share * done.out_of, 2)
        if row.cells[at] not in EMPTY and cell_number(row.cells[at]) != mark:
            done.replaced.append(f"{result.who} had {row.cells[at]}")
    matched = {row.line for row in rows.values()}
    for person in (person for person in sheet.people if person.line not in matched):
        done.left.setdefault("In the sheet, and not matched to a paper", []).append(person.name)
    if not rows:
        raise CourseError(
            f"No row of {sheet.grid.name} has the ID and name of a student in this homework. "
            "Check that it is the right class, or name its column of IDs with --id."
        )
    return done


def _why_no_mark(result: Result, gradebook: Gradebook, cell: str) -> str:
    if cell.casefold() == EXCUSED:
        return "Excused in the sheet"
    if any(key.label in gradebook.counted for key in result.to_judge):
        return "A written answer is still to be judged"
    if not result.out_of(gradebook.counted):
        return "Marked out of 0"
    has_a_mark = result.best or result.entries.keys() & {"score", *gradebook.counted}
    return "" if has_a_mark else "No paper counts"


def _rows_of(
    sheet: ClassSheet, results: Mapping[str, Result], known_as: Mapping[str, list[str]]
) -> dict[str, Person]:
    """By ID and name together, since one system's ID may be a classmate's in another."""
    with_id: dict[str, list[Person]] = {}
    for person in sheet.people:
        for id_ in {*map(_plain_id, filter(None, person.ids))}:
            with_id.setdefault(id_, []).append(person)
    rows = {}
    for id_, result in results.items():
        ids, words = map(_plain_id, [id_, *known_as.get(id_, [])]), _words(result.name)
        found = {p.line: p for each in ids for p in with_id.get(each, [])}.values()
        alike = [person for person in found if _are_alike(words, _words(person.name))]
        if len(alike) == 1:
            rows[id_] = alike[0]
    claims = Counter(row.line for row in rows.values())
    return {id_: row for id_, row in rows.items() if claims[row.line] == 1}


def _are_alike(one: set[str], other: set[str]) -> bool:
    """Most of the shorter name is in the longer, whatever the order."""
    return 2 * len(one & other) > min(len(one), len(other))


def _plain_id(id_: str) -> str:
    """A spreadsheet may have dropped its leading zeros."""
    return id_.casefold().lstrip("0")


def _words(name: str) -> set[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", normalize("NFKD", name.casefold()))
    return set(re.findall(r"\w+", unaccented))


def summary(sheet: ClassSheet, gradebook: Gradebook, done: Filled) -> Iterator[str]:
    ours = sum(gradebook.counted.values())
    scaled = "" if ours == done.out_of else f", scaled from {ours:g}"
    yield (
        f"Filled in {counted(len(done.marks), 'mark')} under {sheet.headings[done.column]!r}, "
        f"out of {done.out_of:g}{scaled}."
    )
    if unread := [key.label for key in gradebook.keys if key.label not in gradebook.counted]:
        yield f"Not counted, because nobody's has been judged yet: {listed(unread)}."
    if done.replaced:
        yield f"Replaced: {listed(done.replaced, most=len(done.replaced))}."
    for why, students in done.left.items():
        yield f"{why}, so left alone: {listed(students, most=len(students))}."
