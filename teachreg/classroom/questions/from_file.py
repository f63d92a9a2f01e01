"""Load an instructor's own questions from a Python file (--from)."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from teachreg.errors import CourseError
from teachreg.exercises.engine import Question
from teachreg.exercises.engine.catalogue import draw_from_recipe, pop_recipes_of

_MODULE = "own_questions"


def questions_from_file(file: Path) -> dict[str, Callable[[int | str], Question]]:
    """Run the file, and return each question's name with the function that draws it for a seed."""
    spec = spec_from_file_location(_MODULE, file := file.resolve())
    if not (file.is_file() and spec and spec.loader):
        raise CourseError(f"There is no Python file {file}. Its name should end in .py.")
    try:
        with _running(file):
            spec.loader.exec_module(module_from_spec(spec))
    finally:
        recipes = pop_recipes_of(_MODULE)
    if not recipes:
        raise CourseError(f"{file.name} has no questions. Put @question above each function.")

    def version(name: str, seed: int | str) -> Question:
        with _running(file):
            return draw_from_recipe(recipes[name], seed)[0]

    return {name: partial(version, name) for name in recipes}


@contextmanager
def _running(file: Path) -> Iterator[None]:
    """Run the file's code in its own folder, and report an error by its line in that file.

    The folder matters because the code may read data files that are beside it.
    """
    try:
        with chdir(file.parent):
            yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        where = f"Line {lines[-1]} of {file.name}" if lines else file.name
        raise CourseError(f"{where} stopped with {type(error).__name__}: {error}") from None
