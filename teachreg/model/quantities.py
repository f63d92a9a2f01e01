"""The short names of a model's numbers, which are also the columns of its tables."""

import math
from collections.abc import Mapping
from typing import Any

from teachreg import formulas as f
from teachreg.core.arithmetic import to_floats
from teachreg.core.evaluator import Evaluator
from teachreg.core.formula import DoesNotHold, Formula

OVERALL = {
    "f": f.f_ratio,
    "p": f.p_of_f,
    "n": f.number_of_cases,
    "k": f.df_model,
    "stein_r_squared": f.stein_r_squared,
}
ANOVA = {
    "model": {"ss": f.ss_model, "df": f.df_model, "ms": f.ms_model, "f": f.f_ratio, "p": f.p_of_f},
    "residual": {"ss": f.ss_residual, "df": f.df_residual, "ms": f.ms_residual},
    "total": {"ss": f.ss_total, "df": f.df_total, "ms": f.ms_total},
}
PER_COEFFICIENT = {
    "b": f.coefficient,
    "se": f.standard_error,
    "t": f.t_value,
    "p": f.p_value,
    "ci_low": f.coefficient_interval,
    "ci_high": f.coefficient_interval,
}
PER_PREDICTOR = {
    "beta": f.standardized_beta,
    "vif": f.vif,
    "tolerance": f.tolerance,
    "zero_order": f.zero_order_correlation,
    "partial": f.partial_correlation,
    "semipartial": f.semipartial_correlation,
}
PER_CASE = {
    "fitted": f.fitted_values,
    "residual": f.residuals,
    "standardized_residual": f.standardized_residuals,
    "studentized_residual": f.studentized_residuals,
    "deleted_residual": f.deleted_residuals,
    "studentized_deleted_residual": f.studentized_deleted_residuals,
    "adjusted_predicted": f.adjusted_predicted_values,
    "leverage": f.leverage,
    "centered_leverage": f.centered_leverage,
    "mahalanobis": f.mahalanobis,
    "cooks_distance": f.cooks_distance,
    "dffits": f.dffits,
    "covariance_ratio": f.covariance_ratio,
}
PREDICTED = {
    "fitted": f.predict,
    "ci_low": f.mean_interval,
    "ci_high": f.mean_interval,
    "pi_low": f.prediction_interval,
    "pi_high": f.prediction_interval,
}


def overall_test(is_robust: bool) -> dict[str, Formula]:
    """Return the formulas for the model's F and p, robust or classical."""
    return {"f": f.robust_f, "p": f.p_of_robust_f} if is_robust else {"f": f.f_ratio, "p": f.p_of_f}


def anova(is_robust: bool) -> dict[str, dict[str, Formula]]:
    return ANOVA | {"model": ANOVA["model"] | overall_test(is_robust)}


def row(calculate: Evaluator, columns: Mapping[str, Formula], **given: Any) -> dict[str, Any]:
    """Evaluate one row of a table. A formula that does not hold for this model gives NaN."""
    values = {}
    with calculate.open_evaluation(**given) as evaluation:
        for name, formula in columns.items():
            try:
                values[name] = end_of(name, to_floats(evaluation.value(formula)))
            except DoesNotHold:
                values[name] = math.nan
    return values


def end_of(name: str, value: Any) -> Any:
    """Pick an interval's low or high end, if the name ends in _low or _high."""
    if isinstance(value, tuple) and name.endswith(("_low", "_high")):
        return value[name.endswith("_high")]
    return value
