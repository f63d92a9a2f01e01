"""What can be done to a column before it is fitted. A new transform is one entry in the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from teachreg import formulas
from teachreg.core.arithmetic import BRISK
from teachreg.core.formula import Formula
from teachreg.core.kinds import POSITIVE, SPREAD, NumberKind


@dataclass(frozen=True)
class Transform:
    """`apply` and `undo` take a value, then what was `learnt` from the rows, then any option.

    `written` names the result. `step` is a change in the result that a sentence can speak of, and
    its words, with {raw} for what went in and {name} for what came out.
    """

    written: str
    apply: Callable[..., Decimal]
    undo: Callable[..., Decimal] | None = None
    learnt: Sequence[Formula] = ()
    needs: NumberKind = NumberKind()
    step: tuple[float, str] | None = (1, "extra unit of {name}")


TRANSFORMS = {
    "power": Transform("{}^{}", lambda v, degree: v**degree),
    "log": Transform(
        "log({})",
        BRISK.ln,
        BRISK.exp,
        needs=POSITIVE,
        step=(float(Decimal("1.01").ln()), "1% more {raw}"),
    ),
    # An interval can reach below 0 on this scale, where squaring would turn it back up.
    "root": Transform("root({})", BRISK.sqrt, lambda v: v.max(0) ** 2, needs=SPREAD),
    "centered": Transform(
        "centered({})",
        lambda v, mean: v - mean,
        lambda v, mean: v + mean,
        learnt=[formulas.mean],
        step=None,  # A step is the same size as before.
    ),
    "standardized": Transform(
        "standardized({})",
        lambda v, mean, sd: (v - mean) / sd,
        lambda v, mean, sd: v * sd + mean,
        learnt=[formulas.mean, formulas.standard_deviation],
        step=(1, "extra standard deviation of {raw}"),
    ),
}
