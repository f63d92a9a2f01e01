"""Lesson 6."""

import math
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
    Rectangles,
    Sample,
    Scene,
    Squares,
    of_numbers,
    reveal,
    slider,
)
from teachreg.scenes.kit.pieces import (
    CIGARETTES,
    LIFE,
    NO_SLOPE,
    band,
    correlated,
    fitted_line,
    fixed,
    gaps,
    moved,
    orthonormal,
    percent,
    short,
    smoking,
    sum_in_words,
    sym,
    unmarked,
)


def _bars(total: float, model: float, residual: float, top: float, share: float) -> Panel:
    """The total beside its two parts, stacked."""
    marks: list[Mark] = []
    for x, low, size, role, name in (
        (0, 0, total, "total", sym("SS_T")),
        (1, 0, model, "model", sym("SS_M")),
        (1, model, residual, "residual", sym("SS_Res")),
    ):
        marks.append(
            Rectangles(x + 0.06, low, x + 0.94, low + size, role=role, fill=0.3, width=1.5)
        )
        if size > top / 16 and low + size / 2 < top:
            marks.append(Label(x + 0.5, low + size / 2, name, "middle"))
    marks.append(Lines(total, 0, role="total", dashed=True, width=1))
    return Panel(unmarked(" ", 0, 2), Axis("", 0, top), marks, "Added up", share)


class ThreeSums(Figure):
    """The total, model and residual squares, side by side."""

    presets = {"a perfect line": {"y": (2, 3.5, 5, 6.5, 8)}, "no slope": {"y": (7, 3, 5, 3, 7)}}

    x: tuple[float, ...] = (1, 3, 5, 7, 9)
    y: tuple[float, ...] = (2, 5, 3, 6, 9)
    case: int = slider("Case", 5, 1, 5)

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(x=moved(self.x, index, x), y=moved(self.y, index, y))

    def scene(self) -> Scene:
        data = Sample(self.x, self.y)
        y, y_hat, y_bar = data.y, data.y_hat, data.y_bar
        sums = data(f.ss_total), data(f.ss_model), data(f.ss_residual)
        mean = Lines(y_bar, 0, role="muted", dashed=True, label="The mean, ȳ")
        points = Points(data.x, y, cases=True)
        parts: list[tuple[str, str, np.ndarray, np.ndarray | float, list[Mark]]] = [
            (
                "total",
                "Total: y − ȳ",
                y,
                y_bar,
                [mean, Points(data.x, y, drag="point", step=(0.5, 0.5), cases=True)],
            ),
            (
                "model",
                "Model: ŷ − ȳ",
                y_hat,
                y_bar,
                [
                    mean,
                    fitted_line(data),
                    Points(
                        data.x,
                        y_hat,
                        role="model",
                        hollow=True,
                        cases=True,
                        label="Fitted values, ŷ",
                    ),
                ],
            ),
            ("residual", "Residual: y − ŷ", y, y_hat, [fitted_line(data), points]),
        ]
        panels = [
            Panel(
                Axis("x", 0, 10),
                Axis("", 0, 10),
                [Squares(data.x, high, low, role=role, width=1.2, cases=True), *marks],
                title,
                square=True,
            )
            for role, title, high, low, marks in parts
        ]
        i = self.case - 1
        total, model, _ = map(short, sums)
        message = (
            f"Case {self.case}: {sum_in_words(y[i] - y_bar, y_hat[i] - y_bar, data.e[i])}.\u2003"
            f"All the squares: {sum_in_words(*sums)}.\u2003"
            f"R² = {model} / {total} = {fixed(data(f.r_squared))}."
        )
        if math.isnan(data.r):
            message = (
                NO_SLOPE
                if math.isnan(data.b)
                else "Every y is the same, so all three sums are 0 and R² does not exist."
            )
        return Scene(
            [*panels, _bars(*sums, top=60 if sums[0] <= 60 else 150, share=0.62)],
            case=self.case,
            height=350,
            message=message,
            description=f"Three panels of squares for five points. {message}",
        )


def _drawn_to_the_splits(b: float, within: float) -> float:
    """The flat slope or the fitted one, which alone split the total, if b is this near to it."""
    return next((exact for exact in (0, smoking().b) if abs(b - exact) < within), b)


