"""The views under "More": predictions, further tests, resampling and the choice of a model."""

from functools import partial
from typing import Any

import pandas as pd

from teachreg.core.numerals import split_typed_list
from teachreg.errors import DataError
from teachreg.formatting.numbers import fixed, rounded
from teachreg.formatting.tables import Table
from teachreg.model import quantities
from teachreg.model.inference.correlations import correlations
from teachreg.model.selection.best_subsets import best_subsets
from teachreg.model.selection.cross_validation import cross_validate
from teachreg.model.selection.stepwise import select
from teachreg.model.specification.design import Design
from teachreg.model.specification.variables import Categorical, Numeric, Variable
from teachreg.own_data import typed
from teachreg.own_data.analysis import Analysis, evaluate
from teachreg.own_data.asking import Answer, Workings
from teachreg.own_data.forms import WidgetForm
from teachreg.own_data.tables import TablesAndText, heading, row_name, tabled
from teachreg.own_data.views import View
from teachreg.own_data.wording import FITTING

_MOST_CASES_LISTED = 500
_OF_A_CASE = ["fitted", "residual", "studentized_residual", "leverage", "cooks_distance"]
_WORKED = {"ci_low": "interval", "pi_low": "interval for a new case", "cp": "Cp", "bic": "BIC"}


def _workings_of(table: Any, columns: list[str]) -> Workings:
    return {
        f"{_WORKED.get(name) or heading(name)}: {row_name(row)}": partial(table.show, name, row)
        for row in table.index
        for name in columns
    }


def _raw_columns(design: Design) -> dict[str, Variable]:
    return {str(source.column): variable for source, variable in design.variables.items()}


def _example(variable: Numeric) -> str:
    ends = float(variable.low), float(variable.high)
    if variable.day_scale and variable.day_scale.start:
        return f"such as {variable.day_scale.start.date()}"
    return " to ".join(map(rounded, ends)) + (" days" if variable.day_scale else "")


def prediction(analysis: Analysis, ask: WidgetForm) -> Answer:
    model, design = analysis.model, analysis.model.design
    new: dict[str, Any] = {}
    texts, columns = {}, _raw_columns(design)
    for name, variable in columns.items():
        if isinstance(variable, Categorical):
            new[name] = ask.menu(f"New {name}", {str(level): level for level in variable.levels})
        else:
            texts[name] = variable, ask.entry(f"New {name}", _example(variable))
    weight = ask.entry("Its weight") if design.weights and design.weights.name not in texts else ""
    if not all(text for _, text in texts.values()):
        return Answer(
            [TablesAndText("Type the new case's values, in your data's units, and press Enter.")]
        )
    new |= {name: typed.value(text, f"New {name}", v) for name, (v, text) in texts.items()}
    if design.weights and weight:
        new[design.weights.name] = typed.number(weight, "Its weight")
    table = model.predict(new)
    fit = {name: rounded(value) for name, value in table.iloc[0].items()}
    centre = "mean" if design.outcome.keeps_means else "median"
    rows = [
        [str(design.outcome.source.column), "predicted", f"{design.percent} from", "to"],
        [f"the {centre} of all such cases", fit["fitted"], fit["ci_low"], fit["ci_high"]],
        ["one new case", fit["fitted"], fit["pi_low"], fit["pi_high"]],
    ]
    names = {"prediction": "fitted", f"interval for the {centre}": "ci_low"}
    names["interval for one new case"] = "pi_low"
    workings = {words: partial(model.show, name, at=new) for words, name in names.items()}
    return Answer([TablesAndText(Table(rows), *table.attrs["notes"])], workings)


def _may_change_the_slope(design: Design, name: str, of: str) -> bool:
    """A moderator may. On a curve, so may the column itself."""
    for term in design.terms:
        factors = {source.column: (source, degree) for source, degree in term.factors}
        if name in factors and of in factors:
            source, degree = factors[name]
            variable = design.variables[source]
            if (
                name != of
                or degree > 1
                or (isinstance(variable, Numeric) and not variable.keeps_means)
            ):
                return True
    return False


def simple_slopes(analysis: Analysis, ask: WidgetForm) -> Answer:
    design = analysis.model.design.with_products_expanded
    measured = {n: v for n, v in _raw_columns(design).items() if isinstance(v, Numeric)}
    if not measured:
        raise DataError("Groups have no slope. Tick a predictor that holds numbers.")
    of = ask.menu("Slope of", {name: name for name in measured})
    texts = {
        name: ask.entry(f"Where {name} is", "values, or blank")
        for name in measured
        if _may_change_the_slope(design, name, of)
    }
    at = {
        name: [
            typed.value(each, f"Where {name} is", measured[name]) for each in split_typed_list(text)
        ]
        for name, text in texts.items()
        if text
    }
    table = analysis.model.slopes(of, at)
    corner = ", ".join(str(name or "slope of") for name in table.index.names)
    workings = _workings_of(table, ["b", "se", "t", "p", "ci_low"])
    return Answer([tabled(table, corner, design.percent)], workings)


def term_tests(analysis: Analysis, ask: WidgetForm) -> Answer:
    kinds = {"adjusted (Type II)": "adjusted", "sequential (Type I)": "sequential"}
    table = analysis.model.term_tests(ask.menu("Sums of squares", kinds))
    return Answer([tabled(table, "term")], _workings_of(table, ["ss", "f", "p"]))


def lack_of_fit(analysis: Analysis, ask: WidgetForm) -> Answer:
    test = analysis.model.lack_of_fit
    names = {"F": "f", "p": "p", "pure error sum of squares": "ss_pure_error"}
    return Answer([test], {words: partial(test.show, name) for words, name in names.items()})


