"""A model in the words and number formats of APA style. It never says that x causes y."""

import math
from dataclasses import dataclass

from teachreg import formulas
from teachreg.markup import escape, figure, listed
from teachreg.model.solution import Solution


class Italic(str):
    """A statistical symbol."""


@dataclass(frozen=True)
class Prose:
    parts: list[str]

    def text(self) -> str:
        return "".join(self.parts)

    def html(self) -> str:
        return "".join(f"<i>{p}</i>" if isinstance(p, Italic) else escape(p) for p in self.parts)


def number(value: float) -> str:
    """Two decimals, or more where they would hide the value."""
    if math.isnan(value):
        return "—"
    return figure(value, 2) if 0 < abs(value) < 0.1 else f"{value:,.2f}".replace("-", "−")


def two_places(value: float) -> str:
    return "—" if math.isnan(value) else f"{round(value, 2) + 0:.2f}".replace("-", "−")


def bounded(value: float, places: int = 2) -> str:
    """With no leading zero, as APA style has it for a statistic that cannot pass 1."""
    if math.isnan(value):
        return "—"
    near = round(value, places)
    return ("−" if near < 0 else "") + f"{abs(near):.{places}f}".removeprefix("0")


def p_value(p: float) -> str:
    return "< .001" if p < 0.001 else "> .999" if p > 0.999 else bounded(p, 3)


def p_phrase(p: float) -> str:
    text = p_value(p)
    return f"p {text}" if text[0] in "<>" else f"p = {text}"


def _p(p: float) -> list[str]:
    return [Italic("p"), p_phrase(p)[1:]]


def table(solution: Solution) -> list[list[str]]:
    rows = [["Predictor", "b", "SE", "95% CI", "β", "t", "p"]]
    for j, name in solution.places.items():
        b, SE, t, p, (low, high) = _statistics(solution, j)
        beta = solution.number(formulas.standardized_beta, j=j) if j else math.nan
        interval = "—" if math.isnan(low) else f"[{number(low)}, {number(high)}]"
        rows.append(
            [
                name if j else "Intercept",
                number(b),
                number(SE),
                interval,
                two_places(beta),
                two_places(t),
                p_value(p),
            ]
        )
    return rows


def _statistics(solution: Solution, j: int) -> list:
    wanted = (
        formulas.coefficient,
        formulas.standard_error,
        formulas.t_value,
        formulas.p_value,
        formulas.coefficient_interval,
    )
    return [solution.number(formula, j=j) for formula in wanted]


def results(solution: Solution) -> Prose:
    design, value = solution.design, solution.number
    kind = "weighted " * bool(design.weights) + (
        "multiple" if len(design.columns) > 1 else "simple"
    )
    parts = [
        f"A {kind} linear regression{'' if design.has_intercept else ' with no intercept'} "
        "was used to "
        f"predict {design.y.name} from {listed(design.terms, most=60) or 'its mean alone'} (",
        Italic("N"),
        f" = {len(design.y):,}). ",
    ]
    F, p, R2 = value(formulas.f_ratio), value(formulas.p_of_f), value(formulas.r_squared)
    if math.isnan(F):
        return Prose([*parts, "These data allow no significance test."])
    df = f"{value(formulas.df_residual):.0f}"
    variation = f"{'weighted ' if design.weights else ''}variation in {design.y.name}"
    if design.has_intercept:
        verdict = f"The model {_was(p)} and accounted for {R2:.1%} of the {variation}"
    else:
        verdict = (
            f"Compared with predicting 0 for every case, the model {_was(p)} and accounted for "
            f"{R2:.1%} of the {variation} about 0"
        )
    parts += [
        f"{verdict}, ",
        Italic("F"),
        f"({len(design.columns)}, {df}) = {F:,.2f}, ",
        *_p(p),
        ", ",
        Italic("R"),
        f"² = {bounded(R2)}, adjusted ",
        Italic("R"),
        f"² = {bounded(value(formulas.adjusted_r_squared))}.",
    ]
    cautioned: list[str] = []
    for j, meaning in enumerate(solution.meanings[1:], start=1):
        b, _, t, p, (low, high) = _statistics(solution, j)
        parts += [f" {meaning.claim(solution.b, 'was', number)}, which {_was(p)}, "]
        parts += [Italic("b"), f" = {number(b)}, 95% CI [{number(low)}, {number(high)}], "]
        parts += [Italic("t"), f"({df}) = {two_places(t)}, ", *_p(p), "."]
        # Said once for a run of groups that share it.
        if (cautions := meaning.cautions(solution.b, "was", number)) != cautioned:
            parts += [f" {caution}" for caution in cautions]
        cautioned = cautions
    return Prose(parts)


def _was(p: float) -> str:
    return "was statistically significant" if p < 0.05 else "was not statistically significant"
