"""An equation turned round, by undoing one operation at a time. Nothing here knows statistics."""

import ast
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from teachreg.working.source import substituted

# For each operator, how to get its left operand, and its right, from the `whole` and the `other`.
_UNDOING = {
    ast.Add: ("whole - other", "whole - other"),
    ast.Sub: ("whole + other", "other - whole"),
    ast.Mult: ("whole / other", "whole / other"),
    ast.Div: ("whole * other", "other / whole"),
}
# How to get a function's first argument. `rest` stands for its other arguments.
_INVERSES = {
    "sqrt": "whole ** 2",
    "t_tails": "t_critical(1 - whole, rest)",
    "t_above": "t_critical_one_sided(1 - whole, rest)",
    "t_below": "t_critical_one_sided(whole, rest)",
    "f_tail": "f_critical(1 - whole, rest)",
}


class Rearranged(NamedTuple):
    """`unknown = expression`. If the sign was lost on the way, that is only the unknown's size."""

    unknown: str
    expression: ast.expr
    loses_sign: bool = False


def parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def variables(expression: ast.expr) -> list[str]:
    """From left to right, as often as they occur."""
    if isinstance(expression, ast.Name):
        return [expression.id]
    parts = (
        expression.args if isinstance(expression, ast.Call) else ast.iter_child_nodes(expression)
    )
    return [name for part in parts if isinstance(part, ast.expr) for name in variables(part)]


def rearrangements(left: str, right: ast.expr) -> Iterator[Rearranged]:
    """`left = right` solved for each variable that occurs just once on the right."""
    counts = Counter(variables(right))
    return (each for each in _undone(right, parsed(left)) if counts[each.unknown] == 1)


def _undone(side: ast.expr, whole: ast.expr) -> Iterator[Rearranged]:
    match side:
        case ast.Name(name):
            yield Rearranged(name, whole)
        case ast.BinOp(base, ast.Pow()):
            if isinstance(base, ast.Name):
                yield Rearranged(base.id, _filled("sqrt(whole)", whole=whole), loses_sign=True)
        case ast.BinOp(left, operator, right):
            for part, other, form in zip((left, right), (right, left), _UNDOING[type(operator)]):
                yield from _undone(part, _filled(form, whole=whole, other=other))
        case ast.Call(ast.Name(function), [first, *rest]) if function in _INVERSES:
            form = _INVERSES[function].replace("rest", ", ".join(map(ast.unparse, rest)))
            for each in _undone(first, _filled(form, whole=whole)):
                yield each._replace(loses_sign=each.loses_sign or function == "t_tails")


def _filled(form: str, **parts: ast.expr) -> ast.expr:
    return substituted(parsed(form), parts)
