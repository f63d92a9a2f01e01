"""Rewrite a loop that adds up or appends as the equivalent sums and comprehensions."""

import ast
from collections.abc import Mapping, Set
from copy import deepcopy
from typing import Any

from teachreg.working.loops import SUM, only_if
from teachreg.working.scope import Untypesettable
from teachreg.working.source import assigned_names, bound_names, names_in, substituted


def comprehensions(
    loop: ast.For | ast.While, before: Mapping[str, Any], unstated: Set[str]
) -> dict[str, ast.expr]:
    """Express the final value of each name that a loop builds, from the names `before` it.

    The starting values of the `unstated` names are not on the page, so they go in as numbers.
    """
    if isinstance(loop, ast.While):
        loop = _while_as_for(loop, before)
    results = _accumulations(loop, {})
    # A term that uses a running total, or a value left by the case before, is no term of a Σ.
    carried = set(assigned_names(loop))
    if not results or any((names_in(r) - bound_names(r)) & carried for r in results.values()):
        raise Untypesettable
    for name, gathered in results.items():
        start = before.get(name)
        if isinstance(gathered, ast.ListComp):
            if not isinstance(start, list) or start:
                raise Untypesettable
        elif not isinstance(start, int | float):
            raise Untypesettable
        elif start:
            first = ast.Constant(start) if name in unstated else ast.Name(name, ast.Load())
            results[name] = ast.BinOp(first, ast.Add(), gathered)
    return results


def _accumulations(loop: ast.For, temporaries: Mapping[str, ast.expr]) -> dict[str, ast.expr]:
    if loop.orelse:
        raise Untypesettable
    over = [ast.comprehension(loop.target, substituted(loop.iter, temporaries), [], 0)]
    own = {name: ast.Name(name, ast.Load()) for name in names_in(loop.target)}
    results: dict[str, ast.expr] = {}
    for name, term in _terms(loop.body, {**temporaries, **own}).items():
        if isinstance(term, ast.List):
            results[name] = ast.ListComp(term.elts[0], deepcopy(over))
        else:
            terms = ast.GeneratorExp(term, deepcopy(over))
            results[name] = ast.Call(ast.Name(SUM, ast.Load()), [terms], [])
    return results


def _terms(body: list[ast.stmt], temporaries: dict[str, ast.expr]) -> dict[str, ast.expr]:
    """Find what one pass of a loop adds to each name: a term, or a list of one item."""
    terms: dict[str, ast.expr] = {}
    for step in body:
        added: dict[str, ast.expr] = {}
        match step:
            case ast.Expr(ast.Call(ast.Name("print"))):
                pass
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [item])):
                added[name] = ast.List([substituted(item, temporaries)])
            case ast.AugAssign(ast.Name(name), op, right):
                total = ast.BinOp(ast.Name(name, ast.Load()), op, right)
                added = _assignment(name, total, temporaries)
            case ast.Assign([ast.Name(name)], value):
                added = _assignment(name, value, temporaries)
            case ast.For():
                added = _accumulations(step, temporaries)
            case ast.If(test, chosen, []):
                inside = dict(temporaries)
                for name, term in _terms(chosen, inside).items():
                    added[name] = only_if(substituted(test, temporaries), term)
                for name in assigned_names(step):
                    temporaries.pop(name, None)
            case _:
                raise Untypesettable
        if added.keys() & (terms.keys() | temporaries.keys()):
            raise Untypesettable
        terms |= added
    return terms


def _assignment(name: str, value: ast.expr, temporaries: dict[str, ast.expr]) -> dict[str, Any]:
    if name not in temporaries and (term := _added_to(name, value)):
        return {name: substituted(term, temporaries)}
    temporaries[name] = substituted(value, temporaries)
    return {}


def _added_to(name: str, value: ast.expr) -> ast.expr | None:
    """Find what an expression adds to a name: from `total + a - b`, a - b."""
    match value:
        case ast.BinOp(ast.Name(left), ast.Add(), term) if left == name:
            return term
        case ast.BinOp(term, ast.Add(), ast.Name(right)) if right == name:
            return term
        case ast.BinOp(ast.Name(left), ast.Sub(), term) if left == name:
            return ast.UnaryOp(ast.USub(), term)
        case ast.BinOp(first, ast.Add() | ast.Sub() as op, last) if rest := _added_to(name, first):
            return ast.BinOp(rest, op, last)
    return None


def _while_as_for(loop: ast.While, before: Mapping[str, Any]) -> ast.For:
    """Rewrite `while i < n`, ending with `i += 1`, as `for i in range(i, n)`."""
    *body, last = loop.body
    match loop.test:
        case ast.Compare(ast.Name(i), [ast.Lt() | ast.LtE() as op], [stop]) if i in before:
            steps_by_one = ast.unparse(last) in (f"{i} += 1", f"{i} = {i} + 1")
            if steps_by_one and not any(i in assigned_names(step) for step in body):
                if isinstance(op, ast.LtE):
                    stop = ast.BinOp(stop, ast.Add(), ast.Constant(1))
                numbers = ast.Call(
                    ast.Name("range", ast.Load()), [ast.Constant(before[i]), stop], []
                )
                return ast.For(ast.Name(i, ast.Store()), numbers, body, loop.orelse)
    raise Untypesettable
