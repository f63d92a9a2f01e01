"""A table of data that needs no pandas, with the decisions that were made in reading it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from types import NoneType
from typing import Any

from teachreg.core.columns import Labels, RawColumn, align_columns, labels_at
from teachreg.data.decisions import Decisions
from teachreg.errors import DataError
from teachreg.formatting.phrases import counted, unknown_name_message


@dataclass(frozen=True)
class TableColumn(RawColumn):
    """A column that carries its table's `attrs`, as a pandas Series does."""

    attrs: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, repr=False)
class DataTable:
    """Named columns of equal length, with None for a gap. `fit` takes it as it does a DataFrame.

    `labels` are the cases' numbers, and `levels` those of each declared grouping. `numbers` names
    the columns whose values are all real amounts, even a 999. `about` describes a bundled set.
    """

    columns: dict[str, list[Any]]
    labels: Labels
    levels: dict[str, list[Hashable]] = field(default_factory=dict)
    decisions: Decisions = field(default_factory=Decisions)
    numbers: list[str] = field(default_factory=list)
    about: dict[str, Any] = field(default_factory=dict)
    ndim = 2  # So that it is refused where one column is wanted.

    @classmethod
    def of(cls, data: Any) -> "DataTable":
        """Convert a DataFrame, or a dict of columns."""
        if isinstance(data, DataTable):
            return data
        names, attrs = list(map(str, data)), dict(getattr(data, "attrs", {}))
        if len(set(names)) < len(names):
            raise DataError("Two columns have the same name. Rename one of them.")
        if not names:
            raise DataError("The table has no columns.")
        columns = align_columns([(str(name), column) for name, column in data.items()])
        return cls(
            {name: column.values for name, column in zip(names, columns)},
            list(columns[0].labels),
            {name: c.levels for name, c in zip(names, columns) if c.levels is not None},
            Decisions.of(attrs),
            list(attrs.get("numbers", ())),
            {key: attrs[key] for key in attrs if key not in ("notes", "decisions", "numbers")},
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __getitem__(self, name: str) -> RawColumn:
        if name not in self.columns:
            raise DataError(unknown_name_message("column", name, self.columns))
        return TableColumn(name, self.columns[name], self.labels, self.levels.get(name), self.attrs)

    def __repr__(self) -> str:
        return f"<DataTable of {counted(len(self), 'row')}: {', '.join(self.columns)}>"

    @property
    def notes(self) -> list[str]:
        return self.decisions.about(list(self.columns))

    @property
    def numeric(self) -> list[str]:
        """The names of the columns that hold numbers, perhaps with some text among them."""
        return [
            name
            for name, column in self.columns.items()
            if name not in self.levels and not {int, float}.isdisjoint(map(type, column))
        ]

    @property
    def attrs(self) -> dict[str, Any]:
        """What a DataFrame keeps in its `.attrs`, where a model looks for the decisions."""
        if self.about and self.decisions == Decisions() and not self.numbers:
            return self.about
        read = {"notes": self.notes, "decisions": vars(self.decisions), "numbers": self.numbers}
        return self.about | read

    def at(self, positions: Sequence[int]) -> "DataTable":
        """Take the rows at these positions, counted from 0. They keep their labels."""
        columns = {name: [cells[at] for at in positions] for name, cells in self.columns.items()}
        return replace(self, columns=columns, labels=labels_at(self.labels, positions))

    def with_column(
        self, name: str, values: Iterable[Any], levels: list[Hashable] | None = None, note: str = ""
    ) -> "DataTable":
        """Add or replace a column. A model that uses it repeats `note`, with its name for {}."""
        if len(cells := list(values)) != len(self):
            raise DataError(f"{name} has {counted(len(cells), 'value')}, for {len(self):,} rows.")
        kept = {other: each for other, each in self.levels.items() if other != name}
        decisions = deepcopy(self.decisions)
        if note:
            decisions.add(name, note)
        return replace(
            self,
            columns=self.columns | {name: cells},
            levels=kept if levels is None else kept | {name: levels},
            decisions=decisions,
        )

    def with_note(self, note: str) -> "DataTable":
        """Add a note on the whole table, which every model of it repeats."""
        general = [*self.decisions.general, note]
        return replace(self, decisions=replace(self.decisions, general=general))

    def renamed(self, names: Mapping[str, str]) -> "DataTable":
        """Rename columns, along with what was decided about each."""
        new = [names.get(name, name) for name in self.columns]
        if twice := [name for name in new if new.count(name) > 1]:
            raise DataError(f"Two columns would be called {twice[0]}. Give each its own name.")

        def keys(by_name: Mapping[Any, Any]) -> dict[Any, Any]:
            return {names.get(name, name): value for name, value in by_name.items()}

        old = self.decisions
        decisions = replace(
            old,
            by_column={s: [names.get(n, n) for n in each] for s, each in old.by_column.items()},
            codes=keys(old.codes),
            doubtful=keys(old.doubtful),
            unknown_units=keys(old.unknown_units),
        )
        return DataTable(
            keys(self.columns),
            self.labels,
            keys(self.levels),
            decisions,
            [names.get(name, name) for name in self.numbers],
            self.about | ({"units": keys(self.about["units"])} if "units" in self.about else {}),
        )

    def to_frame(self) -> Any:
        """Convert it to a pandas DataFrame, which displays the notes underneath."""
        from teachreg.formatting.dataframes import AnnotatedDataFrame

        columns = {n: _to_series(cells, self.levels.get(n)) for n, cells in self.columns.items()}
        frame: Any = AnnotatedDataFrame(columns)
        frame.index = self.labels
        frame.index.name = self.about.get("index")
        frame.attrs = deepcopy(self.attrs)
        return frame


def _to_series(values: list[Any], levels: list[Hashable] | None) -> Any:
    """Make a Series with the dtype that suits these values."""
    import pandas as pd

    if levels is not None:
        return pd.Series(pd.Categorical(values, levels))
    kinds = set(map(type, values)) - {NoneType}
    if kinds and all(issubclass(kind, date) for kind in kinds):
        return pd.Series(pd.to_datetime(values)).dt.as_unit("us")
    return pd.Series(
        values, dtype=float if kinds <= {float} else "boolean" if kinds == {bool} else None
    )
