"""Python's syntax tree, read as mathematics."""

import ast
import inspect
from decimal import Decimal
from typing import Any

from teachreg.boundary.arithmetic import NOISE, ZERO, Given
from teachreg.boundary.formula import Formula
from teachreg.working.expressions import Node, Operation, Quantity, Rows, Sum
from teachreg.working.loops import Comprehension, Loop, over_each
from teachreg.working.scope import Scope, Untypesettable
from teachreg.working.symbols import Symbol

_OPERATORS = {
    ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "/", ast.Pow: "^", ast.Gt: ">", ast.Lt: "<"
}  # fmt: skip
_COUNTS = {"len": "n", "count": "n", "count_predictors": "k"}
_FLOAT_NOISE = Decimal("2e-14")
_ADDED_AGAIN = 400


def read(expression: ast.expr, scope: Scope) -> Node:
    match expression:
        case ast.Constant(constant):
            return Node(Given(scope.number(constant)))
        case ast.Name(name):
            value = scope.number(scope.evaluate(expression))
            return Quantity(value, scope.symbol(name), name in scope.varying)
        case ast.Subscript(ast.Name(name), index):
            value = scope.number(scope.evaluate(expression))
            return Quantity(value, scope.symbol(name).indexed(_place(index, scope)), True)
        case ast.IfExp(test, chosen, otherwise) if not scope.varying:
            return read(chosen if scope.evaluate(test) else otherwise, scope)
        case ast.UnaryOp(ast.USub(), operand):
            return Operation.of("negative", read(operand, scope))
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
            if type(op) in _OPERATORS:
                node = Operation.of(_OPERATORS[type(op)], read(left, scope), read(right, scope))
                return _without_noise(node, scope) if isinstance(op, ast.Add | ast.Sub) else node
        case ast.Call():
            return _call(expression, scope)
    raise Untypesettable


def rows_of(comprehension: Comprehension, scope: Scope) -> Rows:
    loop = Loop(comprehension, scope)
    rows = loop.rows(lambda position: read(comprehension.elt, loop.scope_at(position)))
    if rows.count:
        rows[0]  # Finds out now whether the rows can be typeset at all.
    return rows


def opens(function: Any) -> bool:
    """Is a call to this a step of its own? A formula is, and so is another of the student's."""
    if isinstance(function, Formula):
        return True
    module = getattr(function, "__globals__", {}).get("__file__") or ""
    from_library = "site-packages" in module or getattr(function, "__module__", "") == "statistics"
    ours = str(getattr(function, "__module__", "")).startswith("teachreg.")
    return inspect.isfunction(function) and not from_library and not ours


def _call(call: ast.Call, scope: Scope) -> Node:
    function = scope.evaluate(call.func)
    name = getattr(function, "__name__", "")
    if opens(function):
        value = scope.number(scope.evaluate(call))
        return Quantity(value, scope.open_call(call, scope), bool(scope.varying))
    if call.keywords or not call.args:
        raise Untypesettable
    if function is Decimal:
        return Node(Given(scope.evaluate(call)))
    if name in _COUNTS:
        return Quantity(scope.number(scope.evaluate(call)), Symbol(_COUNTS[name]))
    if name in ("sum", "fsum") and len(call.args) == 1:
        return _sum(call, scope)
    operands = [read(argument, scope) for argument in call.args]
    if name in ("sqrt", "abs"):
        return Operation.of(name, *operands)
    if getattr(function, "is_look_up", False):
        return Operation.of(name, *operands, work=function)
    raise Untypesettable


def _sum(call: ast.Call, scope: Scope) -> Node:
    (terms,) = call.args
    rows = rows_of(terms if isinstance(terms, Comprehension) else over_each(terms), scope)
    if scope.data is None or rows.count > _ADDED_AGAIN:
        return Sum(scope.number(scope.evaluate(call)), rows)
    # A student's floats are added again exactly, so that 0.1 + 0.2 reads 0.3.
    total = sum((rows[position].value for position in range(rows.count)), ZERO)
    return _without_noise(Sum(total, rows), scope)


def _without_noise(node: Node, scope: Scope) -> Node:
    if node.value.is_finite() and not all(isinstance(part.value, Given) for part in node.parts):
        noise = NOISE if scope.data is None else _FLOAT_NOISE * len(node.parts)
        if abs(node.value) <= noise * max(abs(part.value) for part in node.parts):
            node.value = ZERO
    return node


def _place(index: ast.expr, scope: Scope) -> str:
    """Python counts from 0 and the page from 1."""
    names = {node.id for node in ast.walk(index) if isinstance(node, ast.Name)}
    if names & scope.varying and not names & set(scope.places):
        return ast.unparse(index).replace(" ", "").replace("-", "−")
    position = scope.evaluate(index)
    if not isinstance(position, int) or position < 0:
        raise Untypesettable
    return str(position + 1)