def _samples(ask: WidgetForm, label: str, counts: list[int]) -> int:
    return ask.menu(label, {f"{count:,}": count for count in counts})


def bootstrap(analysis: Analysis, ask: WidgetForm) -> Answer:
    table = analysis.model.bootstrap(_samples(ask, "Resamples", [2000, 200, 1000, 10_000]))
    shown = tabled(table, "term", analysis.model.design.percent)
    return Answer([shown], _workings_of(table, ["se", "ci_low"]))


def shuffling(analysis: Analysis, ask: WidgetForm) -> Answer:
    term = ask.menu("Term", {x_j.name: x_j.name for x_j in analysis.model.design.columns})
    test = analysis.model.permutation_test(term, _samples(ask, "Shuffles", [9999, 199, 999]))
    return Answer([test], {"p": test.show})


def criteria(analysis: Analysis, ask: WidgetForm) -> Answer:
    model, names = analysis.model, {"AIC": "aic", "BIC": "bic", "PRESS": "press"}
    values = [fixed(model.aic), fixed(model.bic), rounded(model.press, 6)]
    said = (
        "Smaller is better. Compare only models of the same rows and the same outcome, transformed "
        "in the same way. AIC and BIC count σ as a parameter."
    )
    workings = {words: partial(model.show, name) for words, name in names.items()}
    return Answer([TablesAndText(Table([list(names), values], words=()), said)], workings)


def _refitted(analysis: Analysis, doing: str) -> dict[str, Any]:
    """The arguments of a function that fits the terms afresh."""
    if analysis.weights:
        raise DataError(f"{doing} takes no weights. Set “Weights” to none, under “{FITTING}”.")
    return {"data": analysis.rows_in_use, "y": evaluate(analysis.y), "x": evaluate(analysis.terms)}


def _same_cases(analysis: Analysis) -> TablesAndText:
    return TablesAndText(f"This uses the same {analysis.model.n:,} cases as your model.")


def subsets(analysis: Analysis, ask: WidgetForm) -> Answer:
    found = best_subsets(**_refitted(analysis, "Best subsets"))
    return Answer([found, _same_cases(analysis)], _workings_of(found.table, ["cp", "bic"]))


def stepwise(analysis: Analysis, ask: WidgetForm) -> Answer:
    method = ask.menu("Method", {name: name for name in ("stepwise", "forward", "backward")})
    rules = {"p values": "p", "AIC": "aic", "BIC": "bic", "adjusted R²": "adjusted_r_squared"}
    by = ask.menu("Choose by", rules)
    se = analysis.options.get("se", "classical")
    chosen = select(**_refitted(analysis, "Stepwise selection"), method=method, by=by, se=se)
    shown = [chosen, _same_cases(analysis)]
    return Answer(shown, {f"round {r}": partial(chosen.show, round=r) for r in chosen.steps.index})


def cross_validation(analysis: Analysis, ask: WidgetForm) -> Answer:
    usual = min(10, analysis.model.n)
    text = ask.entry("Folds", str(usual))
    folds = typed.number(text, "Folds") if text else usual
    found = cross_validate(**_refitted(analysis, "Cross-validation"), folds=folds)
    return Answer([found, _same_cases(analysis)], {"RMSE": found.show})


def correlation_matrix(analysis: Analysis, ask: WidgetForm) -> Answer:
    table = correlations(analysis.rows_in_use, evaluate([analysis.y, *analysis.predictors]))
    rows = [["correlation", *table]]
    rows += [[name, *(fixed(r, 3) for r in table[name])] for name in table]
    notes = [*table.attrs["notes"], *(["They are not weighted."] if analysis.weights else [])]
    pairs = [(a, b) for at, a in enumerate(table) for b in table.columns[at + 1 :]]
    workings = {f"{a} with {b}": partial(table.show, a, b) for a, b in pairs}
    return Answer([TablesAndText(Table(rows), *notes)], workings)


def each_predictor(analysis: Analysis, ask: WidgetForm) -> Answer:
    table = analysis.model.coefficients[list(quantities.PER_PREDICTOR)].iloc[1:]
    table.attrs["notes"] = ["The last three are correlations with the outcome."]
    return Answer([tabled(table, "term")])


def each_case(analysis: Analysis, ask: WidgetForm) -> Answer:
    orders = {"row": "", **{f"size of {heading(name)}": name for name in _OF_A_CASE[1:]}}
    table, by = analysis.model.cases[_OF_A_CASE], ask.menu("In order of", orders)
    if by:
        table = table.sort_values(by, key=pd.Series.abs, ascending=False)
    shown = [tabled(table.head(_MOST_CASES_LISTED), "row")]
    if len(table) > _MOST_CASES_LISTED:
        shown.append(
            TablesAndText(f"These are the first {_MOST_CASES_LISTED} of {len(table):,} cases.")
        )
    return Answer(shown)


FURTHER: dict[str, View] = {
    "Predict a new case": prediction,
    "Simple slopes": simple_slopes,
    "A test for each term": term_tests,
    "Lack of fit": lack_of_fit,
    "Bootstrap": bootstrap,
    "Shuffling (permutation test)": shuffling,
    "AIC, BIC and PRESS": criteria,
    "Best subsets": subsets,
    "Stepwise selection": stepwise,
    "Cross-validation": cross_validation,
    "Correlations": correlation_matrix,
    "Betas and VIF": each_predictor,
    "Each case": each_case,
}
