"""Choose the values at which to hold a moderator when the user names none."""

from collections.abc import Sequence
from statistics import fmean, stdev

_MOST_SHOWN, _FEW_VALUES, _SHORT_SCALE = 3, 10, 20


def usual_values(column: Sequence[float]) -> dict[float, str]:
    """Choose a low, a middle and a high value that can occur, and give the reason for each.

    A column with up to three distinct values gives them all, with no reasons.
    """
    distinct = sorted(set(column))
    if len(distinct) <= _MOST_SHOWN:
        return dict.fromkeys(distinct, "")
    (middle, why), mean, sd = central_value(column), fmean(column), stdev(column)
    below, above = [v for v in distinct if v < middle], [v for v in distinct if v > middle]
    found = {middle: why}
    for side, end, name, target in [
        (below, 0, "−1 SD", mean - sd),
        (above, -1, "+1 SD", mean + sd),
    ]:
        if not side:
            continue
        if not distinct[0] <= target <= distinct[-1]:
            found[side[end]] = "highest" if end else "lowest"
        elif _is_discrete(column, distinct):
            found[_nearest(side, target)] = f"near {name}"
        else:
            found[target] = name
    return dict(sorted(found.items()))


def central_value(column: Sequence[float]) -> tuple[float, str]:
    """Return the mean, or the value nearest to it if the column is discrete, with a label."""
    distinct, mean = sorted(set(column)), fmean(column)
    if _is_discrete(column, distinct):
        return _nearest(distinct, mean), "near the mean"
    return mean, "mean"


def _is_discrete(column: Sequence[float], distinct: Sequence[float]) -> bool:
    """Say whether a column is a count, a short scale, or a few values that repeat."""
    if len(distinct) <= min(_FEW_VALUES, len(column) / 2) or len(distinct) < _MOST_SHOWN:
        return True
    is_whole = all(value.is_integer() for value in distinct)
    return is_whole and (distinct[0] in (0, 1) or distinct[-1] - distinct[0] <= _SHORT_SCALE)


def _nearest(values: Sequence[float], target: float) -> float:
    return min(values, key=lambda value: abs(value - target))
