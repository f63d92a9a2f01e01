"""The choices made on the workbench, which can be run or printed as Python."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.data.bundled import dataset
from teachreg.data.files import read_data
from teachreg.formatting.notation import use_notation
from teachreg.formatting.symbols import NOTATIONS, current_notation
from teachreg.model.fitting import Model, fit
from teachreg.model.selection.hierarchical import Hierarchy, hierarchical
from teachreg.own_data.names import renamed

_WIDEST_LINE = 88


class PrintableCall:
    """A call of a public function that can be run or printed, so the two cannot differ."""

    def __init__(self, function: Callable[..., Any], *arguments: Any, **options: Any) -> None:
        self.function, self.arguments, self.options = function, arguments, options

    def _written(self) -> list[str]:
        return [*map(repr, self.arguments), *(f"{k}={v!r}" for k, v in self.options.items())]

    def __repr__(self) -> str:
        return f"tr.{self.function.__name__}({', '.join(self._written())})"

    def assigned_to(self, name: str) -> str:
        if len(line := f"{name} = {self!r}") <= _WIDEST_LINE:
            return line
        return "\n".join(
            [f"{name} = tr.{self.function.__name__}(", *(f"    {w}," for w in self._written()), ")"]
        )


@dataclass(repr=False)
class PythonVariable:
    """A value that the printed Python knows by its name."""

    name: str
    value: Any

    def __repr__(self) -> str:
        return self.name


def evaluate(thing: Any) -> Any:
    """Run every `PrintableCall` inside a value, and return the result."""
    match thing:
        case PrintableCall():
            options = {name: evaluate(value) for name, value in thing.options.items()}
            return thing.function(*map(evaluate, thing.arguments), **options)
        case PythonVariable():
            return thing.value
        case list():
            return [evaluate(each) for each in thing]
    return thing


@dataclass
class Origin:
    """Where the data come from, and how to read them.

    `source` is a file, or the name of a bundled set. `options` are arguments of `read_data`.
    """

    source: Path | str
    options: dict[str, Any] = field(default_factory=dict)
    categories: list[str] = field(default_factory=list)

    @cached_property
    def _as_read(self) -> pd.DataFrame:
        if isinstance(self.source, Path):
            return read_data(self.source, **self.options, categories=self.categories)
        return dataset(self.source)

    @property
    def _to_declare(self) -> dict[str, Any]:
        """The columns to make categorical after reading, which keeps Aa and AA apart."""
        return {n: "category" for n in self.categories if self._as_read[n].dtype != "category"}

    @cached_property
    def table(self) -> pd.DataFrame:
        return self._as_read.astype(self._to_declare) if self._to_declare else self._as_read

    def read(self) -> "Origin":
        """Read the data now, so that any error is raised, and return self."""
        _ = self.table
        return self

    def code(self) -> str:
        reading = PrintableCall(dataset, self.source)
        if isinstance(self.source, Path):
            options = self.options | ({"categories": self.categories} if self.categories else {})
            reading = PrintableCall(read_data, self.source.as_posix(), **options)
        declaring = f".astype({self._to_declare!r})" if self._to_declare else ""
        return reading.assigned_to("data") + declaring


@dataclass
class Analysis:
    """Everything that was chosen about a model.

    Terms are names or calls, and use the short `names`. `options` are further arguments of `fit`.
    `predictors` has a term for each column that was ticked, with no powers or products.
    """

    origin: Origin
    y: Any
    predictors: list[Any]
    blocks: list[list[Any]]
    names: dict[str, str]
    options: dict[str, Any]
    without: list[Any]
    ordered: bool | None

    @property
    def weights(self) -> str | None:
        """The column of weights, under its name in the file."""
        long = {short: name for name, short in self.names.items()}
        return long.get(self.options.get("weights", ""), self.options.get("weights"))

    @cached_property
    def data(self) -> pd.DataFrame:
        return renamed(self.origin.table, self.names) if self.names else self.origin.table

    @property
    def terms(self) -> list[Any]:
        return [term for block in self.blocks for term in block]

    @property
    def _fit(self) -> PrintableCall:
        return PrintableCall(
            fit, PythonVariable("data", self.data), y=self.y, x=self.terms, **self.options
        )

    @cached_property
    def model(self) -> Model:
        full = evaluate(self._fit)
        return full.without(self.without) if self.without else full

    @property
    def rows_in_use(self) -> pd.DataFrame:
        return self.data.loc[list(self.model.design.labels)]

    @cached_property
    def hierarchy(self) -> Hierarchy | None:
        """The fit in blocks, if there are several, with the model's own rows and options."""
        if len(self.blocks) == 1:
            return None
        return Hierarchy(self.model.design, [len(block) for block in self.blocks])

    def fitted(self) -> "Analysis":
        """Fit the model and its blocks now, so that any error is raised, and return self."""
        _ = self.model, self.hierarchy
        return self

    def code(self) -> str:
        """Return Python that gives the same model."""
        imports, lines = ["import teachreg as tr"], [self.origin.code()]
        if symbols := dict(current_notation()):
            name = next((name for name in NOTATIONS if NOTATIONS[name] == symbols), symbols)
            lines.insert(0, repr(PrintableCall(use_notation, name)))
        if self.names:
            imports.append("from teachreg.own_data.names import renamed")
            lines.append(f"data = renamed(data, {self.names!r})")
        lines.append(self._fit.assigned_to("model"))
        if self.without:
            lines.append(f"model = model.without({self.without!r})")
        if self.ordered:
            lines.append("checks = model.check(ordered=True)")
        if self.hierarchy:
            rows = PythonVariable(f"data.drop({self.without!r})" if self.without else "data", None)
            steps = PrintableCall(hierarchical, rows, y=self.y, blocks=self.blocks, **self.options)
            lines.append(steps.assigned_to("blocks"))
        return "\n".join([*imports, "", *lines, "model"])
