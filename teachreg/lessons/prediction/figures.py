"""Lesson 5."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from teachreg import formulas as f
from teachreg.errors import DataError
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
        y = widened(example.y, data(f.predict, x_0=x.high), 6)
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


def _unemployment() -> Sample:
    data = table("us_macro")
    when = data["year"] + (data["quarter"] - 1) / 4
    shown = (when >= 1961) & (when <= 1985)
    return Sample(when[shown], data["unemployment"][shown])


_UNEMPLOYMENT = Example(
    _unemployment(),
    Axis("Year", 1960, 1986),
    Axis("US unemployment (%)", -4, 12),
    wording={
        "opening": "Unemployment falls from {first}% at the start of 1961 to {last}% at the end "
        "of 1969.",
        "y": "{y_hat}%",
        "fit": "The line fits the 1960s well: r = {r}.",
        "later": "What happened next",
        "real": "What happened",
        "miss": "The line missed by {miss} points. Its good fit was no guide to the future.",
    },
    step=(1, 0.2),
)


@lru_cache(maxsize=8)
def _held_back(example: Example) -> tuple[Sample, Sample, float]:
    """The cases with the lowest x, the rest, and an x near their far end to predict at."""
    x, y = example.sample.x, example.sample.y
    places = np.unique(x)
    if len(places) < 3:
        raise DataError(
            f"{example.names[0]} has only two values. This figure needs two for the line and a "
            "third to predict at, so choose another x."
        )
    seen = x < places[max(len(places) * 3 // 8, 2)]
    return Sample(x[seen], y[seen]), Sample(x[~seen], y[~seen]), places[int(0.91 * len(places))]


class BeyondTheData(OnData):
    """Carry a line past its data, then see what really happened."""

    example: Example = _UNEMPLOYMENT
    guess: float
    revealed: bool = reveal()

    @classmethod
    def on(cls, example: Example) -> Any:
        """With room for the prediction, however far out it is."""
        data, _, x_0 = _held_back(example)
        y = axis_over(example.y.label, example.sample.y, data(f.predict, x_0=x_0), margin=0.12)
        return super().on(replace(example, y=y))

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        return {"guess": along(example.y, 0.44)}

    def scene(self) -> Scene:
        example, say, y_text = self.example, self.example.say, self.example.y_text
        data, later, x_0 = _held_back(example)
        y_hat, real = data(f.predict, x_0=x_0), later.y[later.x == x_0].mean()
        at, edge = (as_place(x, places_for(example.x.span, 4)) for x in (x_0, data.x.max()))
        yours = f"Your guess for {at}"

        def height(label: str, value: float, role: str) -> Readout:
            return Readout(label, say("y", "{y_hat}", y_hat=y_text(value)), role)

        marks: list[Mark] = [
            _seen(data, example.y),
            Lines(0, 0, role="muted", width=1),
            fitted_line(data),
            Points(data.x, data.y, size=3.5),
            Handle("guess", x_0, self.guess, yours, "y", example.step, role="guess"),
        ]
        side = [height(yours, self.guess, "guess"), height("The line's prediction", y_hat, "model")]
        fit = say("fit", "The line knows only {x} up to {edge}.", edge=edge, r=fixed(data.r))
        message = f"{fit} Drag the dot to your guess for {at}, then Reveal."
        if self.revealed:
            rest = Points(later.x, later.y, size=3.5, role="truth", shape="triangle")
            marks.append(replace(rest, label=say("later", "The {cases} held back")))
            side.append(height(say("real", "The real average there"), real, "truth"))
            message = say(
                "miss",
                "The line missed by {miss}. On the {cases} that it was fitted to, its largest "
                "miss was {worst}.",
                miss=y_text(abs(real - y_hat)),
                worst=y_text(np.abs(data.e).max()),
            )
        opening = say("opening", "{about}.", first=y_text(data.y[0]), last=y_text(data.y[-1]))
        return Scene(
            [Panel(example.x, example.y, marks)],
            side=side,
            side_width=280 if example.labels else 210,
            message=message,
            description=f"{opening} {read_out(side)}",
            notes=example.notes,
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

    def scene(self) -> Scene:
        first, second = standard_cloud(self.generator(), 200, self.r)
        data = Sample(60 + 12 * first, 60 + 12 * second)
        order = np.argsort(data.x)
        chosen = order[-20:] if self.group == "top 20" else order[:20]
        group = Sample(data.x[chosen], data.y[chosen])
        axis = Axis("First test (points)", 20, 100), Axis("Second test (points)", 20, 100)
        marks: list[Mark] = [replace(DIAGONAL, label="Same score twice")]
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
