"""Follow-through marking: how a part of an answer is computed from the earlier parts.

A rule is data, such as ["/", "s_xy", "s_xx"]: a number, the name of an earlier part, or an operator
with two rules.
"""

import inspect
from collections.abc import Callable, Mapping
from operator import add, mul, sub, truediv
from typing import Any

_OPERATIONS: dict[str, Callable[..., Any]] = {"+": add, "-": sub, "*": mul, "/": truediv, "^": pow}


def _operator_methods(sign: str) -> tuple[Any, Any]:
    def record(*operands: Any) -> "_Symbol":
        return _Symbol([sign, *(o.rule if isinstance(o, _Symbol) else float(o) for o in operands)])

    return record, lambda right, left: record(left, right)


class _Symbol:
    """A stand-in for a number, which records the arithmetic that is done to it."""

    def __init__(self, rule: Any) -> None:
        self.rule = rule

    __add__, __radd__ = _operator_methods("+")
    __sub__, __rsub__ = _operator_methods("-")
    __mul__, __rmul__ = _operator_methods("*")
    __truediv__, __rtruediv__ = _operator_methods("/")
    __pow__, __rpow__ = _operator_methods("^")

    def __neg__(self) -> "_Symbol":
        return -1 * self


def trace_rule(follows: Callable[..., Any]) -> Any:
    """Turn a function into a rule, by calling it on symbols."""
    try:
        return follows(*map(_Symbol, inspect.signature(follows).parameters)).rule
    except (TypeError, AttributeError) as error:
        raise ValueError("`follows` may use only + - * / and **. A root is ** 0.5.") from error


def evaluate_rule(rule: Any, earlier: Mapping[str, float]) -> float:
    """Evaluate a rule on the student's earlier answers."""
    if isinstance(rule, list):
        sign, left, right = rule
        return _OPERATIONS[sign](evaluate_rule(left, earlier), evaluate_rule(right, earlier))
    return earlier[rule] if isinstance(rule, str) else rule


def parts_in(rule: Any) -> set[str]:
    """Return the names of the earlier parts that a rule uses."""
    if isinstance(rule, list):
        return parts_in(rule[1]) | parts_in(rule[2])
    return {rule} if isinstance(rule, str) else set()
