"""Running a formula again, through the one evaluator, with some of its source rewritten."""

import ast
from collections.abc import Container, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property, lru_cache
from types import CodeType, FunctionType
from typing import Any

from teachreg.core.columns import each
from teachreg.core.evaluator import Evaluation, ResultCache, current_evaluation
from teachreg.core.formula import Formula, with_exact_constants
from teachreg.formatting.phrases import counted
from teachreg.slips.changes import SUPPLIED_IDS, Change, built, changes_to, replaced
from teachreg.working.source import source_of, visible_names

# Work is counted, not timed, so that a slow computer gives the same verdict as a fast one.
LOOK_UP_COSTS = 15
MOST_WORK_IN_A_TRIAL = 5_000


class LoopLimitExceeded(Exception):
    """A change has sent a loop round for too long."""


@dataclass(frozen=True)
class Rounding:
    """To `digits` decimal places, or significant figures."""

    digits: int
    is_significant: bool = False

    def __call__(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self(item) for item in value]
        if not isinstance(value, Decimal) or not value.is_finite():
            return value
        place = value.adjusted() + 1 - self.digits if self.is_significant else -self.digits
        return value.quantize(Decimal(1).scaleb(place), ROUND_HALF_UP)

    def __str__(self) -> str:
        if not self.digits:
            return "a whole number"
        return counted(
            self.digits, "significant figure" if self.is_significant else "decimal place"
        )


@dataclass(frozen=True, eq=False)
class FormulaSource:
    """A formula's statements, as they were written or with changes made."""

    form: Formula
    changes: Sequence[Change] = ()

    @cached_property
    def body(self) -> list[ast.stmt]:
        new = {old: change.new for change in self.changes for old in change.old}
        return replaced(source_of(self.form.function)[1], new)

    @cached_property
    def variants(self) -> list["FormulaSource"]:
        changes = changes_to(self.body, self.form.parameters)
        return [FormulaSource(self.form, [change]) for change in changes]

    @cached_property
    def loops(self) -> list[ast.While]:
        return [
            node for step in self.body for node in ast.walk(step) if isinstance(node, ast.While)
        ]

    @cached_property
    def code(self) -> CodeType:
        body = self.body
        if original(self.form).loops:
            tests = {loop.test: built("spend__() or a", a=loop.test) for loop in self.loops}
            body = replaced(body, tests)
        return self._compiled(body)

    @cached_property
    def watched_code(self) -> CodeType:
        """It hands over its names before each statement, and at the end."""
        keep = ast.parse("keep__({**locals()})").body[0]
        guard: Any = ast.parse("try: pass\nfinally: keep__({**locals()})").body[0]
        guard.body = [line for step in self.body for line in (keep, step)]
        return self._compiled([guard])

    def _compiled(self, body: list[ast.stmt]) -> CodeType:
        module: Any = ast.parse(f"def step({', '.join(self.form.parameters)}): pass")
        module.body[0].body = body
        constants = compile(module, "<slip>", "exec").co_consts
        return with_exact_constants(next(c for c in constants if isinstance(c, CodeType)))


@lru_cache(maxsize=512)
def original(form: Formula) -> FormulaSource:
    return FormulaSource(form)


@dataclass(frozen=True)
class Rewrite:
    """Sources to run in place of the right ones: in every call, or `only` in one with that key.

    `values` are for names that the new sources use and the right ones do not.
    """

    sources: Mapping[Formula, FormulaSource] = field(default_factory=dict)
    rounding: Rounding | None = None
    only: Hashable = None
    arguments: tuple[Any, ...] | None = None
    values: Mapping[str, Decimal] = field(default_factory=dict)


@dataclass(eq=False)
class RecordedCall:
    """One use of a formula. `moments` has its names before each statement, and at the end.

    `steps` are the calls, at any depth, in which a slip would alter it.
    """

    key: Hashable
    form: Formula
    arguments: tuple[Any, ...]
    model_type: Any
    depth: int
    value: Any = None
    moments: list[dict[str, Any]] = field(default_factory=list)
    steps: set["RecordedCall"] = field(default_factory=set)

    @cached_property
    def reaches(self) -> set[Formula]:
        return {step.form for step in self.steps}


