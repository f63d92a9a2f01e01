"""The textbook: every formula once, with its sums written out.

Read the files in the order of `CHAPTERS`. `notation.py` explains the names. An edition, which
stands just under its formula, runs in its place in the kinds of model that it names.

A docstring is the sentence that the working ends with, once the names in backticks are filled in.
A further paragraph that starts "Weighted:" or "No intercept:" replaces it in such a model.
A share followed by % is said as a percentage, and "`x` is `x_0`" names each predictor's value.
"""

from importlib import import_module

from teachreg.core.formula import REGISTRY, Formula

CHAPTERS = [
    import_module(f"{__name__}.{chapter}")
    for chapter in (
        "describing",
        "any_line",
        "least_squares",
        "properties",
        "sums_of_squares",
        "goodness_of_fit",
        "tables",
        "sampling",
        "significance",
        "prediction",
        "assumptions",
        "shares",
        "unusual_cases",
        "influence",
        "several_predictors",
        "collinearity",
        "simple_slopes",
        "comparing",
        "replication",
        "choosing",
        "robust",
        "resampling",
    )
]
ALL = {name: each for name, each in REGISTRY.items() if each.__module__.startswith(__name__)}
__all__ = list(ALL)
globals().update(ALL)


def __getattr__(name: str) -> Formula:
    """A formula that a user has declared."""
    if formula := REGISTRY.get(name):
        return formula
    raise AttributeError(f"There is no formula called {name!r}.")
