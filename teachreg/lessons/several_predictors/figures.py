"""Lesson 11."""

from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from typing import Any

import numpy as np

from teachreg import formulas as f
from teachreg.present.numbers import p_text
from teachreg.scenes.kit import *

# Three roles and four shapes, so that twelve groups all look different.
_ROLES, _SHAPES = ("guess", "total", "truth"), ("circle", "triangle", "square", "diamond")


def _penguins(column: str) -> np.ndarray:
    """For the birds that were measured."""
    birds = table("penguins")
    return birds[column][np.isfinite(birds["bill_length_mm"])]


# Its axes are for what is left of each column, which has a mean of 0.
_BILL_AND_MASS = Example(
    bundled("penguins", "bill_length_mm", "body_mass_g"),
    Axis("Bill length", -15, 17),
    Axis("Body mass, likewise (g)", -1700, 2300),
    ("bill length", "mass"),
    wording={
        "slider": "Flipper length removed, %",
        "across": "Bill length, {adjusted} (mm)",
        "removed": "beyond what flippers predict",
        "low": "Shorter flippers",
        "high": "Longer flippers",
        "apart": "the longer-flippered birds sit {across} mm further right and {up} g higher",
        "slope units": "g per mm",
    },
    others={"flipper length": _penguins("flipper_length_mm")},
)


@lru_cache(maxsize=8)
def _on_the_other(example: Example) -> tuple[Sample, Sample, Sample]:
    """x on the other predictor, y on it, and y on both."""
    x, y, (_, other) = example.sample.x, example.sample.y, example.other
    return Sample(other, x), Sample(other, y), Sample([x, other], y)


def _left_of(fit: Sample, share: float, axis: Axis) -> np.ndarray:
    """The deviations, less this share of their fitted part. Short numbers are quicker to fit."""
    left = (1 - share) * (fit.y - fit.y_bar) + share * fit.e
    return left.round(max(4, places_for(axis.span, 6)))


class RemoveTheOther(OnData):
    """Take another predictor out of both x and y. The slope that is left is b."""

    takes = ()
    presets = {"all removed": {"removed": 100}}

    example: Example = _BILL_AND_MASS
    removed: int

    @classmethod
    def on(cls, example: Example) -> Any:
        """With axes that hold the points from start to finish."""
        x, y, _ = _on_the_other(example)
        across = axis_over(example.x.label, example.centred.x, x.e)
        up = axis_over(f"{example.y.label}, likewise", example.centred.y, y.e)
        return super().on(replace(example, x=across, y=up))

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        return {"removed": slider(example.say("slider", "{other} removed, %"), 0, 0, 100, 5)}

    def scene(self) -> Scene:
        example, say, share = self.example, self.example.say, self.removed / 100
        (name, other), (x, y, both) = example.other, _on_the_other(example)
        data = Sample(_left_of(x, share, example.x), _left_of(y, share, example.y))
        # Where most cases share the highest value, they are the high ones.
        high = (other > np.median(other)) | (other == other.max())
        dots: dict[str, Any] = {"size": 3, "opacity": 0.55}
        lower = Points(data.x[~high], data.y[~high], role="guess", **dots)
        higher = Points(data.x[high], data.y[high], role="truth", shape="triangle", **dots)
        marks = [
            replace(lower, label=say("low", "Lower {other}")),
            replace(higher, label=say("high", "Higher {other}")),
            fitted_line(data),
        ]
        across, up = (each[high].mean() - each[~high].mean() for each in (data.x, data.y))
        apart = say(
            "apart",
            "the {cases} with higher {other} are {across} across and {up} up from the rest",
            across=written(across, places_for(example.x.span, 3)),
            up=example.y_text(up),
        )
        message = f"On average, {apart}. What will the slope be once {name} is gone?"
        places, b = example.slope_places(4), "?"
        if self.removed == 100:
            b = written(both(f.coefficient, j=1), places)
            message = (
                f"Both axes now hold residuals from {name}. This slope is the one "
                "that the two-predictor model gives."
            )
        adjusted = {0: "minus its mean", 100: say("removed", "beyond what {other} predicts")}.get(
            self.removed, "partly adjusted"
        )
        label = say("across", "{x}, {adjusted}", adjusted=adjusted)
        slope = f"{written(data.b, places)} {say('slope units', '{y} per {x}')}"
        return Scene(
            [Panel(replace(example.x, label=label), example.y, marks)],
            side=[
                Readout("Slope here", slope, "model"),
                Readout(f"{sym('b')} with both predictors", b),
            ],
            message=message,
            description=f"With {self.removed}% of {name} removed, the slope of "
            f"{example.names[1]} on {example.names[0]} is {slope}.",
        )


