"""Explain what went wrong while a student's code ran, and on which line."""

import ast
import builtins
import dis
import inspect
import linecache
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType

from teachreg.errors import DataError
from teachreg.exercises.engine.code import limits
from teachreg.exercises.engine.code.syntax import line_named
from teachreg.exercises.engine.feedback import PartVerdict, Verdict
from teachreg.exercises.engine.prose import quoted

_ADVICE_FOR_NAME = {
    "sqrt": "Write `x ** 0.5` for the square root of x.",
    "mean": "Write `tr.mean(x)`, or `sum(x) / len(x)`.",
    "Σ": "Write `sum(... for x_i in x)` for a sum.",
    "n": "Give it a line of its own first, such as `n = len(x)`.",
    "math": "Put `import math` on a line above it.",
    "np": "Put `import numpy as np` on a line above it.",
}
_FAULTS: dict[type[BaseException], str] = {
    limits.EndlessLoop: "kept on running, so it was stopped. See that the loop can come to an end.",
    limits.EndlessRecursion: "calls the function again and again, so it was stopped. "
    "A function need not call itself: work the answer out, and `return` it.",
    limits.EndlessPrinting: f"printed over {limits.MOST_PRINTED:,} characters, so it was stopped. "
    "Print less, and see that any loop can come to an end.",
    EOFError: "waits for someone to type. Leave out `input`: the data arrive in the names on the "
    "`def` line.",
    SystemExit: "tells Python to quit. End the function with `return`.",
    ZeroDivisionError: "divides by zero.",
    IndexError: "asks for a place that the list does not have. Python counts from 0, so the last "
    "place in `x` is `len(x) - 1`.",
    OverflowError: "makes a number that is too large.",
    MemoryError: "needs more memory than there is. See that it makes no huge list.",
}
_IMPLIED_MULTIPLICATION = (
    "has a bracket straight after a number, and Python does not multiply things that stand side by "
    "side. Put `*` between them, as in `(a) * (b)`. If you have, see that no number is named "
    "`sum`, `len` or the like."
)
_WHOLE_LIST = (
    "does arithmetic on a whole list. Take one value at a time, as in "
    "`sum(x_i - x_bar for x_i in x)`."
)
_ONE_NUMBER = (
    "has one number where a list is needed. A sum needs its `for` inside its brackets, as in "
    "`sum(x_i**2 for x_i in x)`."
)
_PAIRS = (
    "cannot share out the values among its names. For pairs, write `for x_i, y_i in zip(x, y)`."
)
# Python tells these apart by their words alone.
_FAULT_FOR_WORDS = {
    r"(list|tuple)' object is not callable": "has round brackets after a list. For one of its "
    "values, use square ones, as in `x[0]`.",
    r"unpack": _PAIRS,
    r"(int|float\d*)' (object is not (iterable|subscriptable)|has no len)": _ONE_NUMBER,
    r"operand.*'list'|can't multiply sequence|concatenate list": _WHOLE_LIST,
}


def explain_error(error: BaseException, file: str, data: str = "") -> PartVerdict:
    """Return the reply to an error in the code from `file`. `data` are the trial's arguments.

    A slip in writing Python is UNREADABLE, and so does not count against the student.
    """
    frames = [each for each in walk_tb(error.__traceback__) if each[0].f_code.co_filename == file]
    lines = [line for _, line in frames if line]
    if isinstance(error, limits.EndlessLoop):
        lines += _while_loops(file, lines)
    elif isinstance(error, limits.EndlessRecursion):
        # The last frame had only just been entered.
        lines = lines[:-1]
    subject = line_in(file, lines[-1]) if lines else "Your function"
    if isinstance(error, NameError) and frames:
        fault = _unknown_name(error, [frame for frame, _ in frames])
        return PartVerdict(Verdict.UNREADABLE, f"{subject} {fault}")
    if isinstance(error, AttributeError) and inspect.ismodule(error.obj):
        return PartVerdict(Verdict.UNREADABLE, f"{subject} has a wrong name: {quoted(str(error))}")
    if isinstance(error, ImportError):
        fault = "imports something that is not here. Plain Python and `tr` are all that you need."
        return PartVerdict(Verdict.UNREADABLE, f"{subject} {fault}")
    if re.fullmatch(r"'[\w.]*(int|float|Decimal)\d*' object is not callable", str(error)):
        return PartVerdict(Verdict.UNREADABLE, f"{subject} {_IMPLIED_MULTIPLICATION}")
    tried = f" It was tried with {data}." if data and isinstance(error, Exception) else ""
    return PartVerdict(Verdict.WRONG, f"{subject} {_fault(error)}{tried}")


