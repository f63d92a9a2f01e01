"""Questions answered with a Python function, which is tried on several data sets."""

from __future__ import annotations

import copy
import dis
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np

from teachreg.exercises.engine import prose
from teachreg.exercises.engine.base import OneAnswerQuestion
from teachreg.exercises.engine.feedback import Feedback, Mark, Verdict
from teachreg.exercises.engine.reading import Unreadable, read_number

if TYPE_CHECKING:
    from teachreg.working import Working

Result = float | list[float]

_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


@dataclass(frozen=True, kw_only=True)
class FunctionQuestion(OneAnswerQuestion):
    """Answered as `q.check(my_function)`. The function returns a number or a list of numbers.

    Each trial maps parameter names to arguments, in order. `right` gives the expected results,
    each of `mistakes` is a function that goes wrong in a known way, and `code` is shown as the
    worked solution.
    """

    right: Callable[..., Any]
    trials: Sequence[Mapping[str, object]]
    code: str
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    def instructions(self) -> str:
        return f"Replace the dots with your code. It is tried on {len(self.trials)} sets of data."

    def worked_solution(self) -> list[str | Working]:
        return [*self.solution, prose.code_block(self.code)]

    def ambiguity(self) -> str | None:
        functions = {"the answer is right": self.right, **self.mistakes}
        results = {name: self._results(function) for name, function in functions.items()}
        for first, second in combinations(results, 2):
            if _all_agree(results[first], results[second]):
                return f"{first!r} and {second!r} agreed on every trial"
        return None

    def judge(self, answer: object) -> Feedback:
        if not callable(answer):
            message = "Give `check` the name of your function, with no brackets or quotes."
            return Feedback.of(Verdict.UNREADABLE, message)
        results = []
        for trial in self.trials:
            outcome = _try(answer, trial)
            if isinstance(outcome, Mark):
                return Feedback((outcome,))
            results.append(outcome)
        return Feedback((self._compare(results),))

    def _results(self, function: Callable[..., Any]) -> list[Result]:
        return [_read_result(function(*trial.values())) for trial in self.trials]

    def _compare(self, results: list[Result]) -> Mark:
        expected = self._results(self.right)
        if _all_agree(results, expected):
            return Mark(Verdict.RIGHT, f"Your function works on all {len(results)} sets of data.")
        for mistake, function in self.mistakes.items():
            if _all_agree(results, self._results(function)):
                return Mark.for_mistake(mistake)
        trial, got, wanted = next(
            row for row in zip(self.trials, results, expected) if not _agree(row[1], row[2])
        )
        message = (
            f"With {_arguments(trial)}, your function returned {_shown(got)}, "
            f"but working by hand gives {_shown(wanted)}."
        )
        if all(_agree(result, got) for result in results):
            message += " It returned the same for every set of data: does it use its parameters?"
        return Mark(Verdict.WRONG, message)


def _try(function: Callable[..., Any], trial: Mapping[str, object]) -> Result | Mark:
    """The function's result on one trial, or the reason that it has none."""
    try:
        # A copy, because a function that sorts its list must not change the question.
        returned = function(*copy.deepcopy(list(trial.values())))
    except Exception as error:
        problem = prose.quoted(f"{type(error).__name__}: {error}")
        return Mark(Verdict.WRONG, f"With {_arguments(trial)}, your function stopped: {problem}")
    if returned is ... or (returned is None and _is_empty(function)):
        return Mark(Verdict.BLANK, "Replace the dots with your code, then run the cell.")
    if returned is None:
        message = "Your function gave nothing back. End it with `return`; `print` only displays."
        return Mark(Verdict.WRONG, message)
    if inspect.isgenerator(returned):
        message = "Your function returned terms still to be worked out. Put them in `sum(...)`"
        return Mark(Verdict.WRONG, f"{message} to add them, or in `[...]` to list them.")
    try:
        return _read_result(returned)
    except Unreadable as problem:
        got = prose.quoted(repr(returned))
        return Mark(Verdict.WRONG, f"With {_arguments(trial)}, you returned {got}. {problem}")


def _is_empty(function: Callable[..., Any]) -> bool:
    return inspect.isfunction(function) and all(
        step.opname in _DOES_NOTHING for step in dis.get_instructions(function)
    )


def _read_result(returned: Any) -> Result:
    if isinstance(returned, list | tuple) or np.ndim(returned):
        return [read_number(value) for value in returned]
    return read_number(returned)


def _agree(one: Result, other: Result) -> bool:
    return np.shape(one) == np.shape(other) and np.allclose(one, other, rtol=1e-6, atol=1e-9)


def _all_agree(results: list[Result], others: list[Result]) -> bool:
    return all(map(_agree, results, others))


def _arguments(trial: Mapping[str, object]) -> str:
    return ", ".join(prose.quoted(f"{name} = {value}") for name, value in trial.items())


def _shown(result: Result) -> str:
    if isinstance(result, list):
        return prose.quoted(f"[{', '.join(f'{value:.8g}' for value in result)}]")
    return f"`{result:.8g}`"
