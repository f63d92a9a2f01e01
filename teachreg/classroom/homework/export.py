"""`teachreg homework export`: the scores, put into one column of a copy of an LMS's own sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

from bs4.dammit import UnicodeDammit

from teachreg.classroom.gradebooks import formats
from teachreg.classroom.gradebooks.roster import ClassSheet, Person
from teachreg.classroom.homework.marks_sheet import Gradebook
from teachreg.classroom.homework.scoring import Result
from teachreg.core.numerals import numeral
from teachreg.errors import CourseError
from teachreg.formatting.phrases import counted, listed, suggestion

_CANVAS_ITEM = re.compile(r"(.*) \(\d+\)")
_BLACKBOARD_ITEM = re.compile(r"(.*?) \[Total Pts: (?:up to )?([\d.,]+).*\] *\|\d+")
_MOODLE_ITEM = re.compile(r"(?!.* total \()(?:[^:]+: )?(.*) \(Real\)")
_EXCUSED, _EMPTY = "ex", ("", "-")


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
    at = _column(sheet, column)
    done = Filled(at, out_of or _most_in(sheet, at) or sum(gradebook.counted.values()))
    results = gradebook.results.values()
    rows = _rows_of(sheet, gradebook.results, known_as)
    for result in results:
        row = rows.get(result.id)
        if row and row.cells[at].casefold() != _EXCUSED and result.id in unsettled:
            why = f"Unsettled in problems.csv ({', '.join(unsettled[result.id])})"
            done.left.setdefault(why, []).append(result.who)
            continue
        if not row or (why := _why_no_mark(result, gradebook, row.cells[at])):
            done.left.setdefault(why if row else "Not found in the sheet", []).append(result.who)
            continue
        share = result.score(gradebook.counted) / result.out_of(gradebook.counted)
        done.marks[row.line] = mark = round(share * done.out_of, 2)
        if row.cells[at] not in _EMPTY and _number(row.cells[at]) != mark:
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
    if cell.casefold() == _EXCUSED:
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


def _title(heading: str) -> str | None:
    """An assignment's own name, if this is its column."""
    items = (_CANVAS_ITEM, _BLACKBOARD_ITEM, _MOODLE_ITEM)
    title = next((found[1] for item in items if (found := item.fullmatch(heading))), None)
    return None if title in ("Total", "Weighted Total") else title


def _column(sheet: ClassSheet, wanted: str | None) -> int:
    free = {at: h for at, h in enumerate(sheet.headings) if h and at not in sheet.about_people}
    items = {at: title for at, heading in free.items() if (title := _title(heading))}
    items = items or {at: heading for at, heading in free.items() if heading == "Grade"}
    if wanted:
        typed = wanted.strip().casefold()
        found = [at for at, heading in free.items() if heading.casefold() == typed]
        found = found or [at for at, title in items.items() if title.casefold() == typed]
    else:
        # Unless it is named, a column that has marks in it is taken to be another assignment's.
        is_empty = all(p.cells[at] in (*_EMPTY, "EX") for at in items for p in sheet.people)
        found = list(items) if is_empty or list(items.values()) == ["Grade"] else []
    if len(found) == 1:
        return found[0]
    if not items and not wanted:
        raise CourseError(
            f"{sheet.grid.name} has no column that looks like an assignment's. Make the assignment "
            "in your LMS and download the sheet again, or name a column with --column."
        )
    choices = [free[at] for at in found or items or free]
    advice = suggestion(wanted if wanted and not found else "", choices)
    raise CourseError(f"Say which column of {sheet.grid.name} to fill, with --column. {advice}")


def _most_in(sheet: ClassSheet, at: int) -> float | None:
    """What the LMS says that the column is out of."""
    if found := _BLACKBOARD_ITEM.fullmatch(sheet.headings[at]):
        return _number(found[2])
    if "Maximum Grade" in sheet.headings:
        return _number(sheet.people[0].cells[sheet.headings.index("Maximum Grade")])
    # In whatever language, Canvas's points are on the last row above the students.
    above = [row for row in sheet.others if row.line < sheet.people[0].line]
    points = [
        row for row in sheet.others if row.name.casefold() == formats.POINTS_POSSIBLE
    ] or above
    return _number(points[-1].cells[at]) if points else None


def _number(text: str) -> float | None:
    found = numeral(text)
    return next(iter(found.values.values())) if found else None


def rewritten(content: bytes, sheet: ClassSheet, done: Filled) -> bytes:
    """The file with those cells replaced, and every other byte as it was."""
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"])
    text, encoding = str(decoded.unicode_markup), str(decoded.original_encoding)
    separator = sheet.grid.separator
    others = (cell for person in sheet.others + sheet.people for cell in person.cells)
    has_commas = any(re.fullmatch(r"\d+,\d\d?", cell) for cell in others)
    pieces = []
    for line, cells, ending in _records(text, separator):
        if line in done.marks:
            cells += [""] * (done.column + 1 - len(cells))
            mark = f"{done.marks[line]:.10g}".replace(".", "," if has_commas else ".")
            is_quoted = separator in mark or cells[done.column].startswith('"')
            cells[done.column] = f'"{mark}"' if is_quoted else mark
        pieces.append(separator.join(cells) + ending)
    byte_order_mark = content[: len(content) - len(text.encode(encoding))]
    return byte_order_mark + "".join(pieces).encode(encoding)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str], str]]:
    """Each row's first line, its cells with their quotes, and its line ending."""
    mark = re.escape(separator)
    cell = re.compile(rf'((?: *"(?:[^"]|"")*")?[^{mark}\r\n]*)({mark}|\r*\n|\r|\Z)')
    line, cells = 1, []
    for found in cell.finditer(text):
        cells.append(found[1])
        if found[2] != separator:
            yield line, cells, found[2]
            line += 1 + len(re.findall(r"\r+\n?|\n", "".join(cells)))
            cells = []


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
