"""Every pair of some columns, plotted against each other."""

from dataclasses import replace
from typing import Any

import numpy as np

from teachreg.core.columns import Cases, is_sequence
from teachreg.core.limits import refuse_too_large
from teachreg.errors import DataError
from teachreg.model.inputs import Inputs, as_table, column_of
from teachreg.model.terms import Source
from teachreg.model.variables import Categorical, read_variable
from teachreg.present.words import listed
from teachreg.scenes.kit import Mark, Panel, Scene
from teachreg.scenes.kit.pieces import cloud, histogram
from teachreg.scenes.kit.scales import axis_over
from teachreg.scenes.kit.scene import literal
from teachreg.views.plot import Plot

MOST_COLUMNS = 8


def scatter_matrix(data: Any, columns: Any = None) -> Plot:
    """A scatterplot for each pair of columns, and a histogram of each. A Matplotlib figure.

    With no `columns`, it takes every column of numbers.
    """
    return Plot.of(scene(data, columns))


def scene(data: Any, columns: Any = None) -> Scene:
    values, notes = _read(data, columns)
    axes = [axis_over(literal(name), column, margin=0.08) for name, column in values.items()]
    arrays, k, panels = list(values.values()), len(values), []
    for row, up in enumerate(axes):
        for place, across in enumerate(axes):
            mark: Mark = replace(cloud(arrays[place], arrays[row]), size=max(1.5, 8 / k))
            if place == row:
                # The bars stand on the floor of the panel. Its scale is that of the row.
                bars = histogram(arrays[row], across, 16, role="model")
                heights = 0.9 * (up.high - up.low) * bars.y1 / bars.y1.max()
                mark = replace(bars, y0=up.low, y1=up.low + heights)
            x = across if row == k - 1 else replace(across, label="", ticks={})
            y = up if place == 0 else replace(up, label="", ticks={})
            panels.append(Panel(x, y, [mark], share=1 if place else 1 + 0.075 * k))
    return Scene(
        panels,
        description=f"A scatterplot matrix of {listed(map(literal, values))}.",
        notes=["The diagonal has a histogram of each column.", *map(literal, notes)],
        rows=k,
        height=min(260 * k, 880),
    )


def _read(data: Any, columns: Any) -> tuple[dict[str, np.ndarray], list[str]]:
    if columns is None:
        table = as_table(data)
        cells = {name: column_of(table, name) for name in table}
        columns = [n for n, each in cells.items() if each.holds(int, float) and not each.levels]
    names = list(dict.fromkeys(columns)) if is_sequence(columns) else [columns]
    if not 2 <= len(names) <= MOST_COLUMNS:
        raise DataError(
            f"A scatterplot matrix takes 2 to {MOST_COLUMNS} columns of numbers, not {len(names)}. "
            'Choose them with columns=["first", "second"].'
        )
    inputs = Inputs.of(data, names[0], names[1:])
    refuse_too_large(len(inputs.y), len(names))
    cases, values = Cases.complete(inputs.all_columns), {}
    if not cases.used:
        raise DataError("No row has a value in all of these columns. Choose fewer with columns=.")
    for column in inputs.all_columns:
        variable, numbers = read_variable(Source(column.name), cases.keep(column), cases.notes)
        if isinstance(variable, Categorical):
            raise DataError(f"{column.name} holds categories. Choose columns of numbers.")
        values[column.name] = np.array(numbers, dtype=float)
    return values, [*inputs.notes, *cases.notes]
