"""Lesson 4."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

from teachreg import formulas as f
from teachreg.scenes.kit import *

_FIVE_POINTS = Example(
    Sample([1, 3, 5, 7, 9], [2, 6, 4, 4, 9]),
    Axis("x", 0, 10),
    Axis("y", 0, 10),
    wording={"opening": "Five points"},
    variants={
        "downhill": (8, 9, 5, 2, 1),
        "an arch": (2, 7, 9, 7, 2),
        "a perfect line": (3, 4, 5, 6, 7),
    },
    step=(0.5, 0.5),
)
_MOST_ROWS = 6
_CORNER_SIGNS = ((0.97, 0.965, "+"), (0.03, 0.035, "+"), (0.03, 0.965, "−"), (0.97, 0.035, "−"))


class SignedRectangles(MovablePoints):
    """Drag a point: its rectangle, its row and its term change together."""

    example: Example = _FIVE_POINTS
    line: bool = toggle("Fitted line")

    def scene(self) -> Scene:
        example, data = self.example, Sample(self.x, self.y)
        x, y = example.x, example.y
        dx, dy = data(f.deviations), data(f.deviations, x="y")
        places = places_for(x.span, 4), places_for(y.span, 4), places_for(x.span * y.span, 5)
        products, S_xy = dx * dy, short(data(f.sum_of_products), places[2])
        S_xx = short(data(f.sum_of_squares), places_for(x.span**2, 5))
        b, i = written(data.b, example.slope_places()), self.case - 1
        message = (
            f"{example.case(self.case)} is {_offset(dx[i], places[0], 'x̄', 'right of', 'left of')} "
            f"and {_offset(dy[i], places[1], 'ȳ', 'above', 'below')}, "
            f"so its term is {short(products[i], places[2])}."
        )
        if math.isnan(data.r):
            message = (
                NO_SLOPE
                if math.isnan(data.b)
                else "Every point has the same y, so the slope is 0 and r does not exist."
            )
        # The table and the sum show the page of cases that has the chosen one.
        start = max(min(i - i % _MOST_ROWS, data.n - _MOST_ROWS), 0)
        page = range(start, min(start + _MOST_ROWS, data.n))
        rows = [[str(j + 1), *map(short, (dx[j], dy[j], products[j]), places)] for j in page]
        totals = ["Σ" if len(page) == data.n else "Σ of all", "0", "0", S_xy]
        slope = f"Slope, {sym('b')} = {sym('S_xy')} / {sym('S_xx')} = {S_xy} / {S_xx}"
        return Scene(
            [Panel(x, y, self._marks(data, products), square=True)],
            side=[
                Table([["i", "x − x̄", "y − ȳ", "product"], *rows], True, totals, first=start + 1),
                Readout(slope, b, "model"),
                Readout("Correlation, r", fixed(data.r)),
            ],
            side_width=380,
            terms=Terms(
                f"{sym('S_xy')} = … +" if start else f"{sym('S_xy')} =",
                [bracketed(products[j], places[2]) for j in page],
                f"+ … = {S_xy}" if page.stop < data.n else f"= {S_xy}",
                first=start + 1,
            ),
            case=self.case,
            message=message,
            description=f"{example.say('opening', '{about}')}, each with a rectangle to the means. "
            f"{message} {sym('S_xy')} is {S_xy}, the slope {b} and r {fixed(data.r)}.",
            notes=example.notes_on("Rectangles"),
        )

    def _marks(self, data: Sample, products: Any) -> list[Mark]:
        x, y, thinned = self.example.x, self.example.y, self.example.thinned
        each = Rectangles(data.x_bar, data.y_bar, data.x, data.y, width=1.5, **thinned)
        adds, takes = (
            replace(each, x1=data.x[chosen], y1=data.y[chosen])
            for chosen in (products > 0, products < 0)
        )
        return [
            replace(each, width=0, fill=0.001, cases=True),
            replace(adds, role="truth", label="Adds (+)"),
            replace(takes, role="guess", label="Takes away (−)", dashed=True),
            Upright(data.x_bar, role="muted", width=1.5),
            Lines(data.y_bar, 0, role="muted", width=1.5, label="The means"),
            *(
                Label(x.low + right * x.span, y.low + up * y.span, sign, "middle", role="muted")
                for right, up, sign in _CORNER_SIGNS
            ),
            *only_if(self.line, fitted_line(data)),
            *self.points(cases=True),
        ]


def _offset(deviation: float, places: int, mean: str, more: str, less: str) -> str:
    if not deviation:
        return f"exactly at {mean}"
    return f"{short(abs(deviation), places)} {more if deviation > 0 else less} {mean}"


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


_EITHER_WAY = {
    "forwards": "Life from cigarettes",
    "backwards": "Cigarettes from life",
    "units backwards": "cigarettes per year",
}


@lru_cache(maxsize=8)
def _swapped(example: Example) -> Example:
    data = example.sample
    return Example(Sample(data.y, data.x), example.y, example.x)


class SwapAxes(OnData):
    """Predicting y from x, and x from y, give different lines."""

    example: Example = replace(SMOKING, wording={**SMOKING.wording, **_EITHER_WAY})
    predict: str

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        x, y = example.names
        return {"predict": choice("Predict", (f"{y} from {x}", f"{x} from {y}"))}

    def scene(self) -> Scene:
        example, swapped = self.example, _swapped(self.example)
        data, back, say = example.sample, swapped.sample, example.say
        forwards = self.predict == self.controls()["predict"].options[0]
        ends = (data.x, data.y_hat) if forwards else (back.y_hat, data.y)
        other = Lines(-back.a / back.b, 1 / back.b) if back.b else Upright(back.a)
        marks = [
            Segments(data.x, data.y, *ends, role="residual", label="Residuals", **example.thinned),
            fitted_line(data, say("forwards", "{y} from {x}")),
            replace(
                other, role="guess", width=2.5, dashed=True, label=say("backwards", "{x} from {y}")
            ),
            cloud(data.x, data.y),
        ]
        if forwards:
            used, role, way, units = (
                example,
                "model",
                "up and down",
                say("slope units", "{y} per {x}"),
            )
        else:
            used, role, way, units = (
                swapped,
                "guess",
                "sideways",
                say("units backwards", "{x} per {y}"),
            )
        a, b, r = used.sample.a, used.sample.b, fixed(data.r, 3)
        lines = "cross at the means" if data(f.ss_residual) else "coincide"
        return Scene(
            [Panel(example.x, example.y, marks)],
            side=[
                Readout("Slope", written(b, used.slope_places(4)), role),
                Readout("Its units", units),
                Readout("Correlation, r", r),
            ],
            message="The misses that count are in the variable being predicted, "
            f"so here they run {way}.",
            description=f"Two lines that {lines}. Predicting {self.predict} gives "
            f"{used.equation(a, b)}, and r is {r}.",
            notes=example.notes_on("Residuals"),
        )
