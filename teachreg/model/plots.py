"""The diagnostic plots, as Matplotlib figures."""

import io
import math
import textwrap
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy import special

from teachreg import formulas
from teachreg.core.kinds import LEVEL
from teachreg.errors import DataError
from teachreg.formulas.notation import others
from teachreg.model.design import Design
from teachreg.model.predictions import predictions
from teachreg.model.variables import Measured
from teachreg.present.ink import image
from teachreg.present.numbers import rounded
from teachreg.present.palette import LIGHT
from teachreg.present.words import suggestion

KINDS = ("fit", "residuals", "predictors", "qq", "influence", "added_variable")
_MOST_PANELS = 12
_NAMED = 3


class Plot(Figure):
    """A Matplotlib figure that a notebook displays with no set-up."""

    def __repr__(self) -> str:
        return "Plots: " + "; ".join(axes.get_title() for axes in self.axes)

    __str__ = __repr__

    def png(self, **options: Any) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png", **options)
        return picture.getvalue()

    def _repr_html_(self) -> str:
        return image(self.png(), self)


def plot(design: Design, kind: str | None, term: Any) -> Plot:
    panels = _panels(design, kind, term)
    across = 2 if len(panels) == 4 else min(len(panels), 3)
    down = math.ceil(len(panels) / across)
    size = (6.4, 4.2) if len(panels) == 1 else (8.8, 2.7 * down + 0.5 * (down == 1))
    sheet = Plot(size, dpi=96, layout="constrained")
    for number, draw in enumerate(panels, start=1):
        axes = sheet.add_subplot(down, across, number)
        axes.spines[["top", "right"]].set_visible(False)
        axes.tick_params(labelsize=9)
        axes.locator_params(nbins=6)
        draw(axes, design)
    return sheet


def _panels(design: Design, kind: str | None, term: Any) -> list[Callable[[Axes, Design], None]]:
    single = {"fit": _fit, "residuals": _residuals, "qq": _qq, "influence": _influence}
    if kind is None:
        return list(single.values())
    if kind not in KINDS:
        raise DataError(f"There is no plot called {kind!r}. {suggestion(kind, KINDS)}")
    if kind in single and (term is None or kind != "residuals"):
        return [single[kind]]
    places = [j for j in design.places if j] if term is None else [design.place_of(term)]
    if not all(places) or not 0 < len(places) <= _MOST_PANELS:
        raise DataError(f"This plot takes 1 to {_MOST_PANELS} predictors. Choose one with term=.")
    return [partial(_added_variable if kind == "added_variable" else _against, j=j) for j in places]


def _array(design: Design, formula: Any, **given: Any) -> Any:
    return np.array(design.calculate(formula, **given))[()]


def _scatter(axes: Axes, x: Any, y: Any, role: str, title: str, across: str, up: str) -> None:
    many = len(x) > 150
    axes.scatter(
        x,
        y,
        s=9 if many else 20,
        c=LIGHT[role],
        alpha=0.5 if many else 0.85,
        linewidths=0,
        zorder=3,
        rasterized=len(x) > 2000,
    )
    # Names are the user's text: a $ in one must not start mathematics.
    text: dict[str, Any] = {"parse_math": False, "fontsize": 10}
    axes.set_title(title, **text, fontweight="bold")
    axes.set_xlabel(textwrap.fill(across, 40), **text)
    axes.set_ylabel(textwrap.fill(up, 28), **text)
    if not np.isfinite(y).any():
        axes.text(0.5, 0.5, "Undefined: no scatter is left.", ha="center", transform=axes.transAxes)


