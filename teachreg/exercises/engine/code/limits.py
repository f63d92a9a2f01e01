"""Stop a student's code that loops, recurses or prints without end.

These limits act between lines. A single call that never returns is stopped from outside, by ending
its process or its web worker.
"""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

MOST_PRINTED = 5000
_MOST_SECONDS = 1.5
# A right answer runs far fewer lines, so a slow machine or a slow import does not stop it.
_FREE_LINES = 1000
# Well below Python's own limit, which a browser's stack may not reach.
_DEEPEST = 60


class LimitReached(BaseException):
    """Raised inside a student's code. It is no Exception, so `except Exception` lets it pass."""


class EndlessLoop(LimitReached):
    pass


class EndlessRecursion(LimitReached):
    pass


class EndlessPrinting(LimitReached):
    pass


class LimitedOutput(io.StringIO):
    """Collects what is printed, and stops the code that prints too much."""

    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            raise EndlessPrinting
        return super().write(text)


@contextmanager
def limited(file: str) -> Iterator[None]:
    """Stop the code from this file if it runs too long, or its calls nest too deeply."""
    deadline, lines, depth = time.monotonic() + _MOST_SECONDS, 0, 0

    def on_event(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal lines, depth
        if frame.f_code.co_filename != file:
            return None
        lines += event == "line"
        depth += (event == "call") - (event == "return")
        if depth > _DEEPEST:
            raise EndlessRecursion
        if lines > _FREE_LINES and time.monotonic() > deadline:
            raise EndlessLoop
        return on_event

    tracer = sys.gettrace()
    sys.settrace(on_event)
    try:
        yield
    finally:
        sys.settrace(tracer)
