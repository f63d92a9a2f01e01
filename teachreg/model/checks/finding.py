"""The result of one check."""

from dataclasses import dataclass, field
from typing import Any

from teachreg.formatting.phrases import listed

# With fewer, errors whose spread doubles across x go unnoticed more often than not.
FEW_CASES = 30


@dataclass(frozen=True)
class Finding:
    """The result of one check.

    `reading` explains it. `flagged` is true if the rule tripped. `concern` is a sentence for the
    write-up when chance is an unlikely cause, and `remark` is one for when there is no concern.
    """

    check: str
    value: float
    reading: str
    cases: list[Any] = field(default_factory=list)
    flagged: bool = False
    concern: str = ""
    remark: str = ""
    judged: bool = True


def rows(labels: list[Any]) -> str:
    return f"{'row' if len(labels) == 1 else 'rows'} {listed(labels, most=5)}"
