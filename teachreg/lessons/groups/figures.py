"""Lesson 16."""

from functools import cache, lru_cache
from itertools import cycle
from typing import Self

import numpy as np

from teachreg import formulas as f
from teachreg.formatting.numbers import p_text
from teachreg.formatting.phrases import listed
from teachreg.scenes.kit import *
from teachreg.scenes.kit.pieces import (
    cloud,
    describe_readouts,
    equation,
    guessed_line,
    line_through,
    normal_scores,
    replace_item,
    vertical_gaps,
)
from teachreg.scenes.kit.sample import bundled_columns, bundled_sample, evaluate_formula
from teachreg.scenes.kit.scales import format_number, short

# Three roles and four shapes, so that twelve groups all look different.
_ROLES, _SHAPES = ("guess", "total", "truth"), ("circle", "triangle", "square", "diamond")


def on_dummies(group: np.ndarray, y: np.ndarray, others: list[str] | list[int]) -> Sample:
    """The model with a dummy for each of `others`. The level that is left is the reference."""
    return Sample([group == level for level in others], y)


def fanned(n: int) -> np.ndarray:
    """Sideways shifts, evenly mixed, so that the cases of one group do not hide each other."""
    return 0.5 * (np.arange(n) * 0.618 % 1 - 0.5)


EIGHT_CHILDREN = Sample([0, 0, 0, 0, 1, 1, 1, 1], [2, 3, 4, 11, 3, 10, 11, 12])


class TwoStacks(Figure):
    """Fit a line when x is only ever 0 or 1."""

    left: float = 14
    right: float = 1
    revealed: bool = reveal()

    def scene(self) -> Scene:
        data, (a, b) = EIGHT_CHILDREN, line_through((0, 1), (self.left, self.right))
        marks = [Points(data.x, data.y, size=5.5), guessed_line(a, b)]
        marks += [
            Handle(end, x, y, f"Your line's height at {x}", "y", (1, 0.1), role="guess")
            for end, x, y in (("left", 0, self.left), ("right", 1, self.right))
        ]
        side, message = [Readout("Your line", equation(a, b, 1), "guess")], ""
        if self.revealed:
            top = data.a + data.b
            marks += [
                fitted_line(data, "Least-squares line"),
                Segments(0, data.a, 1, data.a, role="muted", dashed=True, width=1.5),
                vertical_gaps(1.04, data.a, top, "model", width=4),
                Label(0, data.a, f"mean {short(data.a)}", "end", (-16, 12), role="model"),
                Label(1, top, f"mean {short(top)}", "end", (-16, 12), role="model"),
                Label(
                    1.04, data.a + data.b / 2, f"b = {short(data.b)}", nudge=(8, 0), role="model"
                ),
            ]
            side += [
                Readout("Your Σe²", fixed(data(f.squared_error, a=a, b=b), 1), "guess"),
                Readout("Least-squares line", equation(data.a, data.b, 1), "model"),
                Readout("Its Σe²", fixed(data(f.ss_residual), 1), "model"),
            ]
            message = "Each handle changes the residuals of its own group, and no others."
        across = Axis("Class, x", -0.4, 1.4, {0: "0 (regular)", 1: "1 (small)"})
        return Scene(
            [Panel(across, Axis("Quiz score, y", 0, 15), marks)],
            side=side,
            message=message,
            description="Four children at x = 0 score 2, 3, 4 and 11. Four at x = 1 score "
            f"3, 10, 11 and 12. {describe_readouts(side)}",
        )


_CLASS_TYPES = {"regular": "regular", "aide": "regular with aide", "small": "small"}


@cache
def _reading_from(reference: str) -> Sample:
    classes = bundled_columns("class_size")
    others = [level for name, level in _CLASS_TYPES.items() if name != reference]
    return on_dummies(classes["class_type"], classes["reading"], others)


class ChooseTheReference(Figure):
    """Measure three groups from any one of them."""

    reference: str = choice("Reference group", list(_CLASS_TYPES))

    def scene(self) -> Scene:
        data, kinds = _reading_from(self.reference), bundled_columns("class_size")["class_type"]
        a, slopes = data.a, iter(data(f.slopes))
        classes: list[Mark] = []
        means: list[Mark] = [Lines(a, 0, role="muted", dashed=True, label="The intercept, a")]
        side = [Readout(f"a, the mean for {self.reference}", fixed(a, 1))]
        for place, (name, level) in enumerate(_CLASS_TYPES.items()):
            y, mean = data.y[kinds == level], data.y_hat[kinds == level][0]
            bar = Segments(place - 0.3, mean, place + 0.3, mean, role="model", width=3, label="ŷ")
            classes += [cloud(place + fanned(len(y)), y, role="muted", label="Classes"), bar]
            means += [bar, Label(place, mean, fixed(mean, 1), "end", (-5, 12), role="model")]
            if name != self.reference:
                means.append(
                    vertical_gaps(place, a, mean, "total", width=4, label="A dummy's slope, b")
                )
                side.append(Readout(f"b for {name}", fixed(next(slopes), 1, signed=True), "total"))
        side.append(Readout("R²", fixed(data(f.r_squared), 3)))
        across = Axis("Kind of class", -0.6, 2.6, dict(enumerate(_CLASS_TYPES)))
        return Scene(
            [
                Panel(across, Axis("Reading score (points)", 385, 500), classes, "All the classes"),
                Panel(across, Axis("", 433, 442), means, "The means, magnified"),
            ],
            side=side,
            side_width=190,
            description=f"Reading scores of {data.n} classes of three kinds. "
            f"{describe_readouts(side)}",
        )


