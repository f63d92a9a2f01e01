"""Following one function into the next, so that every step opens down to the data."""

import ast
from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from dataclasses import replace
from itertools import chain
from typing import Any

from teachreg.core.argument_kinds import CoefficientIndex
from teachreg.core.arithmetic import InputDecimal
from teachreg.core.columns import PredictorColumns, is_sequence
from teachreg.core.evaluator import Evaluator, ModelType, current_evaluation
from teachreg.core.formula import Formula
from teachreg.errors import DataError
from teachreg.formatting.rich_text import joined, plain
from teachreg.formatting.symbols import Symbol
from teachreg.working import source
from teachreg.working.parser import opens
from teachreg.working.replay import LookUp, Replay
from teachreg.working.scope import CaseContext, Scope, Untypesettable
from teachreg.working.sentences import statement
from teachreg.working.steps import Collapsible, Note, Replayed, Step
from teachreg.working.traced_replay import TracedReplay
from teachreg.working.tracing import RecordedFunction, TracedCall, is_data, record

TOP_ROWS, INNER_ROWS = 400, 20
MOST_STEPS = 400
DEEPEST = 30
_CLASSICAL = Note(plain("This assumes equal spread: it does not use the robust errors."))


class WorkingBuilder:
    """One piece of working. Deep steps that it has opened once are not opened again."""

    def __init__(self, subject: CaseContext, depth: int = 0) -> None:
        self.subject = subject
        self.key: list[Step] = []
        self._predictors: dict[int, Symbol] = {}
        self._opened: set[Hashable] = set()
        self._depth = depth

    def of_formula(
        self, formula: Formula, arguments: tuple[Any, ...], renames: Mapping[str, Symbol]
    ) -> Replayed:
        self._number_the_predictors(arguments)
        return self._run(self._formula(formula, arguments, renames))

    def _number_the_predictors(self, arguments: tuple[Any, ...]) -> None:
        """One of several predictors is x₂ wherever it goes. The `key` says which is which."""
        tables = sorted(
            (a for a in arguments if isinstance(a, PredictorColumns)), key=len, reverse=True
        )
        columns = {id(column): column for table in tables for column in table}
        self._predictors = {
            id_: Symbol("x").indexed(str(place)) for place, id_ in enumerate(columns, start=1)
        }
        pairs = [self._predictors[id_].rich_text() + f" is {c.name}" for id_, c in columns.items()]
        self.key = [Note(joined(", ", pairs) + ".")] if pairs else []

    def of_function(
        self, function: Callable[..., Any], run: TracedCall, columns: Set[str]
    ) -> Replayed:
        """`columns` are the arguments that have a value for each case."""
        retelling = TracedReplay(function, run, self.subject, self._open)
        retelling.scope.in_order = frozenset(columns)
        given = chain.from_iterable(map(_floats, retelling.start.values()))
        retelling.scope.data = {v: InputDecimal(repr(v)) for v in given}
        return self._run(retelling)

    def _run(self, replay: Replay) -> Replayed:
        self._depth += 1
        evaluation, rows = current_evaluation.get(), TOP_ROWS if self._depth == 1 else INNER_ROWS
        try:
            if evaluation and replay.form:
                replayed = evaluation.within(replay.form, replay.run, rows)
                if replay.form.is_classical and ModelType.ROBUST in evaluation.model_type:
                    replayed.steps.insert(-1, _CLASSICAL)
                return replayed
            return replay.run(rows)
        finally:
            self._depth -= 1

    def _formula(
        self, formula: Formula, arguments: tuple[Any, ...], renames: Mapping[str, Symbol]
    ) -> Replay:
        evaluation = current_evaluation.get()
        assert evaluation
        value = formula(*arguments)
        form, arguments = evaluation.edition_of(formula, arguments)
        named = dict(zip(form.parameters, arguments))
        kind = LookUp if form.is_look_up else Replay
        replay = kind(form.function, named, value, self.subject, self._open)
        replay.form, scope = form, replay.scope
        scope.predictors = known = self._predictors
        scope.renames = {**renames, **{n: known[id(v)] for n, v in named.items() if id(v) in known}}
        scope.places = {
            name: str(int(v)) for name, v in named.items() if isinstance(v, CoefficientIndex)
        }
        if call := _only_call(form.function, scope):
            inner = self._formula(scope.called(call), *_passed(call, scope))
            inner.speaker = replay
            return inner
        return replay

    def _open(
        self, call: ast.Call, scope: Scope, symbol: Symbol | None
    ) -> tuple[Collapsible, Symbol]:
        called = scope.called(call)
        if any(isinstance(argument, ast.Starred) for argument in call.args):
            raise Untypesettable
        if not isinstance(called, Formula):
            return self._open_helper(called, call, scope, symbol)
        arguments, renames = _passed(call, scope)
        if evaluation := current_evaluation.get():
            evaluation.tick()
            replay = self._formula(called, arguments, renames)
            return self._fold(replay, symbol, evaluation.key(called, arguments))
        checked = called.check(arguments, {})
        # Columns that a student has sorted or cut are no longer the cases of the page.
        subject = self.subject
        if checked.cases and (checked.notes or not scope.is_in_order(call)):
            subject = CaseContext(range(1, len(checked.cases.used) + 1))
        page = WorkingBuilder(subject, self._depth)
        with Evaluator(**checked.given).opened() as own:
            page._number_the_predictors(own.arguments(called))
            replay = page._formula(called, own.arguments(called), renames)
            return page._fold(replay, symbol, object(), keeps_symbol=True)

    def _open_helper(
        self, called: Any, call: ast.Call, scope: Scope, symbol: Symbol | None
    ) -> tuple[Collapsible, Symbol]:
        args, kwargs = _evaluated(call, scope)
        if isinstance(called, RecordedFunction):
            called, run = called.function, called.run(*args, **kwargs)
        else:
            run = record(called, *args, **kwargs)
        if not run.moments:
            raise Untypesettable
        try:
            retelling = TracedReplay(called, run, self.subject, self._open)
        except DataError:
            raise Untypesettable from None
        retelling.scope.data = scope.data or {}
        symbol = symbol or Symbol(called.__name__, is_own=True)
        return self._fold(retelling, symbol, object(), keeps_symbol=True)

    def _fold(
        self, replay: Replay, symbol: Symbol | None, key: Hashable, keeps_symbol: bool = False
    ) -> tuple[Collapsible, Symbol]:
        """Inside the fold the result takes the caller's symbol, unless it `keeps_symbol`."""
        scope = replay.scope
        symbol = symbol or scope.symbol(replay.result)
        if not keeps_symbol:
            scope.symbols[replay.result] = symbol
        # A student's own function keeps the name that they gave it.
        title = replay.form.title if replay.form else replay.function.__name__
        fold = Collapsible(statement(symbol, replay.value, scope), title)
        if self._depth > 1 and key in self._opened:
            return replace(fold, about=f"{fold.about}, as before"), symbol
        if len(self._opened) >= MOST_STEPS or self._depth >= DEEPEST:
            return replace(fold, about=f"{fold.about}; the page is too long to open it"), symbol
        self._opened.add(key)
        return replace(fold, steps=self._run(replay).steps), symbol


