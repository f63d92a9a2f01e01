"""Why a value does not exist."""

from teachreg import formulas
from teachreg.markup import listed
from teachreg.model.solution import Solution


def undefined_values(solution: Solution) -> list[str]:
    design = solution.design
    notes = []
    if not design.has_intercept:
        notes.append(
            "With no intercept, sums of squares are measured from 0, so this R² cannot be compared "
            "with that of a model that has one. Betas, VIF, the correlations, centred leverage, "
            "Mahalanobis distance and Stein's R² need an intercept, and are undefined."
        )
    if not design.columns:
        notes.append("With no predictors the model is the mean, and there is no F test.")
    with solution.working():
        return notes + (_about_the_fit(solution) or _about_cases(solution))


def _about_the_fit(solution: Solution) -> list[str]:
    y = solution.design.y
    if solution.value(formulas.ss_total) == 0:
        return [
            f"{y.name} is {float(y[0]):g} for every case, so there is no variation to account for. "
            "R², the tests, the correlations and the scaled residuals are undefined."
        ]
    if solution.value(formulas.df_residual) == 0:
        return [
            "There are as many coefficients as cases, so the model passes through every point and "
            "no degrees of freedom are left. Standard errors, tests and intervals are undefined."
        ]
    if solution.value(formulas.ss_residual) == 0:
        return [
            "The fit is perfect: every residual is 0. The tests, and every statistic that divides "
            "by the size of the residuals, are undefined."
        ]
    return []


def _about_cases(solution: Solution) -> list[str]:
    labels = solution.design.labels
    notes = []
    if alone := [row for row, h in zip(labels, solution.value(formulas.leverage)) if h == 1]:
        notes.append(
            f"Leverage is 1 in row {listed(alone)}. Such a case alone fixes part of the fit, so "
            "its studentized residuals and every statistic that leaves it out are undefined."
        )
    if solution.value(formulas.df_residual) == 1:
        return [
            *notes,
            "Only one degree of freedom is left, and none once a case is left out. Stein's R², "
            "studentized deleted residuals, DFFITS, DFBETAS and covariance ratios are undefined.",
        ]
    without = solution.value(formulas.ss_residual_without)
    if sole := [row for row, left in zip(labels, without) if left == 0]:
        notes.append(
            f"Without row {listed(sole)}, the other cases fit perfectly, so its studentized "
            "deleted residual, DFFITS and DFBETAS would be infinite. They are left undefined."
        )
    return notes
