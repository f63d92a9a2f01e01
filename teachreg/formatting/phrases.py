"""Put users' names and values into a sentence."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import Any


def listed(items: Iterable[object], most: int = 8) -> str:
    """Join items as `a, b and c`, cut short after `most` of them."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: float, noun: str) -> str:
    """Write a number with its noun: `1 case`, `2 cases`."""
    return f"{number:,.15g} {noun}{'' if number == 1 else 's'}"


def short_repr(value: object) -> str:
    """Return a value's repr, cut to 40 characters."""
    is_numpy_number = hasattr(value, "item") and getattr(value, "ndim", 1) == 0
    text = repr(value.item() if is_numpy_number else value)  # type: ignore[attr-defined]
    return text if len(text) <= 40 else text[:37] + "..."


def suggestion(typed: object, choices: Iterable[object]) -> str:
    """Suggest the closest choice to a mistyped name, or else list the choices."""
    spellings = {str(choice).casefold().strip(): choice for choice in choices}
    if close := get_close_matches(str(typed).casefold().strip(), spellings, n=1):
        return f"Did you mean {spellings[close[0]]!r}?"
    return f"The choices are {listed(map(repr, spellings.values()), most=20)}."


def unknown_name_message(kind: str, typed: object, choices: Iterable[object]) -> str:
    """Write a message such as "There is no column called 'hour'. Did you mean 'hours'?"."""
    return f"There is no {kind} called {typed!r}. {suggestion(typed, choices)}"


class ColumnNote(str):
    """A note that keeps its columns or terms apart from its words, so that they can be renamed."""

    sentence: str
    names: Sequence[Any]
    most: int

    @classmethod
    def of(cls, sentence: str, *names: Any, most: int = 8) -> "ColumnNote":
        """`sentence` has {} where the names go. At `most` so many are listed."""
        note = cls(sentence.replace("{}", listed(names, most), 1))
        note.sentence, note.names, note.most = sentence, names, most
        return note

    def renamed(self, rename: Callable[[Any], Any]) -> "ColumnNote":
        return self.of(self.sentence, *map(rename, self.names), most=self.most)
