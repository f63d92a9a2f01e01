"""Find the figures by name: the class `YourLine` is "your_line"."""

import importlib
import pkgutil
import re
from functools import cache

from teachreg import scenes
from teachreg.scenes.kit.figure import Figure


@cache
def figures() -> dict[str, type[Figure]]:
    found = {}
    for entry in pkgutil.iter_modules(scenes.__path__):
        module = importlib.import_module(f"{scenes.__name__}.{entry.name}")
        for name, value in vars(module).items():
            is_figure = isinstance(value, type) and issubclass(value, Figure)
            if is_figure and value.__module__ == module.__name__:
                found[re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()] = value
    return found
