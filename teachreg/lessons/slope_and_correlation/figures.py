"""Lesson 4."""

import math
from typing import Self

from teachreg import formulas as f
from teachreg.scenes.kit import (
    Axis,
    Figure,
    Label,
    Lines,
    Mark,
    Panel,
    Points,
    Random,
    Readout,
    Rectangles,
    Sample,
    Scene,
    Segments,
    Table,
    Terms,
    Upright,
    bundled,
    choice,
    reveal,
    slider,
    toggle,
)
from teachreg.scenes.kit.pieces import (
    CIGARETTES,
    LIFE,
    NO_SLOPE,
    bracketed,
    correlated,
    equation,
    fitted_line,
    fixed,
    moved,
    off_the_plot,
    only_if,
    orthonormal,
    read_out,
    short,
    smoking,
    sym,
)


class SignedRectangles(Figure):
    """Drag a point: its rectangle, its row and its term change together."""

    presets = {
        "downhill": {"y": (8, 9, 5, 2, 1)},
        "an arch": {"y": (2, 7, 9, 7, 2)},
        "a perfect line": {"y": (3, 4, 5, 6, 7)},
    }

    x: tuple[float, ...] = (1, 3, 5, 7, 9)
    y: tuple[float, ...] = (2, 6, 4, 4, 9)
    case: int = slider("Case", 5, 1, 5)
    line: bool = toggle("Fitted line")

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(x=moved(self.x, index, x), y=moved(self.y, index, y))

    def scene(self) -> Scene:
        data = Sample(self.x, self.y)
        dx, dy = data(f.deviations), data(f.deviations, x="y")
        products, S_xy = dx * dy, data(f.sum_of_products)
        marks: list[Mark] = [
            Rectangles(data.x_bar, data.y_bar, data.x, data.y, width=0, fill=0.001, cases=True)
        ]
        for chosen, role, label in (
            (products > 0, "truth", "Adds (+)"),
            (products < 0, "guess", "Takes away (−)"),
        ):
            corner = data.x[chosen], data.y[chosen]
            marks.append(
                Rectangles(
                    data.x_bar,
                    data.y_bar,
                    *corner,
                    role=role,
                    label=label,
                    width=1.5,
                    dashed=role == "guess",
                )
            )
        marks += [
            Upright(data.x_bar, role="muted", width=1.5),
            Lines(data.y_bar, 0, role="muted", width=1.5, label="The means"),
        ]
        marks += [Label(x, y, sign, "middle", role="muted") for x, y, sign in _CORNER_SIGNS]
        marks += only_if(self.line, fitted_line(data))
        marks.append(Points(data.x, data.y, drag="point", step=(0.5, 0.5), cases=True))
        rows = [[str(i + 1), *map(short, row)] for i, row in enumerate(zip(dx, dy, products))]
        i = self.case - 1
        message = (
            f"Case {self.case} is {_offset(dx[i], 'x̄', 'right of', 'left of')} and "
            f"{_offset(dy[i], 'ȳ', 'above', 'below')}, so its term is {short(products[i])}."
        )
        if math.isnan(data.r):
            message = (
                NO_SLOPE
                if math.isnan(data.b)
                else "Every point has the same y, so the slope is 0 and r does not exist."
            )
        S_xx = short(data(f.sum_of_squares))
        return Scene(
            [Panel(Axis("x", 0, 10), Axis("y", 0, 10), marks, square=True)],
            side=[
                Table(
                    [["i", "x − x̄", "y − ȳ", "product"], *rows], True, ["Σ", "0", "0", short(S_xy)]
                ),
                Readout(
                    f"Slope, b = S_{{xy}} / S_{{xx}} = {short(S_xy)} / {S_xx}",
                    fixed(data.b),
                    "model",
                ),
                Readout("Correlation, r", fixed(data.r)),
            ],
            side_width=380,
            terms=Terms("S_{xy} =", list(map(bracketed, products)), f"= {short(S_xy)}"),
            case=self.case,
            message=message,
            description=f"Five points, each with a rectangle to the means. {message} "
            f"S_{{xy}} is {short(S_xy)}, the slope {fixed(data.b)} and r {fixed(data.r)}.",
        )


_CORNER_SIGNS = ((9.7, 9.65, "+"), (0.3, 0.35, "+"), (0.3, 9.65, "−"), (9.7, 0.35, "−"))


def _offset(deviation: float, mean: str, more: str, less: str) -> str:
    if not deviation:
        return f"exactly at {mean}"
    return f"{short(abs(deviation))} {more if deviation > 0 else less} {mean}"


