"""Build the working for a student's own function, from the trace of its one run.

Only arithmetic on copies is evaluated again, and a line is printed only if it gives the value
that Python got. Anything else is shown as code, with the values that it left.
"""

import ast
import builtins
import inspect
import math
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from itertools import groupby
from typing import Any

from teachreg.core.formula import Formula
from teachreg.formatting.rich_text import RichText, joined, plain
from teachreg.formatting.symbols import Symbol
from teachreg.working import source
from teachreg.working.accumulators import comprehensions
from teachreg.working.expressions import COMPARISONS, Node
from teachreg.working.loops import SUM
from teachreg.working.parser import ROWS_CHECKED, to_expression_tree, to_indexed_terms
from teachreg.working.replay import Opener, Replay
from teachreg.working.scope import CaseContext, Scope, Untypesettable
from teachreg.working.sentences import sentence
from teachreg.working.steps import Note
from teachreg.working.tracing import (
    RecordedFunction,
    Snapshot,
    TracedCall,
    is_data,
    is_student_function,
)
from teachreg.working.typesetting import typeset

_PURE_FUNCTIONS: list[object] = [len, range, zip, enumerate, sum, abs, pow, Decimal]
_PURE_FUNCTIONS += [math.fsum, math.sqrt, math.pow, math.log, math.exp]
_PURE_IN_NUMPY = ("sum", "sqrt", "absolute", "log", "exp")
_TESTS = Note(plain("A test in square brackets is 1 if it is true, and 0 if not."))
_AGREEMENT, _NEGLIGIBLE = Decimal("1e-9"), Decimal("1e-12")


