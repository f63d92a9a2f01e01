"""Lesson 9."""

import math
from functools import cache
from typing import Any

import numpy as np
from scipy import special

from teachreg import formulas as f
from teachreg.data import dataset
from teachreg.data.mass_fits import MassFits
from teachreg.formulas.tables import t_critical
from teachreg.scenes.kit import (
    Axis,
    Curve,
    Figure,
    Lines,
    Mark,
    Panel,
    Points,
    Random,
    Readout,
    Sample,
    Scene,
    bundled,
    choice,
    of_numbers,
    reveal,
    slider,
)
from teachreg.scenes.kit.pieces import (
    band,
    equation,
    fitted_line,
    fixed,
    percent,
    read_out,
    true_line,
    unmarked,
)

_ZERO = Lines(0, 0, role="muted", dashed=True, width=1.5)
_BREAKS = {
    "nothing": "Nothing is broken. Press New sample a few times "
    "to learn what healthy plots look like.",
    "a curve": "The residuals make an arch. The line is wrong at the ends, "
    "and so are its intervals there.",
    "a fan": "The residuals fan out. The slope is right on average, "
    "but the intervals miss too often.",
    "skewed errors": "The Q-Q plot bends. The intervals hardly mind.",
    "linked neighbours": "The residuals wander in runs. The slope is right on "
    "average; the intervals are far too narrow.",
    "a lurking variable": "The plots look healthy, yet the slope is wrong on average. "
    "No plot of these data can show it.",
    "skewed x (allowed)": "x is far from normal, and so is y. Nothing assumed otherwise, and "
    "the intervals keep their promise.",
}


def _linked(noise: np.ndarray, rho: float) -> np.ndarray:
    """Each error carries over a share of the one before it, and keeps an SD of 1."""
    errors = noise.copy()
    for i in range(1, noise.shape[-1]):
        errors[..., i] = rho * errors[..., i - 1] + math.sqrt(1 - rho**2) * noise[..., i]
    return errors


class BreakOne(Random):
    """Break one assumption at a time, and see what it costs."""

    presets = {name: {"broken": name} for name in list(_BREAKS)[1:]}

    seed: int = 2
    broken: str = choice("Break", list(_BREAKS))
    strength: float = slider("How badly", 0.8, 0.1, 1, 0.1)

    def scene(self) -> Scene:
        x, y, true_at_9 = self._samples()
        data, fits = Sample(x, y[0].round(2)), MassFits.of(x, y)
        t_star = of_numbers(t_critical, 0.95, len(x) - 2)
        side = [Readout("Average slope (true: 4)", fixed(fits.b[:, 1].mean()), "model")]
        for name, mix, truth in (
            ("the slope", [0.0, 1], 4),
            ("the mean at x = 9", [1.0, 9], true_at_9),
        ):
            estimate, se = fits.estimate(mix)
            caught = float(np.mean(np.abs(estimate - truth) < t_star * se))
            side.append(Readout(f"Catch {name}", percent(caught), "ink", caught, 0.95))
        z = np.sort(data(f.standardized_residuals))
        expected = special.ndtri((np.arange(data.n) + 0.5) / data.n)
        dots: dict[str, Any] = {"size": 3.0, "opacity": 0.75}
        return Scene(
            [
                Panel(
                    Axis("x", 0, 10),
                    Axis("y", 0, 100),
                    [Points(x, data.y, **dots), fitted_line(data), true_line(30, 4)],
                    "One sample",
                ),
                Panel(
                    Axis("Fitted value", 20, 85),
                    Axis("Residual", -30, 30),
                    [_ZERO, Points(data.y_hat, data.e, role="residual", **dots)],
                    "Residual plot",
                ),
                Panel(
                    Axis("If normal", -3, 3),
                    Axis("Residual / s", -4, 4),
                    [
                        Lines(0, 1, role="muted", dashed=True, width=1.5),
                        Points(expected, z, role="residual", **dots),
                    ],
                    "Q-Q plot",
                ),
            ],
            side=side,
            side_width=170,
            height=380,
            message=_BREAKS[self.broken]
            + " The bars show how many of 1,000 such samples' 95% intervals caught the truth.",
            description=f"{_BREAKS[self.broken]} " + read_out(side),
        )

    def _samples(self) -> tuple[np.ndarray, np.ndarray, float]:
        x = np.linspace(0.5, 9.5, 50)
        noise, badly = self.generator().standard_normal((1000, len(x))), self.strength
        bend = 0.0
        match self.broken:
            case "a curve":
                bend = -1.2 * badly
            case "a fan":
                spread = np.exp(0.45 * badly * x)
                noise *= spread / np.sqrt(np.mean(spread**2))
            case "skewed errors":
                noise = (np.exp(badly * noise - badly**2 / 2) - 1) / math.sqrt(
                    math.exp(badly**2) - 1
                )
            case "linked neighbours":
                noise = _linked(noise, 0.95 * badly)
            case "a lurking variable":
                noise += 0.35 * badly * (x - 5)
            case "skewed x (allowed)":
                x = 0.5 + 9 * np.linspace(0, 1, len(x)) ** (1 + 5 * badly)
        y = 30 + 4 * x + bend * ((x - 5) ** 2 - 7) + 7 * noise
        return x.round(3), y, 30 + 4 * 9 + bend * 9


