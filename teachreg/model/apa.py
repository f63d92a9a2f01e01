"""A model in the words and number formats of APA style. It never says that x causes y."""

import math
from dataclasses import dataclass

from teachreg import formulas
from teachreg.markup import escape, figure, listed
from teachreg.model.solution import Solution
from teachreg.model.terms import Term
from teachreg.model.variables import Categorical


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


def bounded(value: float, places: int = 2) -> str:
    """With no leading zero. A β can pass 1 when predictors overlap, and keeps its other zeros."""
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
        t_text = "—" if math.isnan(t) else f"{round(t, 2) + 0:.2f}".replace("-", "−")
        rows.append(
            [
                name if j else "Intercept",
                number(b),
                number(SE),
                interval,
                bounded(beta),
                t_text,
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
        f"predict {design.y.name} from {listed(design.blocks, most=60) or 'its mean alone'} (",
        Italic("N"),
        f" = {len(design.y):,}). ",
    ]
    F, p, R2 = value(formulas.f_ratio), value(formulas.p_of_f), value(formulas.r_squared)
    if math.isnan(F):
        return Prose([*parts, "These data allow no significance test."])
    df, about_zero = (
        f"{value(formulas.df_residual):.0f}",
        "" if design.has_intercept else " about zero",
    )
    parts += [
        f"The model {_was(p)} and accounted for {R2:.1%} of the "
        f"variation{about_zero} in {design.y.name}, ",
        Italic("F"),
        f"({len(design.columns)}, {df}) = {F:,.2f}, ",
        *_p(p),
        ", ",
        Italic("R"),
        f"² = {bounded(R2)}, adjusted ",
        Italic("R"),
        f"² = {bounded(value(formulas.adjusted_r_squared))}.",
    ]
    j = 0
    for term, block in design.blocks.items():
        for column in block:
            j += 1
            b, _, t, p, (low, high) = _statistics(solution, j)
            parts += [
                f" {_meaning(solution, term, column.name, b)}, which {_was(p)}, ",
                Italic("b"), f" = {number(b)}, 95% CI [{number(low)}, {number(high)}], ",
                Italic("t"), f"({df}) = {round(t, 2) + 0:.2f}, ".replace("-", "−"), *_p(p), ".",
            ]  # fmt: skip
    return Prose(parts)


def _was(p: float) -> str:
    return "was statistically significant" if p < 0.05 else "was not statistically significant"


def _meaning(solution: Solution, term: Term, column: str, b: float) -> str:
    design = solution.design
    (name, degree), *rest = term.factors
    variable = design.variables[name]
    # A variable that is in several terms cannot change in one while the others are held fixed.
    uses = sum(name in dict(other.factors) for other in design.blocks)
    if rest or degree > 1 or uses > 1 or (term, name) in design.coding.in_full:
        return f"The coefficient of {column} was {number(b)}"
    held = "With the other predictors held constant, " if len(design.blocks) > 1 else "On average, "
    change = f"{number(abs(b))} {'higher' if b >= 0 else 'lower'}"
    if isinstance(variable, Categorical):
        level = column[len(variable.name) + 1 : -1]
        return (
            f"{held}{design.y.name} was {change} for {variable.name} "
            f"{level} than for {variable.levels[0]}"
        )
    return (
        f"{held}{design.y.name} was {change} for each extra "
        f"{'day' if variable.clock else 'unit'} of {column}"
    )
