"""Saying a result in words, and stating values that have no line of working."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import islice
from typing import Any

from teachreg.core.calculator import Setting, current
from teachreg.core.columns import Named, is_sequence
from teachreg.core.kinds import Place
from teachreg.present.ink import Ink, joined, plain
from teachreg.present.symbols import Symbol
from teachreg.present.words import brief, listed
from teachreg.working.digits import printed
from teachreg.working.lines import Line, Stage
from teachreg.working.scope import Scope, Untypesettable

_LISTED = 5
_LABELS = {Setting.NO_INTERCEPT: "No intercept: ", Setting.WEIGHTED: "Weighted: "}


def sentence(function: Callable[..., Any], value: Any, scope: Scope) -> Ink:
    """The docstring, with the data's own names and numbers for the names in backticks."""
    if isinstance(value, Decimal) and value.is_nan():
        return plain("This does not exist for these data: working it out means dividing by zero.")
    words, sitting = scope.subject.words, current.get()
    if said := words and words(function, scope.values, value):
        return plain(said)
    setting = sitting.setting if sitting else Setting.PLAIN
    parts = re.split(r"`(\w+)`", _paragraph(function.__doc__ or "", setting))
    if isinstance(j := scope.values.get("j"), Place):
        scope.values["x_j"] = Named([], j.column)
    if len(parts) > 1 and all(name in scope.values for name in parts[1::2]):
        return joined("", (_named(p, scope) if at % 2 else p for at, p in enumerate(parts)))
    code = function.__code__
    given = [name for name in code.co_varnames[: code.co_argcount] if name in scope.values]
    about = "For " + joined(", ", (_named(name, scope) for name in given)) + ", " if given else ""
    return about + plain(f"{function.__name__} gives ") + _written(value, scope)[0] + "."


def _paragraph(docstring: str, setting: Setting) -> str:
    """The first, unless another is labelled for this kind of model."""
    paragraphs = [" ".join(paragraph.split()) for paragraph in docstring.split("\n\n")]
    for kind, label in _LABELS.items():
        for paragraph in paragraphs:
            if kind in setting and paragraph.startswith(label):
                return paragraph.removeprefix(label)
    return paragraphs[0]


def _named(name: str, scope: Scope) -> Ink:
    value = scope.values[name]
    if isinstance(value, tuple) and all(hasattr(column, "name") for column in value):
        return plain(listed(column.name for column in value) or "no predictor")
    if getattr(value, "name", None) is not None:
        return plain(str(value.name))
    if is_sequence(value) and not isinstance(value, tuple):
        return scope.symbol(name).ink()
    return _written(value, scope)[0]


def statement(symbol: Symbol, value: Any, scope: Scope) -> Line:
    """`x̄ = 4`. For a value per case: that of the case in focus, or else the first few."""
    labels, focus = scope.subject.labels, scope.subject.focus
    if scope.data is None and isinstance(value, list) and not any(map(is_sequence, value[:1])):
        if labels is None or len(value) != len(labels):
            symbol = symbol.indexed("j")
        elif focus is None:
            symbol = symbol.indexed("i")
        else:
            symbol, value = symbol.indexed(str(focus + 1)), value[focus]
    ink, rounded = _written(value, scope)
    return Line(symbol.ink(), [Stage("≈" if rounded else "=", ink)])


def _written(value: Any, scope: Scope) -> tuple[Ink, bool]:
    if is_sequence(value) and hasattr(value, "__len__"):
        items = [(_written(item, scope), is_sequence(item)) for item in islice(value, _LISTED)]
        inks = ["(" + ink + ")" if nested else ink for (ink, _), nested in items]
        more = [plain("…")] if len(value) > _LISTED else []
        return joined(", ", inks + more or ["none"]), any(rounded for (_, rounded), _ in items)
    try:
        number = printed(scope.number(value))
    except Untypesettable:
        return plain(brief(value)), False
    return number.ink(), number.rounded
