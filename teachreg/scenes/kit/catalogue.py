"""Find the lessons' figures by name: the class `YourLine` is "your_line"."""

import re
from functools import cache
from typing import Any

from teachreg.discovery import Catalogue
from teachreg.errors import DataError
from teachreg.formatting.phrases import unknown_name_message
from teachreg.scenes.kit.figure import Figure


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


def _is_figure(each: Any) -> bool:
    """A subclass with no `scene` is only a base for other figures."""
    return isinstance(each, type) and issubclass(each, Figure) and each.scene is not Figure.scene


_FIGURES: Catalogue[type[Figure]] = Catalogue("figures", _is_figure, _snake_case)


def name_of(figure: type[Figure]) -> str:
    """Return the name that `tr.figure` knows this class by."""
    return _snake_case(figure.__name__)


def figure_called(name: str) -> type[Figure]:
    """Return the class of the named figure, importing only its own lesson."""
    if not isinstance(name, str) or name not in _FIGURES:
        raise DataError(unknown_name_message("figure", name, list(_FIGURES)))
    return _FIGURES[name]


def figures() -> dict[str, type[Figure]]:
    """Return every figure's class, by name."""
    return dict(_FIGURES)


def figures_on_data() -> dict[str, str]:
    """Return the name of each figure that takes `data=, x=, y=`, and a line on what it shows."""
    return {name: each.title() for name, each in figures().items() if each.takes == ("x", "y")}
