"""Find the exercises by name, and draw one from a seed."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

from teachreg.errors import DataError
from teachreg.exercises.engine.base import Question
from teachreg.markup import suggestion

Recipe = TypeVar("Recipe", bound=Callable[[Random], Question])

MOST_DRAWS = 2000
_recipes: dict[str, Callable[[Random], Question]] = {}


class UnsuitableNumbers(Exception):
    """This draw would make a poor question, so another is needed."""


def question(recipe: Recipe) -> Recipe:
    """Register a function from random numbers to a question, under the function's name."""
    earlier = _recipes.get(recipe.__name__, recipe)
    if earlier.__module__ != recipe.__module__:
        raise ValueError(f"{earlier.__module__} already has an exercise {recipe.__name__!r}.")
    _recipes[recipe.__name__] = recipe
    return recipe


def require(condition: object) -> None:
    """Inside a question's function: draw again unless the condition holds."""
    if not condition:
        raise UnsuitableNumbers("a require(...) did not hold")


@cache
def broken_files() -> dict[str, Exception]:
    """Import every file of exercises, and return the error from each one that fails."""
    errors = {}
    for module in pkgutil.iter_modules([str(Path(__file__).parents[1])]):
        try:
            importlib.import_module(f"teachreg.exercises.{module.name}")
        except Exception as error:
            # A slip made while editing one lesson's exercises must not stop the other lessons.
            errors[module.name] = error
    return errors


def exercise_names() -> list[str]:
    """The name of every exercise in the course."""
    broken_files()
    return sorted(_recipes)


def file_of(name: str) -> str:
    """The file that defines an exercise, without its folder or `.py`."""
    return _recipe(name).__module__.rpartition(".")[2]


def _recipe(name: str) -> Callable[[Random], Question]:
    if name in exercise_names():
        return _recipes[name]
    advice = [suggestion(name, exercise_names())]
    advice += [f"{file}.py did not load: {error!r}." for file, error in broken_files().items()]
    raise ValueError(f"There is no exercise called {name!r}. {' '.join(advice)}")


def draw(name: str, seed: int | str) -> tuple[Question, bool]:
    """The question for this seed, and whether other seeds give other questions."""
    recipe = _recipe(name)
    # With the name in the seed, two exercises in a lesson do not share their numbers.
    rng = Random(f"{name} {seed}")
    unused = rng.getstate()
    for _ in range(MOST_DRAWS):
        try:
            drawn = recipe(rng)
        except (UnsuitableNumbers, DataError) as error:
            flaw: str | None = str(error)
        else:
            flaw = drawn.ambiguity()
        varies = rng.getstate() != unused
        if flaw is None:
            return drawn.arranged(rng), varies
        if not varies:
            break
    raise ValueError(f"Exercise {name!r} has no usable draw. In the last one, {flaw}.")
