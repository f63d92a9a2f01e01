"""Learn linear regression with every sum opened up. Use it as `import teachreg as tr`."""

import sys as _sys
from importlib import import_module
from typing import Any

from teachreg import spelling
from teachreg.data import dataset, datasets, read_data, sample_fits, simulate
from teachreg.errors import DataError, DataWarning
from teachreg.formulas import *  # noqa: F403
from teachreg.model import Model, fit, hierarchical, interaction, power, select, split
from teachreg.working import Working, show

spelling.spell_what_is_missing(_sys.stdout)

# Loaded on first use, so that importing teachreg loads no plotting or widget library.
_ON_DEMAND = {
    "figure": "teachreg.views.live",
    "workbench": "teachreg.bench.page",
    "exercise": "teachreg.exercises",
    "check_homework": "teachreg.classroom.submissions",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        from teachreg.markup import suggestion

        public = [known for known in __dir__() if not known.startswith("_")]
        raise AttributeError(f"teachreg has no {name!r}. {suggestion(name, public)}")
    return getattr(import_module(_ON_DEMAND[name]), name)


def __dir__() -> list[str]:
    return [*globals(), *_ON_DEMAND]
