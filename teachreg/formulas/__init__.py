"""The textbook: every formula once, with its sums written out.

Start at `describing.py`; each file says which chapter it is. `notation.py` explains the names.
A docstring is the sentence that the working ends with, once the names in backticks are filled in.
A further paragraph that starts "Weighted:" or "No intercept:" replaces it in such a model.
"""

from teachreg.boundary.formula import Formula
from teachreg.formulas import no_intercept, weights
from teachreg.formulas.any_line import (
    absolute_error,
    line,
    line_plus_error,
    squared_error,
    summed_error,
)
from teachreg.formulas.describing import (
    correlation,
    deviations,
    mean,
    number_of_cases,
    population_standard_scores,
    squared_error_about,
    standard_deviation,
    standard_scores,
    sum_of_products,
    sum_of_squares,
    total,
    variance,
)
from teachreg.formulas.goodness_of_fit import (
    error_removed,
    ms_residual_from_r,
    multiple_correlation,
    population_se_estimate,
    r_squared,
    r_squared_from_residuals,
    se_estimate,
    se_estimate_from_r,
    ss_residual_from_r,
)
from teachreg.formulas.influence import (
    cooks_distance,
    covariance_ratio,
    dfbeta,
    dfbetas,
    dffit,
    dffits,
)
from teachreg.formulas.least_squares import (
    fitted_values,
    intercept,
    predict,
    residuals,
    slope,
    slope_from_r,
    slope_from_raw_sums,
)
from teachreg.formulas.overlap import (
    average_vif,
    partial_correlation,
    se_from_vif,
    semipartial_correlation,
    standardized_beta,
    tolerance,
    vif,
    zero_order_correlation,
)
from teachreg.formulas.prediction import (
    leverage_at,
    mean_interval,
    prediction_interval,
    se_mean,
    se_new_case,
)
from teachreg.formulas.properties import (
    correlation_x_fitted,
    correlation_y_fitted,
    mean_of_fitted,
    r_squared_from_fitted,
    sum_of_fitted,
    sum_of_residuals,
)
from teachreg.formulas.replication import (
    adjusted_from_r_squared,
    adjusted_r_squared,
    df_change,
    effect_size,
    f_change,
    p_of_change,
    power_of_test,
    r_squared_change,
    r_squared_from_noise,
    r_squared_on_new_cases,
    sample_size,
    shrinkage,
    stein_from_r_squared,
    stein_r_squared,
)
from teachreg.formulas.sampling import (
    coefficient,
    coefficient_interval,
    sd_of_intercept,
    sd_of_slope,
    se_intercept,
    se_slope,
    standard_error,
)
from teachreg.formulas.several_predictors import (
    centres,
    cross_products,
    leverage_at_centre,
    partial_slope,
    se_partial_slope,
    slopes,
    unique_part,
)
from teachreg.formulas.shares import coefficient_shares, intercept_shares, mean_shares, slope_shares
from teachreg.formulas.significance import (
    f_from_r_squared,
    f_ratio,
    p_from_r,
    p_of_f,
    p_value,
    smallest_significant_r,
    t_from_r,
    t_value,
)
from teachreg.formulas.sums_of_squares import (
    deviations_from_parts,
    df_model,
    df_residual,
    df_total,
    ms_model,
    ms_residual,
    ms_total,
    ss_model,
    ss_residual,
    ss_total,
    ss_total_from_parts,
)
from teachreg.formulas.unusual_cases import (
    adjusted_predicted_values,
    average_centered_leverage,
    average_leverage,
    centered_leverage,
    comparable_residuals,
    count_coefficients,
    deleted_residuals,
    durbin_watson,
    leverage,
    mahalanobis,
    mahalanobis_cutoff,
    maximum_centered_leverage,
    se_estimate_without,
    share_beyond,
    ss_residual_without,
    standardized_residuals,
    studentized_deleted_residuals,
    studentized_residuals,
)

ALL = {name: value for name, value in vars().items() if isinstance(value, Formula)}
__all__ = list(ALL)
