"""Lesson 3."""

import math
from functools import cache
from itertools import combinations
from typing import Self

import numpy as np

from teachreg import formulas as f
from teachreg.scenes.kit import (
    Axis,
    Curve,
    Figure,
    Handle,
    Label,
    Lines,
    Mark,
    Panel,
    Points,
    Readout,
    Sample,
    Scene,
    Segments,
    Squares,
    Table,
    choice,
    reveal,
    slider,
    toggle,
)
from teachreg.scenes.kit.pieces import (
    CIGARETTES,
    LIFE,
    correlated,
    equation,
    fitted_line,
    fixed,
    gaps,
    only_if,
    orthonormal,
    smoking,
    through,
    your_line,
)

_ENDS = (2, 45)
_FULL_BAR = 3000


def _misses(a: float, b: float, squares: bool = True) -> list[Mark]:
    data = smoking()
    y_hat = data(f.line, a=a, b=b)
    drawn = Squares(data.x, data.y, y_hat, role="residual", width=1, label="Squared residuals")
    return [
        *only_if(squares, drawn),
        gaps(data.x, data.y, y_hat, "residual"),
        Points(data.x, data.y),
    ]


class YourLine(Figure):
    """Drag your own line, shrink its squares, then reveal the best."""

    presets = {
        "flat at the mean": {"left": 73.5, "right": 73.5},
        "through the end points": {"left": 93.8, "right": 55.7},
        "too steep": {"left": 98, "right": 42},
    }

    left: float = 68
    right: float = 80
    squares: bool = toggle("Squares", True)
    revealed: bool = reveal()

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(**{name: y})

    def scene(self) -> Scene:
        data, ends = smoking(), (self.left, self.right)
        a, b = through(_ENDS, ends)
        yours, best = data(f.squared_error, a=a, b=b), data(f.ss_residual)
        marks = [*_misses(a, b, self.squares), *your_line(_ENDS, ends)]
        side = [
            Readout("Your line", equation(a, b), "guess"),
            Readout("Its sum of squares", fixed(yours, 1), "residual", yours / _FULL_BAR),
        ]
        message = "Drag the two handles to make the squares as small as you can. Then press Reveal."
        if self.revealed:
            marks.append(fitted_line(data, "Least-squares line"))
            side += [
                Readout("The least-squares line", equation(data.a, data.b), "model"),
                Readout("Its sum of squares", fixed(best, 1), "model", best / _FULL_BAR),
            ]
            above = round(yours, 1) - round(best, 1)
            verdict = f"is {fixed(above, 1)} above that" if above else "matches that"
            message = f"No line can get below {fixed(best, 1)}. Yours {verdict}."
        return Scene(
            [Panel(CIGARETTES, LIFE, marks)],
            side=side,
            message=message,
            description=f"Life expectancy against cigarettes for 15 men. Your line is "
            f"{equation(a, b)}, with a sum of squares of {fixed(yours, 1)}. "
            f"{message if self.revealed else ''}",
        )


class ErrorMap(Figure):
    """Every line is one place on a map of the sum of squares."""

    a: float = 68
    b: float = -0.6
    revealed: bool = reveal()

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(a=x, b=y)

    def scene(self) -> Scene:
        data = smoking()
        height = data(f.squared_error, a=self.a, b=self.b)
        here = Handle("place", self.a, self.b, "Your intercept and slope", role="guess")
        lowest = [
            Points(data.a, data.b, role="model", shape="diamond", size=6, label="The lowest point")
        ]
        line = Lines(self.a, self.b, role="guess", width=3, label="Your line")
        message = "Each ring joins lines with the same sum of squares. Drag the dot downhill."
        if self.revealed:
            message = f"There is one lowest point: a = {fixed(data.a)} and b = {fixed(data.b, 3)}."
        plot = [*_misses(self.a, self.b), line, *only_if(self.revealed, fitted_line(data, ""))]
        axes = (
            Axis("Intercept, a (years)", 60, 110),
            Axis("Slope, b (years per cigarette)", -1.7, 0.5),
        )
        return Scene(
            [
                Panel(
                    *axes,
                    [*_contours(), *only_if(self.revealed, *lowest), here],
                    f"Sum of squares: {fixed(height, 0)}",
                ),
                Panel(CIGARETTES, LIFE, plot, equation(self.a, self.b)),
            ],
            message=message,
            description=f"A contour map with one valley. At a = {fixed(self.a, 1)} and b = "
            f"{fixed(self.b)}, the sum of squares is {fixed(height, 0)}. "
            f"{message if self.revealed else ''}",
        )


@cache
def _contours() -> list[Mark]:
    """The sum grows by n(change in height at x̄)² + S_xx(change in slope)²: rings are ellipses."""
    data, turn = smoking(), np.linspace(0, 2 * np.pi, 81)
    marks: list[Mark] = []
    for level in (900, 1200, 2000, 3500, 6000, 10000):
        radius = math.sqrt(level - data(f.ss_residual))
        b = data.b + radius * np.sin(turn) / math.sqrt(data(f.sum_of_squares))
        a = data.y_bar + radius * np.cos(turn) / math.sqrt(data.n) - b * data.x_bar
        marks.append(Curve(a, b, role="residual", width=1.2))
        if 900 < level < 10000:
            at = 6 if level > 5000 else 12
            marks.append(Label(a[at], b[at], f"{level:,}", "middle", role="residual"))
    return marks