def _fit(axes: Axes, design: Design) -> None:
    y, variables = np.array(design.y, dtype=float), list(design.variables.items())
    name, variable = variables[0] if variables else (None, None)
    plain = [c for c in design.columns if variable and c.name == str(name)]
    if len(variables) != 1 or not isinstance(variable, Measured) or not plain:
        fitted = _array(design, formulas.fitted_values)
        _scatter(axes, fitted, y, "ink", "Observed against fitted", "Fitted value", design.y.name)
        axes.plot(*[[fitted.min(), fitted.max()]] * 2, color=LIGHT["model"])
        return
    x = np.array(plain[0], dtype=float)
    grid = np.linspace(x.min(), x.max(), 40)
    new = pd.DataFrame(
        {variable.source.column: [*map(variable.clock.moment, grid)] if variable.clock else grid}
    )
    table = predictions(design, new, LEVEL.read(0.95, "level"))
    across = f"{name} (days)" if variable.clock else str(name)
    _scatter(axes, x, y, "ink", "The fit, with 95% bands", across, design.y.name)
    axes.plot(grid, table["fitted"], color=LIGHT["model"])
    axes.fill_between(
        grid,
        table["ci_low"],
        table["ci_high"],
        color=LIGHT["model"],
        alpha=0.2,
        lw=0,
        label="for the mean",
    )
    if table["pi_low"].notna().any():
        axes.plot(
            grid, table["pi_low"], "--", color=LIGHT["residual"], lw=1, label="for a new case"
        )
        axes.plot(grid, table["pi_high"], "--", color=LIGHT["residual"], lw=1)
    rising = table["fitted"].iloc[-1] > table["fitted"].iloc[0]
    axes.legend(loc="upper left" if rising else "upper right", fontsize=8, frameon=False)


def _residual_panel(axes: Axes, design: Design, x: Any, title: str, across: str) -> None:
    up = "Weighted residual" if design.weights else "Residual"
    _scatter(axes, x, _array(design, formulas.comparable_residuals), "residual", title, across, up)
    axes.axhline(0, color=LIGHT["muted"], ls="--", lw=1)


def _residuals(axes: Axes, design: Design) -> None:
    _residual_panel(
        axes,
        design,
        _array(design, formulas.fitted_values),
        "Residuals against fitted",
        "Fitted value",
    )


def _against(axes: Axes, design: Design, j: int) -> None:
    column = design.columns[j - 1]
    _residual_panel(axes, design, np.array(column, dtype=float), "Residuals", column.name)


def _qq(axes: Axes, design: Design) -> None:
    r = _array(design, formulas.studentized_residuals)
    r = np.sort(r[np.isfinite(r)])
    expected = special.ndtri((np.arange(len(r)) + 0.5) / len(r))
    _scatter(
        axes, expected, r, "residual", "Normal Q-Q", "Expected if normal", "Studentized residual"
    )
    axes.axline((0, 0), slope=1, color=LIGHT["muted"], ls="--", lw=1)


def _influence(axes: Axes, design: Design) -> None:
    h, r, D = (
        _array(design, each)
        for each in (formulas.leverage, formulas.studentized_residuals, formulas.cooks_distance)
    )
    _scatter(axes, h, r, "residual", "Influence", "Leverage", "Studentized residual")
    reach = max(3, 1.2 * np.abs(r[np.isfinite(r)]).max(initial=0))
    axes.set(xlim=(0, min(1.02, 1.25 * h.max())), ylim=(-reach, reach))
    grid = np.linspace(0.001, 1, 200)
    edge = np.sqrt(len(design.places) * (1 - grid) / grid)
    axes.plot(grid, edge, grid, -edge, color=LIGHT["model"], ls=":", lw=1.2)
    if np.interp(axes.get_xlim()[1], grid, edge) < reach:
        axes.set_title("Influence (dotted: Cook's distance 1)", fontsize=10, fontweight="bold")
    axes.axhline(0, color=LIGHT["muted"], ls="--", lw=1)
    for at in np.argsort(-np.nan_to_num(D))[:_NAMED]:
        if D[at] > 4 / len(design.y):
            place: dict[str, Any] = {
                "xytext": (-4, 3),
                "textcoords": "offset points",
                "ha": "right",
            }
            axes.annotate(
                str(design.labels[at]), (h[at], r[at]), fontsize=8, parse_math=False, **place
            )


def _added_variable(axes: Axes, design: Design, j: int) -> None:
    b = _array(design, formulas.coefficient, j=j)
    v = _array(design, formulas.residuals, x=others(design.x, j))
    u, rest = _array(design, formulas.unique_part, j=j), ", beyond the others"
    _scatter(
        axes,
        u,
        v,
        "ink",
        f"Slope {rounded(b)}",
        design.columns[j - 1].name + rest,
        design.y.name + rest,
    )
    ends = np.array([u.min(), u.max()])
    axes.plot(ends, b * ends, color=LIGHT["model"])
