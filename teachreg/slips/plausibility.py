"""Rule out slips that make a step so plainly wrong that a student would have stopped there."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from math import inf
from typing import Any

from teachreg.slips.rerunning import RecordedCall
from teachreg.working.source import returned_name

# The values that a step can take, by its name.
_RANGES = {
    r"(SS|MS|SE|df|s|s2|sigma|F|VIF|PRESS|DW|D)(_.+)?|S_xx|S_yy": (0, inf),
    r"r(_.+)?": (-1, 1),
    r"R|R2|h|p": (0, 1),
}
# Deviations from a mean such as 1/3 add up to a tiny rounding error, and not to exactly 0.
_NEGLIGIBLE = Decimal("1e-15")


def hides_an_absurd_step(
    right: Sequence[RecordedCall],
    student: Mapping[Hashable, RecordedCall],
    answers: Iterable[tuple[Decimal, Decimal]],
) -> bool:
    """Return whether a step has become 0 or left its range, while the answer looks reasonable.

    `answers` pairs each right number with the student's. If the answer is itself absurd, such as a
    variance of 0, the student evidently did go on, so the slip is not ruled out.
    """
    result = returned_name(right[-1].edition.function)
    if any(_is_absurd(result, *pair) for pair in answers):
        return False
    return any(
        _is_absurd(name, value, student[call.key].snapshots[-1].get(name))
        for call in right
        if call.key in student and student[call.key].snapshots
        for name, value in call.snapshots[-1].items()
    )


def _is_absurd(name: str, right: Any, student: Any) -> bool:
    if isinstance(right, list) and isinstance(student, list):
        # One residual may well be 0, but not all of them.
        pairs = [*zip(right, student)]
        are_zero = [_has_become_zero(*pair) for pair in pairs if pair[0]]
        return (any(are_zero) and all(are_zero)) or any(
            _is_out_of_range(name, *pair) for pair in pairs
        )
    return _has_become_zero(right, student) or _is_out_of_range(name, right, student)


def _has_become_zero(right: Any, student: Any) -> bool:
    return _are_numbers(right, student) and abs(student) < _NEGLIGIBLE * abs(right)


def _is_out_of_range(name: str, right: Any, student: Any) -> bool:
    """Return whether only the student's value is outside the range for a step of this name.

    If the right value is outside it too, the name means something else in this formula.
    """
    return _are_numbers(right, student) and any(
        re.fullmatch(names, name)
        and low <= float(right) <= high
        and not low <= float(student) <= high
        for names, (low, high) in _RANGES.items()
    )


def _are_numbers(*values: Any) -> bool:
    return all(isinstance(value, Decimal) and value.is_finite() for value in values)
