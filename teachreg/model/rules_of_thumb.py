"""The usual cut-offs for cases and for collinearity, each beside what chance alone gives."""

import math
from decimal import Decimal

import numpy as np
from scipy import stats

from teachreg import formulas
from teachreg.data.mass_fits import OUTLIER_RULES, tripped
from teachreg.markup import counted, figure, listed
from teachreg.model import apa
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
        said = f"Standardized residuals put {found}"
        concern = f"{said}, more than chance tends to give." if surprising else ""
        remark = f"{said}, which chance could explain." if broken else ""
        check = f"Over {allowed:.0%} with |z| > {cut}" if allowed else f"Any |z| > {cut}"
        value = share if allowed else float(np.abs(z).max())
        findings.append(Finding(check, value, reading, cases, bool(broken), concern, remark))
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
        reading = f"{counted(len(cases), 'case')} above {figure(cut, 3)}. "
        reading += f"{_by_chance(model, cut)}Leverage is only the potential for influence."
        # One remark does for both rules.
        remark = ""
        if cases and times == 2:
            remark = f"Leverage was over twice the average in {_rows(cases)}."
        check = f"Leverage > {times} × average"
        findings.append(Finding(check, h.max(), reading, cases, bool(cases), remark=remark))
    if model.design.has_intercept:
        findings.append(_mahalanobis(model))
    return [*findings, *_cooks_distance(model)]


def _rows(labels: list) -> str:
    return f"{'row' if len(labels) == 1 else 'rows'} {listed(labels, most=5)}"


def _by_chance(model: Arrays, h: float) -> str:
    """How many leverages would pass `h`. That is known only with an intercept and no weights."""
    n, k = model.n, model.k
    if n <= k + 1 or model.design.weights or not model.design.has_intercept:
        return ""
    expected = n * stats.beta.sf((h - 1 / n) * n / (n - 1), k / 2, (n - k - 1) / 2)
    return f"Normally distributed predictors would give about {expected:.1f}. "


def _mahalanobis(model: Arrays) -> Finding:
    n, D2 = model.n, model(formulas.mahalanobis)
    cut = model(formulas.mahalanobis_cutoff, k=Decimal(model.k))
    cases, most = model.rows(cut < D2), (n - 1) * (1 - model(formulas.mean_shares).min())
    reading = f"{counted(len(cases), 'case')} above {cut:.2f}, the chi-square cut-off at 0.001. "
    if most < cut:
        reading += f"With {n} cases D² cannot pass {most:.2f}, so this rule can never trip."
    else:
        reading += _by_chance(model, cut / (n - 1) + 1 / n)
    return Finding("Mahalanobis D²", D2.max(), reading.strip(), cases, bool(cases))


def _cooks_distance(model: Arrays) -> list[Finding]:
    check, D = "Cook's distance > 1", model(formulas.cooks_distance)
    alone, far = model.rows(model(formulas.leverage) == 1), model.rows(D > 1)
    if np.isnan(D).all() and not alone:
        return []
    largest, readings, concerns = math.nan, [], []
    if alone:
        concerns.append(f"Part of the fit rested on a single case, in {_rows(alone)}.")
        readings.append(f"Without {_rows(alone)} the model could not be fitted at all.")
    if not np.isnan(D).all():
        largest, row = np.nanmax(D), model.design.labels[int(np.nanargmax(D))]
        among = "Among the rest, the" if alone else "The"
        readings.append(f"{among} largest is {figure(largest, 3)}, in row {row}.")
    if far:
        concerns.append(f"The fit depended heavily on {_rows(far)} (Cook's distance above 1).")
        readings.append("Check for a recording error, and report the fit with and without it.")
    if concerns:
        return [Finding(check, largest, " ".join(readings), alone + far, True, " ".join(concerns))]
    # Cook's distance bounds the shift in every coefficient and prediction at once.
    shift = math.ceil(10 * math.sqrt(largest * (model.n - model.df))) / 10
    bound = f"Leaving out any one case moves no coefficient by more than {shift:g} standard errors."
    remark = f"The largest Cook's distance was {apa.number(largest)}."
    return [Finding(check, largest, f"{readings[0]} {bound}", remark=remark)]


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
    if any(sum(part.degree for part in recipe) > 1 for recipe in model.design.recipes):
        built_in = (
            " A power or a product overlaps with its own variables by construction. Subtracting "
            "their means first often lowers the VIF."
        )
        effect, concern = effect + built_in, concern + built_in
    return [
        Finding(
            "Largest VIF > 10", largest,
            f"Above 10: {listed(over_10) or 'none'}. The worst-hit interval is stretched "
            f"{math.sqrt(largest):.1f} times. {effect}",
            flagged=bool(over_10), concern=concern if over_10 else "",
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
