"""Find totals, means and other summary rows, by checking them against the rows above.

Each line gets a score for the evidence, as the table in docs/files.md sets out.
"""

import re
from collections import Counter
from decimal import Decimal
from types import NoneType
from typing import Any

import numpy as np

from teachreg.data.files.grids import Grid
from teachreg.errors import DataError, DataFix, Remedy

_STATISTICS: dict[str, Any] = {
    r"(sub-?)?totals?|sums?": np.sum,
    r"means?|average|avg|overall": np.mean,
    r"median": np.median,
    r"s\.?d|st\w*\.? ?dev\w*": lambda values: np.std(values, ddof=1),
    r"var(iance)?": lambda values: np.var(values, ddof=1),
    r"min(imum)?": np.min,
    r"max(imum)?": np.max,
    r"count|n": len,
}
_SUMMARY = re.compile(r"\b(grand |sub-?)?(totals?|sum|mean|median)\b\W*(\(.*\))?")
_LABEL = re.compile(rf"{_SUMMARY.pattern}|\baverage\b|^({'|'.join(_STATISTICS)})\W*$")
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_SCORE_TO_ASK, _SCORE_TO_DROP = 1, 3
_LONGEST_GROUP, _MOST_LABELS, _FOOT, _MOST_NUMBERS = 500, 1000, 20, 10


def summary_lines(
    grid: Grid,
    written: dict[str, list[Any]],
    columns: dict[str, list[Any]],
    keep: set[int],
    skip: set[int],
) -> set[int]:
    """Return the grid's lines that are summaries. Raise a `DataError` if any line is in doubt.

    `written` has the grid's cells by column, and `columns` has them converted.
    """
    lines = np.array(list(grid.rows))
    kinds = {name: set(map(type, column)) - {NoneType} for name, column in columns.items()}
    words = [written[name] for name in columns if str in kinds[name]]
    amounts = [_floats(columns[n], kinds[n]) for n in columns if kinds[n] & {int, float, str}]
    values = np.array(amounts).reshape(-1, len(lines)).T.copy()
    labels = _labels(lines.tolist(), words)
    # An empty line above, or a gap in the column of names, is evidence only if it is rare.
    follows_gap = (np.diff(lines, prepend=lines[0]) > 1) & ~np.isin(lines - 1, list(skip))
    signs = follows_gap, np.array([cell == "" for cell in [*words, *written.values()][0]])
    is_apart = np.any([sign & (2 * np.mean(sign) < 1) for sign in signs], axis=0)
    is_case, doubtful, start, resumed = np.ones(len(lines), dtype=bool), [], 0, 0
    for at, line in enumerate(lines.tolist()):
        label, least, most = labels.get(line, ("", 0, _SCORE_TO_DROP))
        resumed = at if line - 1 in skip else max(start, resumed)  # It may have been a subtotal.
        # The rows since the last subtotal and, where a grand total may stand, all the cases.
        tops = {start, resumed} if at - resumed <= _LONGEST_GROUP else set()
        tops |= {start, resumed, 0} if label or at >= len(lines) - _FOOT else set()
        groups = (values[top:at][is_case[top:at]] for top in tops)
        points = max([least, *(_score(values[at], g, label, is_apart[at]) for g in groups)])
        if is_case[at - 1] and not is_apart[at]:
            points = min(points, most)
        if points >= _SCORE_TO_ASK and line not in keep:
            is_case[at], start = False, at + 1
            doubtful += [line] if points < _SCORE_TO_DROP else []
    if doubtful:
        line, first = doubtful[0], doubtful[:50]
        cells = [column[lines.searchsorted(line)] for column in written.values()]
        row = ", ".join(str(cell) for cell in cells[:6] if cell != "")
        python = f"Say which with skip_lines={first} or keep_lines={first}."
        answers = {
            "Leave it out": {"skip_lines": sorted({*skip, line})},
            "It is a case": {"keep_lines": sorted({*keep, line})},
        }
        raise DataError(
            f"{grid.row_word.capitalize()} {line} ({row}) may be a total or a summary of other "
            "rows, or may be a case. ",
            Remedy(DataFix.SKIP_OR_KEEP, python, lines=first).offering(answers),
        )
    return set(lines[~is_case].tolist())


