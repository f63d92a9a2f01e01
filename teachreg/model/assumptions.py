"""What the residuals can say about each assumption, and which assumptions they cannot test."""

import math

import numpy as np
from scipy import stats

from teachreg import formulas
from teachreg.markup import counted, figure, p_phrase
from teachreg.model import apa
from teachreg.model.findings import Arrays, Finding

_CHANCE = "About one correct model in 20 gives p < 0.05 here."
_MOST_FOR_SHAPIRO = 5000


def assumptions(model: Arrays, ordered: bool) -> list[Finding]:
    z = model(formulas.standardized_residuals)
    if not np.isfinite(z).all() or model.df < 2:
        return _beyond_residuals(model)
    tests = [test(model, z) for test in (_linearity, _equal_variance, _normality)]
    return [*tests, _independence(model, ordered), *_beyond_residuals(model)]


def _tested(check: str, value: float, p: float, test: str, sign: str, advice: str) -> Finding:
    if math.isnan(p):
        return Finding(check, math.nan, "This model leaves nothing to test here.")
    said = f"{test} = {figure(value, 3)}, {p_phrase(p)}."
    if p >= 0.05:
        reading = f"{said} No clear sign {sign}. Look at the plot too."
        return Finding(check, value, reading, remark=f"There was no clear sign {sign}.")
    return Finding(
        check,
        value,
        f"{said} There are signs {sign}. {advice} {_CHANCE}",
        flagged=True,
        concern=f"There were signs {sign} ({test} = {apa.two_places(value)}, {apa.p_phrase(p)}).",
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
    remedy = "try other weights" if model.design.weights else "consider weights"
    advice = f"The slopes are not biased by this, but the intervals may be off: {remedy}."
    p = stats.chi2.sf(statistic, df)
    return _tested("Equal variance", statistic, p, "Breusch-Pagan χ²", "of unequal spread", advice)


def _normality(model: Arrays, z: np.ndarray) -> Finding:
    small = model.n <= _MOST_FOR_SHAPIRO
    statistic, p = stats.shapiro(z) if small else stats.normaltest(z)
    advice = "Prediction intervals rely on normal errors."
    if model.is_small:
        advice += " With so few cases, the tests and the other intervals do too."
    name = "Shapiro-Wilk W" if small else "D'Agostino K²"
    return _tested("Normal errors", statistic, p, name, "that the errors are not normal", advice)


def _independence(model: Arrays, ordered: bool) -> Finding:
    DW, (middle, spread) = model(formulas.durbin_watson), _durbin_watson_by_chance(model)
    low, high = max(middle - 1.96 * spread, 0), min(middle + 1.96 * spread, 4)
    reading = f"Durbin-Watson = {DW:.2f}. "
    if not ordered:
        reading += (
            "It compares neighbouring rows, so it is not judged here. If the rows are in order of "
            "time or place, use check(ordered=True)."
        )
        return Finding("Independent errors", DW, reading, judged=False)
    reading += f"With these predictors, chance alone gives about {low:.2f} to {high:.2f}."
    if low <= DW <= high:
        remark = f"There was no clear sign of related errors (Durbin-Watson = {DW:.2f})."
        return Finding("Independent errors", DW, reading, remark=remark)
    pattern = "were alike" if low > DW else "alternated"
    concern = f"Residuals in neighbouring rows {pattern} (Durbin-Watson = {DW:.2f})."
    reading += " The errors may be related, and then the tests and intervals cannot be trusted."
    return Finding("Independent errors", DW, reading, flagged=True, concern=concern)


def _durbin_watson_by_chance(model: Arrays) -> tuple[float, float]:
    """Its mean and SD for independent normal errors. With sorted groups the mean is above 2."""
    steps = np.diff(model.basis, axis=0)
    bends = np.diff(steps, axis=0, prepend=0, append=0)
    first = 2 * (model.n - 1) - np.sum(steps**2)
    second = 6 * model.n - 8 - 2 * np.sum(bends**2) + np.sum((steps.T @ steps) ** 2)
    mean = first / model.df
    return mean, math.sqrt(max(2 * (second - first * mean), 0) / (model.df * (model.df + 2)))


def _beyond_residuals(model: Arrays) -> list[Finding]:
    values = len(set(model.design.y))
    outcome = Finding("Kind of outcome", values, f"The outcome takes {values:,} different values.")
    if values <= 5 and values < model.n / 2:
        few = f"{model.design.y.name} takes only {counted(values, 'value')}."
        reading = f"{few} The model treats it as continuous and unbounded."
        outcome = Finding("Kind of outcome", values, reading, flagged=True, concern=few)
    differ = "They do: a predictor that the others spell out exactly is refused before fitting."
    left_out = (
        "No test can show this. A variable that is related to both a predictor and the outcome "
        "biases that predictor's slope. Plot the residuals against any that you measured."
    )
    return [
        outcome,
        Finding("Predictors vary and differ", math.nan, differ),
        Finding("Nothing important left out", math.nan, left_out),
    ]
