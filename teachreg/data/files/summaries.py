"""Totals, means and the like among the cases. A row is left out only if the arithmetic holds."""

import re
from collections import Counter
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd

from teachreg.errors import DataError

_CASE, _DOUBT, _PROOF = range(3)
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
_LABEL = re.compile(rf"\b((sub-?)?totals?|sum|mean|average)\b|^({'|'.join(_STATISTICS)})\W*$")
_PLAINLY = re.compile(r"\b(grand |sub-?)?(totals?|sum|mean|median)\b\W*(\(.*\))?")
_LONGEST_GROUP, _MOST_LABELS, _FOOT = 500, 1000, 20


def summary_lines(cells: pd.DataFrame, table: pd.DataFrame, keep: set[int]) -> list[int]:
    """`table` is what the `cells` were read as. Both are indexed by line."""
    kinds = [pd.api.types.infer_dtype(table[name])[:5] for name in table]
    is_numeric = np.isin(kinds, ["integ", "float", "mixed"])
    values = table.loc[:, is_numeric].apply(pd.to_numeric, errors="coerce").to_numpy(dtype=float)
    lines, labels = (
        cells.index.to_numpy(),
        _labels(cells.loc[:, np.isin(kinds, ["strin", "mixed"])]),
    )
    # An empty line above, or a gap in the column of names, says something only if it is rare.
    signs = np.diff(lines, prepend=lines[0]) > 1, cells.to_numpy()[:, is_numeric.argmin()] == ""
    is_apart = np.any([sign & (2 * np.mean(sign) < 1) for sign in signs], axis=0)
    is_case, doubtful, start = np.ones(len(lines), dtype=bool), [], 0
    for at, line in enumerate(lines.tolist()):
        label, is_alone, has_levels = labels.get(line, ("", False, False))
        is_sought = is_alone or bool(_PLAINLY.search(label))
        label = label if is_sought or not is_case[at - 1] else ""
        # The rows since the last subtotal and, where a grand total may stand, all the cases.
        tops = {start} if at - start <= _LONGEST_GROUP else set()
        tops |= {start, 0} if is_sought or at >= len(lines) - _FOOT else set()
        above = (values[top:at][is_case[top:at]] for top in tops if line not in keep)
        place = bool(is_apart[at]), at == len(lines) - 1
        verdict = max((_verdict(values[at], rows, label, *place) for rows in above), default=_CASE)
        # Max may be a person, and Average a rating.
        is_ordinary = label in ("max", "min") or ("average" in label and has_levels)
        if is_ordinary and is_case[at - 1] and not is_apart[at]:
            verdict = min(verdict, _DOUBT)
        if verdict == _PROOF:
            is_case[at], start = False, at + 1
        elif verdict == _DOUBT or (is_alone and _PLAINLY.fullmatch(label) and line not in keep):
            doubtful.append(line)
    if doubtful:
        row = ", ".join(str(cell) for cell in cells.loc[doubtful[0]].iloc[:6] if cell != "")
        raise DataError(
            f"Line {doubtful[0]} ({row}) may be a total or a summary of other rows, or may be a "
            f"case. Say which with skip_lines={doubtful[:50]} or keep_lines={doubtful[:50]}."
        )
    return lines[~is_case].tolist()


def _labels(cells: pd.DataFrame) -> dict[Any, tuple[str, bool, bool]]:
    """By line: a word such as Total, whether it occurs once, and whether others beside it recur."""
    labels = {}
    for _, column in cells.items():
        counts = Counter(c for c in column.tolist() if isinstance(c, str) and len(c) < 40)
        has_levels = any(count > 1 for text, count in counts.items() if text[:1].isalpha())
        found = [t for t, n in counts.items() if 2 * n <= len(column) and _LABEL.search(t.lower())]
        for line, text in column[column.isin(found)].tail(_MOST_LABELS).items():
            labels[line] = (text.lower(), counts[text] == 1, has_levels)
    return labels


def _verdict(row: Any, above: Any, label: str, is_apart: bool, is_last: bool) -> int:
    named = [f for words, f in _STATISTICS.items() if re.search(rf"\b({words})\b", label)]
    as_named, sure, telling, plain, misses = 0, 0, 0, 0, 0
    for at in np.flatnonzero(np.isfinite(row)):
        value, others = row[at], above[:, at][np.isfinite(above[:, at])]
        # Half of the last digit shown, or under a label a whole one, for the rounding of the parts.
        slack = 10.0 ** -_places(value) * (1 if named and value % 1 else 0.5) + 1e-12 * abs(value)
        if len(others) < (1 if np.sum in named else 2):
            continue
        if any(abs(value - f(others)) <= slack for f in named):
            as_named += 1
        elif abs(value - others.sum()) <= slack:
            # 1 + 2 = 3 is easily chance. Five parts that add up are not.
            parts = int(np.count_nonzero(others)) if abs(value) > abs(others).max() else 0
            sure += parts >= 5
            telling += parts >= (2 if is_apart else 3)
        elif abs(value - others.mean()) <= slack:
            # An ordinary case may sit at the mean, but not with more digits than the rest have.
            is_finer = _places(value) > max(map(_places, others[-_LONGEST_GROUP:]))
            telling += is_finer and (len(others) >= 3 or is_apart)
            plain += 1
        elif (misses := misses + 1) > as_named + telling + 2:
            return _CASE
    # An ID, a year or a rate may run on beside the totals.
    if as_named > misses or (sure > 1 and sure >= misses):
        return _PROOF
    if misses:
        return _DOUBT if is_apart and telling >= misses else _CASE
    if (sure and (is_apart or is_last)) or (telling > 1 and (is_apart or len(above) >= 5)):
        return _PROOF
    is_likely = sure or telling > 1 or (telling and (is_apart or is_last))
    return _DOUBT if is_likely or (is_apart and plain > 1) else _CASE


def _places(value: float) -> int:
    return max(0, -int(Decimal(f"{value:.12g}").as_tuple().exponent))