class RewrittenEvaluation(Evaluation):
    """A sitting in which a rewrite holds. What the rewrite cannot touch is taken from `right`."""

    def __init__(
        self, start: Evaluation, rewrite: Rewrite, right: Mapping[Hashable, RecordedCall]
    ) -> None:
        super().__init__(start.model_type, start.known, ResultCache())
        self.rewrite, self.right, self.work = rewrite, right, 0

    def run(self, formula: Formula) -> Any:
        with self:
            return self.result(formula, self.rewrite.arguments or self.arguments(formula))

    def tick(self) -> None:
        self.work += 1
        if self.right and self.work > MOST_WORK_IN_A_TRIAL:
            raise LoopLimitExceeded

    def result(self, formula: Formula, arguments: tuple[Any, ...]) -> Any:
        call = self.right.get(self.key(formula, arguments)[0])
        # A column that a slip has altered keeps its key, so the arguments are compared as well.
        if (
            call
            and call.reaches.isdisjoint(self.rewrite.sources)
            and call.arguments[: len(arguments)] == arguments
        ):
            return call.value
        return super().result(formula, arguments)

    def edition_of(self, formula: Formula, arguments: tuple[Any, ...]) -> tuple[Formula, tuple]:
        form, supplied = super().edition_of(formula, arguments)
        if form.is_look_up:
            self.work += LOOK_UP_COSTS
            return form, supplied
        return self._running(self.source(form, self.key(formula, arguments)[0])), supplied

    def source(self, form: Formula, key: Hashable) -> FormulaSource:
        applies = self.rewrite.only in (None, key) and form in self.rewrite.sources
        return self.rewrite.sources[form] if applies else original(form)

    def _running(self, source: FormulaSource) -> Formula:
        if not source.changes and not source.loops:
            return source.form
        return source.form.running(FunctionType(source.code, self.names(source.form)))

    def names(self, form: Formula) -> dict[str, Any]:
        """What a rewritten source can see. A slip may use n and k where its formula does not."""
        values: dict[str, Any] = {"rounded": self.rewrite.rounding}
        if "x" in self.known and isinstance(self.known["x"], list | tuple):
            x = each(self.known["x"])
            values |= {"n": Decimal(len(x[0])), "k": Decimal(len(x))} if x else {}
        elif isinstance(self.known.get("y"), list):
            values["n"] = Decimal(len(self.known["y"]))
        values |= {name: self.known[name] for name in "nk" if name in self.known}
        values |= self.rewrite.values
        names = visible_names(form.function) | {"spend__": _spend}
        return names | {SUPPLIED_IDS[name]: value for name, value in values.items()}


class RecordingEvaluation(RewrittenEvaluation):
    """A trial that keeps every call that it makes, in the order in which they finish.

    The student was given the results of the `supplied` formulas, so no slip can reach into them.
    """

    def __init__(
        self, start: Evaluation, rewrite: Rewrite, supplied: Container[Formula] = ()
    ) -> None:
        super().__init__(start, rewrite, {})
        self._supplied = supplied
        self.calls: dict[Hashable, RecordedCall] = {}
        self._open: list[RecordedCall] = []

    def result(self, formula: Formula, arguments: tuple[Any, ...]) -> Any:
        key = self.key(formula, arguments)[0]
        if key not in self.calls:
            form, supplied = Evaluation.edition_of(self, formula, arguments)
            call = RecordedCall(key, form, supplied, self.model_type, len(self._open))
            self._open.append(call)
            try:
                call.value = super().result(formula, arguments)
            finally:
                self._open.pop()
            if formula in self._supplied:
                call.steps.clear()
            else:
                call.steps.add(call)
            self.calls[key] = call
        call = self.calls[key]
        call.depth = min(call.depth, len(self._open))
        if self._open:
            self._open[-1].steps |= call.steps
        return call.value

    def _running(self, source: FormulaSource) -> Formula:
        moments = self._open[-1].moments
        names = self.names(source.form) | {"keep__": moments.append}
        function = FunctionType(source.watched_code, names)
        return source.form.running(function, keep_postprocess=not source.changes)


def _spend() -> None:
    if evaluation := current_evaluation.get():
        evaluation.tick()
