"""`use_notation`: choose the symbols of your own textbook."""

from collections.abc import Mapping

from teachreg.errors import DataError
from teachreg.formatting import symbols
from teachreg.formatting.phrases import listed, short_repr, unknown_name_message
from teachreg.formatting.synonyms import QUANTITIES, course_name

LONGEST_SYMBOL = 30
_NAMES = list(dict.fromkeys([*QUANTITIES, *symbols.NOTATIONS["SSE"]]))


def use_notation(name: str | Mapping[str, str] = "course") -> None:
    """Write the working and a model's tables in "course", "SSE" or "RSS" symbols, or your own.

    Your own are a dict from the course's symbols, as in {"SS_Res": "SSE", "b": "m"}.
    """
    if isinstance(name, Mapping):
        return symbols.set_notation(_checked(name))
    for known, table in symbols.NOTATIONS.items():
        if known.casefold() == str(name).strip().casefold():
            return symbols.set_notation(table)
    raise DataError(
        f"There is no notation called {short_repr(name)}. Choose from "
        f'{listed(map(repr, symbols.NOTATIONS))}, or give a dict such as {{"SS_Res": "SSE"}}.'
    )


def _checked(given: Mapping[str, str]) -> dict[str, str]:
    """Validate a user's table of symbols, and key it by the course's names."""
    table: dict[str, str] = {}
    for key, text in given.items():
        own = key if key in _NAMES else course_name(key)
        if own is None:
            raise DataError(unknown_name_message("symbol", key, _NAMES))
        if not isinstance(text, str) or not 0 < len(text.strip()) <= LONGEST_SYMBOL:
            raise DataError(
                f"The symbol for {key} should be text of 1 to {LONGEST_SYMBOL} characters, not "
                f"{short_repr(text)}."
            )
        if own in table:
            raise DataError(f"{key!r} names {own} a second time. Give it one symbol.")
        table[own] = " ".join(text.split())
    written = {own: symbols.Symbol.of(own, is_own=True).rich_text().text for own in _NAMES} | table
    for text in table.values():
        if len(sharing := [own for own in written if written[own] == text]) > 1:
            raise DataError(f"{text} would stand for {listed(sharing)}. Give each its own symbol.")
    return table
