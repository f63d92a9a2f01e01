"""One set of data being worked on, so that each quantity is worked out once."""

from collections import ChainMap
from collections.abc import Callable, Hashable, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from decimal import localcontext
from enum import Flag, auto
from typing import Any

from teachreg.boundary.arithmetic import EXACT
from teachreg.progress import Progress

_SLOW_FROM_ROWS = 1000

current: ContextVar["Worksheet | None"] = ContextVar("worksheet", default=None)


class Setting(Flag):
    """The ways in which a model can differ from one predictor, an intercept and equal weights."""

    PLAIN = 0
    SEVERAL = auto()
    WEIGHTED = auto()
    NO_INTERCEPT = auto()


class Worksheet:
    """While one is open, formulas take and give exact numbers, and remember their results.

    `supplies` are the arguments that only some editions of a formula take, such as the weights.
    `words` may give a model's own sentence for a function, its arguments and its result.
    """

    def __init__(self, setting: Setting = Setting.PLAIN, **supplies: Any) -> None:
        self.setting = setting
        self.supplies = supplies
        self.words: Callable[..., str | None] | None = None
        self.progress: Progress | None = None
        self.results: MutableMapping[Hashable, tuple[Any, tuple[Any, ...]]] = {}

    def __getstate__(self) -> dict[str, Any]:
        # Results are filed under their columns' addresses, which mean nothing in a copy.
        return {**vars(self), "results": {}}

    @contextmanager
    def opened(self, rows: int = 0) -> Iterator[None]:
        """With many `rows`, work that drags on says how it is getting on."""
        with ExitStack() as stack:
            stack.callback(current.reset, current.set(self))
            stack.enter_context(localcontext(EXACT))
            if rows >= _SLOW_FROM_ROWS and not self.progress:
                self.progress = stack.enter_context(Progress(f"Working through {rows:,} rows"))
                stack.callback(setattr, self, "progress", None)
            yield

    def announce(self, step: str) -> None:
        if self.progress:
            self.progress.say(f"step {len(self.results):,}, {step}")

    def scrap(self, **supplies: Any) -> "Worksheet":
        """A sheet that can read this one's results, and whose own are thrown away with it."""
        scrap = Worksheet(self.setting, **self.supplies, **supplies)
        scrap.results = ChainMap({}, self.results)
        return scrap


def identity(value: Any) -> Hashable:
    """Equal for equal numbers, and for the very same columns."""
    if isinstance(value, list):
        return ("column", id(value))
    return tuple(map(identity, value)) if isinstance(value, tuple) else value
