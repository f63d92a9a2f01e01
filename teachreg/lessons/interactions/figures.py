"""Lesson 17."""

from functools import cache

import numpy as np

from teachreg import formulas as f
from teachreg.formatting.numbers import p_text
from teachreg.scenes.kit import *
from teachreg.scenes.kit.pieces import (
    ZERO_LINE,
    band,
    describe_readouts,
    line_through,
    vertical_gaps,
    your_line,
)
from teachreg.scenes.kit.sample import bundled_columns
from teachreg.scenes.kit.scales import short

_YOUNG, _OLD = 25, 75
_AGE = Axis("Age (years)", 18, 81)
_PRESSURE = Axis("Blood pressure (mmHg)", 80, 220)
# Each sex's dummy, and how it is drawn.
_SEXES = {"Women": (0, "total", "circle"), "Men": (1, "truth", "triangle")}


def with_product(x: np.ndarray, z: np.ndarray, y: np.ndarray) -> Sample:
    return Sample([x, z, x * z], y)


@cache
def pressure(parallel: bool = False) -> Sample:
    """On age and a dummy for men and, unless the lines are to be parallel, their product."""
    people = bundled_columns("health_survey")
    age, male, y = people["age"], people["sex"] == "male", people["blood_pressure"]
    return Sample([age, male], y) if parallel else with_product(age, male, y)


@cache
def pressure_by_income() -> Sample:
    people = bundled_columns("health_survey")
    return with_product(people["age"], people["income_ratio"], people["blood_pressure"])


def height_at(fit: Sample, x: float, z: float) -> float:
    """A model with no product takes only the first two."""
    return fit(f.predict, x_0=[x, z, x * z][: len(fit.x)])


def _line_at(fit: Sample, z: float) -> tuple[float, float]:
    return line_through((0, 1), (height_at(fit, 0, z), height_at(fit, 1, z)))


def _people(name: str, opacity: float) -> Points:
    (dummy, role, shape), data = _SEXES[name], pressure()
    own = data.x[1] == dummy
    return Points(data.x[0, own], data.y[own], 2.5, shape, role=role, opacity=opacity, label=name)


def _their_line(name: str, fit: Sample) -> Lines:
    dummy, role, _ = _SEXES[name]
    return Lines(*_line_at(fit, dummy), role=role, width=3.5, dashed=bool(dummy), label=name)


class ALineForEach(Figure):
    """Give two groups a slope each, or make them share one."""

    left: float = 100
    right: float = 100
    parallel: bool = toggle("Make them share one slope")
    revealed: bool = reveal()

    def scene(self) -> Scene:
        fit, shown = pressure(self.parallel), list(_SEXES) if self.revealed else ["Women"]
        marks: list[Mark] = [_people(name, 0.35) for name in shown]
        marks += [_their_line(name, fit) for name in shown]
        marks += your_line((_YOUNG, _OLD), (self.left, self.right))
        _, guessed = line_through((_YOUNG, _OLD), (self.left, self.right))
        side = [Readout("Your slope for men", f"{fixed(guessed)} a year", "guess")]
        for name in shown:
            dummy, role, _ = _SEXES[name]
            side.append(
                Readout(f"{name}'s slope", f"{fixed(_line_at(fit, dummy)[1])} a year", role)
            )
        message = ""
        if self.revealed:
            young, old = (height_at(fit, age, 1) - height_at(fit, age, 0) for age in (_YOUNG, _OLD))
            message = (
                f"The men's line minus the women's is {fixed(young, 1, signed=True)} mmHg at age "
                f"{_YOUNG}, and {fixed(old, 1, signed=True)} mmHg at age {_OLD}."
            )
        return Scene(
            [Panel(_AGE, _PRESSURE, marks)],
            side=side,
            side_width=170,
            height=480,
            message=message,
            description=f"Blood pressure against age. {describe_readouts(side)}",
        )


