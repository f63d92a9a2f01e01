"""The values at which a column is held when the user names none, in tables and plots alike."""

from collections.abc import Sequence
from statistics import fmean, stdev

_MOST_SHOWN, _FEW_VALUES, _SHORT_SCALE = 3, 10, 20


def usual_values(column: Sequence[float]) -> dict[float, str]:
    """A low, a middle and a high value that can occur, each with the reason for it.

    A column with so few values gives them all, and they need no reason.
    """
    seen = sorted(set(column))
    if len(seen) <= _MOST_SHOWN:
        return dict.fromkeys(seen, "")
    (middle, why), mean, sd = central_value(column), fmean(column), stdev(column)
    below, above = [v for v in seen if v < middle], [v for v in seen if v > middle]
    found = {middle: why}
    for side, end, name, aim in [
        (below, 0, "−1 SD", mean - sd),
        (above, -1, "+1 SD", mean + sd),
    ]:
        if not side:
            continue
        if not seen[0] <= aim <= seen[-1]:
            found[side[end]] = "highest" if end else "lowest"
        elif _is_discrete(column, seen):
            found[_nearest(side, aim)] = f"near {name}"
        else:
            found[aim] = name
    return dict(sorted(found.items()))


def central_value(column: Sequence[float]) -> tuple[float, str]:
    """The mean, or where that cannot occur, the value nearest to it."""
    seen, mean = sorted(set(column)), fmean(column)
    if _is_discrete(column, seen):
        return _nearest(seen, mean), "near the mean"
    return mean, "mean"


def _is_discrete(column: Sequence[float], seen: Sequence[float]) -> bool:
    """A few values that repeat, a count, or a short scale. Not a measurement in whole units."""
    if len(seen) <= min(_FEW_VALUES, len(column) / 2) or len(seen) < _MOST_SHOWN:
        return True
    is_whole = all(value.is_integer() for value in seen)
    return is_whole and (seen[0] in (0, 1) or seen[-1] - seen[0] <= _SHORT_SCALE)


def _nearest(values: Sequence[float], aim: float) -> float:
    return min(values, key=lambda value: abs(value - aim))
