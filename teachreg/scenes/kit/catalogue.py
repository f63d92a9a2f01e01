"""Find the figures by name: the class `YourLine` is "your_line"."""

import re
from importlib import import_module

from teachreg.errors import DataError
from teachreg.formatting.phrases import unknown_name_message
from teachreg.lessons import defined_in
from teachreg.scenes.kit.figure import Figure


def _homes() -> dict[str, tuple[str, str]]:
    classes = defined_in("figures", r"^class ([A-Z]\w*)\((?!NamedTuple)").items()
    return {_in_lower_case(name): (home, name) for name, home in classes}


def _in_lower_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


def name_of(figure: type[Figure]) -> str:
    return _in_lower_case(figure.__name__)


def figure_called(name: str) -> type[Figure]:
    if name not in _homes():
        raise DataError(unknown_name_message("figure", name, _homes()))
    module, title = _homes()[name]
    return getattr(import_module(module), title)


def figures() -> dict[str, type[Figure]]:
    return {name: figure_called(name) for name in _homes()}


def figures_on_data() -> dict[str, str]:
    """The name of each figure that takes `data=, x=, y=`, and a line on what it shows."""
    return {name: each.title() for name, each in figures().items() if each.takes == ("x", "y")}
