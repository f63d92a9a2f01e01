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
# For each t or F table: the table that inverts it, and that one's first argument. Both tables
# take the same degrees of freedom.
_INVERSE_TABLES = {
    "t_tails": ("t_critical", "1 - whole"),
    "t_above": ("t_critical_one_sided", "1 - whole"),
    "t_below": ("t_critical_one_sided", "whole"),
    "f_tail": ("f_critical", "1 - whole"),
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
        case ast.Call(ast.Name("sqrt"), [inner]):
            yield from _undone(inner, _filled("whole ** 2", whole=whole))
        case ast.Call(ast.Name(table), [first, *dfs]) if table in _INVERSE_TABLES:
            inverse, area = _INVERSE_TABLES[table]
            call = ast.Call(ast.Name(inverse, ast.Load()), [_filled(area, whole=whole), *dfs], [])
            for each in _undone(first, call):
                yield each._replace(loses_sign=each.loses_sign or table == "t_tails")


def _filled(form: str, **parts: ast.expr) -> ast.expr:
    return substituted(parsed(form), parts)