@cache
def _slopes_along(fit: Sample, j: int, low: float, high: float) -> list[Mark]:
    """The slope of predictor j, with its interval, at each value of the other one."""
    at = np.linspace(low, high, 17)
    ends = np.array([fit(f.simple_slope_interval, g=_multipliers(j, each)) for each in at])
    return [
        ZERO_LINE,
        band(at, *ends.T, role="model", width=0, label="95% interval"),
        Curve(at, ends.mean(axis=1), role="model"),
    ]


def _multipliers(j: int, other: float) -> list[float]:
    """Of the three slopes: its own counts once, and the product's `other` times."""
    return [int(j == 1), int(j == 2), other]


class MoveTheZero(Figure):
    """Count age from somewhere else, and see which coefficients change."""

    presets = {"near the mean age": {"zero": 50}, "where the lines cross": {"zero": 63}}

    zero: float = slider("Count age from", 0, 0, 80)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        fit, zero, g = pressure(), self.zero, _multipliers(2, self.zero)
        women, men = (height_at(fit, zero, dummy) for dummy in (0, 1))
        gap, (b_age, _, b_product) = fit(f.simple_slope, g=g), fit(f.slopes)
        age = Axis("Age (years)", -4, 84)
        marks = [
            Rectangles(age.low, 90, 20, 150, role="muted", fill=0.1, width=0, label="No data here"),
            VerticalLines(zero, role="muted", width=1),
            *(_their_line(name, fit) for name in _SEXES),
            vertical_gaps(zero, women, men, "model", width=5, label="The gap: b for male"),
            Points(zero, women, label="The intercept"),
        ]
        panels = [Panel(age, Axis(_PRESSURE.label, 90, 150), marks)]
        if self.revealed:
            along_age = [*_slopes_along(fit, 2, 0, 80), Points(zero, gap, 6, role="model")]
            panels.append(Panel(age, Axis("Men minus women (mmHg)", -12, 27), along_age))
        rows = {"intercept": women, "age": b_age, "male": gap, "age × male": b_product}
        cells = [(name, fixed(b)) for name, b in rows.items()]
        p = p_text(fit(f.p_of_simple_slope, g=g))
        return Scene(
            panels,
            side=[SceneTable([("term", "b"), *cells]), Readout("p for male", p, "model")],
            side_width=180,
            description=f"The lines for women and men, with age counted from {short(zero)}. The "
            f"coefficients are: {', '.join(map(' '.join, cells))}.",
        )


class SlideTheModerator(Figure):
    """Choose an income, and see the line of blood pressure on age for people with that income."""

    presets = {
        "on the edge of poverty": {"income": 1},
        "near the mean": {"income": 2.7},
        "well off": {"income": 5},
    }

    income: float = slider("Income ÷ poverty level", 1, 0, 5, 0.1)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        fit, g = pressure_by_income(), _multipliers(1, self.income)
        (age, income, _), slope = fit.x, fit(f.simple_slope, g=g)
        near, chosen = (
            abs(income - self.income) <= 0.5,
            f"People with an income near {short(self.income)}",
        )
        marks = [
            Points(age[~near], fit.y[~near], 2, role="muted", opacity=0.3, label="Others"),
            Points(age[near], fit.y[near], 3, role="guess", opacity=0.8, label=chosen),
            Lines(*_line_at(fit, self.income), role="model", width=3, label="Line for that income"),
        ]
        panels = []
        if self.revealed:
            marks.append(Lines(*_line_at(fit, 1), dashed=True, width=1.5, label="For income 1"))
            slopes = [*_slopes_along(fit, 1, 0, 5), Points(self.income, slope, 6, role="model")]
            up = Axis("Slope for age (mmHg a year)", -0.05, 0.95)
            panels = [Panel(Axis("Income ÷ poverty level", -0.3, 5.3), up, slopes, share=0.6)]
        low, high = fit(f.simple_slope_interval, g=g)
        said = (
            f"At an income of {short(self.income)}, the slope for age is {fixed(slope)} mmHg a "
            f"year. Its 95% interval runs from {fixed(low)} to {fixed(high)}."
        )
        return Scene(
            [Panel(_AGE, _PRESSURE, marks), *panels],
            height=480,
            message=said,
            description=f"Blood pressure against age for {fit.n} adults. {said}",
        )
