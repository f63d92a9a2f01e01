"""What has been chosen on the workbench, and the Python that does the same."""

from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import Any

import pandas as pd

from teachreg.data.bundled import dataset
from teachreg.data.files import read_data
from teachreg.model.fitting import Model, fit

UPLOADS = Path("my_data")


@dataclass
class Analysis:
    """`source` is a file, or the name of a bundled set. `options` are those of `read_data`."""

    source: Path | str
    options: dict[str, Any] = field(default_factory=dict)
    categories: list[str] = field(default_factory=list)
    y: str | None = None
    x: list[str] = field(default_factory=list)

    def table(self) -> pd.DataFrame:
        if isinstance(self.source, Path):
            return read_data(self.source, **self.options, categories=self.categories)
        return dataset(self.source).astype(dict.fromkeys(self.categories, "category"))

    def model(self, table: pd.DataFrame) -> Model:
        return fit(table, y=self.y, x=self.x)

    def code(self) -> str:
        if isinstance(self.source, Path):
            options = self.options | ({"categories": self.categories} if self.categories else {})
            arguments = [repr(self.source.as_posix()), *(f"{k}={v!r}" for k, v in options.items())]
            data = f"tr.read_data({', '.join(arguments)})"
        else:
            groups = dict.fromkeys(self.categories, "category")
            data = f"tr.dataset({self.source!r})" + (f".astype({groups!r})" if groups else "")
        fitting = f"model = tr.fit(data, y={self.y!r}, x={self.x!r})"
        return f"import teachreg as tr\n\ndata = {data}\n{fitting}\nmodel"


def kept(folder: Path, name: str, content: bytes) -> Path:
    """Save under this name or, if another file has it, under a numbered one."""
    wanted = Path(Path(name.replace("\\", "/")).name)
    folder.mkdir(exist_ok=True)
    names = chain([wanted.name], (f"{wanted.stem} ({copy}){wanted.suffix}" for copy in count(2)))
    file = next(
        f for f in map(folder.joinpath, names) if not f.exists() or f.read_bytes() == content
    )
    file.write_bytes(content)
    return file
