"""Find the questions, predictions, derivations and figures that the lessons define.

The lessons are plug-ins: each is a folder that may have a `questions.py`, a `figures.py` and so on.
No part that they are built from names them. `teachreg/__init__.py` says where they are.
"""

import inspect
import json
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypeVar

from teachreg.errors import CourseError

T = TypeVar("T")

_packages: list[ModuleType] = []


def add_lessons(package: ModuleType) -> None:
    """Search this package, which has a folder for each lesson."""
    _packages.append(package)


def import_all(file: str) -> list[ModuleType]:
    """Import one file, such as "figures", from every lesson that has it."""
    return [import_module(module) for module in _definitions(file)]


def import_defining(file: str, name: str, key: Callable[[str], str] = str) -> list[ModuleType]:
    """Import that file only from lessons where it has a function or class of this name."""
    modules = _definitions(file).items()
    return [import_module(module) for module, names in modules if name in map(key, names)]


@cache
def _definitions(file: str) -> dict[str, list[str]]:
    """Map each lesson's module to the names of its functions and classes, without running it.

    They come from Python's cached bytecode, so that one lesson loads without the others.
    """
    found: dict[str, list[str]] = {}
    for package in _packages:
        if (stored := Path(package.__path__[0], f"{file}.json")).exists():
            found |= json.loads(stored.read_bytes())
            continue
        for folder in sorted(Path(package.__path__[0]).iterdir()):
            module = f"{package.__name__}.{folder.name}.{file}"
            finder: Any = pkgutil.get_importer(str(folder)) if folder.is_dir() else None
            if finder and (spec := finder.find_spec(module)) and spec.loader:
                constants = spec.loader.get_code(module).co_consts
                found[module] = [each.co_name for each in constants if isinstance(each, CodeType)]
    return found


def store_definitions(lessons: Path) -> None:
    """Index a copy of the lessons' folder, so that a browser need not download each to search."""
    for file in {each.stem for each in lessons.glob("*/[!_]*.py")}:
        (lessons / f"{file}.json").write_text(json.dumps(_definitions(file)), encoding="utf-8")


class Catalogue(Mapping[str, T]):
    """The public objects in each lesson's `file` that pass the test `accepts`, by name.

    `key` turns an object's Python name into the name that it is looked up by.
    """

    def __init__(
        self, file: str, accepts: Callable[[Any], bool], key: Callable[[str], str] = str
    ) -> None:
        self._file, self._accepts, self._key = file, accepts, key

    def __getitem__(self, name: str) -> T:
        found = self._members(import_defining(self._file, name, self._key))
        return found[name] if name in found else self._members(import_all(self._file))[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._members(import_all(self._file)))

    def __len__(self) -> int:
        return len(self._members(import_all(self._file)))

    def _members(self, modules: list[ModuleType]) -> dict[str, T]:
        found: dict[str, Any] = {}
        for module in modules:
            for each in vars(module).values():
                is_own = callable(each) and getattr(each, "__module__", None) == module.__name__
                if is_own and self._accepts(each) and not each.__name__.startswith("_"):
                    name = self._key(each.__name__)
                    if found.setdefault(name, each) is not each:
                        raise CourseError(
                            f"{found[name].__module__} and {module.__name__} both define "
                            f"{name!r}. Rename one."
                        )
        return found


def functions_returning(result: type[T], file: str) -> Catalogue[Callable[[], T]]:
    """Catalogue the functions that take no arguments and are annotated as returning `result`."""

    def accepts(each: Any) -> bool:
        if not inspect.isfunction(each):
            return False
        signature = inspect.signature(each, eval_str=True)
        return not signature.parameters and signature.return_annotation is result

    return Catalogue(file, accepts)
