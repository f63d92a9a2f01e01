"""The workbench's main views of a model. Each asks for its own controls, and gives an answer."""

from collections.abc import Callable
from functools import partial

from teachreg.errors import DataError
from teachreg.formatting.rich_text import RichText, escape, plain, styled
from teachreg.model.plots.named_figure import figure
from teachreg.model.plots.scatter_matrix import scatter_matrix
from teachreg.model.specification.terms import terms_in
from teachreg.model.specification.variables import Numeric
from teachreg.own_data import numbers
from teachreg.own_data.analysis import Analysis, evaluate
from teachreg.own_data.asking import Answer
from teachreg.own_data.forms import WidgetForm
from teachreg.own_data.tables import TablesAndText, tabled
from teachreg.scenes.kit.catalogue import figures_on_data

View = Callable[[Analysis, WidgetForm], Answer]


def title(words: str) -> TablesAndText:
    return TablesAndText(styled(plain(words), "display:block;margin-top:14px;font-weight:600"))


def the_model(analysis: Analysis, ask: WidgetForm) -> Answer:
    model, blocks = analysis.model, analysis.hierarchy
    shown = [model, title("Analysis of variance"), tabled(model.anova, "source", gap="")]
    if blocks is None:
        return Answer(shown)
    # The notes that follow its table are the model's own, and are on the page already.
    steps = [part for part in blocks.parts() if part not in model.notes]
    workings = {
        f"{words}, block {step}": partial(blocks.show, name, step)
        for step in blocks.steps.index
        for name, words in [("r_squared_change", "R² change"), ("f_change", "F change"), ("p", "p")]
    }
    return Answer([*shown, title("What each block adds"), TablesAndText(*steps)], workings)


def plots(analysis: Analysis, ask: WidgetForm) -> Answer:
    kinds = {
        "overview": None,
        "the fit": "fit",
        "residuals against fitted": "residuals",
        "residuals by predictor": "predictors",
        "normal Q-Q": "qq",
        "influence": "influence",
        "added-variable": "added_variable",
        "scatterplot matrix": "matrix",
    }
    design, kind, term = analysis.model.design, ask.menu("Plot", kinds), None
    if kind == "matrix":
        measured = [s.column for s, v in design.variables.items() if isinstance(v, Numeric)]
        columns = [design.outcome.source.column, *measured]
        return Answer([scatter_matrix(analysis.rows_in_use, columns)])
    if kind == "fit":
        names = [str(source.column) for source in design.variables]
        term = ask.menu("Across", {"automatic": None} | {name: name for name in names})
    elif kind in ("predictors", "added_variable"):
        term = ask.menu("Predictor", {"all": None} | {x.name: x.name for x in design.columns})
    return Answer([analysis.model.plot(kind, term)])


def checks(analysis: Analysis, ask: WidgetForm) -> Answer:
    return Answer([analysis.model.check(analysis.ordered)])


def working(analysis: Analysis, ask: WidgetForm) -> Answer:
    design = analysis.model.design
    formula = ask.menu("Number", numbers.numbers_of(design))
    j = numbers.which_term(ask, formula, design.coefficient_names)
    case = numbers.which_case(ask, formula, design.labels)
    return Answer(
        [analysis.model.show(formula, case, None if j is None else design.coefficient_names[j])]
    )


def live_figures(analysis: Analysis, ask: WidgetForm) -> Answer:
    about = figures_on_data()
    name = ask.menu("Figure", {about[name]: name for name in ("your_line", *about)})
    variables = analysis.model.design.variables
    terms = terms_in(evaluate(analysis.predictors))
    measured = [term for term in terms if isinstance(variables[term.factors[0][0]], Numeric)]
    if not measured:
        raise DataError("A live figure draws a line. Tick a predictor that holds numbers.")
    x = ask.menu("Predictor", {str(term): term for term in measured})
    live = figure(name, data=analysis.rows_in_use, x=x, y=evaluate(analysis.y))
    model, said = analysis.model, "Nothing that you move here changes your data."
    if model.k > 1 or model.design.weights or model.design.is_robust:
        said = f"This is a plain line on {x} alone, so its numbers are not your model's. {said}"
    return Answer([TablesAndText(said)], widget=live.widget)


def write_up(analysis: Analysis, ask: WidgetForm) -> Answer:
    return Answer([(analysis.hierarchy or analysis.model).report(analysis.ordered)])


def python(analysis: Analysis, ask: WidgetForm) -> Answer:
    code = analysis.code()
    block = RichText(
        code, f'<code style="display:block;white-space:pre-wrap">{escape(code)}</code>'
    )
    return Answer([TablesAndText("Paste this into a cell to get the same model.", block)])
