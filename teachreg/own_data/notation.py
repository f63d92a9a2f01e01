"""The menu of symbols."""

from collections.abc import Mapping

from teachreg.formatting.symbols import NOTATIONS, current_notation
from teachreg.own_data.controls import Controls

SYMBOLS = "Symbols"
_NAMED = {
    "a and b, as in this course": NOTATIONS["course"],
    "b₀, b₁, SSE, SSR, SST": NOTATIONS["SSE"],
    "β̂₀, β̂₁, RSS, ESS, TSS": NOTATIONS["RSS"],
}


def choose_notation(controls: Controls) -> Mapping[str, str]:
    """Ask for a notation. The menu starts at the one in force, which may be a user's own."""
    in_force = dict(current_notation())
    options = _NAMED if in_force in _NAMED.values() else _NAMED | {"your own": in_force}
    default = next(words for words, symbols in options.items() if symbols == in_force)
    return controls.menu(SYMBOLS, options, default=default)
