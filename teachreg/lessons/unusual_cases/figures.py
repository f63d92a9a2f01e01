"""Lesson 10."""

import math
from functools import lru_cache
from typing import Self

import numpy as np

from teachreg import formulas as f
from teachreg.data.mass_fits import OUTLIER_RULES, MassFits, tripped
from teachreg.scenes.kit import (
    Axis,
    Figure,
    Handle,
    Lines,
    Mark,
    Panel,
    Points,
    Random,
    Readout,
    Sample,
    Scene,
    choice,
    reveal,
)
from teachreg.scenes.kit.pieces import fitted_line, fixed, gaps, percent, read_out

_OTHERS = Sample(
    [1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6], [27, 36, 31, 42, 37, 46, 41, 52, 47, 50, 58]
)


def _kind_of_case(outlier: bool, leverage: bool, influential: bool) -> str:
    """Each verdict is read from its own gauge: t, h and D."""
    kind = "An outlier" if outlier else "Not an outlier"
    place = "at an unusual x, so with high leverage" if leverage else "at an ordinary x"
    if not influential:
        effect = "Its Cook's distance does not pass 1."
    elif outlier:
        effect = "It is influential: it drags the line towards itself."
    else:
        effect = "Yet it is influential: from so far out, even a modest miss swings the line."
    return f"{kind}, {place}. {effect}"


class DragACase(Figure):
    """Drag one case, beside the line fitted without it."""

    presets = {
        "outlier only": {"x": 3.5, "y": 72},
        "leverage only": {"x": 14, "y": 94},
        "influence": {"x": 14, "y": 30},
    }

    x: float = 4.2
    y: float = 50

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(x=x, y=y)

    def scene(self) -> Scene:
        data = Sample([*_OTHERS.x, self.x], [*_OTHERS.y, self.y])
        z, t, h, D = (
            data(each)[-1]
            for each in (
                f.standardized_residuals,
                f.studentized_deleted_residuals,
                f.leverage,
                f.cooks_distance,
            )
        )
        high = 2 * data(f.average_leverage)
        marks = [
            gaps(self.x, self.y, data.y_hat[-1], "residual", width=3, label="Its residual"),
            Lines(
                _OTHERS.a, _OTHERS.b, role="muted", dashed=True, width=2.5, label="Line without it"
            ),
            fitted_line(data, "Line with it"),
            Points(_OTHERS.x, _OTHERS.y),
            Handle("case", self.x, self.y, "The case", role="guess"),
        ]
        side = [
            Readout("Standardized residual, z", fixed(z), "residual", abs(z) / 6, 2 / 6),
            Readout("Studentized deleted, t", fixed(t), "residual", abs(t) / 6, 2 / 6),
            Readout("Leverage, h", fixed(h), "total", h, high),
            Readout("Cook's distance, D", fixed(D), "model", math.sqrt(D / 9), 1 / 3),
        ]
        message = (
            f"{_kind_of_case(abs(round(t, 2)) > 2, h > high, round(D, 2) > 1)} "
            f"The slope is {fixed(data.b)} with it and {fixed(_OTHERS.b)} without."
        )
        return Scene(
            [Panel(Axis("x", 0, 15), Axis("y", 0, 110), marks)],
            side=side,
            message=message,
            description=f"The case is at ({fixed(self.x, 1)}, {fixed(self.y, 0)}). "
            f"{read_out(side)} {message}",
        )


@lru_cache(maxsize=8)
def _trip_rates(n: int) -> list[float]:
    fits = MassFits(np.arange(n), np.random.default_rng(0).standard_normal((2000, n)))
    return [float(rows.mean()) for rows in tripped(fits.residuals / fits.s[:, None])]


class CleanSamples(Random):
    """Run the outlier rules on samples in which nothing is wrong."""

    seed: int = 2
    n: int = choice("Cases n", (30, 100, 200, 500), 200)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        x = np.linspace(0, 10, self.n).round(3)
        z = Sample(x, self.generator().standard_normal(self.n).round(4))(f.standardized_residuals)
        far = np.abs(z) > 1.96
        marks: list[Mark] = [
            Lines([cut, -cut], 0, role="muted", dashed=True, width=1) for cut, _ in OUTLIER_RULES
        ]
        marks += [
            Points(x[~far], z[~far], size=2.5, opacity=0.5),
            Points(x[far], z[far], role="residual", shape="triangle", size=4, label="Beyond 1.96"),
        ]
        side, verdicts = [], tripped(z)
        for (cut, allowed), broken, rate in zip(OUTLIER_RULES, verdicts, _trip_rates(self.n)):
            rule = f"Over {percent(allowed)} beyond {cut}?" if allowed else f"Any beyond {cut}?"
            count = int(np.sum(np.abs(z) > cut))
            side.append(
                Readout(
                    rule,
                    f"{'Yes' if broken else 'No'}: {count} of {self.n}",
                    "residual" if broken else "ink",
                )
            )
            side.append(
                Readout(
                    "Share of clean samples: yes", percent(rate) if self.revealed else "?", "model"
                )
            )
        ticks = {sign * cut: fixed(sign * cut) for cut, _ in OUTLIER_RULES for sign in (1, -1)}
        message = (
            "The model is exactly right here. Press New sample ten "
            "times and count the samples that break a rule."
        )
        if self.revealed:
            rates = _trip_rates(self.n)
            message = (
                f"Of 2,000 clean samples of this size, from {percent(min(rates))} to "
                f"{percent(max(rates))} broke each rule. The more often clean samples break a "
                "rule, the less a break tells you."
            )
        return Scene(
            [
                Panel(
                    Axis("x", -0.2, 10.2),
                    Axis("Standardized residual, z", -4.5, 4.5, {**ticks, 0: "0"}),
                    marks,
                )
            ],
            side=side,
            message=message,
            description=f"{self.n} standardized residuals from a correct model. " + read_out(side),
        )
