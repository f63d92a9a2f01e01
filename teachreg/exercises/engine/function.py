"""Questions answered with a Python function, which is tried on several data sets."""

import ast
import copy
import dis
import inspect
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import Question
from teachreg.exercises.engine.code import errors, limits
from teachreg.exercises.engine.feedback import Feedback, PartVerdict, Verdict
from teachreg.exercises.engine.reading import UnreadableAnswer, read_number

Result = float | list[float]

_EMPTY_BODY_OPCODES = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
_EARLY_RETURN = (
    "is inside the loop, so the function ends at the first case. Line it up with the `for`."
)
_RETURN = "Put `return` before the answer; `print` only displays."
_CARET = "has `^`, which in Python is not a power. Write `x ** 2` for x squared."


@dataclass(frozen=True, kw_only=True)
class FunctionQuestion(Question):
    """A question that is answered with a Python function.

    Answered in its box, or as `q.check(my_function)`. The function returns a number or a list of
    numbers. `mark` takes only a function: text is run by `code/running.py` alone.

    Each trial maps parameter names to arguments, in order. `right` is a function that works, and
    each of `mistakes` one that goes wrong in a known way; only their results are kept. `code` is
    shown as the worked solution, and the box starts with the `def` line of its last function.
    """

    kind = "function"

    right: Any
    trials: Sequence[Mapping[str, object]]
    code: str
    mistakes: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "right", self._results(self.right))
        object.__setattr__(
            self, "mistakes", {m: self._results(f) for m, f in self.mistakes.items()}
        )

    @property
    def key(self) -> dict[str, str]:
        return {"code": textwrap.dedent(self.code).strip()}

    @property
    def function_name(self) -> str:
        return self._definition().name

    @property
    def first_line(self) -> str:
        return f"def {self.function_name}({ast.unparse(self._definition().args)}):"

    def _definition(self) -> ast.FunctionDef:
        statements = ast.parse(self.key["code"]).body
        return [each for each in statements if isinstance(each, ast.FunctionDef)][-1]

    def instructions(self) -> str:
        return f"Your function is tried on {len(self.trials)} sets of data."

    def conclusion(self) -> str:
        return f"```\n{self.key['code']}\n```"

    def ambiguity(self) -> str | None:
        results = {"the answer is right": self.right, **self.mistakes}
        for first, second in combinations(results, 2):
            if _all_agree(results[first], results[second]):
                return f"{first!r} and {second!r} agreed on every trial"
        return None

    def mark(self, answers: Mapping[str, object]) -> Feedback:
        answer = answers["code"]
        if not callable(answer):
            message = "Give `check` the name of your function, with no brackets or quotes."
            return Feedback.of(Verdict.UNREADABLE, message)
        # With whole numbers ^ gives no error, only another number.
        for line in errors.lines_with_a_caret(getattr(answer, "__code__", None)):
            return Feedback.of(
                Verdict.UNREADABLE, f"{errors.line_in(_file(answer), line)} {_CARET}"
            )
        results = []
        for trial in self.trials:
            outcome = _run_trial(answer, trial)
            if isinstance(outcome, PartVerdict):
                return Feedback((outcome,))
            results.append(outcome)
        mark = self._compare(results)
        if mark.verdict is Verdict.WRONG:
            for line in errors.returns_inside_a_loop(
                _file(answer), getattr(answer, "__name__", "")
            ):
                subject = errors.line_in(_file(answer), line)
                return Feedback.of(Verdict.WRONG, f"{subject} {_EARLY_RETURN}")
        return Feedback((mark,))

    def _results(self, function: Callable[..., Any] | list[Result]) -> list[Result]:
        if not callable(function):
            return function
        return [_read_result(function(*trial.values())) for trial in self.trials]

    def _compare(self, results: list[Result]) -> PartVerdict:
        if _all_agree(results, self.right):
            return PartVerdict(
                Verdict.RIGHT, f"Your function works on all {len(results)} sets of data."
            )
        for mistake, mistaken in self.mistakes.items():
            if _all_agree(results, mistaken):
                return PartVerdict.for_mistake(mistake)
        trial, got, wanted = next(
            row for row in zip(self.trials, results, self.right) if not _agree(row[1], row[2])
        )
        message = (
            f"With {format_arguments(trial)}, your function returned {_format_result(got)}, "
            f"but working by hand gives {_format_result(wanted)}."
        )
        if all(_agree(result, got) for result in results):
            message += " It returned the same for every set of data: does it use its parameters?"
        return PartVerdict(Verdict.WRONG, message)


def _run_trial(function: Callable[..., Any], trial: Mapping[str, object]) -> Result | PartVerdict:
    """Return the function's result on one trial, or a verdict that says why it has none."""
    try:
        with limits.limited(_file(function)):
            # A copy, because a function that sorts its list must not change the question.
            returned = function(*copy.deepcopy(list(trial.values())))
        return _read_returned(returned, function, trial)
    except (Exception, SystemExit, limits.LimitReached) as error:
        return errors.explain_error(error, _file(function), format_arguments(trial))


def _read_returned(
    returned: Any, function: Callable[..., Any], trial: Mapping[str, object]
) -> Result | PartVerdict:
    if returned is ... or (returned is None and _is_empty(function)):
        return PartVerdict(Verdict.BLANK, "Replace the dots with your code.")
    if returned is None:
        message = f"Your function gave nothing back. {_RETURN}"
        if inspect.isfunction(function):
            last = max(line or 0 for *_, line in function.__code__.co_lines())
            subject = errors.line_in(_file(function), last)
            message = f"{subject} ends the function with nothing given back. {_RETURN}"
        return PartVerdict(Verdict.WRONG, message)
    if inspect.isgenerator(returned):
        message = "Your function returned terms still to be worked out. Put them in `sum(...)`"
        return PartVerdict(Verdict.WRONG, f"{message} to add them, or in `[...]` to list them.")
    try:
        return _read_result(returned)
    except UnreadableAnswer as problem:
        got = prose.quoted(repr(returned))
        return PartVerdict(
            Verdict.WRONG, f"With {format_arguments(trial)}, you returned {got}. {problem}"
        )


def _file(function: Callable[..., Any]) -> str:
    return function.__code__.co_filename if inspect.isfunction(function) else ""


def _is_empty(function: Callable[..., Any]) -> bool:
    return inspect.isfunction(function) and all(
        step.opname in _EMPTY_BODY_OPCODES for step in dis.get_instructions(function)
    )


def _read_result(returned: Any) -> Result:
    if isinstance(returned, list | tuple) or np.ndim(returned):
        return [read_number(value) for value in returned]
    return read_number(returned)


def _agree(one: Result, other: Result) -> bool:
    return np.shape(one) == np.shape(other) and np.allclose(one, other, rtol=1e-6, atol=1e-9)


def _all_agree(results: list[Result], others: list[Result]) -> bool:
    return all(map(_agree, results, others))


def format_arguments(trial: Mapping[str, object]) -> str:
    return ", ".join(prose.quoted(f"{name} = {value}") for name, value in trial.items())


def _format_result(result: Result) -> str:
    if isinstance(result, list):
        return prose.quoted(f"[{', '.join(f'{value:.8g}' for value in result)}]")
    return f"`{result:.8g}`"
