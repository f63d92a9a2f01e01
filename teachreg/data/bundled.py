"""The data sets that come with the course, each with its source, units and terms."""

import csv
import math
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

from teachreg.core.numerals import parse_numeral
from teachreg.data.table import DataTable
from teachreg.errors import DataError
from teachreg.formatting.phrases import unknown_name_message

SETS = Path(__file__).parent / "sets"
_Reader = TypeVar("_Reader", bound=Callable[..., Any])
_sets_read: ContextVar[set[str]] = ContextVar("sets_read")


def dataset(name: str) -> Any:
    """Return a bundled data set, with rows numbered from 1.

    Its `.attrs` has its source, units and terms of use.
    """
    import pandas as pd  # Figures and exercises use `columns`, and need no pandas.

    frame = bundled_table(name).to_frame()
    plain = pd.DataFrame(frame)
    plain.attrs = frame.attrs
    return plain


def bundled_table(name: str) -> DataTable:
    """Return a bundled data set as a `DataTable`."""
    key = str(name).strip().lower().replace(" ", "_")
    if key not in catalogue():
        raise DataError(unknown_name_message("data set", name, catalogue()))
    entry = catalogue()[key]
    cells = {title: [v if v == v else None for v in each] for title, each in columns(key).items()}
    numbers = range(1, len(next(iter(cells.values()))) + 1)
    return DataTable(cells, cells.pop(entry["index"]) if "index" in entry else numbers, about=entry)


def datasets() -> Any:
    """List the bundled data sets, with each one's subject, source and terms of use."""
    import pandas as pd

    return pd.DataFrame.from_dict(catalogue(), orient="index")[["about", "source", "terms"]]


@cache
def catalogue() -> dict[str, Any]:
    """Return each bundled set's subject, source, terms and units, by its name."""
    return tomllib.loads((SETS / "catalogue.toml").read_text(encoding="utf-8"))


def credits_for(names: set[str]) -> list[str]:
    """Return a credit line for each of these data sets whose terms require one."""
    return [
        f"Data: {entry['source']}. {entry['terms']}."
        for name, entry in catalogue().items()
        if name in names and entry.get("needs_credit")
    ]


@contextmanager
def recording_reads() -> Iterator[set[str]]:
    """Collect the names of the data sets that are read inside the block."""
    token = _sets_read.set(set())
    try:
        yield _sets_read.get()
    finally:
        _sets_read.reset(token)


def reads_data_set(reader: _Reader) -> _Reader:
    """Report a function's first argument, a data set's name, to `recording_reads`.

    It goes above `@cache`, so that a read from the cache is reported too.
    """

    @wraps(reader)
    def reporting(name: str, *arguments: Any, **named: Any) -> Any:
        _sets_read.get(set()).add(name)
        return reader(name, *arguments, **named)

    return cast(_Reader, reporting)


@reads_data_set
@cache
def columns(name: str) -> dict[str, tuple[Any, ...]]:
    """Return a bundled data set as tuples by column name, with NaN for missing values."""
    heading, *rows = csv.reader((SETS / f"{name}.csv").read_text(encoding="utf-8").splitlines())
    return {title: tuple(map(_value, cells)) for title, cells in zip(heading, zip(*rows))}


def _value(cell: str) -> Any:
    if cell in ("", "NA"):
        return math.nan
    return number.values["."] if (number := parse_numeral(cell)) and not number.unit else cell
