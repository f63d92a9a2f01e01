"""Putting users' text into a page or a sentence."""

import html
import re
from collections.abc import Iterable
from difflib import get_close_matches


def escape(text: object) -> str:
    """HTML that shows `text` as typed.

    MathJax does not look for mathematics across elements, so each `$` and `\\` gets its own.
    """
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(str(text)))


def listed(items: Iterable[object], most: int = 8) -> str:
    """`a, b and c`, cut short after `most` items."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: int, noun: str) -> str:
    """`1 case`, `2 cases`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(typed: object, choices: Iterable[object]) -> str:
    """The remedy for a name that is not among the choices."""
    spellings = {str(choice).casefold().strip(): choice for choice in choices}
    if close := get_close_matches(str(typed).casefold().strip(), spellings, n=1):
        return f"Did you mean {spellings[close[0]]!r}?"
    return f"The choices are {listed(map(repr, spellings.values()), most=20)}."
