"""Put a slip into words, and set the student's lines of working beside the right ones."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from math import isclose
from string import Formatter
from typing import Any

from teachreg.core.argument_kinds import CoefficientIndex
from teachreg.core.columns import PredictorColumns
from teachreg.core.formula import Formula
from teachreg.formatting.rich_text import RichText, joined, plain
from teachreg.formatting.symbols import Symbol, symbol
from teachreg.slips.changes import (
    ROUNDED,
    SUPPLIED_IDS,
    WRONG_DF,
    Change,
    expression_from,
    supplied,
    supplied_name,
    with_nodes_replaced,
)
from teachreg.slips.rerunning import RecordedCall, RecordingEvaluation, original
from teachreg.slips.search import ALL_ROUNDED, PARTS_ROUNDED, SlipResult, SlipSearch, fill_template
from teachreg.working.expressions import Sum, case_name
from teachreg.working.lines import WorkedLine, worked_line
from teachreg.working.loops import Comprehension, Loop
from teachreg.working.parser import is_collapsible_call, to_expression_tree
from teachreg.working.scope import CaseContext, Scope, Untypesettable
from teachreg.working.sentences import value_line
from teachreg.working.source import assigned_names, returned_name
from teachreg.working.typesetting import typeset

_MOST_BETWEEN = 2


class StepWriter:
    """Typesets any step of a recorded run of a formula.

    `symbols` has other names for some steps, at any depth, or for the outermost formula's data. In
    the methods, `at` is the position of a statement in the formula that `call` ran.
    """

    def __init__(
        self,
        recording: RecordingEvaluation,
        case_context: CaseContext,
        symbols: Mapping[str, str] | None = None,
    ) -> None:
        symbols = symbols or {}
        self.recording, self.case_context = recording, case_context
        self._symbols = {name: Symbol.of(other) for name, other in symbols.items()}
        self.top = list(recording.calls.values())[-1]
        # A column keeps its symbol wherever it is passed.
        self._columns: dict[int, Symbol] = {}
        for call in recording.calls.values():
            if isinstance(call.value, list) and call.snapshots:
                self._columns[id(call.value)] = Symbol.of(returned_name(call.edition.function))
        for name, value in recording.known.items():
            if isinstance(value, PredictorColumns):
                for j, column in enumerate(value, start=1):
                    self._columns[id(column)] = Symbol.of("x").indexed(str(j))
            elif isinstance(value, list) and name not in ("x_old", "x_new"):
                self._columns[id(value)] = Symbol.of(symbols.get(name, name))

    def scope(self, call: RecordedCall, at: int = -1) -> Scope:
        """Return the names that a call had before a statement, or by default at its end."""
        named = dict(zip(call.edition.parameters, call.arguments))
        values = (
            self.recording.names(call.edition)
            | named
            | (call.snapshots[at] if call.snapshots else {})
        )
        scope = Scope(values, self.case_context, self._symbol_of_call)
        scope.renames = {
            n: self._columns[id(v)] for n, v in named.items() if id(v) in self._columns
        }
        scope.places = {n: str(int(v)) for n, v in named.items() if isinstance(v, CoefficientIndex)}
        scope.symbols = {
            name: other
            for name, other in self._symbols.items()
            if call is self.top or name not in named
        }
        return scope

    def result(self, call: RecordedCall) -> RichText:
        """Return the symbol for a call's result."""
        name = returned_name(call.edition.function) if call.snapshots else call.edition.__name__
        if name == call.edition.__name__:
            return plain("the interval" if isinstance(call.value, tuple) else name)
        return self.scope(call).symbol(name).rich_text()

    def symbol(self, call: RecordedCall, at: int) -> Symbol:
        """Return the symbol that a statement assigns to."""
        names = assigned_names(original(call.edition).body[at]) or [call.edition.__name__]
        return self.scope(call).symbol(names[0])

    def is_only_a_call(self, call: RecordedCall, at: int) -> bool:
        """Return whether a statement only fetches the result of another formula."""
        scope = self.scope(call, at)
        step = original(call.edition).body[at]
        value = scope.chosen(step.value) if isinstance(step, ast.Assign) else None
        return isinstance(value, ast.Call) and is_collapsible_call(scope.evaluate(value.func))

    def typeset_part(
        self, call: RecordedCall, at: int, within: ast.expr, node: ast.expr, limits: bool = True
    ) -> RichText:
        """Typeset a node in symbols, as it would read at the place of `within`.

        `limits` says whether a Σ has its limits written.
        """
        scope = self.scope(call, at)
        with self.recording:
            self.recording.model_type = call.model_type & ~call.edition.steps_without
            try:
                for outer in ast.walk(original(call.edition).body[at]):
                    if isinstance(outer, Comprehension) and within in ast.walk(outer.elt):
                        scope = Loop(outer, scope).scope_at(0)
                if isinstance(node, ast.Name):
                    return scope.symbol(node.id).rich_text()
                expression = to_expression_tree(node, scope)
                for part in expression.walk():
                    if isinstance(part, Sum):
                        part.shows_limits = limits
                return typeset(expression)
            except (Untypesettable, NameError):
                return plain(_as_code(node))

    def line(self, call: RecordedCall, at: int, row: int) -> WorkedLine | RichText:
        """Write a statement with its numbers in. If it gives a column, write only this `row`."""
        step = self.recording.source(call.edition, call.key).body[at]
        scope, after = self.scope(call, at), self.scope(call, at + 1)
        left = self.symbol(call, at)
        # A rounded number is written as it was used.
        calls = [node for node in ast.walk(step) if isinstance(node, ast.Call)]
        rounded = [node for node in calls if supplied_name(node.func) == "rounded"]
        as_used = supplied("as_used")
        step = with_nodes_replaced(
            step, {node: expression_from("f(a)", f=as_used, a=node) for node in rounded}
        )
        scope.values[SUPPLIED_IDS["as_used"]] = Decimal
        with self.recording:
            self.recording.model_type = call.model_type & ~call.edition.steps_without
            with suppress(Untypesettable, TypeError, ValueError):
                if isinstance(step, ast.Assign | ast.Return) and step.value:
                    expression = scope.chosen(step.value)
                    if isinstance(expression, ast.ListComp):
                        loop = Loop(expression, scope)
                        row = min(row, len(loop.items) - 1)
                        left = left.indexed(loop.name_at(row))
                        scope, expression = loop.scope_at(row, numbered=True), expression.elt
                    line = worked_line(
                        left.rich_text(),
                        to_expression_tree(expression, scope),
                        in_symbols=not rounded,
                    )
                    if line.stages:
                        return line
            names = [name for name in assigned_names(step) if name in after.values]
            stated = [value_line(scope.symbol(name), after.values[name], after) for name in names]
            code = [] if isinstance(step, ast.Assign) else [_as_code(step)]
            return joined("\n", [*code, *(line.on_one_row() for line in stated)])

    def _symbol_of_call(self, call: ast.Call, scope: Scope) -> Symbol:
        formula = scope.evaluate(call.func)
        if not isinstance(formula, Formula):
            raise Untypesettable
        named = {str(keyword.arg): scope.evaluate(keyword.value) for keyword in call.keywords}
        arguments = formula.bind(tuple(map(scope.evaluate, call.args)), named)
        formula(*arguments)
        made = self.recording.calls[self.recording.key(formula, arguments)[0]]
        return self.scope(made).symbol(returned_name(made.edition.function))


