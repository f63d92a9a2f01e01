"""What the residuals can say about each assumption, and which assumptions they cannot test."""

import math

import numpy as np
from scipy import stats

from teachreg import formulas
from teachreg.markup import figure, p_phrase
from teachreg.model import apa
from teachreg.model.findings import Arrays, Finding

_CHANCE = "One correct model in 20 gives p < 0.05 here."
_MOST_FOR_SHAPIRO = 5000


def assumptions(model: Arrays) -> list[Finding]:
    z = model(formulas.standardized_residuals)
    tests = (_linearity, _equal_variance, _normality, _independence)
    testable = np.isfinite(z).all() and model.df > 1
    return [*(test(model, z) for test in tests if testable), *_beyond_residuals(model)]


def _tested(check: str, value: float, p: float, test: str, sign: str, advice: str) -> Finding:
    if math.isnan(p):
        return Finding(check, math.nan, "This model leaves nothing to test here.")
    said = f"{test} = {figure(value, 3)}, {p_phrase(p)}."
    if p >= 0.05:
        return Finding(check, value, f"{said} No clear sign {sign}. Look at the plot too.")
    reading = f"{said} There are signs {sign}. {advice} {_CHANCE}"
    return Finding(
        check,
        value,
        reading,
        flagged=True,
        concern=f"There were signs {sign} ({test} = {value:.2f}, {apa.p_phrase(p)}).",
    )


def _linearity(model: Arrays, z: np.ndarray) -> Finding:
    """Tukey's test: do the squared fitted values add anything?"""
    fitted = model(formulas.fitted_values)
    fitted = fitted - fitted.mean() * model.design.has_intercept
    squared = (fitted / (np.abs(fitted).max() or 1)) ** 2 * model.root_weights
    bend, t = model.left_by_model(squared), math.nan
    if np.linalg.norm(bend) > 1e-8 * np.linalg.norm(squared):
        r2 = float(bend @ z) ** 2 / float(bend @ bend) / model.df
        t = math.copysign(math.sqrt(r2 * (model.df - 1) / max(1 - r2, 1e-15)), bend @ z)
    p = 2 * stats.t.sf(abs(t), model.df - 1)
    advice = "A wrong shape biases the coefficients: try a power or an interaction."
    return _tested("Linearity", t, p, "Curvature t", "of a curve in the residuals", advice)


def _equal_variance(model: Arrays, z: np.ndarray) -> Finding:
    """Koenker's form of the Breusch-Pagan test: n R², from the squared residuals."""
    x = model.x - model.x.mean(axis=0)
    x = x[:, x.any(axis=0)]
    squares, statistic, df = z**2 - np.mean(z**2), math.nan, 1
    if x.size and np.ptp(z**2) > 1e-9:
        x = x / np.abs(x).max(axis=0)
        slopes, _, df, _ = np.linalg.lstsq(x, squares, rcond=None)
        statistic = model.n * float(np.sum((x @ slopes) ** 2) / np.sum(squares**2))
    advice = "The slopes are not biased by this, but the intervals may be off: consider weights."
    p = stats.chi2.sf(statistic, df)
    return _tested("Equal variance", statistic, p, "Breusch-Pagan χ²", "of unequal spread", advice)


def _normality(model: Arrays, z: np.ndarray) -> Finding:
    small = model.n <= _MOST_FOR_SHAPIRO
    statistic, p = stats.shapiro(z) if small else stats.normaltest(z)
    advice = "With many cases this matters little, except for prediction intervals."
    name = "Shapiro-Wilk W" if small else "D'Agostino K²"
    return _tested("Normal errors", statistic, p, name, "that the errors are not normal", advice)


def _independence(model: Arrays, z: np.ndarray) -> Finding:
    DW, reach = model(formulas.durbin_watson), min(2 * 1.96 / math.sqrt(model.n), 2)
    outside = abs(DW - 2) > reach
    reading = (
        f"Durbin-Watson = {DW:.2f}. Chance alone gives about {2 - reach:.2f} to {2 + reach:.2f}. "
        "It compares neighbouring rows, so it means something only if their order does."
    )
    concern = (
        f"Residuals in neighbouring rows were related (Durbin-Watson = {DW:.2f}), which matters "
        "if the rows are in order of time or place."
    )
    return Finding("Independent errors", DW, reading, flagged=outside, concern=concern * outside)


def _beyond_residuals(model: Arrays) -> list[Finding]:
    values = len(set(model.design.y))
    few = values <= 5 and values < model.n / 2
    kind = f"{model.design.y.name} takes only {values} different values."
    reading = (
        f"{kind} The model treats it as continuous and unbounded."
        if few
        else f"The outcome takes {values:,} different values."
    )
    return [
        Finding("Kind of outcome", values, reading, flagged=few, concern=kind * few),
        Finding(
            "Predictors vary and differ", math.nan,
            "They do: a constant or perfectly collinear predictor is refused before fitting.",
        ),
        Finding(
            "Nothing important left out", math.nan,
            "No check can tell. A variable that is related to both a predictor and the outcome "
            "biases that predictor's slope, and leaves no trace in the residuals.",
        ),
    ]  # fmt: skip
