"""`model.show`: from the name of a number to the formula and arguments that gave it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from teachreg import formulas
from teachreg.boundary.arguments import read_other
from teachreg.boundary.columns import Named, position_of
from teachreg.boundary.formula import Formula, floats
from teachreg.boundary.kinds import ColumnKind, PlaceKind
from teachreg.errors import DataError
from teachreg.markup import figure, listed, suggestion
from teachreg.model import quantities
from teachreg.model.predictions import NewRows
from teachreg.model.solution import Solution
from teachreg.working import Working, steps_of
from teachreg.working.ink import plain
from teachreg.working.steps import Note

# The functions that give a coefficient, and which one if they are not told.
_COEFFICIENTS = {
    form.function: j
    for formula, j in [(formulas.intercept, 0), (formulas.slope, 1), (formulas.partial_slope, 1)]
    for form in [formula, *(edition for _, edition in formula.editions)]
}


def working(solution: Solution, name: Any, case: Any, term: Any, at: Any, **given: Any) -> Working:
    design = solution.design
    name = getattr(name, "__name__", name)
    formula = _formula(solution, name, term, at)
    if not solution.applies(formula):
        reason = f"{name} is measured from the means, so a model with no intercept has none."
        return Working(float("nan"), [Note(plain(reason))])
    _refuse_unsuited(solution, formula, given)
    more = {p: read_other(formula.kind_of(p), v, p, design.x) for p, v in given.items()}
    supplies, notes = {}, []
    if "j" in formula.parameters:
        more["j"] = _place(solution, formula, name, term)
    if "x_0" in formula.parameters:
        new = None if at is None else NewRows.of(at, design)
        if new is None or len(new.points) != 1:
            raise DataError(f"Say where, with one complete row: show({name!r}, at=...).")
        more["x_0"], notes = new.points[0], new.cases.notes
        supplies["w_0"] = new.weights[0]
    sheet = design.worksheet.scrap(**supplies)
    sheet.words = partial(_words, solution)
    number_the_columns(design.columns)
    with solution.working(sheet):
        arguments = solution.arguments(formula, **more)
        value = quantities.end_of(name, floats(formula(*arguments)))
        steps = steps_of(formula, arguments, design.labels, case, notes)
    if case is not None and isinstance(value, list) and len(value) == len(design.labels):
        value = value[position_of(case, design.labels)]
    return Working(value, steps)


def number_the_columns(columns: Sequence[Named]) -> None:
    """Models share columns, so x₁ and x₂ are settled only when one of them is shown."""
    for place, x_j in enumerate(columns, start=1):
        x_j.place = place if len(columns) > 1 else None


def _words(solution: Solution, function: Any, given: dict[str, Any], value: Any) -> str | None:
    """A coefficient's sentence depends on the other terms, of which a formula knows nothing."""
    design = solution.design
    if given.get("x") is not design.x or given.get("y") is not design.y:
        return None
    if function is formulas.standardized_beta.function:
        if solution.meanings[given["j"]].is_plain_slope and not design.weights:
            return None
        scale = "weighted standard deviations" if design.weights else "standard deviations"
        return (
            f"With {design.y.name} and the column {given['j'].column} both in {scale}, "
            f"that column's coefficient would be {figure(float(value))}."
        )
    if function not in _COEFFICIENTS or (_COEFFICIENTS[function] == 0 and not design.has_intercept):
        return None
    meaning = solution.meanings[given.get("j", _COEFFICIENTS[function])]
    return " ".join([meaning.claim(solution.b) + ".", *meaning.cautions(solution.b)])


def _formula(solution: Solution, name: str, term: Any, at: Any) -> Formula:
    is_slope = term is not None and str(term) in solution.places.values()
    anova = {} if is_slope else quantities.ANOVA.get(str(term), {})
    per_term = quantities.PER_COEFFICIENT | quantities.PER_PREDICTOR
    tables = [
        quantities.PREDICTED if at is not None else {},
        anova,
        per_term if term is not None else {},
        quantities.SUMMARY,
        per_term,
        quantities.PER_CASE,
        quantities.PREDICTED,
        formulas.ALL,
    ]
    for table in tables:
        if name in table:
            return table[name]
    if name in quantities.ANOVA["model"]:
        if str(term) in quantities.ANOVA:
            raise DataError(f"The {term} row of the ANOVA table has no {name}.")
        raise DataError(f'Say which row: show({name!r}, term="model"), "residual" or "total".')
    choices = [known for table in tables for known in table]
    raise DataError(f"A model has no number called {name!r}. {suggestion(name, choices)}")


def _refuse_unsuited(solution: Solution, formula: Formula, given: dict[str, Any]) -> None:
    design, name = solution.design, formula.__name__
    parameters = formula.signature.parameters
    free = [p for p in parameters if p not in ("x", "y", "j", "x_0")]
    if unknown := [p for p in given if p not in free]:
        raise DataError(f"{name} takes no {listed(unknown)}. Use case=, term= or at=.")
    needed = [p for p in free if p not in given and parameters[p].default is parameters[p].empty]
    if needed or any(isinstance(formula.kind_of(p), ColumnKind) for p in free):
        raise DataError(f"{name} also needs {listed(needed or free)}. Use tr.show(tr.{name}, ...).")
    if design.weights and formula in quantities.NEED_EQUAL_WEIGHTS:
        raise DataError(f"{name} holds only when every case has the same weight.")
    is_plain = design.has_intercept and not design.weights and len(design.columns) == 1
    if not is_plain and formula not in quantities.FOR_ANY_MODEL:
        one = len(design.columns) == 1 and formula in (formulas.slope, formulas.se_slope)
        if not one:
            raise DataError(
                f"{name} is for one predictor with an intercept and no weights. "
                'For this model use a name from its tables, as in show("b", term=...).'
            )


def _place(solution: Solution, formula: Formula, name: str, term: Any) -> int:
    if term is None:
        if len(solution.slope_names) != 1:
            terms = listed(map(repr, solution.places.values()))
            raise DataError(f"Say which term: show({name!r}, term=...). The terms are {terms}.")
        return 1
    place = solution.place_of(term)
    if formula.kind_of("j") == PlaceKind(least=1) and place == 0:
        raise DataError(f"The intercept has no {name}. Choose one of the predictors.")
    return place
