"""Read one or two columns of a user's table, as `fit` does, for a live figure to show."""

from typing import Any

import numpy as np

from teachreg.core.argument_kinds import ColumnKind
from teachreg.core.columns import Cases
from teachreg.errors import DataError, ModelFix, Remedy
from teachreg.formatting.phrases import counted
from teachreg.model.specification.design import Design
from teachreg.model.specification.inputs import Inputs
from teachreg.model.specification.variables import Categorical
from teachreg.scenes.kit import Example, Sample
from teachreg.scenes.kit.scene import literal

FEWEST_CASES, MOST_CASES = 3, 2000
# A float holds about 16 digits. These leave enough to place a point, and to square it.
_LEAST_RELATIVE_SPREAD, _SIZES = 1e-13, (1e-50, 1e50)


def example_of(data: Any = None, x: Any = None, y: Any = None, one_column: bool = False) -> Example:
    if one_column:
        if (x is None) == (y is None):
            raise DataError('This figure shows one column. Name just one, as in y="score".')
        x, y = {} if data is None else [], x if y is None else y
    elif x is None or y is None:
        raise DataError('Name both columns, as in figure(name, data=table, x="hours", y="score").')
    inputs = Inputs.of(data, y, x)
    n = len(Cases.complete(inputs.all_columns).used)
    if not FEWEST_CASES <= n <= MOST_CASES:
        sample = f"Take a sample, as in data.sample({MOST_CASES}), or use fit(...).plot()."
        raise DataError(
            f"A figure takes {FEWEST_CASES} to {MOST_CASES:,} cases, and these data have "
            f"{counted(n, 'complete row')}. ",
            Remedy(ModelFix.STATIC_PLOT, sample) if n > MOST_CASES else "Add cases.",
        )
    design = Design.of(inputs)
    for source, variable in design.variables.items():
        if isinstance(variable, Categorical):
            raise DataError(f"{source} holds categories. A figure's x must be a column of numbers.")
    if len(design.columns) != 1 and not one_column:
        raise DataError('A figure takes one predictor, as in x="hours".')
    columns = [*design.fittable().columns, design.y]
    for column in columns:
        with design.calculate.open_evaluation():
            ColumnKind(must_vary=True).check(column)
        _refuse_undrawable(np.array(column, dtype=float), column.name)
    names = [literal(column.name) for column in columns]
    labels, notes = [*map(literal, design.labels)], [*map(literal, design.notes)]
    if one_column:
        return Example.of_column(design.y, names[0], labels=labels, notes=notes)
    return Example.of(Sample(*columns), *names, labels=labels, notes=notes)


def _refuse_undrawable(values: np.ndarray, name: str) -> None:
    spread = np.ptp(values)
    if spread < _LEAST_RELATIVE_SPREAD * np.abs(values).max():
        raise DataError(
            f"{name} varies only in its last digits, too little to draw. Subtract a round number "
            "from it first."
        )
    if not _SIZES[0] < spread < _SIZES[1]:
        raise DataError(f"{name} has a range of {spread:.1g}, too far from 1. Change its units.")
