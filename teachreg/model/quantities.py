"""Which formula gives each number of a model."""

from teachreg import formulas as f

SUMMARY = {
    "ss_total": f.ss_total,
    "ss_model": f.ss_model,
    "ss_residual": f.ss_residual,
    "r_squared": f.r_squared,
    "adjusted_r_squared": f.adjusted_r_squared,
    "stein_r_squared": f.stein_r_squared,
    "se_estimate": f.se_estimate,
    "f": f.f_ratio,
    "p": f.p_of_f,
    "durbin_watson": f.durbin_watson,
    "n": f.number_of_cases,
    "k": f.df_model,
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
# These measure distances from means, which a model with no intercept does not have.
NEED_INTERCEPT = {
    *PER_PREDICTOR.values(), f.stein_r_squared, f.centered_leverage, f.mahalanobis, f.average_vif,
    f.se_from_vif, f.average_centered_leverage, f.maximum_centered_leverage,
}  # fmt: skip
NEED_EQUAL_WEIGHTS = {f.maximum_centered_leverage}
# The rest are short cuts and identities that hold for a plain line, or that ignore weights.
FOR_ANY_MODEL = {
    *SUMMARY.values(), *PER_COEFFICIENT.values(), *PER_CASE.values(), *PREDICTED.values(),
    *(formula for row in ANOVA.values() for formula in row.values()), *NEED_INTERCEPT,
    f.intercept, f.slopes, f.cross_products, f.partial_slope, f.unique_part, f.dfbeta, f.dfbetas,
    f.dffit, f.se_estimate_without, f.ss_residual_without, f.average_leverage, f.share_beyond,
    f.shrinkage, f.multiple_correlation, f.r_squared_from_residuals, f.ss_total_from_parts,
    f.leverage_at, f.se_mean, f.se_new_case, f.sum_of_residuals, f.coefficient_shares,
}  # fmt: skip


def end_of(name: str, value: object) -> object:
    """An interval's low or high end, for the names that ask for one."""
    if isinstance(value, tuple) and name.endswith(("_low", "_high")):
        return value[name.endswith("_high")]
    return value