class Tilt(Figure):
    """Tilt a line from the mean towards the fit, and past it."""

    presets = {
        "the mean": {"b": 0},
        "half way": {"b": -0.31},
        "the fit": {"b": -0.628},
        "too far": {"b": -0.9},
    }

    b: float = slider("Slope b", -0.3, -0.95, 0.2, 0.002)

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        data = smoking()
        run = x - data.x_bar
        # An arrow key moves the end by a year, so a pull of just over half that cannot be jumped.
        b = _drawn_to_the_splits((y - data.y_bar) / run, within=0.6 / run)
        return self.but(b=min(self.controls()["b"].stops, key=lambda stop: abs(stop - b)))

    def scene(self) -> Scene:
        data = smoking()
        # The slider's nearest stop stands for the fit, whose slope has many more digits.
        b = _drawn_to_the_splits(self.b, within=0.001)
        a = data.y_bar - b * data.x_bar
        y_hat = data(f.line, a=a, b=b)
        total, residual = data(f.ss_total), data(f.squared_error, a=a, b=b)
        model = Sample(data.x, y_hat)(f.ss_total)
        both = round(model) + round(residual)
        marks = [
            Lines(data.y_bar, 0, role="muted", dashed=True, label="The mean"),
            gaps(data.x - 0.2, data.y_bar, y_hat, "model", width=3, label="Line minus mean"),
            gaps(data.x + 0.2, y_hat, data.y, "residual", label="Point minus line"),
            Lines(a, b, role="guess", width=3, label="Your line"),
            Points(data.x, data.y),
            Handle("end", 45, a + b * 45, "The end of the line", "y", role="guess"),
        ]
        if gap := both - round(total):
            more = "more" if gap > 0 else "less"
            message = f"The two parts come to {abs(gap):,} {more} than the total."
        elif b:
            message = "This is the least-squares line, and the two parts fill the total."
        else:
            message = "The flat line has no model part at all: the residual part is the total."
        return Scene(
            [Panel(CIGARETTES, LIFE, marks, share=2.6), _bars(total, model, residual, 3200, 1)],
            side=[
                Readout("Total", fixed(total, 0), "total"),
                Readout("Model part", fixed(model, 0), "model"),
                Readout("Residual part", fixed(residual, 0), "residual"),
                Readout("Both parts", fixed(both, 0)),
            ],
            side_width=120,
            message=message,
            description=f"A line through the means with slope {fixed(b, 3)}. "
            "The model part is "
            f"{fixed(model, 0)}, the residual part {fixed(residual, 0)} "
            f"and the total {fixed(total, 0)}. {message}",
        )


class ErrorLeft(Figure):
    """How much of the typical miss is left, at each correlation."""

    presets = {"r = 0.5": {"r": 0.5}, "r = 0.9": {"r": 0.9}, "half the error": {"r": 0.87}}

    guess: float = 50
    r: float = slider("Correlation r", 0.5, 0, 1, 0.01)
    revealed: bool = reveal()

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(guess=y)

    def scene(self) -> Scene:
        x, noise = orthonormal(np.random.default_rng(2), 200, 2)
        left = 1 - of_numbers(f.error_removed, self.r)
        ends = np.array([-3.5, 3.5])
        cloud: list[Mark] = [Points(x, correlated(x, noise, self.r), size=2.5, opacity=0.5)]
        cloud.append(
            band(
                ends,
                [-1, -1],
                [1, 1],
                role="total",
                width=1,
                dashed=True,
                fill=0.1,
                label="Typical miss of the mean",
            )
        )
        cloud.append(Lines(0, self.r, role="model", width=2.5))
        answer: list[Mark] = [
            Handle("guess", self.r, self.guess, "Your guess", "y", (1, 1), role="guess")
        ]
        message = (
            f"At r = {fixed(self.r)}, how much of the typical miss is left once you use "
            "the line? Drag the dot, then Reveal."
        )
        if self.revealed:
            cloud.append(
                band(
                    ends,
                    self.r * ends - left,
                    self.r * ends + left,
                    role="residual",
                    width=1,
                    label="Typical miss of the line",
                )
            )
            r = np.sin(np.linspace(0, np.pi / 2, 40))
            curve = [100 * (1 - of_numbers(f.error_removed, each)) for each in r]
            answer[:0] = [
                Curve(r, curve, role="residual"),
                Points(self.r, 100 * left, role="residual", shape="diamond", size=6),
            ]
            message = (
                f"At r = {fixed(self.r)}, {percent(left, 1)} of the miss is left and "
                f"{percent(1 - left, 1)} is gone. You guessed {short(self.guess)}% left."
            )
        return Scene(
            [
                Panel(Axis("x (SDs)", -3.5, 3.5), Axis("y (SDs)", -3.5, 3.5), cloud),
                Panel(Axis("Correlation, r", 0, 1), Axis("Typical miss left (%)", 0, 105), answer),
            ],
            message=message,
            description=f"A cloud with r = {fixed(self.r)}. Your guess is "
            f"{short(self.guess)}%. {message if self.revealed else ''}",
        )
