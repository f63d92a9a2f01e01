"""Run a box's code in a Python of its own, so that nothing in it can hang a notebook's kernel."""

import faulthandler
import json
import os
import subprocess
import sys
from importlib import import_module

from teachreg.exercises.engine.code.running import STOPPED, CodeResult, run_code
from teachreg.exercises.engine.feedback import PartVerdict, Verdict
from teachreg.exercises.engine.function import FunctionQuestion
from teachreg.exercises.engine.prose import quoted
from teachreg.exercises.engine.storing import restored, stored

_MOST_SECONDS = 5
_MOST_BYTES = 2**30
_STARTED = b"started"


def run_in_new_process(question: FunctionQuestion, code: str) -> CodeResult:
    """Run and mark the code as `run_code` does, but stop it whatever it is doing."""
    job = {"question": stored(question), "code": code, "seconds": _MOST_SECONDS}
    done = subprocess.run(
        # With -P, a student's file such as random.py does not hide Python's own.
        [sys.executable, "-P", "-m", __name__],
        input=json.dumps(job).encode(),
        capture_output=True,
        # Each of NumPy's threads would take its share of the memory.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    if _STARTED not in done.stdout:
        reason = quoted(done.stderr.decode(errors="replace")[-150:])
        message = f"Python could not be started to run your code: {reason}"
        return CodeResult(PartVerdict(Verdict.UNREADABLE, message))
    try:
        verdict, message, printed, working = json.loads(done.stdout.splitlines()[-1])
    except (ValueError, TypeError):
        return STOPPED
    return CodeResult(PartVerdict(Verdict[verdict], message), printed, working)


def _main() -> None:
    """Read a job from standard input, and print its result as the last line."""
    job = json.load(sys.stdin)
    question = restored(job["question"])
    assert isinstance(question, FunctionQuestion)
    # Before the clock starts, since a slow machine is no fault in the code.
    import_module("teachreg.formulas")
    if sys.platform == "linux":
        import resource

        # A huge list then gets a reply, where Binder would end the whole session.
        limit = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if limit == resource.RLIM_INFINITY or limit > _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, limit))
    print(_STARTED.decode(), flush=True)
    # This timer needs no turn from the interpreter, and still ends the process if the kernel dies.
    faulthandler.dump_traceback_later(job["seconds"], exit=True)
    mark, printed, working = run_code(question, job["code"])
    print("\n" + json.dumps([mark.verdict.name, mark.message, printed, working]), flush=True)
    # A thread that the code has started must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    _main()
