"""Run a formula's source a statement at a time, and keep a step for each."""

import ast
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from inspect import get_annotations, isfunction
from typing import Any, TypeGuard

from teachreg.core.argument_kinds import Column, Number
from teachreg.core.elimination import solve
from teachreg.core.formula import Formula, with_exact_constants
from teachreg.formatting.rich_text import RichText, joined, plain
from teachreg.formatting.symbols import Symbol
from teachreg.working import equations, source
from teachreg.working.expressions import ARITHMETIC, IndexedTerms, Node, Operation, Sum
from teachreg.working.hand_table import TableExpression, hand_table
from teachreg.working.lines import Stage, WorkedLine, worked_line
from teachreg.working.loops import Loop
from teachreg.working.parser import is_collapsible_call, to_expression_tree, to_indexed_terms
from teachreg.working.scope import CaseContext, Scope, Untypesettable
from teachreg.working.sentences import sentence, value_line
from teachreg.working.steps import Code, Collapsible, Note, Replayed, Sentence, Step
from teachreg.working.typesetting import typeset

WORKED_CASES = 2

# Takes a call, the caller's scope and the caller's symbol for the result.
Opener = Callable[[ast.Call, Scope, Symbol | None], tuple[Collapsible, Symbol]]


class Replay:
    """Turns the statements of one call into steps."""

    def __init__(
        self,
        function: Callable[..., Any],
        arguments: Mapping[str, Any],
        value: Any,
        subject: CaseContext,
        opener: Opener,
    ) -> None:
        self.function, self.value, self.opener = function, value, opener
        values = {**source.visible_names(function), **arguments}
        self.scope = Scope(values, subject, self._call_inside_expression)
        self.form: Formula | None = None
        # If another formula only calls this one, the closing sentence is that formula's.
        self.sentence_source = self
        self.result = source.returned_name(function)
        self.steps: list[Step] = []
        self.entries: dict[Hashable, list[TableExpression]] = {}
        self._expanded_calls: dict[Hashable, Symbol] = {}

    def run(self, most_rows: int) -> Replayed:
        text, body = source.source_of(self.function)
        self._statements(body)
        self.scope.values[self.result] = self.value
        symbol = self.scope.symbol(self.result)
        self.steps += [hand_table(entries, most_rows) for entries in self.entries.values()]
        self.steps.append(Sentence(self.sentence_source.closing(symbol)))
        self.steps.append(Collapsible(plain("Python"), steps=[Code(text)]))
        return Replayed(value_line(symbol, self.value, self.scope), self.steps)

    def closing(self, result: Symbol) -> RichText:
        self.scope.values[self.result], self.scope.symbols[self.result] = self.value, result
        return sentence(self.function, self.value, self.scope)

    def _statements(self, body: list[ast.stmt]) -> bool:
        """Add the steps for these statements, and return whether the function has finished."""
        for step in body:
            match step:
                case ast.If(test, chosen, otherwise):
                    if self._statements(chosen if self.scope.evaluate(test) else otherwise):
                        return True
                case ast.Return(ast.Name(name)):
                    self.result = name
                    return True
                case ast.Return(ast.Tuple(items)) if all(isinstance(i, ast.Name) for i in items):
                    return True
                case ast.Return(ast.expr() as expression):
                    self._assign(self.result, expression, step)
                    return True
                case ast.Assign([ast.Name(name)], expression):
                    self._assign(name, expression, step)
                case _ if source.can_return(step):
                    self.steps += [Code(ast.unparse(rest)) for rest in body[body.index(step) :]]
                    return True
                case _:
                    code = compile(ast.Module([step], []), "<working>", "exec")
                    exec(with_exact_constants(code), self.scope.values)
                    self._as_code(step, source.assigned_names(step))
        return False

    def _as_code(self, step: ast.AST, names: list[str]) -> None:
        self.steps.append(Code(ast.unparse(step)))
        scope = self.scope
        self.steps += [
            value_line(scope.symbol(name), scope.values[name], scope)
            for name in names
            if name in scope.values
        ]

    def _assign(self, name: str, expression: ast.expr, step: ast.stmt) -> None:
        scope, expression = self.scope, self.scope.chosen(expression)
        value = scope.evaluate(expression)
        scope.values.setdefault(name, value)
        try:
            self._typeset(name, expression, value)
        except Untypesettable:
            scope.values[name] = value
            self._as_code(step, [name])
        scope.values[name] = value

    def _typeset(self, name: str, expression: ast.expr, value: Any) -> None:
        """Add the steps for one assignment."""
        scope, symbol = self.scope, self.scope.symbol(name)
        called = scope.called(expression)
        if isinstance(expression, ast.Call) and is_collapsible_call(called):
            step = self.opener(expression, scope, symbol)[0]
            # In a sum of products of x with itself, one x̄ is enough.
            if not any(
                isinstance(s, Collapsible) and s.heading == step.heading for s in self.steps
            ):
                self.steps.append(step)
        elif isinstance(expression, ast.Call) and called is solve:
            self.steps += equations.elimination_steps(symbol, *map(scope.evaluate, expression.args))
        elif isinstance(expression, ast.Call) and _returns_data(called):
            if known := scope.predictors.get(id(value)):
                scope.symbols[name] = known
            elif _return_annotation(called) == Column:
                self._list_column(name, expression, str(called.__doc__ or ""))
        elif isinstance(expression, ast.ListComp):
            if _lists_calls(expression, scope):
                self._open_each(expression, scope, symbol)
            else:
                self._add_column_lines(symbol, to_indexed_terms(expression, scope))
        else:
            if getattr(called, "__name__", "") == "count" and name.isupper():
                # B resamples, or a population of N: from here on, that is what n is called.
                scope.renames = {**scope.renames, "n": symbol}
            self._add_line(symbol, to_expression_tree(expression, scope))

    def _list_column(self, name: str, call: ast.Call, description: str) -> None:
        """List a helper's result in the hand table, beside the columns that it was given."""
        scope = self.scope
        if description:
            symbol = scope.symbol(name).indexed("i").rich_text()
            self.steps.append(Note(symbol + ": " + " ".join(description.split())))
        given = [argument.id for argument in call.args if isinstance(argument, ast.Name)]
        for column in (*given, name):
            if isinstance(scope.values[column], list):
                item = ast.Name("each_value", ast.Load())
                loop = ast.comprehension(item, ast.Name(column, ast.Load()), [], 0)
                self._tabulate(TableExpression(to_indexed_terms(ast.ListComp(item, [loop]), scope)))

    def _add_line(self, symbol: Symbol, node: Node) -> None:
        # A look-up reads badly in symbols. They are kept only if an argument is a calculation.
        if _is_looked_up(node) and not any(part.parts for part in node.parts):
            line = replace(
                worked_line(symbol.rich_text(), node, in_symbols=False), symbols=typeset(node)
            )
        else:
            line = worked_line(symbol.rich_text(), node)
        self.steps.append(
            line if line.stages else WorkedLine.stating(symbol.rich_text(), node.value)
        )
        for part in node.walk():
            if isinstance(part, Sum) and part.rows.count and part.rows.index not in "jm":
                self._tabulate(TableExpression(part.rows, total=part.value))
            if _is_looked_up(part):
                self.steps.append(Note(plain(f"From tables. {part.work.__doc__}")))

    def _add_column_lines(self, symbol: Symbol, rows: IndexedTerms) -> None:
        if not rows.count:
            return
        symbol = symbol.indexed(rows.index)
        self.steps.append(WorkedLine(symbol.rich_text(), [Stage("=", typeset(rows[0]))]))
        examples = range(min(rows.count, WORKED_CASES) if rows.index == "i" else rows.count)
        for position in examples if rows.focus is None else [rows.focus]:
            left = symbol.at({rows.index: rows.name_at(position)}).rich_text()
            self.steps.append(worked_line(left, rows[position], in_symbols=False))
        if rows.index == "i":
            self._tabulate(TableExpression(rows, heading=symbol.rich_text()))

    def _open_each(self, expression: ast.expr, scope: Scope, symbol: Symbol) -> None:
        if isinstance(expression, ast.ListComp):
            loop = Loop(expression, scope)
            for position in range(len(loop.items)):
                self._open_each(expression.elt, loop.scope_at(position, numbered=True), symbol)
        elif isinstance(expression, ast.Call):
            # What is worked out for one group takes its number, and so does its n.
            if group := scope.places.get("g"):
                scope = replace(scope, renames={"n": scope.named("n").indexed(group)})
            own = symbol.indexed(group) if group else None
            self.steps.append(self.opener(expression, scope, own)[0])

    def _call_inside_expression(self, call: ast.Call, scope: Scope) -> Symbol:
        """Add a step for a nested call, and return its symbol.

        A call that is made for every row is expanded for the first row only.
        """
        own = self._own_symbol(call, scope)
        key = own or ast.unparse(call)
        if key not in self._expanded_calls:
            step, self._expanded_calls[key] = self.opener(call, replace(scope, places={}), own)
            if own and source.names_in(call) & scope.varying:
                step.about += ", in the first term"
            self.steps.append(step)
        return self._expanded_calls[key]

    def _own_symbol(self, call: ast.Call, scope: Scope) -> Symbol | None:
        """Return a symbol for a nested call, or None to use the callee's own."""
        return None

    def _tabulate(self, entry: TableExpression) -> None:
        rows = entry.rows
        shape = rows.index, rows.first, rows.count, rows.labels is None
        self.entries.setdefault(shape, []).append(entry)


