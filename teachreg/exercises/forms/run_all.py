"""In a notebook with questions, a cell that fails does not stop Run All."""

import os
import sys
from functools import cache
from typing import Any


@cache
def continue_after_errors() -> None:
    """Make Run All continue past a cell that raises an error.

    The lessons' own cells have a tag that does the same. This covers cells that a student adds.
    """
    # Jupyter's server sets this, and the tools that test a notebook do not.
    is_served = "JPY_SESSION_NAME" in os.environ and "IPython" in sys.modules
    if is_served and (shell := sys.modules["IPython"].get_ipython()):
        shell.events.register("post_run_cell", _clear_error)


def _clear_error(result: Any) -> None:
    """Clear the error from a cell's result, so that the kernel runs the waiting cells.

    The error has already been shown.
    """
    if result and not isinstance(result.error_in_exec, KeyboardInterrupt):
        result.error_before_exec = result.error_in_exec = None
