"""`tr.figure`: a lesson's live figure by name, on its own data or on the user's."""

from typing import Any

from teachreg.errors import DataError
from teachreg.formatting.phrases import listed
from teachreg.scenes.kit.catalogue import figure_called, figures_on_data
from teachreg.views.live import LiveFigure


def figure(name: str, preset: str | None = None, **state: Any) -> LiveFigure:
    """Return a live figure by name. A preset, a seed or any control's value sets where it starts.

    Many can show your own data: `figure("your_line", data=table, x="hours", y="score")`.
    """
    kind: Any = figure_called(name)
    given = {key: state[key] for key in ("data", "x", "y") if key in state}
    # A figure may have a control with one of these names, such as a menu of data sets.
    if any(key not in kind.controls() or hasattr(value, "keys") for key, value in given.items()):
        if not kind.takes:
            able = figures_on_data()
            raise DataError(f"{name} takes no data. These figures do: {listed(able, len(able))}.")
        # Imported here, so that a lesson's own figure loads without the code that fits models.
        from teachreg.model.plots.figure_data import example_of

        kind = kind.on(example_of(**given, one_column=len(kind.takes) == 1))
        state = {key: value for key, value in state.items() if key not in given}
    return LiveFigure(kind.starting(preset, **state))
