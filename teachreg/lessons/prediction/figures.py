"""Lesson 5."""

import math
from dataclasses import replace
from functools import cache
from typing import Any, Self

import numpy as np

from teachreg import formulas as f
from teachreg.scenes.kit import *


def _seen(data: Sample, y: Axis) -> Rectangles:
    corners = data.x.min(), y.low, data.x.max(), y.high
    return Rectangles(*corners, role="muted", fill=0.1, width=0, label="Where there are data")


_SMOKERS = {
    "x": "{x_0} a day",
    "y": "{y_hat} years",
    "prediction": "At {x_0} cigarettes a day the line predicts {y_hat} years.",
    "below": "Nobody in the data smoked this little.",
    "above": "Nobody in the data smoked this much.",
    "negative": "A negative life expectancy. The arithmetic is right, and the answer is nonsense.",
}


class ReadTheLine(OnData):
    """Choose an x, go up to the line, and read across."""

    example: Example = replace(SMOKING, wording=_SMOKERS)
    x_0: float

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        x, places = example.x, places_for(example.x.span, 4)
        step = round_step(x.span, 50)
        low, *stops, high = (
            on_step(x.low + share * x.span, step) for share in (0, 0.08, 0.48, 0.88, 2.8, 3)
        )
        named = {example.say("x", "{x_0}", x_0=as_place(x_0, places)): x_0 for x_0 in stops}
        return {
            "x_0": slider(x.label, stops[1], low, high, step),
            "presets": {name: {"x_0": x_0} for name, x_0 in named.items()},
        }

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(x_0=self.controls()["x_0"].position(x))

    def scene(self) -> Scene:
        example, data, control = self.example, self.example.sample, self.controls()["x_0"]
        x = Axis(example.x.label, *control.options)
        y = _widened(example.y, data(f.predict, x_0=x.high))
        y_hat, steps = data(f.predict, x_0=self.x_0), (control.step, 1)
        marks = [
            _seen(data, y),
            Lines(0, 0, role="muted", width=1),
            fitted_line(data),
            cloud(data.x, data.y),
            Segments([self.x_0, x.low], [y.low, y_hat], self.x_0, y_hat, role="guess", dashed=True),
            Handle("x_0", self.x_0, y_hat, "The x to predict at", "x", steps, role="guess"),
        ]
        places, predicted = places_for(example.x.span, 4), example.y_text(y_hat)
        slope = f"{'−' if data.b < 0 else '+'} {written(abs(data.b), example.factor_places(5))}"
        sum_ = f"{example.y_text(data.a, 4)} {slope} × {bracketed(self.x_0, places)}"
        message = self._verdict(y_hat, places)
        prediction = example.say(
            "prediction",
            "At {x} = {x_0} the line predicts {y} = {y_hat}.",
            x_0=as_place(self.x_0, places),
            y_hat=predicted,
        )
        return Scene(
            [Panel(x, y, marks)],
            side=[
                Readout(f"ŷ = {sym('a')} + {sym('b')}x", sum_),
                Readout("Predicted", example.say("y", "{y_hat}", y_hat=predicted), "model"),
            ],
            side_width=300 if example.labels else 230,
            message=message,
            description=f"{prediction} {message}",
            notes=example.notes,
        )

    def _verdict(self, y_hat: float, places: int) -> str:
        say, least, most = (
            self.example.say,
            self.example.sample.x.min(),
            self.example.sample.x.max(),
        )
        # Only data that come with such a sentence are known to have no negative values.
        if y_hat < 0 and (nonsense := say("negative", "")):
            return nonsense
        if least <= self.x_0 <= most:
            top = say("x", "{x_0}", x_0=as_place(most, places))
            return f"This x is inside the range of the data, {as_place(least, places)} to {top}."
        if self.x_0 < least:
            outside = say("below", "No case has {x} this low.")
        else:
            outside = say("above", "No case has {x} this high.")
        return f"{outside} The line gives a number, but no points back it up."


def _widened(axis: Axis, value: float) -> Axis:
    """Out to round numbers that take in the value too."""
    low, high = min(axis.low, value), max(axis.high, value)
    step = round_step(high - low, 6)
    return Axis(axis.label, step * math.floor(low / step), step * math.ceil(high / step))


@cache
def _unemployment() -> tuple[Sample, np.ndarray, np.ndarray]:
    """The 1960s, and the years that followed."""
    data = table("us_macro")
    when, rate = data["year"] + (data["quarter"] - 1) / 4, data["unemployment"]
    seen, later = (when >= 1961) & (when < 1970), (when >= 1970) & (when <= 1985)
    return Sample(when[seen], rate[seen]), when[later], rate[later]


