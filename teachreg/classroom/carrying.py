"""Error carried forward, as data.

A part's `follows` is a function, which a later release may change. Running it on symbols records
its arithmetic as nested lists, such as ["/", "s_xy", "s_xx"], and those can be stored.
"""

import inspect
import operator
from collections.abc import Callable, Mapping
from typing import Any

_OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}


def _recorder(sign: str, reflected: bool = False) -> Callable[["_Symbol", Any], "_Symbol"]:
    def record(self: "_Symbol", other: Any) -> "_Symbol":
        operands = [self.tree, other.tree if isinstance(other, _Symbol) else float(other)]
        return _Symbol([sign, *(reversed(operands) if reflected else operands)])

    return record


class _Symbol:
    def __init__(self, tree: Any) -> None:
        self.tree = tree

    __add__, __radd__ = _recorder("+"), _recorder("+", True)
    __sub__, __rsub__ = _recorder("-"), _recorder("-", True)
    __mul__, __rmul__ = _recorder("*"), _recorder("*", True)
    __truediv__, __rtruediv__ = _recorder("/"), _recorder("/", True)
    __pow__ = _recorder("^")


def recorded(follows: Callable[..., Any]) -> Any:
    return follows(*map(_Symbol, inspect.signature(follows).parameters)).tree


def replayed(tree: Any, earlier: Mapping[str, float]) -> float:
    if isinstance(tree, list):
        sign, left, right = tree
        return _OPERATIONS[sign](replayed(left, earlier), replayed(right, earlier))
    return earlier[tree] if isinstance(tree, str) else tree


def parts_in(tree: Any) -> set[str]:
    """The earlier parts that this one is worked out from."""
    if isinstance(tree, list):
        return parts_in(tree[1]) | parts_in(tree[2])
    return {tree} if isinstance(tree, str) else set()