def line_in(file: str, number: int) -> str:
    """Name a line of a notebook's cell, or of a question's box."""
    return line_named(number, linecache.getlines(file))


def lines_with_a_caret(code: object) -> Iterator[int]:
    """Yield each line of this code, or of any code nested in it, that uses the ^ operator."""
    if inspect.iscode(code):
        for step in dis.get_instructions(code):
            if step.opname == "BINARY_OP" and step.argrepr in ("^", "^=") and step.positions:
                yield step.positions.lineno or code.co_firstlineno
        for inner in code.co_consts:
            yield from lines_with_a_caret(inner)


def returns_inside_a_loop(file: str, function: str) -> list[int]:
    """List the lines of this function where a `for` loop returns on its first pass."""
    return [
        statement.lineno
        for definition in _nodes(file)
        if isinstance(definition, ast.FunctionDef) and definition.name == function
        for loop in ast.walk(definition)
        if isinstance(loop, ast.For)
        for statement in loop.body
        if isinstance(statement, ast.Return)
    ]


def _nodes(file: str) -> Iterator[ast.AST]:
    # A notebook's cell may have lines that are IPython's.
    with suppress(SyntaxError):
        yield from ast.walk(ast.parse("".join(linecache.getlines(file))))


def _while_loops(file: str, lines: list[int]) -> list[int]:
    """List the `while` lines whose loops hold any of these lines, the outermost last."""
    loops = [node for node in _nodes(file) if isinstance(node, ast.While)]
    return [
        loop.lineno
        for loop in reversed(loops)
        if any(loop.lineno <= line <= (loop.end_lineno or 0) for line in lines)
    ]


def _fault(error: BaseException) -> str:
    for kind, fault in _FAULTS.items():
        if isinstance(error, kind):
            return fault
    if isinstance(error, DataError):
        return f"gives a `tr` function something that it cannot use: {quoted(str(error))}"
    for words, fault in _FAULT_FOR_WORDS.items():
        if isinstance(error, TypeError | ValueError) and re.search(words, str(error)):
            return fault
    return f"could not be run. Python's reason is {quoted(str(error) or type(error).__name__)}."


def _unknown_name(error: NameError, frames: list[FrameType]) -> str:
    # An UnboundLocalError has the name only in its message.
    name = error.name or "".join(re.findall(r"'(\w+)'", str(error))[:1])
    known = [each for frame in frames for each in frame.f_locals if each != name]
    start = f"uses `{name}`, which has no value there."
    if re.fullmatch(r"q\d+", name):
        return f"{start} Delete that line: the Check button does its job."
    if isinstance(error, UnboundLocalError):
        return f"{start} Give it one on an earlier line. A running total starts as `{name} = 0`."
    same = [each for each in [*known, "return", *dir(builtins)] if each.lower() == name.lower()]
    if same:
        return f"{start} Capitals matter: did you mean `{same[0]}`?"
    if name in _ADVICE_FOR_NAME:
        return f"{start} {_ADVICE_FOR_NAME[name]}"
    for one in known:
        # Python takes a raised dot for a letter.
        if name.startswith(one) and (other := name.removeprefix(one).lstrip("·")) in known:
            return f"{start} To multiply, write `{one} * {other}`."
    if close := get_close_matches(name, [*known, "return", "len", "sum", "zip"], n=1, cutoff=0.7):
        return f"{start} Did you mean `{close[0]}`?"
    if name.endswith("_i") and (column := name.removesuffix("_i")) in known:
        return f"{start} It gets its values from `for {name} in {column}`."
    return (
        f"{start} Check its spelling, or give it a value on an earlier line, as in `{name} = ...`."
    )
