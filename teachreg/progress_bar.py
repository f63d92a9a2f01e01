"""One line that says how slow work is getting on. Quick work shows nothing."""

from collections.abc import Iterable
from typing import Any

PATIENCE = 2.0


def progress(
    items: Iterable[Any] | None,
    doing: str,
    unit: str,
    total: int | None = None,
    at_once: bool = False,
) -> Any:
    """Loop over it; or, with no `items`, call its `update` for each step and `close` it."""
    from tqdm import tqdm  # Slow to import.

    delay = 0 if at_once else PATIENCE
    return tqdm(items, doing, total, leave=False, miniters=1, unit=f" {unit}", delay=delay)
