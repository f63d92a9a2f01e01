"""Every pair of some columns, plotted against each other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from teachreg.core.columns import Cases, is_sequence
from teachreg.core.limits import refuse_too_large
from teachreg.errors import DataError, ModelFix, Remedy
from teachreg.formatting.phrases import listed
from teachreg.model.specification.inputs import Inputs, as_table, column_of
from teachreg.model.specification.terms import Source
from teachreg.model.specification.variables import Categorical, read_variable
from teachreg.scenes.kit import Axis, Mark, Panel, Rectangles, Scene
from teachreg.scenes.kit.pieces import cloud, histogram
from teachreg.scenes.kit.scales import axis_over
from teachreg.scenes.kit.scene import literal

if TYPE_CHECKING:
    from teachreg.views.plot import Plot

MOST_COLUMNS = 8


def scatter_matrix(data: Any, columns: Any = None) -> "Plot":
    """A scatterplot for each pair of columns, and a histogram of each. A Matplotlib figure.

    With no `columns`, it takes every column of numbers.
    """
    from teachreg.views.plot import Plot  # Only now is Matplotlib needed.

    return Plot.of(scene(data, columns))


def scene(data: Any, columns: Any = None) -> Scene:
    values, notes = _read(data, columns)
    axes = [axis_over(literal(name), column, margin=0.08) for name, column in values.items()]
    arrays, k = list(values.values()), len(values)
    # The histograms have a row to themselves, since no other row's scale counts cases.
    bars = [histogram(column, axis, 16, role="model") for column, axis in zip(arrays, axes)]
    tallest = max(each.y1.max() for each in bars)
    rows: list[tuple[Axis, Sequence[Mark]]] = [(Axis("Cases", 0, max(1.1 * tallest, 5)), bars)]
    for own, (up, y) in enumerate(zip(axes, arrays)):
        clouds: list[Mark] = [replace(cloud(x, y), size=max(1.5, 8 / k)) for x in arrays]
        clouds[own] = Rectangles(up.low, up.low, up.high, up.high, role="muted", fill=0.12, width=0)
        rows.append((up, clouds))
    panels = []
    for row, (up, marks) in enumerate(rows):
        for place, (across, mark) in enumerate(zip(axes, marks)):
            x_axis = across if row == k else replace(across, label="", ticks={})
            y_axis = up if place == 0 else replace(up, label="", ticks={})
            panels.append(Panel(x_axis, y_axis, [mark], share=1 if place else 1 + 0.075 * k))
    guide = "The top row has a histogram of each variable. Where one meets itself, the box is grey."
    return Scene(
        panels,
        description=f"A scatterplot matrix of {listed(map(literal, values))}.",
        notes=[guide, *map(literal, notes)],
        rows=k + 1,
        height=min(200 * (k + 1), 940),
    )


def _read(data: Any, columns: Any) -> tuple[dict[str, np.ndarray], list[str]]:
    if columns is None:
        table = as_table(data)
        cells = {name: column_of(table, name) for name in table}
        columns = [n for n, each in cells.items() if each.holds(int, float) and not each.levels]
    names = list(dict.fromkeys(columns)) if is_sequence(columns) else [columns]
    if not 2 <= len(names) <= MOST_COLUMNS:
        raise DataError(
            f"A scatterplot matrix takes 2 to {MOST_COLUMNS} columns of numbers, "
            f"not {len(names)}. ",
            Remedy(ModelFix.CHOOSE_COLUMNS, 'Choose them with columns=["first", "second"].'),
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