class Spin(Figure):
    """Spin a line about the point of means."""

    presets = {"flat": {"b": 0}, "uphill": {"b": 0.8}, "the best": {"b": -0.63}}

    b: float = slider("Slope b", 0.5, -1, 0.9, 0.01)

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        data = smoking()
        return self.but(b=min(max(round((y - data.y_bar) / (x - data.x_bar), 2), -1), 0.9))

    def scene(self) -> Scene:
        data = smoking()
        a = data.y_bar - self.b * data.x_bar
        summed, squared = (
            data(score, a=a, b=self.b) for score in (f.summed_error, f.squared_error)
        )
        marks = [
            *_misses(a, self.b, squares=False),
            Lines(a, self.b, role="guess", width=3, label="Your line"),
            Points(
                data.x_bar,
                data.y_bar,
                role="model",
                shape="diamond",
                size=7,
                label="The point of means",
            ),
            Handle("end", 45, a + self.b * 45, "The end of the line", "y", role="guess"),
        ]
        return Scene(
            [Panel(CIGARETTES, LIFE, marks)],
            side=[
                Readout("Your line", equation(a, self.b), "guess"),
                Readout("Sum of the residuals", fixed(summed, 1), "residual"),
                Readout("Sum of their squares", fixed(squared, 1), "residual", squared / 6000),
            ],
            message="Spin the line. Which of the two sums can tell a good line from a bad one?",
            description=f"A line through the means with slope {fixed(self.b)}. "
            "Its residuals add up "
            f"to {fixed(summed, 1)}, and their squares to {fixed(squared, 1)}.",
        )


class LengthsOrSquares(Figure):
    """The line with the least squares, beside the line with the least lengths."""

    which: str = choice("Residuals of", ("least squares", "least lengths"))

    def scene(self) -> Scene:
        data = smoking()
        lines = {"least squares": (data.a, data.b), "least lengths": _least_lengths()}
        rows = [
            [
                name,
                *(fixed(data(score, a=a, b=b), 1) for score in (f.absolute_error, f.squared_error)),
            ]
            for name, (a, b) in lines.items()
        ]
        rival = Lines(
            *lines["least lengths"], role="guess", dashed=True, width=2.5, label="Least lengths"
        )
        marks = [*_misses(*lines[self.which]), fitted_line(data, "Least squares"), rival]
        return Scene(
            [Panel(CIGARETTES, LIFE, marks)],
            side=[
                Table([["The line with", "Σ |e|", "Σ e²"], *rows]),
                *(
                    Readout(name.capitalize(), equation(*lines[name]), role)
                    for name, role in zip(lines, ("model", "guess"))
                ),
            ],
            side_width=270,
            message="Each line wins by its own score. They are different lines.",
            description=f"The squares shown belong to the {self.which} line. "
            + " ".join(
                f"For {name}, lengths add to {L} and squares to {S}." for name, L, S in rows
            ),
        )


@cache
def _least_lengths() -> tuple[float, float]:
    """The line with the least lengths always passes through two of the points."""
    data = smoking()
    pairs = combinations(zip(data.x, data.y), 2)
    lines = [through(*zip(p, q)) for p, q in pairs if p[0] != q[0]]
    return min(lines, key=lambda line: data(f.absolute_error, a=line[0], b=line[1]))


class LongAxis(Figure):
    """The least-squares line is flatter than the cloud's long axis."""

    r: float = slider("Tightness of the cloud", 0.5, 0.1, 1, 0.05)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        x, noise = orthonormal(np.random.default_rng(3), 300, 2)
        data = Sample(x, correlated(x, noise, self.r))
        marks: list[Mark] = [
            Points(data.x, data.y, size=3, opacity=0.4),
            Lines(0, 1, role="guess", dashed=True, width=2.5, label="The cloud's long axis"),
        ]
        message = "In each upright strip, is the long axis at the average height of the points?"
        side = [Readout("Slope of the long axis", "1.00", "guess")]
        if self.revealed:
            edges = np.arange(-2.5, 2.5)
            means = [data.y[(data.x >= edge) & (data.x < edge + 1)].mean() for edge in edges]
            strips = Segments(
                edges,
                means,
                edges + 1,
                means,
                role="residual",
                width=4,
                label="Average y in each strip",
            )
            marks += [fitted_line(data, "Least-squares line"), strips]
            side.append(Readout("Least-squares slope", fixed(data.b), "model"))
            message = (
                "The least-squares line aims for the strip averages, and is flatter than the "
                "long axis. The looser the cloud, the flatter it lies."
            )
            if self.r == 1:
                message = "With every point on one line, the long axis is the least-squares line."
        answer = f"The least-squares slope is {fixed(data.b)}." if self.revealed else ""
        ticks = {edge: fixed(edge, 1) for edge in np.arange(-2.5, 3)}
        return Scene(
            [Panel(Axis("x", -3.5, 3.5, ticks), Axis("y", -3.5, 3.5), marks, square=True)],
            side=side,
            side_width=300,
            message=message,
            description=f"A cloud of 300 points, with tightness {fixed(self.r)}, "
            "whose long axis has "
            f"slope 1. {answer}",
        )
