"""The two ways of giving a model its data: a table with names, or the columns themselves."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from teachreg.boundary.codes import refuse_codes
from teachreg.boundary.columns import aligned, brief, is_sequence, side_by_side
from teachreg.errors import DataError
from teachreg.markup import listed, suggestion
from teachreg.model.terms import Term, terms_in
from teachreg.tables import Decisions

_MOST_LEVELS = 7


@dataclass(frozen=True)
class Inputs:
    y: pd.Series
    variables: dict[Hashable, pd.Series]
    terms: list[Term]
    weights: pd.Series | None
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, data: Any, y: Any, x: Any, weights: Any = None) -> "Inputs":
        if y is None or x is None:
            raise DataError(
                'Name the outcome and the predictors: fit(data, y="score", x="hours"), '
                "or without a table, fit(x=[1, 2, 3], y=[2, 4, 5])."
            )
        return (
            cls._of_columns(y, x, weights) if data is None else cls._of_table(data, y, x, weights)
        )

    @classmethod
    def _of_table(cls, data: Any, y: Any, x: Any, weights: Any) -> "Inputs":
        table = as_table(data)
        if isinstance(x, pd.Series | pd.DataFrame):
            raise DataError('With a table, give each column by its name, as in x="hours".')
        terms = terms_in(x)
        variables = {name: column_of(table, name) for term in terms for name, _ in term.factors}
        outcome = column_of(table, y)
        if y in variables:
            raise DataError(f"{y} is both the outcome and a predictor. Remove it from x.")
        if is_sequence(weights):
            weights = aligned([("y", outcome), ("weights", weights)])[1].rename("weights")
        elif weights is not None:
            weights = column_of(table, weights)
        given = list(data.values()) if isinstance(data, Mapping) else [table]
        return cls(outcome, variables, terms, weights)._with_record(given)

    @classmethod
    def _of_columns(cls, y: Any, x: Any, weights: Any) -> "Inputs":
        if isinstance(y, str):
            raise DataError(f"{y!r} is a name, so give the table too: fit(data, y=..., x=...).")
        if any(isinstance(each, Term) for each in (x if isinstance(x, list) else [x])):
            raise DataError("Powers and interactions need a table: fit(data, y=..., x=[...]).")
        predictors = dict(x) if isinstance(x, Mapping) else side_by_side(x) or {"x": x}
        rest = [("y", y)] if weights is None else [("y", y), ("weights", weights)]
        columns = aligned([*predictors.items(), *rest])
        w = None if weights is None else columns.pop().rename("weights")
        outcome = columns.pop()
        variables: dict[Hashable, pd.Series] = {column.name: column for column in columns}
        if len(variables) < len(columns):
            raise DataError("Two of the predictors have the same name. Rename one of them.")
        inputs = cls(outcome, variables, [Term.of(name) for name in variables], w)
        return inputs._with_record([x, y, *predictors.values()])

    def _with_record(self, given: Sequence[Any]) -> "Inputs":
        """Apply, and put into words, what is known of the tables that the columns came from."""
        tables = [each for each in given if isinstance(each, pd.Series | pd.DataFrame)]
        attrs = {key: value for table in tables for key, value in table.attrs.items()}
        decided, real = Decisions.of(attrs), attrs.get("numbers", ())
        y, predictors = self.y, list(self.variables.values())
        columns = [y, *predictors] if self.weights is None else [y, *predictors, self.weights]
        names, notes = [column.name for column in columns], []
        # SPSS often calls a rating nominal. As the outcome, it can only be meant as numbers.
        codes = decided.codes.get(y.name)
        if codes and y.dtype == "category" and set(y.cat.categories) <= set(codes):
            y = y.astype(object).map(codes).infer_objects()
            names.remove(y.name)
            notes.append(f"In {y.name}, the labelled codes were taken as numbers.")
        for column in [y, *columns[1:]]:
            # Numbers typed into the call, as in trying out an outlier, are meant.
            if tables and column.name not in real:
                refuse_codes(column, "decisions" in attrs)
            if pd.api.types.infer_dtype(column) == "boolean":
                notes.append(f"In {column.name}, True was counted as 1 and False as 0.")
        for column in predictors if "decisions" in attrs else []:
            if column.name not in real and (levels := _could_be_groups(column)):
                notes.append(
                    f"In {column.name}, {listed(levels)} were taken as numbers, not as groups."
                )
        return replace(self, y=y, notes=[*decided.about(names), *notes])


def _could_be_groups(column: pd.Series) -> range | None:
    """A few whole numbers from 0 or 1 up, which recur."""
    seen = set(column.dropna().unique()) if column.dtype.kind in "iuf" else set()
    levels = range(len(seen)) if 0 in seen else range(1, len(seen) + 1)
    is_few = 3 <= len(seen) <= _MOST_LEVELS and len(seen) < column.count()
    return levels if is_few and seen == set(levels) else None


def as_table(data: Any) -> pd.DataFrame:
    if isinstance(data, pd.DataFrame):
        return data
    if isinstance(data, Mapping) and data:
        return pd.DataFrame(dict(zip(data, aligned(list(data.items())))))
    raise DataError(
        f"The data should be a table, such as tr.read_data gives, not {brief(data)}. "
        "Without a table, name the columns: fit(x=[1, 2, 3], y=[2, 4, 5])."
    )


def column_of(table: pd.DataFrame, name: Any) -> pd.Series:
    if is_sequence(name) or not isinstance(name, Hashable):
        raise DataError("With a table, give each column by its name, in quotes.")
    if name not in table.columns:
        if name in Decisions.of(table.attrs).empty:
            raise DataError(
                f"{name} has no values in the file. If it holds formulas, they were never worked "
                "out: open the workbook in a spreadsheet program, and save it again."
            )
        raise DataError(f"There is no column called {name!r}. {suggestion(name, table.columns)}")
    column = table[name]
    if column.ndim > 1:
        raise DataError(f"Two columns are called {name!r}. Rename one of them.")
    return column
