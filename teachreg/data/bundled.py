"""The data sets that come with the course, each with its source, units and terms."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.errors import DataError
from teachreg.markup import suggestion

SETS = Path(__file__).parent / "sets"


def dataset(name: str) -> pd.DataFrame:
    """A bundled data set, with rows numbered from 1. `.attrs` has its source, units and terms."""
    key = str(name).strip().lower().replace(" ", "_")
    if key not in _catalogue():
        raise DataError(f"There is no data set called {name!r}. {suggestion(name, _catalogue())}")
    return _table(key).copy()


def datasets() -> pd.DataFrame:
    """What each bundled data set is, where it comes from and on what terms."""
    return pd.DataFrame.from_dict(_catalogue(), orient="index")[["about", "source", "terms"]]


@cache
def _catalogue() -> dict[str, Any]:
    return tomllib.loads((SETS / "catalogue.toml").read_text(encoding="utf-8"))


@cache
def _table(name: str) -> pd.DataFrame:
    entry = _catalogue()[name]
    table = pd.read_csv(SETS / f"{name}.csv", index_col=entry.get("index"))
    if "index" not in entry:
        table.index = pd.RangeIndex(1, len(table) + 1)
    table.attrs = entry
    return table