_BILLS = Example(
    bundled("penguins", "bill_length_mm", "bill_depth_mm"),
    Axis("Bill length (mm)", 30, 61),
    Axis("Bill depth (mm)", 12, 22),
    noun="penguin",
    wording={
        "opening": "Bill depth against bill length.",
        "hidden": "Longer bills seem to be shallower. These birds are of three species.",
        "revealed": "Within every species, longer bills tend to be deeper.",
    },
    others={"species": _penguins("species")},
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
        side = [Readout(f"Slope, ignoring {name}", written(alone.b, places), "model")]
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
            side.append(Readout(f"Slope, {name} held fixed", sign + written(b, places)))
            does = "changes sign" if b * alone.b < 0 else "does not change sign"
            message = say("revealed", "With {other} held fixed, the slope {does}.", does=does)
            message += " Both slopes are right: they answer different questions."
        return Scene(
            [Panel(example.x, example.y, [*marks, fitted_line(alone, f"Ignoring {name}")])],
            side=side,
            message=message,
            description=f"{say('opening', '{about}.')} {read_out(side)}",
        )


class Suppressor(Figure):
    """A predictor that is unrelated to y can still help."""

    presets = {"speed in": {"speed_in": True}, "a pure test": {"speed_in": True, "mix": 0}}

    mix: float = slider("Test's link to reading speed", 0.9, 0, 0.95, 0.05)
    speed_in: bool = toggle("Add reading speed to the model")

    def scene(self) -> Scene:
        speed, skill, luck = orthonormal(np.random.default_rng(4), 50, 3)
        test, job = correlated(speed, skill, self.mix), correlated(skill, luck, 0.8)
        model, by_speed = Sample([test, speed] if self.speed_in else test, job), Sample(speed, job)
        part = Sample(model(f.unique_part, j=1), job)
        y = Axis("Job performance (SDs)", -3, 3)
        across = "Test, with speed removed (SDs)" if self.speed_in else "Test score (SDs)"
        side = [
            Readout("r of speed with the job", fixed(by_speed.r)),
            Readout("R² of the model", fixed(model(f.r_squared)), "model", model(f.r_squared)),
            Readout("p for the test", p_text(model(f.p_value, j=1))),
        ]
        message = (
            "Reading speed has nothing to do with the job. Could adding it to the model raise R²?"
        )
        if self.speed_in:
            message = (
                "Speed tells the model which part of each test score to ignore. What is "
                "left is closer to pure skill."
            )
        if self.speed_in and not self.mix:
            message = (
                "This test owes nothing to reading speed, so there is nothing for speed to remove."
            )
        return Scene(
            [
                Panel(
                    Axis("Reading speed (SDs)", -3.2, 3.2),
                    y,
                    [Points(speed, job, size=3.5, opacity=0.7), fitted_line(by_speed)],
                ),
                Panel(
                    Axis(across, -3.2, 3.2),
                    y,
                    [Points(part.x, job, size=3.5, opacity=0.7), fitted_line(part)],
                ),
            ],
            side=side,
            side_width=180,
            message=message,
            description="50 simulated job applicants; speed is "
            f"{'in' if self.speed_in else 'not in'} the model. " + read_out(side),
        )
