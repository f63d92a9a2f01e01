"""Learn linear regression with every sum opened up. Use it as `import teachreg as tr`."""

from typing import Any

from teachreg.data import dataset, datasets, sample_fits, simulate
from teachreg.errors import DataError, DataWarning
from teachreg.formulas import *  # noqa: F403
from teachreg.model import Model, fit, hierarchical, interaction, power, select, split
from teachreg.working import Working, show


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that importing teachreg loads no plotting or widget library.
    if name == "figure":
        from teachreg.views.live import figure

        return figure
    if name == "exercise":
        from teachreg.exercises import exercise

        return exercise
    raise AttributeError(f"module 'teachreg' has no attribute {name!r}")
