"""Check for outliers, leverage and influence, and compare each result with chance."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from teachreg import formulas
from teachreg.core.distributions import NORMAL
from teachreg.data.batch_fits import OUTLIER_RULES, outlier_flags
from teachreg.formatting.numbers import rounded
from teachreg.formatting.phrases import counted
from teachreg.model.checks.finding import Finding, rows
from teachreg.model.checks.null_simulation import NullSimulation
from teachreg.model.reporting import apa
from teachreg.model.reporting.notes import rows_with_leverage_1
from teachreg.model.specification.design import Design

_RARE = 0.05


def _labels_where(design: Design, chosen: Iterable[Any]) -> list[Any]:
    return list(compress(design.labels, chosen))


def _frequency_text(rate: float) -> str:
    share = "under 1%" if rate < 0.01 else "over 99%" if rate > 0.99 else f"{rate:.0%}"
    return f"{share} of the time"


def outlier_rules(design: Design, simulation: NullSimulation) -> list[Finding]:
    """Apply the cut-offs for standardized residuals.

    Chance is offered as the cause only if it explains both how many cases pass a cut-off and how
    far.
    """
    z = np.abs(design.calculate(formulas.standardized_residuals))
    if not np.isfinite(z).all():
        return []
    findings: list[Finding] = []
    for (cut, allowed), is_tripped, rate in zip(
        OUTLIER_RULES, outlier_flags(z), simulation.outlier_rule_rates()
    ):
        cases = _labels_where(design, z > cut)
        share = len(cases) / len(z)
        found = f"{counted(len(cases), 'case')} ({share:.1%}) beyond ±{cut}"
        reading = (
            f"{found}, where normal errors would give about "
            f"{rounded(2 * NORMAL.cdf(-cut) * len(z), 2)}. "
            f"A correct model like this one trips the rule {_frequency_text(rate)}."
        )
        concern = remark = ""
        if is_tripped and (p_count := simulation.p_at_least(len(cases), cut)) < _RARE:
            concern = f"Standardized residuals put {found}, more than chance tends to give."
            reading += f" It gives so many {_frequency_text(p_count)}." if rate >= _RARE else ""
        elif is_tripped and not any(each.concern for each in findings):
            if (p_largest := simulation.p_at_least(1, z.max())) < _RARE:
                row = design.labels[int(z.argmax())]
                concern = (
                    f"The largest standardized residual, in row {row}, was {z.max():.2f} from 0, "
                    "further than chance tends to give."
                )
                reading += (
                    f" It gives one as far out as {z.max():.2f} {_frequency_text(p_largest)}."
                )
            else:
                remark = f"Standardized residuals put {found}, which chance could explain."
        check = f"Over {allowed:.0%} with |z| > {cut}" if allowed else f"Any |z| > {cut}"
        value = share if allowed else float(z.max())
        findings.append(Finding(check, value, reading, cases, bool(is_tripped), concern, remark))
    # The rules count the same cases, so one must not put down to chance what another calls rare.
    if any(each.concern for each in findings):
        return [replace(each, remark="") for each in findings]
    return findings


def leverage_rules(design: Design, simulation: NullSimulation) -> list[Finding]:
    if not design.columns:
        return []
    h, findings = np.array(design.calculate(formulas.leverage)), []
    for times in (2, 3):
        cut = times * design.calculate(formulas.average_leverage)
        cases = _labels_where(design, h > cut * (1 + 1e-12))
        reading = f"{counted(len(cases), 'case')} above {rounded(cut, 3)}. "
        reading += _expected_leverage_text(simulation, cut)
        reading += "Leverage is only the potential for influence."
        # One remark does for both rules.
        remark = f"Leverage was over twice the average in {rows(cases)}." if times == 2 else ""
        check = f"Leverage > {times} × average"
        findings.append(
            Finding(check, h.max(), reading, cases, bool(cases), remark=remark if cases else "")
        )
    if design.has_intercept:
        findings.append(_mahalanobis(design, simulation))
    return [*findings, *_cooks_distance(design)]


def _expected_leverage_text(simulation: NullSimulation, h: float) -> str:
    if (expected := simulation.leverages_above(h)) is None:
        return ""
    about = "under 0.1" if expected < 0.05 else f"about {expected:.1f}"
    return f"Normally distributed predictors would give {about}. "


def _mahalanobis(design: Design, simulation: NullSimulation) -> Finding:
    n, D2 = len(design.y), np.array(design.calculate(formulas.mahalanobis))
    cut = design.calculate(formulas.mahalanobis_cutoff, len(design.columns), 0.999)
    cases = _labels_where(design, cut < D2)
    most = (n - 1) * (1 - min(design.calculate(formulas.mean_shares)))
    reading = f"{counted(len(cases), 'case')} above {cut:.2f}, the chi-square cut-off at 0.001. "
    if most < cut:
        reading += f"With {n} cases D² cannot pass {most:.2f}, so this rule can never trip."
    else:
        reading += _expected_leverage_text(simulation, cut / (n - 1) + 1 / n)
    return Finding("Mahalanobis D²", D2.max(), reading.strip(), cases, bool(cases))


def _cooks_distance(design: Design) -> list[Finding]:
    check, D = "Cook's distance > 1", np.array(design.calculate(formulas.cooks_distance))
    alone, far = rows_with_leverage_1(design), _labels_where(design, D > 1)
    if np.isnan(D).all() and not alone:
        return []
    largest, readings, concerns = math.nan, [], []
    if alone:
        concerns.append(f"Part of the fit rested on a single case, in {rows(alone)}.")
        readings.append(f"Without {rows(alone)} the model could not be fitted at all.")
    if not np.isnan(D).all():
        largest, row = np.nanmax(D), design.labels[int(np.nanargmax(D))]
        among = "Among the rest, the" if alone else "The"
        readings.append(f"{among} largest is {rounded(largest, 3)}, in row {row}.")
    if far:
        concerns.append(f"The fit depended heavily on {rows(far)} (Cook's distance above 1).")
        which = "that case" if len(far) == 1 else "the cases above 1"
        readings.append(
            f"Check for a recording error, and report the fit with and without {which}."
        )
    if concerns:
        return [Finding(check, largest, " ".join(readings), alone + far, True, " ".join(concerns))]
    # Cook's distance bounds the shift in every coefficient and prediction at once.
    shift = math.ceil(10 * math.sqrt(largest * len(design.coefficient_names))) / 10
    errors = "classical standard errors" if design.is_robust else "standard errors"
    bound = f"Leaving out any one case moves no coefficient by more than {shift:g} {errors}."
    remark = f"The largest Cook's distance was {apa.number(largest)}."
    return [Finding(check, largest, f"{readings[0]} {bound}", remark=remark)]
