"""Lesson 1."""

import numpy as np

from teachreg.scenes.kit import *

_ENDS = (1, 9)


class LinePlusNoise(Random):
    """Build data from a true line and normal errors."""

    presets = {
        "no noise": {"sigma": 0},
        "no relation": {"beta": 0, "alpha": 50},
        "noisy": {"sigma": 15, "n": 200},
    }

    seed: int = 5
    alpha: float = slider("Intercept α", 30, 0, 80)
    beta: float = slider("Slope β", 5, -6, 8, 0.5)
    sigma: float = slider("Noise σ", 6, 0, 15, 0.5)
    n: int = choice("Cases n", (5, 10, 20, 50, 100, 200), 20)
    bells: bool = toggle("Bell curves", True)
    errors: bool = toggle("Errors")

    def scene(self) -> Scene:
        places = [1, 3, 5, 7, 9]
        x = np.resize(places, self.n)
        errors = normal_errors(self.n, self.sigma, self.seed)
        y = round_the_line(x, self.alpha, self.beta, errors).y
        marks: list[Mark] = [true_line(self.alpha, self.beta)]
        if self.bells and self.sigma:
            marks += [self._bell(place) for place in places]
        if self.errors:
            marks.append(gaps(x, y - errors, y, "residual", label="Errors ε", width=3))
        marks.append(Points(x, y, label="Cases", opacity=0.75 if self.n < 50 else 0.45))
        line = equation(self.alpha, self.beta, 1, left="y") + " + ε"
        close = int((np.abs(errors) <= self.sigma).sum())
        if not self.sigma:
            message = "With σ = 0 there is no noise, and every point sits exactly on the line."
        elif self.bells:
            message = "Each bell stands on the line. Points are likeliest where it bulges."
        else:
            message = "Each point is the line's height at its x, plus an error drawn by chance."
        return Scene(
            [Panel(HOURS, SCORE, marks)],
            side=[
                Readout("The recipe", line, "truth"),
                Readout("SD of the errors, σ", f"{fixed(self.sigma, 1)} points"),
                Readout("Within σ of the line", f"{close} of {self.n} cases"),
            ],
            message=message + off_the_plot(y, SCORE),
            description=f"{self.n} cases drawn from {line}, with σ = {fixed(self.sigma, 1)}. "
            f"{close} of them lie within σ of the true line.",
        )

    def _bell(self, x: float) -> Area:
        z = np.linspace(-3, 3, 41)
        bulge = normal_density(z, 0, 1) * min(2.4, 13 / self.sigma)
        y = self.alpha + self.beta * x + z * self.sigma
        return Area(x + bulge, y, role="truth", fill=0.15, width=1, label="Where y is likely")


def _trend(r: float) -> str:
    """What the points do, which in a small sample need not be what the true line does."""
    if abs(r) < 0.3:
        return "show no clear rise or fall"
    return "tend to rise" if r > 0 else "tend to fall"


class HiddenLine(Random):
    """Guess the true line from the points alone."""

    presets = {"few and noisy": {"n": 6, "sigma": 14}, "many": {"n": 200}}

    seed: int = 4
    left: float = 50
    right: float = 50
    sigma: float = slider("Noise σ", 10, 0, 15)
    n: int = choice("Cases n", (6, 12, 25, 50, 200), 12)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        generator = self.generator()
        beta = float(generator.choice([-5, -4, -3, -2, 2, 3, 4, 5]))
        alpha = float(generator.integers(45, 56)) - 5 * beta
        x = generator.uniform(0.5, 9.5, self.n).round(1)
        y = round_the_line(x, alpha, beta, normal_errors(self.n, self.sigma, self.seed)).y
        a, b = through(_ENDS, (self.left, self.right))
        marks: list[Mark] = [Points(x, y, label="Cases", opacity=0.8)]
        side = [Readout("Your guess", equation(a, b, 1, "y"), "guess")]
        message = "Drag the two handles to where you think the true line is. Then press Reveal."
        said = "The true line is hidden."
        if self.revealed:
            marks.append(true_line(alpha, beta))
            side.append(Readout("The truth", equation(alpha, beta, 1, "y"), "truth"))
            said = f"The true line is {equation(alpha, beta, 1, 'y')}."
            message = (
                f"Your slope was off by {fixed(abs(b - beta), 1)}. "
                "Press New sample for another line."
            )
        return Scene(
            [Panel(HOURS, SCORE, [*marks, *your_line(_ENDS, (self.left, self.right))])],
            side=side,
            message=message + off_the_plot(y, SCORE),
            description=f"{self.n} points that {_trend(Sample(x, y).r)} from left to right. "
            f"Your line is {equation(a, b, 1, 'y')}. {said}",
        )
