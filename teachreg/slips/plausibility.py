"""Whether a slip leaves a step so plainly wrong that a student would have stopped there."""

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
# Deviations from a mean such as 1/3 add up to dust, and not to 0.
_DUST = Decimal("1e-15")


def hides_an_absurd_step(
    right: Sequence[RecordedCall],
    theirs: Mapping[Hashable, RecordedCall],
    answers: Iterable[tuple[Decimal, Decimal]],
) -> bool:
    """Has a step vanished or left its range, while the answer looks reasonable?

    `answers` pairs each right number with theirs. Whoever hands in a variance of 0 did go on from
    a sum of 0, so a slip that shows in the answer hides nothing.
    """
    result = returned_name(right[-1].form.function)
    if any(_is_absurd(result, *pair) for pair in answers):
        return False
    return any(
        _is_absurd(name, value, theirs[call.key].moments[-1].get(name))
        for call in right
        if call.key in theirs and theirs[call.key].moments
        for name, value in call.moments[-1].items()
    )


def _is_absurd(name: str, right: Any, theirs: Any) -> bool:
    if isinstance(right, list) and isinstance(theirs, list):
        # One residual may well be 0, but not all of them.
        pairs = [*zip(right, theirs)]
        have_vanished = [_has_vanished(*pair) for pair in pairs if pair[0]]
        return (any(have_vanished) and all(have_vanished)) or any(
            _is_out_of_range(name, *pair) for pair in pairs
        )
    return _has_vanished(right, theirs) or _is_out_of_range(name, right, theirs)


def _has_vanished(right: Any, theirs: Any) -> bool:
    return _are_numbers(right, theirs) and abs(theirs) < _DUST * abs(right)


def _is_out_of_range(name: str, right: Any, theirs: Any) -> bool:
    """A name can have another meaning, so the right value must be in the range."""
    return _are_numbers(right, theirs) and any(
        re.fullmatch(names, name)
        and low <= float(right) <= high
        and not low <= float(theirs) <= high
        for names, (low, high) in _RANGES.items()
    )


def _are_numbers(*values: Any) -> bool:
    return all(isinstance(value, Decimal) and value.is_finite() for value in values)
