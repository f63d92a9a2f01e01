"""Run a box's code in a Python of its own, so that nothing in it can hang a notebook's kernel."""

import faulthandler
import json
import os
import subprocess
import sys

from teachreg.exercises.engine.code.running import CodeResult, as_job, job_result, run_job
from teachreg.exercises.engine.function import FunctionQuestion

_MOST_SECONDS = 5
_MOST_BYTES = 2**30
_STARTED = b"started"


def run_in_new_process(question: FunctionQuestion, code: str) -> CodeResult:
    """Run and mark the code as `run_code` does, but stop it whatever it is doing."""
    job = as_job(question, code) | {"seconds": _MOST_SECONDS}
    done = subprocess.run(
        # With -P, a student's file such as random.py does not hide Python's own.
        [sys.executable, "-P", "-m", __name__],
        input=json.dumps(job).encode(),
        capture_output=True,
        # Each of NumPy's threads would take its share of the memory.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    if _STARTED not in done.stdout:
        return job_result({"error": done.stderr.decode(errors="replace")})
    try:
        return job_result(json.loads(done.stdout.splitlines()[-1]))
    except (ValueError, TypeError):
        return job_result({})


def _main() -> None:
    """Read a job from standard input, and print its result as the last line."""
    job = json.load(sys.stdin)
    if sys.platform == "linux":
        import resource

        # A huge list then gets a reply, where Binder would end the whole session.
        limit = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if limit == resource.RLIM_INFINITY or limit > _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, limit))
    print(_STARTED.decode(), flush=True)
    # This timer needs no turn from the interpreter, and still ends the process if the kernel dies.
    faulthandler.dump_traceback_later(job["seconds"], exit=True)
    print("\n" + json.dumps(run_job(job)), flush=True)
    # A thread that the code has started must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    _main()
