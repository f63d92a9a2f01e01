"""Spell out the terms' names in a result that was made before it was added to a write-up.

The write-up's own results need none of this, since they come from a design that is named in words.
"""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from html import escape, unescape
from typing import Any

from teachreg.errors import Message
from teachreg.formatting.rich_text import RichText, plain
from teachreg.model.specification.design import Design
from teachreg.model.specification.terms import HIGHEST_POWER, Source
from teachreg.model.specification.transforms import TRANSFORMS
from teachreg.model.specification.variables import Categorical

# The fields of tables, scenes, panels, axes and marks that hold words, or parts that do.
_WORDED_FIELDS = {"rows", "totals", "panels", "x", "y", "marks", "side"}
_WORDED_FIELDS |= {"description", "message", "notes", "title", "label", "text"}


class TermNames:
    """The words for every term that can be made from these designs' variables.

    `names` are the write-up's own names for columns.
    """

    def __init__(self, designs: Sequence[Design], names: Mapping[Hashable, Any]) -> None:
        self._words: dict[str, str] = {}
        self._columns = {str(old): str(new) for old, new in names.items()}
        for design in designs:
            for source, variable in {design.outcome.source: None, **design.variables}.items():
                worded = source._replace(
                    column=names.get(source.column, source.column), in_words=True
                )
                self._words |= zip(map(str, _forms(source)), map(str, _forms(worded)))
                for level in variable.levels if isinstance(variable, Categorical) else ():
                    self._words[source.with_level(level)] = worded.with_level(level)
        factor = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._factor = re.compile(rf"(?:{factor})(?=:|$)")
        self._term = re.compile(rf"(?<!\w)(?:{factor})(?::(?:{factor}))*(?!\w)")

    def label(self, text: str) -> str:
        """Spell out a row's label, which may be a column's name and nothing else."""
        return self._columns.get(text) or self._text(text)

    def _text(self, text: str) -> str:
        def words(match: re.Match[str]) -> str:
            # A column called "a" or "mean" is not renamed, since this may be the English word.
            if match[0].isalpha() or match[0].isdigit():
                return match[0]
            return " × ".join(self._words[name] for name in self._factor.findall(match[0]))

        return self._term.sub(words, text)

    def within(self, part: Any) -> Any:
        """Spell out the terms anywhere in a sentence, a table or a scene."""
        match part:
            case Message():
                return Message(*(self._text(p) if isinstance(p, str) else p for p in part.parts))
            case str():
                return self._text(part)
            case RichText(text, html) if part == plain(text):
                return plain(self._text(text))
            case RichText(text, html):
                between_tags = re.sub(r"(?<![^>])[^<]+", self._html, html)
                return RichText(self._text(text), between_tags)
            case list() | tuple():
                return type(part)(map(self.within, part))
        if is_dataclass(part) and not isinstance(part, type):
            worded = (field.name for field in fields(part) if field.name in _WORDED_FIELDS)
            return replace(
                part, **{name: self._field(name, getattr(part, name)) for name in worded}
            )
        return part

    def _field(self, name: str, value: Any) -> Any:
        return self.label(value) if name == "label" else self.within(value)

    def _html(self, match: re.Match[str]) -> str:
        return escape(self._text(unescape(match[0])))


def _forms(source: Source) -> Iterator[Source]:
    """Yield a source with each of its transforms undone in turn, and each with one more."""
    yield source
    yield from (source.raised(degree) for degree in range(2, HIGHEST_POWER + 1))
    yield from (source.then(name) for name in TRANSFORMS if name != "power")
    if source.steps:
        yield from _forms(source.without_last_step())
