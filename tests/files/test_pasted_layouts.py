"""Random data in random layouts are read rightly or asked about, and never misread."""

import random

import pytest

from teachreg.data.pasted import read_pasted
from teachreg.data.roles import roles
from teachreg.errors import DataError

TITLES = [
    "Table 4.2",
    "Exercise 17",
    "Table 3: Sales of 12 shops, 2019",
    "Results for 10 students",
    "12.4 Rainfall and yield",
    "Spring 2021 survey",
    "Data from the 1990 census",
]
FEET = ["Source: Office of Statistics, 2020", "Note: 2 shops had closed.", "n = 12"]
# A heading for x, one for y, and whether they say which is which.
HEADINGS = [
    ("x", "y", True),
    ("X", "Y", True),
    ("Price (x)", "Sales (y)", True),
    ("Hours studied, x", "Exam mark, y", True),
    ("Floor Area (x)", "Sale Price (y)", True),
    ("Test 1", "Test 2", False),
    ("Quiz 1", "Final", False),
    ("hours", "mark", False),
    ("Age (years)", "Price ($1000)", False),
    ("Years of service", "Pay per hour", False),
]


def column(rng, n):
    low, high, digits = rng.choice(
        [(1, 12, 0), (10, 99, 0), (0, 30, 1), (-5, 5, 2), (100, 999, 0), (900, 9000, 0)]
    )
    values = [round(rng.uniform(low, high), digits) + 0 for _ in range(n)]
    return (sorted(values) if rng.random() < 0.3 else values), digits


def printed(rng):
    """Return a table's text, with its x and y."""
    n, gap = rng.randint(5, 14), rng.choice(["\t", " ", "   ", ", ", ",", ";", " | "])
    point = rng.choice("..,") if "," not in gap else "."
    group = rng.choice(["", "", " ", "," if point == "." and gap != "," else ""])
    (x, x_digits), (y, y_digits) = column(rng, n), column(rng, n)

    def written(values, digits):
        marks = str.maketrans({",": group, ".": point})
        return [f"{value:,.{digits}f}".translate(marks) for value in values]

    *names, is_marked = rng.choice([h for h in HEADINGS if "," not in gap or "," not in h[0]])
    columns = [written(x, x_digits), written(y, y_digits)]
    sums = [*written([sum(x)], x_digits), *written([sum(y)], y_digits)]
    has_names = rng.random() < 0.8
    if has_names and is_marked and rng.random() < 0.5:
        names, columns, sums = names[::-1], columns[::-1], sums[::-1]
    if has_names and rng.random() < 0.4:
        people = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lee"]
        ids = rng.choice([range(1, n + 1), "ABCDEFGHIJKLMN", [*people, "Mo", "Ned"]])
        names, columns = ["Student", *names], [list(map(str, ids))[:n], *columns]
    cases, header = [list(case) for case in zip(*columns)], [names] * has_names
    layout = rng.choice(["down", "down", "halves", "across", "wrapped"])
    half = (n + 1) // 2
    if layout == "down":
        totals = [[rng.choice(["Total", "Sum", "Σ"]), *sums]] * (rng.random() < 0.3)
        rows = [*header, *cases, *totals]
    elif layout == "halves":
        rows = [names * 2] * has_names
        rows += [a + b for a, b in zip(cases[:half], [*cases[half:], []])]
    else:
        width, rows = n if layout == "across" else rng.randint(max(3, half), n), []
        for at in range(0, n, width):
            rows += [*zip(*header, *cases[at : at + width]), *[[]] * rng.randint(0, 1)]
    lines = [gap.join(row) for row in rows]
    title = [rng.choice(TITLES), *[""] * rng.randint(0, 1)] * (rng.random() < 0.4)
    foot = [rng.choice(FEET)] * (rng.random() < 0.2)
    return "\n".join([*title, *lines, *foot]), x, y


def outcome(text, x, y, options, depth=0):
    """Say what happens, for a user who gives the right answer to each question."""
    try:
        table = read_pasted(text, **options)
    except DataError as error:
        answers = error.message.answers.values() if depth < 4 else []
        found = [outcome(text, x, y, options | each, depth + 1) for each in answers]
        return "asked" if {"read", "asked"} & set(found) else "refused"
    name, predictors, _ = roles(table)
    if name is None:
        return "refused"
    found = [table.columns[predictors[0]], table.columns[name]]
    if any(isinstance(cell, str) for cells in found for cell in cells):
        return "refused"  # A model names the cell.
    return "read" if found == [x, y] else "misread"


@pytest.mark.sweep(quick=2)
@pytest.mark.parametrize("seed", range(12))
def test_no_layout_is_misread(seed):
    rng = random.Random(seed)
    tables = [printed(rng) for _ in range(150)]
    outcomes = {text: outcome(text, x, y, {}) for text, x, y in tables}
    assert [text for text, found in outcomes.items() if found == "misread"] == []
    # Refusing everything would also misread nothing.
    assert list(outcomes.values()).count("read") > 0.7 * len(outcomes)
    assert list(outcomes.values()).count("refused") < 0.12 * len(outcomes)