class ChangeUnits(Figure):
    """Change the units: the slope changes and r does not."""

    length: str = choice("Flipper in", ("mm", "cm", "inches", "SDs"))
    mass: str = choice("Mass in", ("g", "kg", "pounds", "SDs"))

    def scene(self) -> Scene:
        raw = bundled("penguins", "flipper_length_mm", "body_mass_g")
        per_x = {"mm": 1, "cm": 10, "inches": 25.4, "SDs": raw(f.standard_deviation)}[self.length]
        per_y = {"g": 1, "kg": 1000, "pounds": 453.59237, "SDs": raw(f.standard_deviation, x="y")}[
            self.mass
        ]
        from_x = raw.x_bar if self.length == "SDs" else 0
        from_y = raw.y_bar if self.mass == "SDs" else 0
        data = Sample((raw.x - from_x) / per_x, (raw.y - from_y) / per_y)
        x = Axis(f"Flipper length ({self.length})", (165 - from_x) / per_x, (235 - from_x) / per_x)
        y = Axis(f"Body mass ({self.mass})", (2500 - from_y) / per_y, (6500 - from_y) / per_y)
        slope = f"{data.b:,.0f}" if data.b > 100 else f"{data.b:.3g}"
        per = {"inches": "inch", "SDs": "SD"}.get(self.length, self.length)
        message = "The penguins never move. Only the rulers change."
        if self.length == self.mass:
            message = "With both in standard deviations, the slope is r and the intercept is 0."
        return Scene(
            [
                Panel(
                    x,
                    y,
                    [
                        Points(data.x, data.y, size=3, opacity=0.45, label="Penguins"),
                        fitted_line(data),
                    ],
                )
            ],
            side=[
                Readout(f"Slope, {sym('b')}", f"{slope} {self.mass} per {per}", "model"),
                Readout(f"Intercept, {sym('a')}", f"{fixed(data.a, 1)} {self.mass}", "model"),
                Readout("Correlation, r", fixed(data.r, 3)),
            ],
            side_width=240,
            message=message,
            description=f"Body mass against flipper length for {data.n} penguins. The slope is "
            f"{slope} {self.mass} per {per}, and r is {fixed(data.r, 3)}.",
        )


_SLOPE_OF_A, _R_OF_A = 0.3, 0.95


def _larger(of_a: float, of_b: float, differ: str, same: str) -> str:
    if round(of_a, 2) == round(of_b, 2):
        return same
    return differ.format("A" if of_a > of_b else "B")


class SteepOrStrong(Random):
    """Two clouds: which has the larger correlation?"""

    presets = {"same slope": {"b": _SLOPE_OF_A}, "same r": {"r": _R_OF_A}}

    b: float = slider("Slope of B", 1.0, 0.1, 1.2, 0.05)
    r: float = slider("Tightness of B", 0.6, 0.3, 1, 0.05)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        x, noise = orthonormal(self.generator(), 60, 2)
        y = Axis("y", -5, 5)
        panels, side, outside = [], [], ""
        for name, b, r in (("A", _SLOPE_OF_A, _R_OF_A), ("B", self.b, self.r)):
            data = Sample(x, correlated(x, noise, r) * b / r)
            marks = [Points(data.x, data.y, size=3.5, opacity=0.7), fitted_line(data)]
            panels.append(Panel(Axis("x", -3.5, 3.5), y, marks, f"Cloud {name}"))
            side.append(Readout(f"{name}: slope", fixed(data.b), "model"))
            side.append(Readout(f"{name}: correlation", fixed(data.r) if self.revealed else "?"))
            outside += off_the_plot(data.y, y, f"points of {name}")
        message = "Which cloud has the larger r? Decide, then press Reveal."
        if self.revealed:
            steeper = _larger(_SLOPE_OF_A, self.b, "{} is steeper.", "The slopes are the same.")
            stronger = _larger(_R_OF_A, self.r, "{} has the larger r.", "r is the same in both.")
            message = (
                f"{steeper} {stronger} For r, what counts is the scatter about the line as a "
                "share of the whole spread of y."
            )
        return Scene(
            panels,
            side=side,
            side_width=150,
            message=message + outside,
            description="Two clouds with fitted lines. A is gentle and tight. " + read_out(side),
        )


class SwapAxes(Figure):
    """Predicting y from x, and x from y, give different lines."""

    predict: str = choice(
        "Predict", ("life expectancy from cigarettes", "cigarettes from life expectancy")
    )

    def scene(self) -> Scene:
        data = smoking()
        back = Sample(data.y, data.x)
        forwards = self.predict.startswith("life")
        ends = (data.x, data.y_hat) if forwards else (back.y_hat, data.y)
        marks = [
            Segments(data.x, data.y, *ends, role="residual", label="Residuals"),
            Lines(data.a, data.b, role="model", width=2.5, label="Life from cigarettes"),
            Lines(
                -back.a / back.b,
                1 / back.b,
                role="guess",
                width=2.5,
                dashed=True,
                label="Cigarettes from life",
            ),
            Points(data.x, data.y),
        ]
        used = data if forwards else back
        way = "up and down" if forwards else "sideways"
        return Scene(
            [Panel(CIGARETTES, LIFE, marks)],
            side=[
                Readout("Slope", fixed(used.b, 3), "model" if forwards else "guess"),
                Readout("Its units", "years per cigarette" if forwards else "cigarettes per year"),
                Readout("Correlation, r", fixed(used.r, 3)),
            ],
            message="The misses that count are in the variable being predicted, "
            f"so here they run {way}.",
            description=f"Two lines that cross at the means. Predicting {self.predict} gives "
            f"{equation(used.a, used.b)}, and r is {fixed(used.r, 3)}.",
        )
