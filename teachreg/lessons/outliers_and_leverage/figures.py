"""Lesson 10."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from teachreg import formulas as f
from teachreg.data.mass_fits import OUTLIER_RULES, MassFits, tripped
from teachreg.scenes.kit import *

_TWELVE_POINTS = Example(
    Sample(
        [1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 4.2],
        [27, 36, 31, 42, 37, 46, 41, 52, 47, 50, 58, 50],
    ),
    Axis("x", 0, 15),
    Axis("y", 0, 110),
    wording={"place": "The case is at ({x_0}, {y_0})."},
)


@lru_cache(maxsize=8)
def _others(example: Example, case: int) -> Sample:
    return Sample(np.delete(example.sample.x, case - 1), np.delete(example.sample.y, case - 1))


class _Gauges:
    """How unusual one more case is, among the others."""

    def __init__(self, others: Sample, x: float, y: float) -> None:
        self.others, self.data = others, Sample(np.r_[others.x, x], np.r_[others.y, y])
        self.z, self.t, self.h, self.D = (
            float(self.data.exact(each)[-1])
            for each in (
                f.standardized_residuals,
                f.studentized_deleted_residuals,
                f.leverage,
                f.cooks_distance,
            )
        )
        self.high = 2 * self.data(f.average_leverage)
        # Outlier, high leverage, influential: each verdict is read from its own gauge.
        self.kind = abs(round(self.t, 2)) > 2, self.h > self.high, round(self.D, 2) > 1

    def verdict(self) -> str:
        if math.isnan(self.data.b):
            return "Every case has the same x, so no line can be fitted."
        if math.isnan(self.others.b):
            return "The others all have the same x, so this case alone sets the slope."
        if math.isnan(self.z):
            return "Every case is exactly on the line, so there is no scatter to judge this one by."
        if math.isnan(self.t):
            return "The others lie exactly on their own line, so there is no scatter to give a t."
        outlier, leverage, influential = self.kind
        kind = "An outlier" if outlier else "Not an outlier"
        place = "at an unusual x, so with high leverage" if leverage else "at an ordinary x"
        if self.high >= 1:
            place = "and with so few cases no leverage can count as high"
        if not influential:
            effect = "Its Cook's distance does not pass 1."
        elif outlier:
            effect = "It is influential: it drags the line towards itself."
        else:
            why = "from so far out" if leverage else "among so few"
            effect = f"Yet it is influential: {why}, even a modest miss swings the line."
        return f"{kind}, {place}. {effect}"


class DragACase(OnData):
    """Drag one case, beside the line fitted without it."""

    example: Example = _TWELVE_POINTS
    case: int
    x: float | None = None
    y: float | None = None

    @classmethod
    def on(cls, example: Example) -> Any:
        """With room on the right, and above and below the line, to drag the case to."""
        data, x = example.sample, replace(example.x, high=example.x.high + example.x.span)
        y = axis_over(example.y.label, data.y, data(f.predict, x_0=x.high), margin=0.3)
        return super().on(replace(example, x=x, y=y))

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        n, x, y = example.sample.n, example.x, example.y
        # A user's case of most interest is the most influential.
        D = np.nan_to_num(example.sample(f.cooks_distance))
        case = int(np.argmax(D)) + 1 if example.labels else n
        others, far = _others(example, case), along(x, 0.93)
        on_the_line, middle = others(f.predict, x_0=far), y.low + y.span / 2
        places = {
            "outlier only": (others.x_bar, others.y_bar + 0.27 * y.span),
            "leverage only": (far, on_the_line - 0.02 * y.span),
            "influence": (far, on_the_line - math.copysign(0.6, on_the_line - middle) * y.span),
        }
        presets = {}
        for name, (x_0, y_0) in places.items():
            if y.low <= y_0 <= y.high and x.low <= x_0 <= x.high:
                y_0 = on_step(y_0, round_step(y.span, 110))
                outlier, leverage, influential = _Gauges(others, x_0, y_0).kind
                # A preset is offered only where these data bear out its name.
                if {
                    "outlier only": outlier and not leverage and not influential,
                    "leverage only": leverage and not outlier and not influential,
                    "influence": influential,
                }[name]:
                    presets[name] = {"case": case, "x": x_0, "y": y_0}
        return {"case": slider("Case", case, 1, n) if example.labels else case, "presets": presets}

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(x=x, y=y)

    def chosen(self, name: str, value: Any) -> Self:
        return self.but(case=value, x=None, y=None)

    def scene(self) -> Scene:
        example, others = self.example, _others(self.example, self.case)
        x = example.sample.x[self.case - 1] if self.x is None else self.x
        y = example.sample.y[self.case - 1] if self.y is None else self.y
        gauges = _Gauges(others, x, y)
        data, z, t, h, D = gauges.data, gauges.z, gauges.t, gauges.h, gauges.D
        marks = [
            gaps(x, y, data(f.predict, x_0=x), "residual", width=3, label="Its residual"),
            Lines(
                others.a, others.b, role="muted", dashed=True, width=2.5, label="Line without it"
            ),
            fitted_line(data, "Line with it"),
            cloud(others.x, others.y),
            Handle("case", x, y, "The case", role="guess"),
        ]
        leverage = fixed(h, 2 if data.n < 50 else 4)
        full = min(3 * gauges.high, 1)
        side = [
            Readout("Standardized residual, z", fixed(z), "residual", abs(z) / 6, 2 / 6),
            Readout("Studentized deleted, t", fixed(t), "residual", abs(t) / 6, 2 / 6),
            Readout("Leverage, h", leverage, "total", h / full, min(gauges.high, 1) / full),
            Readout("Cook's distance, D", fixed(D), "model", math.sqrt(D / 9), 1 / 3),
        ]
        message = gauges.verdict()
        if math.isfinite(others.b):
            b, without = (written(each.b, example.slope_places()) for each in (data, others))
            message += f" The slope is {b} with it and {without} without."
        place = example.say(
            "place",
            "{case} is at {x} = {x_0}, {y} = {y_0}.",
            case=example.case(self.case),
            x_0=example.x_text(x),
            y_0=example.y_text(y),
        )
        return Scene(
            [Panel(example.x, example.y, marks)],
            side=side,
            message=message,
            description=f"{place} {read_out(side)} {message}",
            notes=example.notes,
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
