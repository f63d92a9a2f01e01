"""In a notebook with questions, a cell that fails does not stop Run All."""

import os
import sys
from functools import cache
from typing import Any


@cache
def carry_on_after_errors() -> None:
    """The lessons' own cells are tagged to the same end. This covers cells that a student adds."""
    # Jupyter's server sets this, and the tools that test a notebook do not.
    is_served = "JPY_SESSION_NAME" in os.environ and "IPython" in sys.modules
    if is_served and (shell := sys.modules["IPython"].get_ipython()):
        shell.events.register("post_run_cell", _forgive)


def _forgive(result: Any) -> None:
    """The error has been shown. The kernel drops the waiting cells only if it hears of it."""
    if result and not isinstance(result.error_in_exec, KeyboardInterrupt):
        result.error_before_exec = result.error_in_exec = None
