"""One set of data being worked on, so that each quantity is worked out once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import localcontext
from typing import Any

from teachreg.boundary.arithmetic import EXACT

current: ContextVar["Worksheet | None"] = ContextVar("worksheet", default=None)


class Worksheet:
    """While one is open, formulas take and give exact numbers, and remember their results."""

    def __init__(self) -> None:
        self._results: dict[Hashable, tuple[Any, tuple[Any, ...]]] = {}

    @contextmanager
    def opened(self) -> Iterator[None]:
        token = current.set(self)
        try:
            with localcontext(EXACT):
                yield
        finally:
            current.reset(token)

    def result(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        key = identity(work, arguments)
        if key not in self._results:
            # Holding the arguments stops Python from reusing the ids in the key.
            self._results[key] = work(*arguments), arguments
        return self._results[key][0]


def identity(work: Callable[..., Any], arguments: tuple[Any, ...]) -> Hashable:
    """Equal for the same work on the same columns."""
    return work, *[(id(value),) if isinstance(value, list) else value for value in arguments]