@cache
def _suspects(name: str) -> Sample:
    if name == "food spending":
        data = dataset("engel").query("income < 2000").iloc[::3]
        return Sample(data["income"], data["food"])
    data = dataset("penguins").query("species == 'Chinstrap'")
    return Sample(data["flipper_length_mm"], data["body_mass_g"])


class LineUp(Random):
    """One residual plot is real. The others come from a model in which nothing is wrong."""

    data: str = choice("Data", ("Chinstrap penguins", "food spending"))
    pick: str = choice("Your pick", tuple("?ABCDEF"))
    revealed: bool = reveal()

    def scene(self) -> Scene:
        real = _suspects(self.data)
        generator = np.random.default_rng([self.seed, real.n])
        decoys = MassFits.of(real.x, generator.standard_normal((6, real.n)))
        plots, answer = list(decoys.residuals / decoys.s[:, None]), int(generator.integers(6))
        plots[answer] = real(f.standardized_residuals)
        reach = np.ptp(real.y_hat) * 0.06
        across = unmarked("", real.y_hat.min() - reach, real.y_hat.max() + reach)
        panels = []
        for at, (letter, z) in enumerate(zip("ABCDEF", plots)):
            shown = self.revealed and at == answer
            title = letter + ": the real one" * shown + " (your pick)" * (letter == self.pick)
            marks = [
                _ZERO,
                Points(real.y_hat, z, size=2.8, role="residual" if shown else "ink", opacity=0.75),
            ]
            panels.append(Panel(across, unmarked("", -4.2, 4.2), marks, title))
        message = (
            "Each plot shows residuals against fitted values. "
            "Pick the odd one out, then press Reveal."
        )
        if self.revealed:
            found = self.pick == "ABCDEF"[answer]
            message = f"The real plot is {'ABCDEF'[answer]}. " + (
                "You found it. Luck does that 1 time in 6, so try New sample to be sure."
                if found
                else "If you cannot pick it out, its pattern is no more than chance makes."
            )
        return Scene(
            panels,
            rows=2,
            message=message,
            description="Six residual plots. Spread in the right half, as a multiple of the left: "
            + ", ".join(
                f"{letter} {fixed(_widening(real.x, z), 1)}" for letter, z in zip("ABCDEF", plots)
            )
            + f". {message * self.revealed}",
        )


def _widening(x: np.ndarray, z: np.ndarray) -> float:
    return float(z[x > np.median(x)].std() / z[x <= np.median(x)].std())


