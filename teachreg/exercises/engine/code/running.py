"""Run the text in a coding question's box, in this Python, and mark the function that it defines.

The text can do all that Python can. Run it only when its author has pressed Check.
"""

import ast
import inspect
import io
import linecache
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from teachreg.exercises.engine.code import limits
from teachreg.exercises.engine.code.errors import explain_error, line_in
from teachreg.exercises.engine.code.syntax import explain_syntax_error
from teachreg.exercises.engine.feedback import PartVerdict, Verdict
from teachreg.exercises.engine.function import FunctionQuestion, format_arguments
from teachreg.exercises.engine.prose import quoted
from teachreg.exercises.engine.storing import restored, stored
from teachreg.formatting.markdown import paragraphs
from teachreg.formatting.symbols import course_notation
from teachreg.working import show

_FILE = "<your code>"
_STOPPED = (
    "Your code did not finish, so it was stopped. Look for a loop that never ends, a sum with no "
    "last term, or a huge power or list."
)


class CodeResult(NamedTuple):
    """The verdict on some code, what it printed, and the HTML of its working if it is right."""

    mark: PartVerdict
    printed: str = ""
    working: str = ""


CodeRunner = Callable[[FunctionQuestion, str], CodeResult]


def as_job(question: FunctionQuestion, code: str) -> dict[str, Any]:
    """Return the JSON data with which another Python can run and mark the code."""
    return {"question": stored(question), "code": code, "solution": question.key["code"]}


def run_job(job: dict[str, Any]) -> dict[str, str]:
    """Run a job from `as_job`, and return its result as JSON data."""
    question = restored(job["question"])
    assert isinstance(question, FunctionQuestion)
    mark, printed, working = run_code(question, job["code"])
    said = {"verdict": mark.verdict.name, "message": mark.message}
    return said | {"printed": printed, "working": working}


def job_result(data: dict[str, str]) -> CodeResult:
    """Read what `run_job` returned. A stopped job has no data, and one not begun an `error`."""
    if "error" in data:
        message = f"Python could not be started to run your code: {quoted(data['error'][-150:])}"
        return CodeResult(PartVerdict(Verdict.UNREADABLE, message))
    if not data:
        return CodeResult(PartVerdict(Verdict.WRONG, _STOPPED))
    mark = PartVerdict(Verdict[data["verdict"]], data["message"])
    return CodeResult(mark, data["printed"], data["working"])


def run_code(question: FunctionQuestion, code: str) -> CodeResult:
    """Run and mark the code. It never returns if one call in the code never does."""
    # A tab, or a no-break space from a web page, looks just like spaces.
    code = "".join(re.sub(r"[^\S\t]", " ", line).expandtabs(4) + "\n" for line in code.splitlines())
    # The working and the replies quote the lines.
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    with _captured() as printed:
        function = _defined_function(question, code)
        if isinstance(function, PartVerdict):
            return CodeResult(function, printed.getvalue())
        (mark,) = question.mark({"code": function}).marks
    working = _working(question, function) if mark.verdict is Verdict.RIGHT else ""
    return CodeResult(mark, printed.getvalue(), working)


@contextmanager
def _captured() -> Iterator[io.StringIO]:
    """Collect what is printed, and give `input` nothing to wait for."""
    printed, keyboard = limits.LimitedOutput(), sys.stdin
    sys.stdin = io.StringIO()
    try:
        with (
            redirect_stdout(printed),
            redirect_stderr(printed),
            warnings.catch_warnings(action="ignore"),
        ):
            yield printed
    finally:
        sys.stdin = keyboard


def _defined_function(question: FunctionQuestion, code: str) -> Callable[..., Any] | PartVerdict:
    """Return the function that the question asks for, or a verdict that says why there is none."""
    keep = f"Start with `{question.first_line}`, and indent your own lines below it."
    if not re.search(r"(?mi)^ *def\b|\blambda\b|\bimport\b", code):
        return PartVerdict(Verdict.UNREADABLE, f"Line 1 does not define a function. {keep}")
    try:
        compiled = compile(code, _FILE, "exec")
    except SyntaxError as error:
        return PartVerdict(Verdict.UNREADABLE, explain_syntax_error(code, error))
    except (ValueError, RecursionError, MemoryError):
        return PartVerdict(Verdict.UNREADABLE, f"Python cannot take that text in. {keep}")
    # A copy, so that a slip such as `tr.mean = 3` does not reach the rest of the page.
    vars(tr := ModuleType("teachreg")).update(vars(import_module("teachreg")))
    names: dict[str, Any] = {"__name__": "__main__", "tr": tr}
    try:
        with limits.limited(_FILE):
            exec(compiled, names)
    except BaseException as error:
        return explain_error(error, _FILE)
    function: Any = names.get(question.function_name)
    lines = [each.lineno for each in ast.parse(code).body if isinstance(each, ast.FunctionDef)]
    subject = line_in(_FILE, lines[-1] if lines else 1)
    if not callable(function):
        fault = f"does not define `{question.function_name}`, which is the name that Check tries."
        return PartVerdict(Verdict.UNREADABLE, f"{subject} {fault} {keep}")
    try:
        inspect.signature(function).bind(*question.trials[0])
    except (TypeError, ValueError):
        fault = "has the wrong number of names in its brackets."
        return PartVerdict(Verdict.UNREADABLE, f"{subject} {fault} {keep}")
    return function


@course_notation()
def _working(question: FunctionQuestion, function: Callable[..., Any]) -> str:
    """Return the HTML of the function's working on the first trial, or "" if it has none."""
    trial = question.trials[0]
    try:
        with _captured():
            working = show(function, *trial.values()).html()
    except BaseException:
        # The function has passed. It may be a lambda, or fail when it is run once more.
        return ""
    return paragraphs(f"Here is what it does with {format_arguments(trial)}.") + working
