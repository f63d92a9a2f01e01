"""The result of one check."""

from dataclasses import dataclass, field
from typing import Any

from teachreg.formatting.phrases import listed

# With fewer, errors whose spread doubles across x go unnoticed more often than not.
FEW_CASES = 30


@dataclass(frozen=True)
class Finding:
    """`flagged` says that the rule tripped; `concern`, that chance is a poor excuse.

    `remark` is what a write-up should mention even so.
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