class Neighbours(Random):
    """Residuals in row order, and the Durbin-Watson statistic."""

    presets = {
        "runs": {"rho": 0.9},
        "zigzag": {"rho": -0.9},
        "it misses this": {"errors": "+ + − − pattern"},
    }

    errors: str = choice("Errors", ("simulated", "+ + − − pattern", "US spending"))
    rho: float = slider("Carry-over (simulated)", 0, -0.95, 0.95, 0.05)

    def scene(self) -> Scene:
        order = np.arange(1, 101)
        if self.errors == "US spending":
            data = bundled("us_macro", "income", "consumption")
        elif self.errors == "simulated":
            data = Sample(order, _linked(self.generator().standard_normal(100), self.rho).round(3))
        else:
            data = Sample(order, np.tile([1, 1, -1, -1], 25))
        z, DW, rows = (
            data(f.standardized_residuals),
            data(f.durbin_watson),
            np.arange(1, data.n + 1),
        )
        message = "Each residual tells you little about the next, so DW is near 2."
        if abs(DW - 2) > 0.4:
            message = (
                "Neighbours are alike: small steps, so DW is low."
                if DW < 2
                else "Neighbours alternate: large steps, so DW is high."
            )
        elif "pattern" in self.errors:
            message = (
                "These could hardly be less random, yet DW is near 2. "
                "It looks only at next-door neighbours."
            )
        dots = Points(rows, z, size=2.5, role="residual")
        return Scene(
            [
                Panel(
                    Axis("Row", 0, data.n + 1),
                    Axis("Residual / s", -4, 4),
                    [_ZERO, Curve(rows, z, role="residual", width=1), dots],
                    share=2,
                ),
                Panel(
                    Axis("The one before", -4, 4),
                    Axis("This one", -4, 4),
                    [Points(z[:-1], z[1:], size=2.5, opacity=0.6)],
                    square=True,
                ),
            ],
            side=[Readout("Durbin-Watson", fixed(DW), "ink", DW / 4, 0.5)],
            side_width=130,
            height=360,
            message=message,
            description=f"{data.n} residuals in row order. Durbin-Watson is {fixed(DW)}. {message}",
        )


@cache
def _weighted_engel(power: int) -> tuple[Sample, np.ndarray, np.ndarray]:
    """The fit with weights 1 / income ** power, and its prediction band."""
    engel = bundled("engel", "income", "food")
    data, grid = Sample(engel.x, engel.y, engel.x**-power), np.linspace(300, 5000, 16)
    data(f.se_estimate), data(f.cross_products)
    return data, grid, np.array([data(f.prediction_interval, x_0=x, w_0=x**-power) for x in grid]).T


class Weights(Figure):
    """Give the noisier households less weight."""

    weights: str = choice("Weights", ("all equal", "1 / income", "1 / income²"))

    def scene(self) -> Scene:
        data, grid, limits = _weighted_engel(self.controls()["weights"].options.index(self.weights))
        income, z = Axis("Income (francs)", 0, 5100), data(f.standardized_residuals)
        fit: list[Mark] = [
            band(
                grid,
                *limits,
                role="residual",
                fill=0.1,
                width=1,
                dashed=True,
                label="95% prediction band",
            ),
            Points(data.x, data.y, size=2.5, opacity=0.55, label="Households"),
            fitted_line(data),
        ]
        widening = fixed(_widening(data.x, z), 1)
        return Scene(
            [
                Panel(
                    income,
                    Axis("Spent on food (francs)", 0, 3000),
                    fit,
                    equation(data.a, data.b, 3),
                ),
                Panel(
                    income,
                    Axis("Weighted residual / s", -7, 7),
                    [_ZERO, Points(data.x, z, size=2.5, role="residual", opacity=0.6)],
                    "Residual plot",
                ),
            ],
            message=f"The richer half's residuals are {widening} times as "
            "spread out as the poorer half's. The aim is 1.",
            description=f"With weights {self.weights}, the line is "
            f"{equation(data.a, data.b, 3)}, and the richer half's "
            f"residuals are {widening} times as spread out.",
        )


class Anscombe(Figure):
    """Four data sets with the same statistics."""

    revealed: bool = reveal()

    def scene(self) -> Scene:
        panels = []
        for name, rows in dataset("anscombe").groupby("set"):
            data = Sample(rows["x"], rows["y"])
            marks = [fitted_line(data, ""), *[Points(data.x, data.y)] * self.revealed]
            title = f"{name}:  {equation(data.a, data.b)},  R² = {fixed(data(f.r_squared))}"
            panels.append(Panel(Axis("", 2, 20), Axis("", 2, 14), marks, title))
        message = (
            "Four sets of 11 points, with the same line and the same R². "
            "Sketch the points you expect, then Reveal."
        )
        if self.revealed:
            message = (
                "I is a line plus noise. II is a curve. III is a line with one outlier. "
                "In IV, one point makes the whole slope."
            )
        return Scene(panels, rows=2, message=message, description=message)
