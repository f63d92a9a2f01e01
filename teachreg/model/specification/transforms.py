"""What can be done to a column before it is fitted. A new transform is one entry in the table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from teachreg import formulas
from teachreg.core.argument_kinds import POSITIVE, SPREAD, NumberKind
from teachreg.core.arithmetic import ONE_WORD
from teachreg.core.formula import Formula


@dataclass(frozen=True)
class Transform:
    """`apply`, its `rate` of change and `undo` take a value, what was `learnt`, and any option.

    `written` names the result. `step` is a change in the result that a sentence can speak of, and
    its words, with {raw} for what went in and {name} for what came out. Undoing one that
    `keeps_means` turns a mean into a mean; any other turns it into a median.
    """

    written: str
    apply: Callable[..., Decimal]
    rate: Callable[..., Decimal | int]
    undo: Callable[..., Decimal] | None = None
    learnt: Sequence[Formula] = ()
    needs: NumberKind = NumberKind()
    step: tuple[float, str] | None = (1, "extra unit of {name}")
    keeps_means: bool = False


TRANSFORMS = {
    "power": Transform(
        "{}^{}",
        apply=lambda v, degree: v**degree,
        rate=lambda v, degree: degree * v ** (degree - 1),
    ),
    "log": Transform(
        "log({})",
        apply=ONE_WORD.ln,
        rate=lambda v: 1 / v,
        undo=ONE_WORD.exp,
        needs=POSITIVE,
        step=(math.log(1.01), "1% more {raw}"),
    ),
    "root": Transform(
        "root({})",
        apply=ONE_WORD.sqrt,
        rate=lambda v: 1 / (2 * v.sqrt()),
        # An interval can reach below 0 on this scale, where squaring would turn it back up.
        undo=lambda v: v.max(0) ** 2,
        needs=SPREAD,
    ),
    "centered": Transform(
        "centered({})",
        apply=lambda v, mean: v - mean,
        rate=lambda v, mean: 1,
        undo=lambda v, mean: v + mean,
        learnt=[formulas.mean],
        step=None,  # A step is the same size as before.
        keeps_means=True,
    ),
    "standardized": Transform(
        "standardized({})",
        apply=lambda v, mean, sd: (v - mean) / sd,
        rate=lambda v, mean, sd: 1 / sd,
        undo=lambda v, mean, sd: v * sd + mean,
        learnt=[formulas.mean, formulas.standard_deviation],
        step=(1, "extra standard deviation of {raw}"),
        keeps_means=True,
    ),
}
