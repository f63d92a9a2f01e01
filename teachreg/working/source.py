"""Read a function's source as a syntax tree, and find the names that it uses."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from typing import Any, TypeGuard

from teachreg.errors import DataError


@lru_cache(maxsize=512)
def source_of(function: Callable[..., Any]) -> tuple[str, list[ast.stmt]]:
    """Return a function's text from `def` on, and its statements after the docstring."""
    try:
        text = textwrap.dedent(inspect.getsource(function.__code__))
        definition = ast.parse(text).body[0]
    except (OSError, TypeError, SyntaxError):
        definition = None
    if not isinstance(definition, ast.FunctionDef) or function.__name__ == "<lambda>":
        raise DataError(
            f"The source of {getattr(function, '__name__', 'this')} cannot be read. Show a "
            "teachreg formula, or a function written with `def` in a notebook cell or a file."
        )
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    return "\n".join(text.splitlines()[definition.lineno - 1 :]), body


def visible_names(function: Callable[..., Any]) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or ())
    return {**function.__globals__, **{name: cell.cell_contents for name, cell in cells}}


def returned_name(function: Callable[..., Any]) -> str:
    """Return the name that a function gives its result."""
    match source_of(function)[1]:
        case [*_, ast.Return(ast.Name(name))]:
            return name
    return function.__name__


def assigned_names(statement: ast.stmt) -> list[str]:
    """List the names that a statement sets or adds to, apart from its loop counters."""
    names = []
    for node in _own_nodes(statement):
        match node:
            case ast.Assign(targets):
                found = [n for target in targets for n in ast.walk(target)]
                names += [n.id for n in found if _is_set(n)]
            case ast.AugAssign(ast.Name(name)) | ast.AnnAssign(ast.Name(name)):
                names.append(name)
            case ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "sort")):
                names.append(name)
    return list(dict.fromkeys(names))


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def bound_names(tree: ast.AST) -> set[str]:
    """Find every name that is given a value, loop counters included."""
    return {node.id for node in ast.walk(tree) if _is_set(node)}


def _is_set(node: ast.AST) -> TypeGuard[ast.Name]:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def substituted(expression: ast.expr, meanings: Mapping[str, ast.expr]) -> ast.expr:
    """Copy an expression, with each of these names replaced by its meaning."""
    own = bound_names(expression)

    class Substitution(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return node if node.id in own else meanings.get(node.id, node)

    return Substitution().visit(deepcopy(expression))


def can_return(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Return) for node in _own_nodes(statement))


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from _own_nodes(child)
