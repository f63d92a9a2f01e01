"""One line that says how slow work is getting on. Quick work shows nothing."""

import sys
import time
from types import TracebackType

PATIENCE = 2.0
_PAUSE = 0.3


class Progress:
    def __init__(self, doing: str) -> None:
        self.doing = doing
        self._due = time.monotonic() + PATIENCE
        self._width = 0

    def __enter__(self) -> "Progress":
        return self

    def say(self, where: str) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _PAUSE
            self._write(f"{self.doing}: {where}")

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        if self._width:
            self._write("")

    def _write(self, line: str) -> None:
        print(line.ljust(self._width), end="\r", file=sys.stderr, flush=True)
        self._width = len(line)