class TracedReplay(Replay):
    """A replay that takes its values from a trace, and never runs a statement again."""

    def __init__(
        self, function: Callable[..., Any], run: TracedCall, subject: CaseContext, opener: Opener
    ) -> None:
        self.record = run
        self.start = run.snapshots[0].values if run.snapshots else {}
        super().__init__(function, {}, run.value, subject, opener)
        self.result = function.__name__
        self.scope.data = {}
        self.scope.has_own_n = any(
            "n" in snapshot.contents and snapshot.contents["n"] != subject.n
            for snapshot in run.snapshots
        )
        self._stated = {name for name, value in self.start.items() if is_data(value)}
        self._starts: list[ast.stmt] = []

    def closing(self, result: Symbol) -> RichText:
        given = {n: v for n, v in self.start.items() if n in self.function.__code__.co_varnames}
        scope = replace(self.scope, values=self.scope.values | given, symbols={})
        return sentence(self.function, self.value, scope)

    def _statements(self, body: list[ast.stmt]) -> bool:
        # The trace is by line, so statements that share a line are treated as one.
        lines = [[*same] for _, same in groupby(body, lambda step: step.lineno)]
        snapshots = self.record.snapshots
        for at, steps in enumerate(lines):
            first, last = steps[0].lineno, steps[-1].end_lineno or 0
            inside = [k for k, snapshot in enumerate(snapshots) if first <= snapshot.line <= last]
            if inside:
                step = steps[0] if len(steps) == 1 else ast.Module(steps, [])
                later = [step for line in lines[at + 1 :] for step in line]
                self._replay_statement(step, snapshots[inside[0] : inside[-1] + 2], later)
        return True

    def _replay_statement(
        self, step: Any, snapshots: list[Snapshot], later: list[ast.stmt]
    ) -> None:
        before, after = snapshots[0], snapshots[-1]
        match step:
            case ast.If(test, chosen, otherwise) if _only_chooses(test, chosen, snapshots):
                self._statements(chosen + otherwise)
            case ast.Return(ast.Name(name)) if name in self._stated:
                self.result = name
            case _ if _starts_a_loop(step, later):
                self._starts.append(step)
            case _:
                self.scope.values = {SUM: sum} | {
                    name: RecordedFunction(value, self.record)
                    if is_student_function(value)
                    else value
                    for name, value in before.values.items()
                }
                self._in_symbols_or_as_code(step, before, after)
        self.scope.values = dict(after.values)

    def _in_symbols_or_as_code(self, step: ast.stmt, before: Snapshot, after: Snapshot) -> None:
        scope, values, names = self.scope, after.values, source.assigned_names(step)
        if isinstance(step, ast.Return):
            values, names = {**values, self.result: self.value}, [self.result]
        changed = before.changed_by(after)
        in_place = [n for n in changed if n not in names and n not in source.bound_names(step)]
        symbols = {name: self._next_symbol(name) for name in (*names, *changed)}
        starts = [s for s in self._starts if source.bound_names(s) & set(names)]
        self._starts = [s for s in self._starts if s not in starts]
        entries = {shape: each.copy() for shape, each in self.entries.items()}
        so_far = self.steps.copy(), entries, self._expanded_calls.copy()
        try:
            if in_place:
                raise Untypesettable
            results = self._results(step, before, starts)
            in_order = [
                n for n in results if self._in_symbols(symbols[n], results[n], values.get(n))
            ]
            names = [*results]
            scope.symbols |= symbols
        except Untypesettable:
            self.steps, self.entries, self._expanded_calls = so_far
            names = [name for name in names + in_place if name in values and is_data(values[name])]
            scope.values, in_order = dict(values), []
            scope.symbols |= symbols
            self._as_code(ast.Module([*starts, step], []), names)
        for name in names:
            if name in self._stated:
                self.steps.append(Note(symbols[name].rich_text() + f" is the new value of {name}."))
        self._stated.update(names)
        scope.in_order = scope.in_order.difference(symbols).union(in_order)

    def _next_symbol(self, name: str) -> Symbol:
        """Return a name's symbol, with one more prime if the name is being reused."""
        symbol = self.scope.symbol(name)
        return replace(symbol, primes=symbol.primes + (name in self._stated))

    def _results(self, step: ast.stmt, before: Snapshot, starts: list[ast.stmt]) -> dict[str, Any]:
        """Find an expression for each name that the statement sets."""
        match step:
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                return dict(zip(map(ast.unparse, names), values))
            case ast.Assign([ast.Name(name)], value):
                return {name: value}
            case ast.AugAssign(ast.Name(name), op, right):
                return {name: ast.BinOp(ast.Name(name, ast.Load()), op, right)}
            case ast.Return(ast.expr() as value):
                return {self.result: value}
            case ast.For() | ast.While():
                unstated = source.bound_names(ast.Module(starts, []))
                return comprehensions(step, before.values, unstated)
        raise Untypesettable

    def _refuse_side_effects(self, expression: ast.expr) -> None:
        """Refuse an expression that is unsafe to evaluate again, such as a `pop`."""
        values = vars(builtins) | self.scope.values
        for node in ast.walk(expression):
            match node:
                case ast.NamedExpr() | ast.Lambda():
                    raise Untypesettable
                case ast.Attribute(ast.Name(name)) if inspect.ismodule(values.get(name)):
                    is_safe = _is_safe(self.scope.evaluate(node))
                case ast.Name(name):
                    value = values.get(name)
                    is_safe = inspect.ismodule(value) or _is_safe(value)
                case _:
                    is_safe = not isinstance(node, ast.Attribute)
            if not is_safe:
                raise Untypesettable

    def _in_symbols(self, symbol: Symbol, expression: ast.expr, value: Any) -> bool:
        """Add the steps for one result. Returns whether it has a value for each case, in order."""
        scope = self.scope
        self._refuse_side_effects(expression)
        expression = scope.chosen(expression)
        called = scope.called(expression)
        if isinstance(expression, ast.Call) and isinstance(called, RecordedFunction | Formula):
            self.steps.append(self.opener(expression, scope, symbol)[0])
            return isinstance(called, Formula) and scope.is_in_order(expression)
        if isinstance(expression, ast.ListComp):
            rows = to_indexed_terms(expression, scope, from_one=True)
            if not rows.count or not isinstance(value, list) or len(value) != rows.count:
                raise Untypesettable
            for position in range(min(rows.count, ROWS_CHECKED)):
                self._confirm(rows[position], value[position])
            self._add_column_lines(symbol, rows)
            return rows.labels is not None
        node = to_expression_tree(expression, scope)
        self._confirm(node, value)
        self._add_line(symbol, node)
        has_test = any(getattr(part, "name", "") in COMPARISONS for part in node.walk())
        if has_test and _TESTS not in self.steps:
            self.steps.append(_TESTS)
        return False

    def _own_symbol(self, call: ast.Call, scope: Scope) -> Symbol:
        """Write the call itself, as f(x_i), since one function may get several inputs."""
        arguments = [_argument(each, scope) for each in call.args]
        arguments += [f"{each.arg}=" + _argument(each.value, scope) for each in call.keywords]
        rich_text = ast.unparse(call.func).rpartition(".")[2] + "(" + joined(", ", arguments) + ")"
        return Symbol(rich_text.text, html=rich_text.html)

    def _confirm(self, node: Node, value: Any) -> None:
        """Check that decimal arithmetic gives what Python got, but for float rounding."""
        got = self.scope.number(value)
        if not (got.is_finite() and node.value.is_finite()):
            raise Untypesettable
        is_noisy = isinstance(value, float) and float(f"{value:.13g}") != value
        allowed = _AGREEMENT * abs(node.value)
        if is_noisy and not node.value:
            allowed = _NEGLIGIBLE * max(abs(part.value) for part in node.walk())
        if abs(got - node.value) > allowed:
            raise Untypesettable
        if is_noisy and self.scope.data is not None:
            self.scope.data.setdefault(value, node.value)


def _argument(expression: ast.expr, scope: Scope) -> RichText:
    try:
        return typeset(to_expression_tree(expression, scope))
    except Untypesettable:
        return scope.quoted(expression).rich_text()


def _is_safe(value: Any) -> bool:
    is_known = isinstance(value, RecordedFunction | Formula) or any(
        value is each for each in _PURE_FUNCTIONS
    )
    is_numpys = type(value).__module__.startswith("numpy") and callable(value)
    return is_known or (is_numpys and value.__name__ in _PURE_IN_NUMPY) or is_data(value)


def _only_chooses(test: ast.expr, chosen: list[ast.stmt], snapshots: list[Snapshot]) -> bool:
    """Is the branch on lines of its own, after a test that changed nothing?"""
    return chosen[0].lineno > (test.end_lineno or 0) and not snapshots[0].changed_by(snapshots[1])


def _starts_a_loop(step: ast.stmt, later: list[ast.stmt]) -> bool:
    """Is this a starting value, such as `total = 0`, that is first used by a loop?"""
    names = set(source.assigned_names(step))
    reads = any(isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load) for n in ast.walk(step))
    if not names or reads or isinstance(step, ast.AugAssign):
        return False
    users = [next((s for s in later if name in source.names_in(s)), step) for name in names]
    return all(
        isinstance(user, ast.For | ast.While) and name in source.assigned_names(user)
        for name, user in zip(names, users)
    )
