"""A correlation matrix, each entry of which opens into its working."""

from typing import Any

from teachreg import formulas
from teachreg.core.arithmetic import is_constant
from teachreg.errors import DataError
from teachreg.formatting.phrases import counted, listed, unknown_name_message
from teachreg.formatting.result_table import ResultTable
from teachreg.model.specification.design import Design
from teachreg.model.specification.inputs import Inputs, as_table, column_of
from teachreg.model.specification.terms import terms_in
from teachreg.working import Working, working_for


def correlations(data: Any, columns: Any = None) -> Any:
    """Correlate these terms, or every column of numbers, in the rows complete for all."""
    return correlation_table(data, columns).to_frame()


def correlation_table(data: Any, columns: Any = None) -> ResultTable:
    if columns is None:
        table = as_table(data)
        cells = {name: column_of(table, name) for name in table}
        columns = [n for n, c in cells.items() if c.holds(int, float) and c.levels is None]
    if len(terms := terms_in(columns)) < 2:
        raise DataError("A correlation needs two columns of numbers. Name at least two.")
    design = Design.of(Inputs.of(data, terms[0], terms[1:]))
    named = {column.name: column for column in (design.y, *design.columns)}
    notes = [f"From {counted(len(design.y), 'case')}.", *design.notes]
    if constant := [name for name, column in named.items() if is_constant(column)]:
        notes.append(f"With no spread, {listed(constant)} can have no correlation.")

    def working(first: Any, second: str) -> Working:
        if str(first) not in named:
            raise DataError(unknown_name_message("column", first, named))
        given = {"x": named[str(first)], "y": named[second]}
        return working_for(design.shared, formulas.correlation, given, design.labels)

    matrix = {
        name: [design.shared(formulas.correlation, x=x, y=y) for y in named.values()]
        for name, x in named.items()
    }
    return ResultTable(
        matrix,
        list(named),
        notes=notes,
        working=working,
        corner="correlation",
        about="correlations",
        matrix=True,
    )