class BeyondTheData(Figure):
    """Carry a line past its data, then see what really happened."""

    guess: float = 3
    revealed: bool = reveal()

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(guess=y)

    def scene(self) -> Scene:
        data, when, rate = _unemployment()
        y = Axis("US unemployment (%)", -4, 12)
        y_hat, real = data(f.predict, x_0=1983), rate[when == 1983][0]
        marks: list[Mark] = [
            _seen(data, y),
            Lines(0, 0, role="muted", width=1),
            fitted_line(data),
            Points(data.x, data.y, size=3.5),
            Handle("guess", 1983, self.guess, "Your guess for 1983", "y", (1, 0.2), role="guess"),
        ]
        side = [
            Readout("Your guess for 1983", f"{fixed(self.guess, 1)}%", "guess"),
            Readout("The line's prediction", f"{fixed(y_hat, 1)}%", "model"),
        ]
        message = (
            f"The line fits the 1960s well: r = {fixed(data.r)}. "
            "Drag the dot to your guess for 1983, then Reveal."
        )
        if self.revealed:
            marks.append(
                Points(
                    when, rate, size=3.5, role="truth", shape="triangle", label="What happened next"
                )
            )
            side.append(Readout("What happened", f"{fixed(real, 1)}%", "truth"))
            message = (
                f"The line missed by {fixed(real - y_hat, 1)} points. "
                "Its good fit was no guide to the future."
            )
        return Scene(
            [Panel(Axis("Year", 1960, 1986), y, marks)],
            side=side,
            message=message,
            description=f"Unemployment falls from {fixed(data.y[0], 1)}% at the start of 1961 to "
            f"{fixed(data.y[-1], 1)}% at the end of 1969. {read_out(side)}",
        )


def _from_class_mean(score: float) -> str:
    gap = round(score, 1) - 60
    if not gap:
        return "level with"
    return f"{fixed(abs(gap), 1)} points {'above' if gap > 0 else 'below'}"


class BackToTheMean(Random):
    """Pick the extreme scorers on one test, and see how they do on a second."""

    presets = {"all skill": {"r": 1}, "all luck": {"r": 0}, "the worst": {"group": "bottom 20"}}

    guess: float = 88
    r: float = slider("Correlation r", 0.5, 0, 1, 0.05)
    group: str = choice("Group", ("top 20", "bottom 20"))
    revealed: bool = reveal()

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(guess=y)

    def scene(self) -> Scene:
        first, luck = orthonormal(self.generator(), 200, 2)
        data = Sample(60 + 12 * first, 60 + 12 * correlated(first, luck, self.r))
        order = np.argsort(data.x)
        chosen = order[-20:] if self.group == "top 20" else order[:20]
        group = Sample(data.x[chosen], data.y[chosen])
        axis = Axis("First test (points)", 20, 100), Axis("Second test (points)", 20, 100)
        marks: list[Mark] = [
            Lines(0, 1, role="muted", dashed=True, width=1.5, label="Same score twice")
        ]
        side = [
            Readout(f"The {self.group}: first test", fixed(group.x_bar, 1)),
            Readout("Your guess for their second", fixed(self.guess, 1), "guess"),
        ]
        message = (
            f"The {self.group} sit the test again, with no teaching between. "
            "Drag the dot to their new average."
        )
        if self.revealed:
            marks += [Points(data.x, data.y, size=2.5, opacity=0.35), fitted_line(data)]
            marks.append(
                Points(
                    group.x,
                    group.y,
                    role="total",
                    shape="triangle",
                    size=4,
                    label=f"The {self.group}",
                )
            )
            side.append(Readout("Their second test", fixed(group.y_bar, 1), "total"))
            message = (
                f"Their average was {_from_class_mean(group.x_bar)} the class mean of 60. "
                f"Now it is {_from_class_mean(group.y_bar)} it."
            )
        else:
            marks.append(
                Segments(data.x, 20, data.x, 24, role="muted", width=1, label="First scores")
            )
            marks.append(
                Segments(group.x, 20, group.x, 28, role="total", label=f"The {self.group}")
            )
        marks += [
            Lines(60, 0, role="muted", width=1),
            Label(21, 60, "class mean", nudge=(0, 9), role="muted"),
        ]
        marks.append(Handle("guess", group.x_bar, self.guess, "Your guess", "y", role="guess"))
        return Scene(
            [Panel(*axis, marks)],
            side=side,
            side_width=230,
            message=message,
            description=f"200 students take two tests that correlate {fixed(self.r)}. "
            + read_out(side),
        )
