"""Where the workbench's data come from: a paste, a file or an example."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import Any

from teachreg.data.bundled import bundled_table, dataset
from teachreg.data.files import grids, read_data
from teachreg.data.files.reading import read_table
from teachreg.data.pasted import read_pasted
from teachreg.data.table import DataTable
from teachreg.errors import DataError
from teachreg.own_data.analysis import PrintableCall
from teachreg.saving import write_atomically

SUFFIXES = (*grids.TEXT, *grids.WORKBOOKS, *grids.STATISTICS_FILES)
UPLOADS = Path("my_data")


@dataclass(frozen=True)
class Origin:
    """Data, and the arguments of `read_data` to read them with. Equal origins give equal tables."""

    name: str
    options: dict[str, Any] = field(default_factory=dict, kw_only=True)

    @cached_property
    def _as_read(self) -> DataTable:
        return self._read()

    @property
    def _undeclared(self) -> list[str]:
        """The columns of groups that reading left as they were. Declared, Aa and AA stay apart."""
        return [n for n in self.options.get("categories", ()) if n not in self._as_read.levels]

    @cached_property
    def table(self) -> DataTable:
        table = self._as_read
        for name in self._undeclared:
            values = table[name].values
            table = table.with_column(name, values, levels=sorted(set(values) - {None}))
        return table

    def _read(self) -> DataTable:
        raise NotImplementedError

    def code(self) -> str:
        """Return Python that reads the same table into `data`."""
        groups = dict.fromkeys(self._undeclared, "category")
        return self._reading() + (f".astype({groups!r})" if groups else "")

    def _reading(self) -> str:
        return PrintableCall(read_data, self.name, **self.options).assigned_to("data")

    def read_with(self, options: dict[str, Any]) -> "Origin":
        return replace(self, options=options)


@dataclass(frozen=True)
class Pasted(Origin):
    text: str

    def _read(self) -> DataTable:
        return read_pasted(self.text, **self.options)

    def _reading(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return (
            "from teachreg.data.pasted import read_pasted\n"
            f"data = read_pasted({self.text!r}{options}).to_frame()"
        )


@dataclass(frozen=True)
class Uploaded(Origin):
    content: bytes

    def _read(self) -> DataTable:
        return read_table(self.name, self.content, **self.options)


@dataclass(frozen=True)
class OnDisk(Origin):
    """`stamp` changes when the file does, so that it is read again."""

    path: Path
    stamp: tuple[int, int]

    def _read(self) -> DataTable:
        grids.refuse_too_many_bytes(self.name, self.stamp[1])
        try:
            content = self.path.read_bytes()
        except OSError as error:
            raise DataError(f"{self.name} cannot be opened ({error.strerror}).") from None
        return read_table(self.path.name, content, **self.options)


@dataclass(frozen=True)
class BundledSet(Origin):
    """A bundled set. It is read already, so only `categories` applies."""

    def _read(self) -> DataTable:
        return bundled_table(self.name)

    def _reading(self) -> str:
        return PrintableCall(dataset, self.name).assigned_to("data")


def files_in(folder: Path) -> dict[str, Origin]:
    """List the data files beside a notebook and among its uploads, by their paths from there."""
    found: dict[str, Origin] = {}
    for file in sorted(chain((folder / UPLOADS).glob("*"), folder.glob("*"))):
        if file.suffix.lower() in SUFFIXES and file.is_file():
            name, status = file.relative_to(folder).as_posix(), file.stat()
            found[name] = OnDisk(name, file, (status.st_mtime_ns, status.st_size))
    return found


def save_upload(folder: Path, name: str, content: bytes) -> Path:
    """Save under this name or, if another file has it, under a numbered one."""
    wanted = Path(Path(name.replace("\\", "/")).name)
    folder.mkdir(exist_ok=True)
    names = chain([wanted.name], (f"{wanted.stem} ({copy}){wanted.suffix}" for copy in count(2)))
    file = next(
        f for f in map(folder.joinpath, names) if not f.exists() or f.read_bytes() == content
    )
    write_atomically(file, content)
    return file