def _returns_data(function: Any) -> bool:
    """Is it a helper that picks or arranges data? One that gives a number needs a step."""
    return _return_annotation(function) not in (None, Number, Decimal, int)


def _return_annotation(function: Any) -> Any:
    return get_annotations(function, eval_str=True).get("return") if isfunction(function) else None


def _lists_calls(expression: ast.expr, scope: Scope) -> bool:
    """Is it a list, or a list of lists, in which every item is a step that opens?"""
    while isinstance(expression, ast.ListComp):
        expression = expression.elt
    with suppress(NameError):
        return is_collapsible_call(scope.called(expression))
    return False


def _is_looked_up(node: Node) -> TypeGuard[Operation]:
    return isinstance(node, Operation) and node.name not in ARITHMETIC


class LookUp(Replay):
    """The replay of a statistical table, which has one entry and no steps."""

    def run(self, most_rows: int) -> Replayed:
        names = self.function.__code__.co_varnames[: self.function.__code__.co_argcount]
        given = [to_expression_tree(ast.Name(name, ast.Load()), self.scope) for name in names]
        assert self.form
        entry = Operation.of(self.form.entry, *given, work=self.function)
        stated = [WorkedLine.stating(typeset(each), each.value).on_one_row() for each in given]
        about = str(self.function.__doc__).removeprefix("The").removesuffix(".")
        result = WorkedLine.stating(typeset(entry), self.value)
        steps: list[Step] = [
            worked_line(typeset(entry), entry, in_symbols=False),
            Note("From tables, with " + joined(", ", stated) + "."),
            Sentence(
                f"The{about}{',' if ',' in about else ''} is " + result.stages[0].rich_text + "."
            ),
            Collapsible(plain("Python"), steps=[Code(source.source_of(self.function)[0])]),
        ]
        return Replayed(result, steps)
