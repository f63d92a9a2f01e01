"""The two ways of giving a model its data: a table with names, or the columns themselves."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from teachreg.boundary.columns import aligned, brief, is_sequence, side_by_side
from teachreg.errors import DataError
from teachreg.markup import suggestion
from teachreg.model.terms import Term, terms_in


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
        return cls(outcome, variables, terms, weights)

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
        return cls(outcome, variables, [Term.of(name) for name in variables], w)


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
        raise DataError(f"There is no column called {name!r}. {suggestion(name, table.columns)}")
    column = table[name]
    if column.ndim > 1:
        raise DataError(f"Two columns are called {name!r}. Rename one of them.")
    return column
