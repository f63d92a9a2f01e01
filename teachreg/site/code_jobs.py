"""Have a coding question's code run by a second worker, which the page can end if it sticks.

Check is handled twice. The first time saves the code, and replies with a job to `run`. code.js has
the job run, and the page sends the same Check again with the result, as `ran`.
"""

from collections.abc import Mapping
from typing import Any

from teachreg.views.host import Component, Host


class _NotYetRun(Exception):
    """Interrupts a Check. Its argument is the job."""


class CodeJobs:
    """Stands between a host and its requests, and acts as its coding questions' runner."""

    def __init__(self) -> None:
        self._ran: dict[str, str] | None = None

    def adopt(self, component: Component) -> Component:
        """Become the component's runner, if it runs code."""
        if hasattr(component, "run_code"):
            component.run_code = self._run
        return component

    def handle(self, host: Host, request: Mapping[str, Any]) -> dict[str, Any]:
        """Reply as `Host.handle` does. In the second worker, a request is a `job`."""
        if "job" in request:
            from teachreg.exercises.engine.code.running import run_job

            return run_job(request["job"])
        self._ran = request.get("ran")
        try:
            return host.handle(request)
        except _NotYetRun as waiting:
            return {"parts": [], "run": waiting.args[0]}

    def _run(self, question: Any, code: str) -> Any:
        # Imported on use, so that a page's first figure does not wait for it.
        from teachreg.exercises.engine.code.running import as_job, job_result

        if self._ran is None:
            raise _NotYetRun(as_job(question, code))
        return job_result(self._ran)