@dataclass
class Cause:
    """One slip that gives the student's answer."""

    search: SlipSearch
    slip: SlipResult
    right: StepWriter

    @property
    def kind(self) -> str:
        return self.slip.kind.name

    @property
    def words(self) -> RichText:
        """A phrase that completes "It looks like …", with none of the problem's numbers."""
        return self._worded(is_brief=False)

    @property
    def brief_words(self) -> RichText:
        """The phrase for someone who cannot see the working, as when an exercise is marked.

        The result is called "the answer" and its step "the last step", and a Σ has no limits.
        """
        return self._worded(is_brief=True)

    def _worded(self, is_brief: bool) -> RichText:
        """Fill in the template that the kind of slip has."""
        slip, right = self.slip, self.right
        template = list(Formatter().parse(slip.kind.words))
        result = plain("the answer") if is_brief else right.result(right.top)
        fields = {"x": symbol("x"), "y": symbol("y"), "result": result}
        if slip.rewrite:
            fields["digits"] = plain(str(slip.rewrite.rounding))
        if slip.other:
            fields["new"] = symbol(slip.other)
        if slip.step:
            fields["old"] = right.scope(slip.calls[0]).symbol(slip.step).rich_text()
        elif slip.kind is PARTS_ROUNDED and slip.calls[0] is not right.top:
            fields["result"] = right.result(slip.calls[0])
        if self._change:
            fields |= self._fields_of_the_change({name for _, name, *_ in template}, is_brief)
        return joined("", (text + fields[name] if name else text for text, name, *_ in template))

    def _fields_of_the_change(self, wanted: set[str | None], is_brief: bool) -> dict[str, RichText]:
        """Name the step that was changed, and typeset what it had and what the student wrote."""
        change, right, (call, at) = self._change, self.right, self._first_difference
        assert change
        old, step = change.old[0], right.symbol(call, at).rich_text()
        the_step = "the step for " + step
        if is_brief and call is right.top and at in _last_steps(call):
            step, the_step = plain("the answer"), plain("the last step")
        # A name in words takes a capital at the start of a sentence, but a symbol must not.
        opening = plain(step.text[0].upper() + step.text[1:]) if " " in step.text else step
        fields = {"step": step, "Step": opening, "the_step": the_step}

        def typeset_part(node: ast.expr) -> RichText:
            return right.typeset_part(call, at, old, node, limits=not is_brief)

        whole = getattr(original(call.edition).body[at], "value", None)
        is_named = self.slip.kind is ROUNDED and old in (whole, getattr(whole, "elt", None))
        fields["old"] = step if is_named else typeset_part(old)
        if "new" in wanted:
            fields["new"] = typeset_part(change.new)
        if "lost" in wanted:
            fields["lost"] = typeset_part(change.lost)
        match old:
            # With one predictor, books write n − 2.
            case ast.BinOp(
                ast.BinOp(ast.Name("n"), ast.Sub(), ast.Name("k")), ast.Sub(), ast.Constant(1)
            ) if right.scope(call, at).values.get("k") == 1:
                fields["old"] = symbol("n") + " − 2"
        return fields

    @property
    def elsewhere(self) -> list[RichText]:
        """Other steps in which the same slip gives the very same number."""
        if self.slip.is_rounding or self.kind == WRONG_DF.name or not self._change:
            return []
        causes = [self, *(replace(self, slip=equivalent) for equivalent in self.slip.equivalents)]
        steps = [
            self.right.symbol(*cause._first_difference).rich_text()
            for cause in causes
            if cause._change
        ]
        return list(dict.fromkeys(steps))[1:]

    @property
    def repeated_in(self) -> list[RichText]:
        """Further steps that use the same formula, and in which the slip was made again."""
        if not self._change:
            return []
        first, at = self._first_difference
        calls = [first, *(call for call in self.slip.calls if at < len(call.snapshots))]
        return list(dict.fromkeys(self.right.symbol(call, at).rich_text() for call in calls))[1:]

    def alters(self, results: Sequence[float]) -> bool:
        """Return whether the slip changes an earlier step whose right value is in `results`."""
        if not results or not self.slip.rewrite:
            return False
        for call in self.search.calls:
            student = self._student_writer.recording.calls.get(call.key, call).snapshots[-1]
            for name, value in call.snapshots[-1].items():
                is_altered = _differ(value, student.get(name, value))
                is_a_step = is_altered and value not in self.search.right
                if is_a_step and any(isclose(value, each) for each in results):
                    return True
        return False

    def lines(self) -> Iterator[tuple[WorkedLine | RichText, WorkedLine | RichText]]:
        """Yield pairs of the student's line and the right one, from the slip to the result."""
        slip, right = self.slip, self.right
        ends = [(right.top, at) for at in _last_steps(right.top)]
        if slip.step:
            call = slip.calls[0]
            steps = original(call.edition).body
            at = max(at for at, s in enumerate(steps) if slip.step in assigned_names(s))
            yield right.line(call, at, self._row), right.line(*ends[0], self._row)
        elif slip.rewrite:
            places = [self._first_difference] if self._change else []
            if slip.kind is PARTS_ROUNDED:
                places = [(slip.calls[0], at) for at in _last_steps(slip.calls[0])]
            between = [place for place in self._later_altered_steps() if place not in places + ends]
            for call, at in dict.fromkeys(places + between[:_MOST_BETWEEN] + ends):
                student = self._student_call(call)
                row = self._row_that_differs(call, student, at)
                yield self._student_writer.line(student, at, row), right.line(call, at, row)
        else:
            for (call, at), value, wrong in zip(ends, self.search.right, slip.values):
                name, line = right.symbol(call, at), right.line(call, at, self._row)
                if self.search.focus is not None:
                    name = name.indexed(case_name(right.case_context.labels, 1, self._row))
                if isinstance(call.value, list) and self.search.focus is None:
                    return
                if slip.template:
                    node = fill_template(name, value, slip.template)
                    yield worked_line(typeset(node), node, in_symbols=False), line
                else:
                    given = symbol(slip.other) if slip.other else name.rich_text()
                    yield WorkedLine.stating(given, wrong), line

    def _later_altered_steps(self) -> Iterator[tuple[RecordedCall, int]]:
        """Yield the later steps, of one number each, that the slip has altered."""
        if not self._change:
            return
        calls = self.search.calls
        for call in calls[calls.index(self._first_difference[0]) :]:
            student = self._student_writer.recording.calls.get(call.key)
            if student and _differ(call.value, student.value):
                for at in _last_steps(call):
                    if not self.right.is_only_a_call(call, at):
                        yield call, at

    @property
    def _row(self) -> int:
        return self.search.focus or 0

    @property
    def _change(self) -> Change | None:
        rewrite = self.slip.rewrite
        if not rewrite or not rewrite.sources or self.slip.kind in (ALL_ROUNDED, PARTS_ROUNDED):
            return None
        return next(iter(rewrite.sources.values())).changes[0]

    @cached_property
    def _student_writer(self) -> StepWriter:
        assert self.slip.rewrite
        recording = RecordingEvaluation(self.search.start, self.slip.rewrite)
        recording.run(self.search.formula)
        return StepWriter(recording, self.right.case_context)

    def _student_call(self, call: RecordedCall) -> RecordedCall:
        if call is self.right.top:
            return self._student_writer.top
        calls = self._student_writer.recording.calls
        return calls.get(call.key) or next(c for c in calls.values() if c.edition is call.edition)

    @cached_property
    def _first_difference(self) -> tuple[RecordedCall, int]:
        """The first call whose result the slip changes, and the position of the statement."""
        assert self._change
        calls = self.slip.calls
        steps = original(calls[0].edition).body
        at = next(at for at, step in enumerate(steps) if self._change.old[0] in ast.walk(step))
        reached = [call for call in calls if at + 1 < len(call.snapshots)]
        altered = (call for call in reached if call.value != self._student_call(call).value)
        return reached[0] if len(reached) == 1 else next(altered, reached[0]), at

    def _row_that_differs(self, call: RecordedCall, student: RecordedCall, at: int) -> int:
        """Return the row that was asked about, or else the first row that the slip changes."""
        for name in assigned_names(original(call.edition).body[at]):
            columns: list[Any] = [each.snapshots[at + 1].get(name) for each in (call, student)]
            if all(isinstance(column, list) for column in columns):
                rows = [row for row, pair in enumerate(zip(*columns)) if _differ(*pair)]
                if rows and self._row not in rows:
                    return rows[0]
        return self._row


def _last_steps(call: RecordedCall) -> list[int]:
    """Return the positions of the statements that compute a call's result."""
    if not call.snapshots:
        return []
    steps = original(call.edition).body[: len(call.snapshots) - 1]
    returned = getattr(steps[-1], "value", None)
    items: list[Any] = returned.elts if isinstance(returned, ast.Tuple) else [returned]
    assigned_at = {name: at for at, step in enumerate(steps) for name in assigned_names(step)}
    return [assigned_at.get(getattr(item, "id", ""), len(steps) - 1) for item in items]


def _differ(one: Any, other: Any) -> bool:
    return isinstance(one, Decimal) and f"{one:.12g}" != f"{other:.12g}" and one != other


def _as_code(tree: ast.AST) -> str:
    """Write a tree as Python, with each supplied name as the student would know it."""
    names = [node for node in ast.walk(tree) if supplied_name(node)]
    return ast.unparse(
        with_nodes_replaced(tree, {node: ast.Name(supplied_name(node)) for node in names})
    )
