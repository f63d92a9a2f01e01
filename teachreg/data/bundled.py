"""The data sets that come with the course, each with its source, units and terms."""

import csv
import math
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from teachreg.core.numerals import numeral
from teachreg.errors import DataError
from teachreg.formatting.phrases import unknown_name_message

SETS = Path(__file__).parent / "sets"


def dataset(name: str) -> Any:
    """A bundled data set, with rows numbered from 1. `.attrs` has its source, units and terms."""
    import pandas as pd  # Figures and exercises use `columns`, and need no pandas.

    key = str(name).strip().lower().replace(" ", "_")
    if key not in _catalogue():
        raise DataError(unknown_name_message("data set", name, _catalogue()))
    table, entry = pd.DataFrame(columns(key)), _catalogue()[key]
    table.index += 1
    table = table.set_index(entry["index"]) if "index" in entry else table
    table.attrs = entry
    return table.copy()


def datasets() -> Any:
    """What each bundled data set is, where it comes from and on what terms."""
    import pandas as pd

    return pd.DataFrame.from_dict(_catalogue(), orient="index")[["about", "source", "terms"]]


@cache
def _catalogue() -> dict[str, Any]:
    return tomllib.loads((SETS / "catalogue.toml").read_text(encoding="utf-8"))


@cache
def columns(name: str) -> dict[str, tuple[Any, ...]]:
    """Each column by name, with NaN in its gaps."""
    heading, *rows = csv.reader((SETS / f"{name}.csv").read_text(encoding="utf-8").splitlines())
    return {title: tuple(map(_value, cells)) for title, cells in zip(heading, zip(*rows))}


def _value(cell: str) -> Any:
    if cell in ("", "NA"):
        return math.nan
    return number.values["."] if (number := numeral(cell)) and not number.unit else cell
