"""Lesson 7."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Self

import numpy as np

from teachreg import formulas as f
from teachreg.data.simulation import drawn_fits
from teachreg.scenes.kit import *

ALPHA, BETA = 30, 5


def _hours(n: int) -> np.ndarray:
    return np.linspace(1, 9, n).round(2)


@lru_cache(maxsize=4)
def _standard_fits(n: int, samples: int, seed: int) -> dict[str, np.ndarray]:
    """Fits to pure noise with σ = 1 and x from -1 to 1.

    Moving σ or the spread of x only rescales these, so the sliders need no new draws.
    """
    return drawn_fits(np.linspace(-1, 1, n), slope=0, samples=samples, seed=seed)


class ManySamples(Figure):
    """Draw sample after sample from one true line, and collect the fitted lines."""

    presets = {
        "10,000 samples": {"samples": 10_000, "revealed": True},
        "twice the noise": {"samples": 10_000, "revealed": True, "sigma": 20},
        "four times the cases": {"samples": 10_000, "revealed": True, "n": 40},
        "x bunched up": {"samples": 10_000, "revealed": True, "spread": 2},
    }

    seed: int = 5
    samples: int = 1
    guess: float = 10
    sigma: float = slider("Noise σ", 10, 2, 20)
    n: int = choice("Cases n", (5, 10, 20, 40), 10)
    spread: float = slider("Spread of x", 4, 1, 5, 0.5)
    revealed: bool = reveal()

    one = more("Draw 1", "samples", 1)
    hundred = more("Draw 100", "samples", 100)
    ten_thousand = more("Draw 10,000", "samples", 10_000)

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(guess=x)

    def scene(self) -> Scene:
        fits = _standard_fits(self.n, self.samples, self.seed)
        tilt = self.sigma * fits["slope"] / self.spread
        b, a = BETA + tilt, ALPHA + self.sigma * fits["intercept"] - 5 * tilt
        x = np.linspace(5 - self.spread, 5 + self.spread, self.n)
        first = round_the_line(x, ALPHA, BETA, normal_errors(self.n, self.sigma, self.seed))
        sd_b, sd_a = (
            first(f.sd_of_slope, sigma=self.sigma),
            first(f.sd_of_intercept, sigma=self.sigma),
        )
        fan: list[Mark] = [
            Lines(a[1:][-60:], b[1:][-60:], role="model", width=1, opacity=0.3),
            Points(first.x, first.y, size=3.5, label="The first sample"),
            fitted_line(first, "Fitted lines"),
            true_line(ALPHA, BETA),
        ]
        slopes = self._pile(
            b, BETA, sd_b, Axis(f"Slope, {sym('b')} (points per hour)", -1, 11), "Slopes"
        )
        guess = Handle(
            "guess",
            self.guess,
            slopes.y.high * 0.9,
            "Your guess at a high slope",
            "x",
            role="guess",
        )
        slopes = replace(slopes, marks=[*slopes.marks, Upright(self.guess, role="guess"), guess])
        intercepts = self._pile(
            a, ALPHA, sd_a, Axis(f"Intercept, {sym('a')} (points)", -5, 65), "Intercepts"
        )
        message = (
            f"The first sample gave {sym('b')} = {fixed(b[0])}. Drag the marker to a slope that "
            "only 1 sample in 40 will beat."
        )
        if self.samples > 1:
            message = (
                f"{self.samples:,} samples. The slopes average {fixed(b.mean())}, with an SD of "
                f"{fixed(b.std(ddof=1))}; {percent(float(np.mean(b > self.guess)), 1)} "
                "beat your marker."
            )
        if self.revealed:
            message += f" Theory says that slopes average {BETA}, with an SD of {fixed(sd_b)}."
        message += off_the_plot(b, slopes.x, "slopes")
        if self.samples == 1:
            drawn = "One fitted line beside the true line, and dots for its slope and intercept."
        else:
            piles = "dots for" if self.samples < FEWEST_FOR_HISTOGRAM else "histograms of"
            drawn = f"Fitted lines round the true line, and {piles} their slopes and intercepts."
        return Scene(
            [Panel(HOURS, SCORE, fan, "Lines", 1.15), slopes, intercepts],
            height=400,
            message=message,
            description=f"{drawn} Your marker is at {fixed(self.guess, 1)}. {message}",
        )

    def _pile(self, values: np.ndarray, truth: float, sd: float, axis: Axis, title: str) -> Panel:
        # The height is fixed, except that a very narrow pile needs more room.
        top = max(9 / (axis.high - axis.low), 1.15 * float(normal_density(0, 0, sd)))
        marks = [pile(values, axis, top, role="model")]
        marks.append(Upright(truth, role="truth", dashed=True))
        marks += only_if(self.revealed, bell(axis, truth, sd, label="Theory"))
        return Panel(axis, unmarked("", 0, top), marks, title)


class ErrorsAndResiduals(Random):
    """Errors are measured from the true line, and residuals from the fitted one."""

    seed: int = 3
    case: int = slider("Case", 1, 1, 5)

    def scene(self) -> Scene:
        error = normal_errors(5, 10, self.seed).round(1)
        data = round_the_line([1, 3, 5, 7, 9], ALPHA, BETA, error)
        bar = partial(gaps, y1=data.y, width=3, cases=True)
        marks = [
            bar(data.x - 0.07, data.y - error, role="truth", label="Errors ε"),
            bar(data.x + 0.07, data.y_hat, role="residual", label="Residuals e"),
            true_line(ALPHA, BETA),
            fitted_line(data),
            Points(data.x, data.y, size=5.5, cases=True),
        ]
        rows = [[str(i + 1), fixed(error[i], 1), fixed(data.e[i], 2)] for i in range(5)]
        squares = fixed(data(f.squared_error, a=ALPHA, b=BETA), 0), fixed(data(f.ss_residual), 0)
        total = fixed(data(f.summed_error, a=ALPHA, b=BETA), 1)
        return Scene(
            [Panel(HOURS, SCORE, marks)],
            side=[
                Table(
                    [["i", "error ε", "residual e"], *rows],
                    True,
                    ["Σ", total, fixed(data(f.sum_of_residuals))],
                ),
                Readout("Squared errors add to", squares[0], "truth"),
                Readout("Squared residuals add to", squares[1], "residual"),
            ],
            side_width=250,
            case=self.case,
            message="Draw new samples. Is the residuals' sum of "
            "squares ever the larger of the two?",
            description=f"Case {self.case} has an error of {rows[self.case - 1][1]} and a "
            f"residual of {rows[self.case - 1][2]}. "
            f"The squared errors add to {squares[0]} and the squared residuals to {squares[1]}.",
        )


class IntervalLadder(Random):
    """One confidence interval from each of 100 samples."""

    presets = {
        "50% intervals": {"level": 50},
        "99% intervals": {"level": 99},
        "more cases": {"n": 40},
    }

    level: int = choice("Confidence %", (50, 80, 90, 95, 99), 95)
    n: int = choice("Cases n", (5, 10, 20, 40), 10)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        fits = drawn_fits(
            _hours(self.n),
            intercept=ALPHA,
            slope=BETA,
            sigma=10,
            samples=100,
            seed=self.seed,
            level=self.level / 100,
        )
        at, low, high = np.arange(1, 101), fits["ci_low"], fits["ci_high"]
        missed = ((low > BETA) | (high < BETA)) & self.revealed
        marks: list[Mark] = [
            Segments(
                at[~missed],
                low[~missed],
                at[~missed],
                high[~missed],
                role="model",
                label="An interval",
            ),
            Points(at, fits["slope"], role="model", size=2.2),
        ]
        message = (
            f"Each bar is one sample's {self.level}% interval. How many of the 100 miss "
            "the true slope? Guess, then Reveal."
        )
        if self.revealed:
            marks += [
                Segments(
                    at[missed], low[missed], at[missed], high[missed], role="residual", width=3.5
                ),
                Points(at[missed], 12.4, role="residual", shape="triangle", label="Misses β"),
                Lines(BETA, 0, role="truth", dashed=True, label="True slope β"),
            ]
            message = (
                f"{100 - missed.sum()} caught β and {missed.sum()} missed. From inside one "
                "sample, you cannot tell which kind yours is."
            )
        return Scene(
            [Panel(Axis("Sample", 0, 101), Axis("Slope (points per hour)", -3, 13), marks)],
            message=message,
            description=f"100 intervals at {self.level}%, on average "
            f"{fixed(float(np.mean(high - low)), 1)} wide. {message if self.revealed else ''}",
        )
