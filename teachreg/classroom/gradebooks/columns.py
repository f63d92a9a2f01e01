"""Find an assignment's column in an LMS's gradebook, and what it is marked out of."""

import re

from teachreg.classroom.gradebooks import formats
from teachreg.classroom.gradebooks.roster import RosterSheet
from teachreg.core.numerals import parse_numeral
from teachreg.errors import CourseError
from teachreg.formatting.phrases import suggestion

_CANVAS_ITEM = re.compile(r"(.*) \(\d+\)")
_BLACKBOARD_ITEM = re.compile(r"(.*?) \[Total Pts: (?:up to )?([\d.,]+).*\] *\|\d+")
_MOODLE_ITEM = re.compile(r"(?!.* total \()(?:[^:]+: )?(.*) \(Real\)")
EXCUSED, EMPTY = "ex", ("", "-")


def find_column(sheet: RosterSheet, wanted: str | None) -> int:
    """Return the position of the column that --column names, or else of the only candidate."""
    free = {at: h for at, h in enumerate(sheet.headings) if h and at not in sheet.identity_columns}
    items = {at: title for at, heading in free.items() if (title := _title(heading))}
    items = items or {at: heading for at, heading in free.items() if heading == "Grade"}
    if wanted:
        typed = wanted.strip().casefold()
        found = [at for at, heading in free.items() if heading.casefold() == typed]
        found = found or [at for at, title in items.items() if title.casefold() == typed]
    else:
        # Unless it is named, a column that has marks in it is taken to be another assignment's.
        is_empty = all(p.cells[at] in (*EMPTY, "EX") for at in items for p in sheet.people)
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


def points_possible(sheet: RosterSheet, at: int) -> float | None:
    """Return what the LMS says that the column is out of, or None."""
    if found := _BLACKBOARD_ITEM.fullmatch(sheet.headings[at]):
        return cell_number(found[2])
    if "Maximum Grade" in sheet.headings:
        return cell_number(sheet.people[0].cells[sheet.headings.index("Maximum Grade")])
    # In whatever language, Canvas's points are on the last row above the students.
    above = [row for row in sheet.others if row.line < sheet.people[0].line]
    points = [
        row for row in sheet.others if row.name.casefold() == formats.POINTS_POSSIBLE
    ] or above
    return cell_number(points[-1].cells[at]) if points else None


def cell_number(text: str) -> float | None:
    """Return the number in a cell, or None."""
    found = parse_numeral(text)
    return next(iter(found.values.values())) if found else None


def _title(heading: str) -> str | None:
    """Return the assignment's name in a heading, or None if the column is not an assignment's."""
    items = (_CANVAS_ITEM, _BLACKBOARD_ITEM, _MOODLE_ITEM)
    title = next((found[1] for item in items if (found := item.fullmatch(heading))), None)
    return None if title in ("Total", "Weighted Total") else title
