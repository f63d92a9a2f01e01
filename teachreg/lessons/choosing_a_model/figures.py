"""Lesson 13."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from teachreg import formulas as f
from teachreg.data.mass_fits import MassFits
from teachreg.present.numbers import p_text
from teachreg.scenes.kit import *

MOST_PREDICTORS = 15


class PureNoise(Random):
    """Choose the best of 20 predictors, then open the held-out half."""

    seed: int = 2
    kept: int = slider("Predictors kept", 4, 1, 8)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        (*x, y), (*new_x, new_y) = self.generator().standard_normal((2, 21, 30)).round(2)
        r = np.array([Sample(x_j, y).r for x_j in x])
        best = np.argsort(-np.abs(r))[: self.kept]
        model = Sample([x[j] for j in best], y)
        at, kept = np.arange(1, 21), np.isin(np.arange(20), best)

        def bars(which: np.ndarray, **style: Any) -> Rectangles:
            return Rectangles(at[which] - 0.4, 0, at[which] + 0.4, r[which], width=1, **style)

        each_r = [
            bars(~kept, role="muted", fill=0.1, label="Passed over"),
            bars(kept, role="model", fill=0.9, label="Kept"),
        ]
        perfect = replace(DIAGONAL, label="A perfect prediction")
        axes = Axis("Predicted y", -2.5, 2.5), Axis("Actual y", -3, 3)
        R2 = fixed(model(f.r_squared))
        held: list[Mark] = [perfect]
        title, message = (
            "Held out: R² = ?",
            f"R² is {R2}, and p is {p_text(model(f.p_of_f))}. Settle on a model and guess its "
            "R² on 30 new cases. Then Reveal.",
        )
        if self.revealed:
            predicted = model.a + model(f.slopes) @ np.array([new_x[j] for j in best])
            new_R2 = Sample(predicted, new_y)(f.r_squared_on_new_cases, y_hat="x")
            held.append(Points(predicted, new_y, size=3.5, role="truth", shape="triangle"))
            title = f"Held out: R² = {fixed(new_R2)}"
            if round(new_R2, 2) < 0:
                meaning = "Below 0 means worse than guessing these cases' mean."
            else:
                meaning = "It was only luck that kept it from falling below 0."
            message = (
                f"R² went from {R2} to {fixed(new_R2)}. {meaning} "
                "Every predictor was random numbers."
            )
        return Scene(
            [
                Panel(
                    Axis("Predictor", 0, 21), Axis("r with y", -0.7, 0.7), each_r, "20 candidates"
                ),
                Panel(
                    *axes,
                    [perfect, Points(model.y_hat, y, size=3.5, role="model")],
                    f"Chosen on: R² = {R2}",
                ),
                Panel(*axes, held, title),
            ],
            height=380,
            message=message,
            description=f"The best {self.kept} of 20 predictors, chosen on 30 cases. {message}",
        )


@lru_cache(maxsize=64)
def average_fit(n: int, truth: float) -> tuple[np.ndarray, np.ndarray]:
    """For each k: R² in the sample and on new cases, averaged. Only the first predictor is real."""
    of_signal, of_noise = _nested_fits(n)
    signal, sigma = np.sqrt(truth), np.sqrt(1 - truth)
    # Least squares is linear, so the fit to y is the same mix of the fits to its two parts.
    squares = (signal * of_signal.projections + sigma * of_noise.projections)[:, 1:] ** 2
    total = squares.sum(axis=1) + sigma**2 * of_noise.s**2 * of_noise.df
    inside = np.cumsum(squares, axis=1) / total[:, None]
    # New predictors are standard normal, so the extra squared miss is the coefficients' own.
    misses = np.cumsum(of_noise.unmixing * of_noise.projections[:, None, :], axis=2)
    return inside.mean(axis=0), 1 - sigma**2 * (1 + np.sum(misses**2, axis=1)[:, 1:].mean(axis=0))


@lru_cache(maxsize=4)
def _nested_fits(n: int) -> tuple[MassFits, MassFits]:
    """The fits of 400 samples to the real predictor, and to noise. They hold those for every k."""
    draws = np.random.default_rng(0).standard_normal((400, n, MOST_PREDICTORS + 2)).swapaxes(1, 2)
    x, noise = draws[:, 1:-1], draws[:, -1]
    return MassFits(x, x[:, 0]), MassFits(x, noise)


class MorePredictors(Figure):
    """Add useless predictors, and watch R², its two adjustments and the truth."""

    presets = {"nothing real": {"truth": 0}, "many cases": {"n": 100}}

    k: int = slider("Predictors k", 5, 1, MOST_PREDICTORS)
    n: int = choice("Cases n", (20, 30, 50, 100), 30)
    truth: float = slider("Population R²", 0.5, 0, 0.9, 0.1)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        k = np.arange(1, MOST_PREDICTORS + 1)
        R2, on_new = average_fit(self.n, self.truth)
        adjusted, stein = (
            [of_numbers(formula, each, self.n, count) for each, count in zip(R2, k.tolist())]
            for formula in (f.adjusted_from_r_squared, f.stein_from_r_squared)
        )
        marks: list[Mark] = [
            Upright(self.k, role="muted", width=1),
            Lines(self.truth, 0, role="truth", dashed=True, label="Population"),
            Curve(k, R2, role="model", width=3, label="R²"),
            Points(k, adjusted, role="total", shape="square", size=4, label="Adjusted"),
            Curve(k, stein, role="guess", width=2, dashed=True, label="Stein"),
            *only_if(
                self.revealed,
                Points(
                    k,
                    on_new,
                    role="residual",
                    shape="triangle",
                    label="Really achieved on new cases",
                ),
            ),
        ]
        i = self.k - 1
        side = [
            Readout("R²", fixed(R2[i]), "model"),
            Readout("Adjusted", fixed(adjusted[i]), "total"),
            Readout("Stein", fixed(stein[i]), "guess"),
            Readout("On new cases", fixed(on_new[i]) if self.revealed else "?", "residual"),
        ]
        real = "Only the first predictor is real" if self.truth else "No predictor is real"
        message = (
            f"Averages of 400 samples. {real}. Which curve will "
            "match new cases? Decide, then Reveal."
        )
        if self.revealed:
            message = (
                "Adjusted R² estimates the population's R². Stein's estimates how this "
                "very equation will do next time."
            )
        return Scene(
            [
                Panel(
                    Axis("Predictors in the model, k", 0.5, 15.5),
                    Axis("Share of variation", -0.6, 1),
                    marks,
                )
            ],
            side=side,
            side_width=150,
            message=message,
            description=f"With {self.n} cases and k = {self.k}: " + read_out(side),
        )


@lru_cache(maxsize=1)
def _power_by_size(truth: float, k: int) -> tuple[np.ndarray, list[float], float]:
    """Sample sizes, the power at each, and the size that reaches 80%. Moving n changes none."""
    sizes = np.unique(np.geomspace(k + 3, 500, 36).round())
    curve = [100 * of_numbers(f.power_of_test, truth, n, k, 0.95) for n in sizes]
    return sizes, curve, of_numbers(f.sample_size, truth, k, 0.8, 0.95)


class PowerCurve(Figure):
    """The chance of detecting a real effect, against the number of cases."""

    presets = {
        "a small effect": {"truth": 0.02},
        "a large effect": {"truth": 0.26},
        "ten predictors": {"k": 10},
    }

    n: int = slider("Cases n", 30, 15, 500, 5)
    truth: float = slider("Population R²", 0.1, 0.01, 0.5, 0.01)
    k: int = slider("Predictors k", 3, 1, 10)

    def scene(self) -> Scene:
        sizes, curve, needed = _power_by_size(self.truth, self.k)
        power = of_numbers(f.power_of_test, self.truth, self.n, self.k, 0.95)
        marks = [
            Lines(80, 0, role="muted", dashed=True, label="The usual aim, 80%"),
            Curve(sizes, curve, role="model", width=3, label="Power"),
            Points(self.n, 100 * power, role="guess", shape="diamond", size=7, label="Your study"),
        ]
        shown = percent(power)
        if power < 0.8:
            shown = "just under 80%" if shown == "80%" else shown
            message = (
                f"The effect is real, yet {percent(1 - power)} of studies with {self.n} cases "
                "would not find it significant."
            )
        else:
            shown = "over 99%" if shown == "100%" else shown
            message = (
                f"With {self.n} cases, {shown} of studies would find this effect significant. "
                "That meets the usual aim."
            )
        return Scene(
            [Panel(Axis("Cases, n", 0, 505), Axis("Power (%)", 0, 102), marks)],
            side=[
                Readout("Power", shown, "model", power, 0.8),
                Readout("Cases needed for 80%", fixed(needed, 0)),
            ],
            message=message,
            description=f"A power curve that rises to about {fixed(curve[-1], 0)}% at 500 cases. "
            f"{message} It takes {fixed(needed, 0)} cases to reach 80%.",
        )
