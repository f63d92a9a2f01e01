"""Run a student's function once under `sys.settrace`, and record its variables line by line."""

import inspect
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from numbers import Number
from operator import eq
from types import CodeType, FrameType
from typing import Any

from teachreg.core.arguments import bound_arguments
from teachreg.working.scope import Untypesettable

MOST_TRACED_CALLS = 10
_DEEPEST_DATA = 4
_OPAQUE = object()
_NOT_ORDINARY = inspect.CO_GENERATOR | inspect.CO_VARARGS | inspect.CO_VARKEYWORDS


@dataclass
class Snapshot:
    """The values of a function's names when a line was first reached."""

    line: int
    values: dict[str, Any]
    contents: dict[str, Hashable]

    def changed_by(self, later: "Snapshot") -> list[str]:
        return [name for name, now in later.contents.items() if self.contents.get(name) != now]


@dataclass
class TracedCall:
    """The trace of one call. Its last snapshot is at its return; an untraced call has none.

    `calls` has the first call that it made with each function and arguments. That call
    `is_repeatable` if the repeats gave the same answer, as random ones do not.
    """

    snapshots: list[Snapshot] = field(default_factory=list)
    value: Any = None
    calls: dict[Hashable, "TracedCall"] = field(default_factory=dict)
    is_repeatable: bool = True


@dataclass
class RecordedFunction:
    """Stands in for another of the student's functions, and returns its recorded results."""

    function: Callable[..., Any]
    caller: TracedCall

    def run(self, *args: Any, **kwargs: Any) -> TracedCall:
        key = call_key(self.function.__code__, bound_arguments(self.function, args, kwargs))
        run = self.caller.calls.get(key)
        if run is None or not run.is_repeatable or not is_data(run.value):
            raise Untypesettable
        return run

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.run(*args, **kwargs).value


def record(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> TracedCall:
    """Call a function, and return the trace of the call."""
    recorder, tracer = _Recorder(function.__code__), sys.gettrace()
    sys.settrace(recorder.on_call)
    try:
        recorder.root.value = function(*args, **kwargs)
    finally:
        sys.settrace(tracer)
    return recorder.root


def is_student_module(names: Mapping[str, Any]) -> bool:
    """Are these the global names of a notebook or a script, and not of a library?"""
    package = str(names.get("__name__")).partition(".")[0]
    is_library = package == "teachreg" or package in sys.stdlib_module_names
    return package == "__main__" or not (is_library or "-packages" in str(names.get("__file__")))


def is_student_function(value: Any) -> bool:
    """Is this a function that the student wrote?"""
    return inspect.isfunction(value) and is_student_module(value.__globals__)


def call_key(code: CodeType, arguments: Mapping[str, Any]) -> Hashable:
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return code, *(contents(arguments[name]) for name in names)


def contents(value: Any, depth: int = _DEEPEST_DATA) -> Hashable:
    """Make a hashable copy of data, for comparison. Anything but data gives `_OPAQUE`."""
    if value is None or isinstance(value, Number | str | range):
        return value if value == value else "NaN"
    library = type(value).__module__.partition(".")[0]
    items: Any
    if isinstance(value, list | tuple | set):
        items = value
    elif library in ("numpy", "pandas") and hasattr(value, "tolist"):
        items = value.tolist() if value.ndim else [value.item()]
    elif isinstance(value, dict) or (library == "pandas" and hasattr(value, "columns")):
        items = list(value.items())
    else:
        return _OPAQUE
    if set(map(type, items)) <= {int, float} and all(map(eq, items, items)):
        return tuple(items)
    inner = tuple(contents(item, depth - 1) if depth else _OPAQUE for item in items)
    return _OPAQUE if _OPAQUE in inner else inner


def is_data(value: Any) -> bool:
    return contents(value) is not _OPAQUE


class _Recorder:
    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.root = TracedCall()
        self.stack: list[TracedCall] = []
        self.calls_from: Counter[Hashable] = Counter()

    def on_call(self, frame: FrameType, *_: Any) -> Any:
        code = frame.f_code
        if not self.stack:
            return self._follow(frame, self.root, self.root, True) if code is self.code else None
        is_def = code.co_name[0] != "<" and not code.co_flags & _NOT_ORDINARY
        if not (is_def and self.stack[-1].snapshots and is_student_module(frame.f_globals)):
            return None
        run, caller = TracedCall(), frame.f_back or frame
        first = self.stack[-1].calls.setdefault(call_key(code, frame.f_locals), run)
        place = caller.f_code, caller.f_lasti
        self.calls_from[place] += 1
        return self._follow(frame, run, first, self.calls_from[place] <= MOST_TRACED_CALLS)

    def _follow(self, frame: FrameType, run: TracedCall, first: TracedCall, is_traced: bool) -> Any:
        reached: set[int] = set()

        def on_event(frame: FrameType, event: str, returned: Any) -> Any:
            line = frame.f_lineno - frame.f_code.co_firstlineno + 1
            if event == "line" and line not in reached:
                reached.add(line)
                run.snapshots.append(_take_snapshot(frame, line))
            elif event == "return":
                run.value = deepcopy(returned) if is_data(returned) else returned
                first.is_repeatable &= contents(run.value) == contents(first.value)
                if is_traced:
                    run.snapshots.append(_take_snapshot(frame, 0))
                self.stack.pop()
            return on_event

        frame.f_trace_lines = is_traced
        self.stack.append(run)
        return on_event


def _take_snapshot(frame: FrameType, line: int) -> Snapshot:
    outside = {n: frame.f_globals[n] for n in _names(frame.f_code) if n in frame.f_globals}
    values = {**outside, **frame.f_locals}
    snapshot = Snapshot(line, values, {name: contents(value) for name, value in values.items()})
    # Copies, because a later line may change a list in place.
    values |= {
        n: deepcopy(values[n]) for n, held in snapshot.contents.items() if held is not _OPAQUE
    }
    return snapshot


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names(inner)
