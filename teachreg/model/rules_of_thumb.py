"""The usual cut-offs for cases and for collinearity, each beside what chance alone gives."""

import math
from decimal import Decimal

import numpy as np
from scipy import stats

from teachreg import formulas
from teachreg.data.mass_fits import OUTLIER_RULES, tripped
from teachreg.markup import counted, figure, listed
from teachreg.model.findings import Arrays, Finding

_SIMULATIONS, _MOST_SIMULATED = 2000, 1000


def outlier_rules(model: Arrays) -> list[Finding]:
    z = model(formulas.standardized_residuals)
    if not np.isfinite(z).all():
        return []
    findings = []
    for (cut, allowed), broken, chance in zip(OUTLIER_RULES, tripped(z), _chances(model)):
        cases = model.rows(np.abs(z) > cut)
        share = model(formulas.share_beyond, c=Decimal(str(cut)))
        expected = 2 * stats.norm.sf(cut) * model.n
        found = f"{counted(len(cases), 'case')} ({share:.1%}) beyond ±{cut}"
        reading = (
            f"{found}, where normal errors would give about {figure(expected, 2)}. "
            f"A correct model like this one trips the rule {chance:.0%} of the time."
        )
        surprising = broken and stats.binom.sf(len(cases) - 1, model.n, expected / model.n) < 0.05
        concern = f"Standardized residuals put {found}, more than chance tends to give." * bool(
            surprising
        )
        check = f"Over {allowed:.0%} with |z| > {cut}" if allowed else f"Any |z| > {cut}"
        value = share if allowed else float(np.abs(z).max())
        findings.append(Finding(check, value, reading, cases, bool(broken), concern))
    return findings


def _chances(model: Arrays) -> list[float]:
    """How often normal errors, at these very values of x, trip each rule."""
    n = model.n
    if n > _MOST_SIMULATED:
        return [stats.binom.sf(int(a * n), n, 2 * stats.norm.sf(cut)) for cut, a in OUTLIER_RULES]
    e = model.left_by_model(np.random.default_rng(0).standard_normal((_SIMULATIONS, n)))
    s = np.sqrt(np.sum(e**2, axis=1) / model.df)
    return [float(rows.mean()) for rows in tripped(e / s[:, None])]


def leverage_rules(model: Arrays) -> list[Finding]:
    if not model.k:
        return []
    h, findings = model(formulas.leverage), []
    for times in (2, 3):
        cut = times * model(formulas.average_leverage)
        cases = model.rows(h > cut * (1 + 1e-12))
        reading = (
            f"{counted(len(cases), 'case')} above {figure(cut, 3)}, where normally distributed "
            f"predictors would give about {_expected_above(model, cut):.1f}. "
            "Leverage is only the potential for influence."
        )
        findings.append(
            Finding(f"Leverage > {times} × average", h.max(), reading, cases, bool(cases))
        )
    if model.design.has_intercept:
        findings.append(_mahalanobis(model))
    return [*findings, *_cooks_distance(model)]


def _expected_above(model: Arrays, h: float) -> float:
    n, k = model.n, model.k
    if n <= k + 1:
        return 0
    return n * stats.beta.sf((h - 1 / n) * n / (n - 1), k / 2, (n - k - 1) / 2)


def _mahalanobis(model: Arrays) -> Finding:
    n, D2 = model.n, model(formulas.mahalanobis)
    cut = model(formulas.mahalanobis_cutoff, k=Decimal(model.k))
    cases, most = model.rows(cut < D2), (n - 1) ** 2 / n
    reading = f"{counted(len(cases), 'case')} above {cut:.2f}, the chi-square cut-off at 0.001. "
    if most < cut:
        reading += f"With {n} cases D² cannot pass {most:.2f}, so this rule can never trip."
    else:
        expected = _expected_above(model, cut / (n - 1) + 1 / n)
        reading += f"Normally distributed predictors would give about {expected:.2f}."
    return Finding("Mahalanobis D²", D2.max(), reading, cases, bool(cases))


def _cooks_distance(model: Arrays) -> list[Finding]:
    D = model(formulas.cooks_distance)
    if np.isnan(D).all():
        return []
    cases, largest = model.rows(D > 1), model.design.labels[int(np.nanargmax(D))]
    reading = f"The largest is {figure(np.nanmax(D), 3)}, in row {largest}. "
    if not cases:
        return [
            Finding("Cook's distance > 1", np.nanmax(D), reading + "No one case moves the fit far.")
        ]
    reading += "Check such a case for a recording error, and report the fit with and without it."
    concern = f"The fit depended heavily on row {listed(cases)} (Cook's distance above 1)."
    return [Finding("Cook's distance > 1", np.nanmax(D), reading, cases, True, concern)]


def collinearity_rules(model: Arrays) -> list[Finding]:
    n, k = model.n, model.k
    if k < 2 or not model.design.has_intercept:
        return []
    names = model.solution.slope_names
    vif = {name: model(formulas.vif, j=j) for j, name in enumerate(names, start=1)}
    largest, average = max(vif.values()), model(formulas.average_vif)
    effect = "Overlap makes slopes less precise. It does not bias them."
    over_10, over_5 = ([name for name in names if vif[name] > cut] for cut in (10, 5))
    by_chance = figure((n - 3) / (n - k - 2), 3) if n > k + 2 else "far more than 1"
    concern = f"{listed(over_10)} overlapped heavily with other predictors (VIF above 10)."
    return [
        Finding(
            "Largest VIF > 10", largest,
            f"Above 10: {listed(over_10) or 'none'}. The widest interval is stretched "
            f"{math.sqrt(largest):.1f} times. {effect}",
            flagged=bool(over_10), concern=concern * bool(over_10),
        ),
        Finding(
            "Tolerance < 0.2", min(model(formulas.tolerance, j=j) for j in range(1, k + 1)),
            f"Below 0.2: {listed(over_5) or 'none'}. This is the same as a VIF above 5.",
            flagged=bool(over_5),
        ),
        Finding(
            "Average VIF > 1", average,
            f"The average is {figure(average, 3)}. Nearly every sample trips this rule: unrelated "
            f"predictors would average {by_chance} by chance.",
            flagged=average > 1,
        ),
    ]  # fmt: skip
