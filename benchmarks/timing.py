"""Timing two things fairly, and one row of results."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str = ""
    result: str = ""
    target: str = ""
    holds: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.holds]
        return (
            "| "
            + " | ".join([self.work, self.ours, self.peer, self.result, self.target, verdict])
            + " |"
        )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works: Callable[[], object], repeats: int) -> list[float]:
    """Taken in turn after a warm-up, so that a busy spell slows all alike."""
    times = [[seconds(work) for work in works] for _ in range(repeats + 1)][1:]
    return [statistics.median(column) for column in zip(*times)]


def shown(time_: float) -> str:
    return f"{time_:.1f} s" if time_ >= 2 else f"{1000 * time_:,.{int(time_ < 0.1)}f} ms"


def ratio(work: str, ours: float, peer: float, peer_name: str, most: float | None) -> Row:
    times = ours / peer
    target, holds = ("", None) if most is None else (f"≤ {most:g}×", times <= most)
    return Row(work, shown(ours), f"{peer_name}: {shown(peer)}", f"{times:.2f}×", target, holds)