def _floats(column: list[Any], kinds: set[type]) -> Any:
    """Return a column's numbers as an array, with NaN for anything else."""
    if kinds <= {int, float}:
        return np.array(column, dtype=float)
    numbers = {c: float(c) for c in set(column) if _DECIMAL.fullmatch(str(c))}
    return np.array(list(map(numbers.get, column)), dtype=float)


def _labels(lines: list[int], words: list[list[Any]]) -> dict[Any, tuple[str, int, int]]:
    """Map each line with a label such as Total to that label, and its least and greatest score."""
    labels = {}
    for column in words:
        counts = Counter(c for c in column if isinstance(c, str) and len(c) < 40)
        has_levels = any(count > 1 for text, count in counts.items() if text[:1].isalpha())
        found = {t for t, n in counts.items() if 2 * n <= len(column) and _LABEL.search(t.lower())}
        labelled = [(line, text) for line, text in zip(lines, column) if text in found]
        for line, text in labelled[-_MOST_LABELS:]:
            label, is_alone = text.lower(), counts[text] == 1
            if _SUMMARY.search(label):
                is_plain = is_alone and _SUMMARY.fullmatch(label)
                labels[line] = label, _SCORE_TO_ASK if is_plain else 0, _SCORE_TO_DROP
            elif is_alone:  # Max may be a person, and Average a rating.
                labels[line] = (
                    label,
                    0,
                    _SCORE_TO_ASK if has_levels or label in ("max", "min") else _SCORE_TO_DROP,
                )
    return labels


def _score(row: Any, above: Any, label: str, is_apart: bool) -> int:
    """Score the evidence that a row summarises those above. An unlikelier match scores more."""
    named = [f for words, f in _STATISTICS.items() if label and re.search(rf"\b({words})\b", label)]
    points = []
    for at in np.flatnonzero(np.isfinite(row))[:_MOST_NUMBERS]:
        value, others = row[at], above[:, at][np.isfinite(above[:, at])]
        step = _last_place(value)
        # Allow half of the last digit, or a whole one under a label, as the parts were rounded.
        tolerance = min(step, 1) * (1 if named and value % 1 else 0.5) + 1e-12 * abs(value)
        if len(others) < (1 if np.sum in named else 2):
            continue
        if any(abs(value - f(others)) <= tolerance for f in named):
            points.append(_SCORE_TO_DROP)
        elif abs(value - others.sum()) <= tolerance:
            # 1 + 2 = 3 may well be a coincidence. Five parts that add up seldom are.
            parts = np.count_nonzero(others) if abs(value) > abs(others).max() else 0
            is_evidence = parts >= 3 or (parts == 2 and abs(value) > 100 * step)
            points.append(2 if parts >= 5 else int(is_evidence))
        elif abs(value - others.mean()) <= tolerance:
            # An ordinary case may sit at the mean, but not with more digits than the rest have.
            is_finer = step < min(1, *map(_last_place, others[-_LONGEST_GROUP:]))
            # The more rows there are, the more chances one has had to hit the mean exactly.
            is_evidence = is_finer or others.std() > 500 * len(others) * step
            points.append(2 if is_finer and len(others) >= 5 else int(is_evidence))
        else:
            points.append(-_SCORE_TO_DROP if named else -1)
    return sum(points) + (1 if is_apart and points else 0)


def _last_place(value: float) -> float:
    """Return the place value of the last significant digit: 0.1 for 4.8, and 100 for 3300."""
    return 10.0 ** int(Decimal(f"{value:.12g}").normalize().as_tuple().exponent)