_LOWEST_MEAN, _HIGHEST_MEAN = 30, 70


def three_groups(means: tuple[float, ...], spread: float, size: int) -> tuple[np.ndarray, Sample]:
    """Where to draw each case, and scores with exactly these means and this SD in each group."""
    z = np.array(evaluate_formula(f.standard_scores, normal_scores(size)))
    group = np.repeat(range(3), size)
    y = np.add.outer(means, spread * z)
    return group + np.tile(fanned(size), 3), on_dummies(group, y.ravel().round(6), [1, 2])


class BetweenAndWithin(Figure):
    """Drag three group means apart, and weigh their gaps against the scatter inside the groups."""

    presets = {"equal means": {"means": (50, 50, 50)}, "one apart": {"means": (45, 45, 60)}}

    means: tuple[float, ...] = (44, 56, 50)
    spread: float = slider("SD within each group", 10, 2, 14)
    size: int = slider("Cases in each group", 10, 3, 30)

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        mean = min(max(y, _LOWEST_MEAN), _HIGHEST_MEAN)
        return self.but(means=replace_item(self.means, "ABC".index(name), mean))

    def scene(self) -> Scene:
        (x, data), places = three_groups(self.means, self.spread, self.size), np.arange(3)
        marks = [
            Lines(data.y_bar, 0, role="muted", dashed=True, label="Mean of all the cases"),
            vertical_gaps(x, data.y_hat, data.y, "residual", width=1.2, label="Within a group"),
            Segments(places - 0.3, self.means, places + 0.36, self.means, role="model"),
            vertical_gaps(
                places + 0.36, data.y_bar, self.means, "model", width=5, label="Between groups"
            ),
            Points(x, data.y, size=3.5),
        ]
        marks += [
            Handle(name, place + 0.36, mean, f"Group {name}'s mean", "y", (1, 1), role="model")
            for place, (name, mean) in enumerate(zip("ABC", self.means))
        ]
        side = [
            Readout(f"Between, {sym('MS_M')}", fixed(data(f.ms_model), 1), "model"),
            Readout(f"Within, {sym('MS_Res')}", fixed(data(f.ms_residual), 1), "residual"),
            Readout("F", fixed(data(f.f_ratio), 1)),
            Readout("p", p_text(data(f.p_of_f))),
        ]
        across = Axis("Group", -0.5, 2.6, dict(enumerate("ABC")))
        return Scene(
            [Panel(across, Axis("Score", -2, 102), marks)],
            side=side,
            side_width=170,
            description=f"Three made-up groups of {self.size}, with means of "
            f"{listed(list(map(short, self.means)))}. {describe_readouts(side)}",
        )


_BILLS = Example(
    bundled_sample("penguins", "bill_length_mm", "bill_depth_mm"),
    Axis("Bill length (mm)", 30, 61),
    Axis("Bill depth (mm)", 12, 22),
    noun="penguin",
    wording={
        "opening": "Bill depth against bill length.",
        "hidden": "Longer bills seem to be shallower. These birds are of three species.",
        "revealed": "Within every species, longer bills tend to be deeper.",
    },
    others={
        "species": bundled_columns("penguins")["species"][
            np.isfinite(bundled_columns("penguins")["bill_length_mm"])
        ]
    },
)


@lru_cache(maxsize=8)
def _within_groups(example: Example) -> Sample:
    _, *dummies = example.groups.values()
    return Sample([example.sample.x, *dummies], example.sample.y)


class PenguinFlip(OnData):
    """Reveal the groups, and see whether the slope changes sign."""

    takes = ()

    example: Example = _BILLS
    revealed: bool = reveal()

    def scene(self) -> Scene:
        example, alone, say = self.example, self.example.sample, self.example.say
        (name, _), places = example.other, example.slope_places()
        marks: list[Mark] = [Points(alone.x, alone.y, size=3, opacity=0.5, label=example.plural)]
        side = [Readout(f"Slope, ignoring {name}", format_number(alone.b, places), "model")]
        message = say("hidden", "These {cases} form {k} groups, by {other}.", k=len(example.groups))
        message += " What is the slope within one?"
        if self.revealed:
            within, marks = _within_groups(example), []
            for (group, own), role, shape in zip(
                example.groups.items(), cycle(_ROLES), cycle(_SHAPES)
            ):
                x, y, y_hat = alone.x[own], alone.y[own], within.y_hat[own]
                ends = [x.argmin(), x.argmax()]
                marks += [
                    Points(x, y, size=3, opacity=0.6, role=role, shape=shape, label=group),
                    Curve(x[ends], y_hat[ends], role=role, width=3),
                ]
            b = within(f.coefficient, j=1)
            sign = "+" if b > 0 else ""
            side.append(Readout(f"Slope, {name} held fixed", sign + format_number(b, places)))
            does = "changes sign" if b * alone.b < 0 else "does not change sign"
            message = say("revealed", "With {other} held fixed, the slope {does}.", does=does)
            message += " Both slopes are right: they answer different questions."
        return Scene(
            [Panel(example.x, example.y, [*marks, fitted_line(alone, f"Ignoring {name}")])],
            side=side,
            message=message,
            description=f"{say('opening', '{about}.')} {describe_readouts(side)}",
        )