def _evaluated(call: ast.Call, scope: Scope) -> tuple[tuple[Any, ...], dict[str, Any]]:
    named = {str(keyword.arg): scope.evaluate(keyword.value) for keyword in call.keywords}
    return tuple(map(scope.evaluate, call.args)), named


def _passed(call: ast.Call, scope: Scope) -> tuple[tuple[Any, ...], dict[str, Symbol]]:
    """The arguments of a call, and the caller's symbols for them and for their number."""
    formula = scope.called(call)
    renames = {"n": scope.renames["n"]} if "n" in scope.renames else {}
    renames |= {
        parameter: scope.symbol(argument.id)
        for parameter, argument in zip(formula.parameters, call.args)
        if isinstance(argument, ast.Name) and _is_column(scope.values[argument.id], scope)
    }
    return formula.bind(*_evaluated(call, scope)), renames


def _is_column(value: Any, scope: Scope) -> bool:
    return isinstance(value, list) if scope.data is None else is_sequence(value)


def _only_call(function: Callable[..., Any], scope: Scope) -> ast.Call | None:
    """The call, if the function does nothing but hand the work on to another formula."""
    match source.source_of(function)[1]:
        case [ast.Assign(value=expression), ast.Return()]:
            call = scope.chosen(expression)
            called = scope.called(call)
            if isinstance(call, ast.Call) and isinstance(called, Formula) and opens(called):
                return call
    return None


def _floats(value: Any) -> Iterator[float]:
    if isinstance(value, float):
        yield float(value)
    elif is_sequence(value) and is_data(value):
        for item in value:
            yield from _floats(item)
