"""The textbook: every formula once, with its sums written out.

Start at `describing.py`; each file says which chapter it is. `notation.py` explains the names.
A docstring is the sentence that the working ends with, once the names in backticks are filled in.
"""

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
from teachreg.formulas.least_squares import (
    fitted_values,
    intercept,
    predict,
    residuals,
    slope,
    slope_from_r,
    slope_from_raw_sums,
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
from teachreg.formulas.sampling import (
    coefficient,
    coefficient_interval,
    sd_of_intercept,
    sd_of_slope,
    se_intercept,
    se_slope,
    standard_error,
)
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
