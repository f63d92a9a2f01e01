"""A fitted model in a few lines: its equation, its coefficients and how well it fits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from teachreg import formulas
from teachreg.markup import counted, escape, figure, html_table, p_phrase, p_text, text_table
from teachreg.model.quantities import PER_COEFFICIENT, end_of
from teachreg.model.solution import Solution
from teachreg.model.variables import Categorical

_HEADINGS = ["term", "b", "standard error", "t", "p", "95% from", "to"]


@dataclass(frozen=True)
class Summary:
    equation: str
    rows: list[list[str]]
    sentences: list[str]

    @classmethod
    def of(cls, solution: Solution, notes: Sequence[str]) -> "Summary":
        with solution.working():
            numbers = {
                term: {n: end_of(n, solution.value(f, j=j)) for n, f in PER_COEFFICIENT.items()}
                for j, term in solution.places.items()
            }
            sentences = [_fit(solution), *_how_to_read(solution), *notes]
        rows = [
            [term, *(p_text(v) if name == "p" else figure(v) for name, v in row.items())]
            for term, row in numbers.items()
        ]
        parts = [
            figure(numbers[term]["b"]) + (f" × {term}" if j else "")
            for j, term in solution.places.items()
        ]
        right = " + ".join(parts).replace(" + −", " − ")
        return cls(f"predicted {solution.design.y.name} = {right}", [_HEADINGS, *rows], sentences)

    def text(self) -> str:
        return "\n".join([self.equation, "", text_table(self.rows), "", *self.sentences])

    def html(self) -> str:
        sentences = "".join(f'<p style="margin:4px 0">{escape(s)}</p>' for s in self.sentences)
        equation = f'<p style="font-weight:600">{escape(self.equation)}</p>'
        table = html_table(self.rows)
        return f'<div class="teachreg" style="max-width:760px">{equation}{table}{sentences}</div>'


def _fit(solution: Solution) -> str:
    design, value = solution.design, solution.value
    weighted = f", weighted by {design.weights.name}" if design.weights else ""
    s = value(formulas.se_estimate)
    miss = f"Typical miss s = {figure(s)}."
    if design.weights:
        w = float(median(design.weights))
        miss = (
            f"s = {figure(s)}, so at the median weight, w = {figure(w)}, "
            f"the typical miss is s / √w = {figure(s / math.sqrt(w))}."
        )
    name = "R²" if design.has_intercept else "R² about 0"
    sentence = (
        f"{counted(len(design.y), 'case')}{weighted}. "
        f"{name} = {figure(value(formulas.r_squared), 3)} "
        f"(adjusted {figure(value(formulas.adjusted_r_squared), 3)}). {miss}"
    )
    F, p = value(formulas.f_ratio), p_phrase(value(formulas.p_of_f))
    if math.isnan(F):
        return sentence
    df = f"{value(formulas.df_model):.0f}, {value(formulas.df_residual):.0f}"
    return f"{sentence} F({df}) = {figure(F)}, {p}."


def _how_to_read(solution: Solution) -> list[str]:
    """The baselines, and the rows that hold only for some cases."""
    dummies = [part for recipe in solution.design.recipes for part in recipe]
    compared = {part.variable for part in dummies if part.level is not None and not part.in_full}
    baselines = [
        f"The baseline level of {name} is {variable.levels[0]}."
        for name, variable in solution.design.variables.items()
        if isinstance(variable, Categorical) and name in compared
    ]
    return baselines + [
        f"The row {name} is {meaning.name}."
        for name, meaning in zip(solution.slope_names, solution.meanings[1:])
        if meaning.where and not meaning.name.startswith("the coefficient")
    ]
