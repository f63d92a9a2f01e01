"""A form asks for values and gives an answer, in a notebook or on the website."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

Value = TypeVar("Value")
Workings = Mapping[str, Callable[[], Any]]


@dataclass
class Answer:
    """`shown` holds things that display as HTML. `workings` open their numbers, by name."""

    shown: list[Any]
    workings: Workings = field(default_factory=dict)
    widget: Any = None


class Ask(Protocol):
    """Each question puts a control on the page, and gives what that control holds."""

    def menu(self, label: str, options: Mapping[str, Value]) -> Value: ...

    def entry(self, label: str, example: str = "") -> str: ...

    def new_line(self) -> None: ...
