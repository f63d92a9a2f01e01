"""Short names for a table's columns."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import asdict

import pandas as pd

from teachreg.data.decisions import Decisions
from teachreg.errors import DataError


def renamed(table: pd.DataFrame, names: Mapping[str, str]) -> pd.DataFrame:
    """Unlike `table.rename`, this carries along what was decided about each column."""
    short = table.rename(columns=names)
    if short.columns.has_duplicates:
        twice = short.columns[short.columns.duplicated()][0]
        raise DataError(f"Two columns would be called {twice}. Give each its own short name.")
    short.attrs = deepcopy(table.attrs)
    if "numbers" in table.attrs:
        short.attrs["numbers"] = [names.get(name, name) for name in table.attrs["numbers"]]
    if "decisions" in table.attrs:
        decided = Decisions.of(short.attrs)
        decided.codes = {names.get(str(n), n): codes for n, codes in decided.codes.items()}
        decided.doubtful = {names.get(n, n): words for n, words in decided.doubtful.items()}
        decided.unknown_units = {names.get(n, n): u for n, u in decided.unknown_units.items()}
        for columns in decided.by_column.values():
            columns[:] = [names.get(name, name) for name in columns]
        short.attrs["decisions"] = asdict(decided)
    return short
