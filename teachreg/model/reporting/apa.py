"""A model in the words and number formats of APA style. It never says that x causes y."""

import math

from teachreg import formulas
from teachreg.formatting.numbers import fixed, p_phrase, p_text, rounded, without_leading_zero
from teachreg.formatting.phrases import listed
from teachreg.formatting.rich_text import RichText, italic, joined, plain
from teachreg.model import quantities
from teachreg.model.reporting.interpretation import Interpretation
from teachreg.model.specification.design import Design

_ROW = quantities.PER_COEFFICIENT


def number(value: float) -> str:
    """Format to two decimals, or to more where two would hide the value."""
    return rounded(value, 2) if 0 < abs(value) < 0.1 else fixed(value)


def p_rich_text(p: float) -> RichText:
    return italic("p") + p_phrase(p, apa=True)[1:]


def f_rich_text(design: Design) -> RichText:
    return ("robust " if design.is_robust else "") + italic("F")


def table(design: Design) -> list[list[RichText | str]]:
    """Build the table of coefficients."""
    rows: list[list[RichText | str]] = [
        [
            "Predictor",
            italic("b"),
            italic("SE"),
            f"{design.percent} CI",
            "β",
            italic("t"),
            italic("p"),
        ]
    ]
    for j, name in design.coefficient_names.items():
        wanted = _ROW | {"beta": formulas.standardized_beta} if j else _ROW
        row = {"beta": math.nan} | quantities.row(design.calculate, wanted, j=j)
        cells = [number(row["b"]), number(row["se"]), _interval(row), fixed(row["beta"])]
        cells += [fixed(row["t"]), p_text(row["p"], apa=True)]
        rows.append([name if j else "Intercept", *map(or_dash, cells)])
    return rows


def _interval(row: dict[str, float]) -> str:
    return f"[{number(row['ci_low'])}, {number(row['ci_high'])}]"


def results(design: Design) -> RichText:
    """Write the paragraph of results."""
    kind = "multiple" if len(design.columns) > 1 else "simple"
    opening = (
        f"A {'weighted ' if design.weights else ''}{kind} linear regression"
        f"{'' if design.has_intercept else ' with no intercept'} was used to predict "
        f"{design.y.name} from {listed(design.terms, most=60) or 'its mean alone'} ("
    )
    sentences = [opening + italic("N") + f" = {len(design.y):,})."]
    return joined(" ", [*sentences, *findings(design)])


def findings(design: Design) -> list[RichText]:
    test = quantities.row(design.calculate, quantities.overall_test(design.is_robust))
    if math.isnan(test["f"]):
        return [plain("These data allow no significance test.")]
    return [_overall(design, test["f"], test["p"]), *_coefficients(design)]


def note(design: Design) -> RichText:
    said = italic("Note.") + " CI = confidence interval; β = standardized coefficient"
    return said + ("; " + italic("SE") + " = robust standard error." if design.is_robust else ".")


def or_dash(cell: str) -> str:
    return "—" if "undefined" in cell else cell


def variation(design: Design) -> str:
    return f"{'weighted ' if design.weights else ''}variation in {design.y.name}"


def _overall(design: Design, F: float, p: float) -> RichText:
    value = design.calculate
    R2 = value(formulas.r_squared)
    verdict = (
        f"model {significance_text(p, design)} and accounted for "
        f"{fixed(100 * R2, 1)}% of the {variation(design)}"
    )
    if design.has_intercept:
        verdict = f"The {verdict}"
    else:
        verdict = f"Compared with predicting 0 for every case, the {verdict} about 0"
    df = f"{len(design.columns)}, {value(formulas.df_residual):.0f}"
    numbers = [
        f_rich_text(design) + f"({df}) = {fixed(F)}",
        p_rich_text(p),
        italic("R") + f"² = {without_leading_zero(R2)}",
        "adjusted "
        + italic("R")
        + f"² = {without_leading_zero(value(formulas.adjusted_r_squared))}",
    ]
    return joined(", ", [verdict, *numbers]) + "."


def _coefficients(design: Design) -> list[RichText]:
    df, sentences = design.calculate(formulas.df_residual), []
    cautioned: list[str] = []
    for j in range(1, len(design.columns) + 1):
        interpretation, row = Interpretation(design, j), quantities.row(design.calculate, _ROW, j=j)
        parts: list[RichText | str] = [
            interpretation.claim("was", number),
            f"which {significance_text(row['p'], design)}",
            italic("b") + f" = {number(row['b'])}",
            f"{design.percent} CI {_interval(row)}",
            italic("t") + f"({df:.0f}) = {fixed(row['t'])}",
            p_rich_text(row["p"]),
        ]
        sentences.append(joined(", ", parts) + ".")
        # A caution that consecutive coefficients share is given once.
        if (cautions := interpretation.cautions("was", number)) != cautioned:
            sentences += map(plain, cautions)
        cautioned = cautions
    return sentences


def significance_text(p: float, design: Design) -> str:
    """Say whether p was significant, at the level that goes with the confidence intervals."""
    alpha = 1 - design.level
    decimals = max(2, -int(alpha.normalize().as_tuple().exponent))
    level = "" if float(alpha) == 0.05 else f" at the {without_leading_zero(alpha, decimals)} level"
    return f"was {'' if p < alpha else 'not '}statistically significant{level}"
