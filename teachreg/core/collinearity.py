"""Detect perfectly collinear predictors, and write out the equation that relates them."""

import builtins
from collections.abc import Sequence
from decimal import Decimal
from math import prod

from teachreg.core.arithmetic import FLOAT_NOISE, NOISE, ZERO, is_noise, max_abs, sum
from teachreg.core.columns import ExactColumn
from teachreg.core.elimination import Equations, eliminations, solve
from teachreg.errors import DataError, DataFix, Message, Remedy

_MENTIONED, _CLEARLY_APART = Decimal("1e-18"), Decimal("1e-20")


def refuse_redundant(
    x: Sequence[ExactColumn], S: Equations, centres: Sequence[Decimal], weight: Decimal = Decimal(1)
) -> None:
    """Raise an error if a predictor is a linear combination of the others.

    `S` holds the cross-products about `centres`, and `weight` is the average weight in them.
    """
    sizes = [len(x_j) * max_abs(x_j) ** 2 for x_j in x]
    *_, triangle = eliminations(S, [ZERO] * len(x))
    # Nearly always the determinant shows at once that no column is close to the others.
    if prod(triangle[j][j] / weight / size for j, size in enumerate(sizes)) > _CLEARLY_APART:
        return
    for j, x_j in enumerate(x):
        g = solve([row[:j] for row in S[:j]], S[j][:j])
        left = S[j][j] - sum(g_m * S_m for g_m, S_m in zip(g, S[j]))
        scale = sizes[j] + builtins.sum(g_m * g_m * size for g_m, size in zip(g, sizes))
        if left / weight > FLOAT_NOISE * scale:
            continue
        if left <= NOISE * S[j][j] or is_noise(left / weight, [(Decimal(1), x_j), *zip(g, x)]):
            constant = centres[j] - sum(g_m * centre for g_m, centre in zip(g, centres))
            raise DataError(_message(x_j, constant, list(zip(g, x, sizes)), scale))


def _message(
    x_j: ExactColumn,
    constant: Decimal,
    parts: list[tuple[Decimal, ExactColumn, Decimal]],
    scale: Decimal,
) -> str:
    terms = [(g, f" × {x_m.name}") for g, x_m, size in parts if g * g * size > _MENTIONED * scale]
    if len(x_j) * constant * constant > _MENTIONED * scale or not terms:
        terms.insert(0, (constant or ZERO, ""))
    written = " + ".join(f"{float(g):.6g}{name}" for g, name in terms)
    written = written.replace("+ -", "- ").replace(" 1 × ", " ").removeprefix("1 × ")
    advice = "Remove one of these predictors."
    if "^" in x_j.name:
        centre = "Subtract the mean from the variable before raising it to a power"
        advice = Message(Remedy(DataFix.CENTRE_FIRST, centre), ", or use fewer.")
    return Message(
        f"The predictors are perfectly collinear: in every row, {x_j.name} = {written}. "
        "Their slopes cannot be told apart. ",
        advice,
    )
