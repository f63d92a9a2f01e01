"""Lesson 2."""

from typing import Self

import numpy as np

from teachreg import formulas as f
from teachreg.scenes.kit import *

_SLEEP = Sample([1, 2, 3, 4, 5], [6, 9, 4, 7, 9])
_NIGHTS = Axis("Night, i", 0.4, 5.6, {i: str(i) for i in range(1, 6)})
_SLEPT = Axis("Sleep, y (hours)", 0, 12)


class SumSteps(Figure):
    """Step through a sum, one case at a time."""

    which: str = choice("Sum", ("Σ y", "Σ y²", "Σ (y − ȳ)", "Σ (y − ȳ)²"))
    case: int = slider("Step i", 1, 1, 5)

    def scene(self) -> Scene:
        y, centred, squared = _SLEEP.y, "ȳ" in self.which, "²" in self.which
        base = _SLEEP.y_bar if centred else 0
        values = (y - base) ** (2 if squared else 1)
        written = [f"({short(y_i)} − {short(base)})" if centred else short(y_i) for y_i in y]
        terms = [f"{term}²" for term in written] if squared else written
        running = np.cumsum(values)
        rows = [
            [
                str(i + 1),
                short(y[i]),
                *([short(values[i]), short(running[i])] if i < self.case else []),
            ]
            for i in range(5)
        ]
        marks: list[Mark] = [gaps(_SLEEP.x, base, y, "total", width=3, cases=True)]
        if centred:
            marks += [
                Lines(base, 0, role="muted", dashed=True),
                Label(0.45, base, "ȳ = 7", nudge=(0, 10)),
            ]
        so_far, done = short(running[self.case - 1]), self.case == 5
        added = f"Step {self.case} adds {terms[self.case - 1]}"
        if centred or squared:
            added += f" = {short(values[self.case - 1])}"
        ending = (
            f"That was the last case, so the sum is {so_far}." if done else f"So far: {so_far}."
        )
        name = self.which.replace("y", "y_{i}")
        return Scene(
            [Panel(_NIGHTS, _SLEPT, [*marks, Points(_SLEEP.x, y, size=6, cases=True)])],
            side=[
                Table([["i", "y_{i}", "term", "so far"], *rows], cases=True),
                Readout(
                    "Running total", so_far, "total", running[self.case - 1] / max(abs(running))
                ),
            ],
            side_width=300,
            terms=Terms(f"{name} =", terms, f"= {so_far}" if done else "= ?"),
            case=self.case,
            message=f"{added}. {ending}",
            description=f"Five nights of sleep: 6, 9, 4, 7 and 9 hours. In {self.which}, "
            f"{added.lower()}. {ending}",
        )


class FlatLine(Figure):
    """Slide one guess for every case, and watch its squared misses."""

    c: float = 4
    case: int = slider("Night", 2, 1, 5)
    revealed: bool = reveal()

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(c=y)

    def scene(self) -> Scene:
        x, y, y_bar = _SLEEP.x, _SLEEP.y, _SLEEP.y_bar
        squares = _SLEEP(f.squared_error_about, c=self.c)
        data: list[Mark] = [
            Squares(x, y, self.c, role="total", width=1, cases=True, label="Squared misses"),
            Lines(self.c, 0, role="guess", width=3, label="Your guess, c"),
            Points(x, y, size=6, cases=True),
            Handle("c", 0.55, self.c, "Your guess", "y", (1, 0.25), role="guess"),
        ]
        score: list[Mark] = [Points(self.c, squares, role="guess", size=7)]
        message = "Drag the handle up and down. Where is the sum of squares smallest?"
        if self.revealed:
            guesses = np.linspace(0, 12, 49)
            curve = [_SLEEP(f.squared_error_about, c=c) for c in guesses]
            score[:0] = [
                Curve(guesses, curve, role="total"),
                Upright(y_bar, role="model", dashed=True),
            ]
            data.insert(1, Lines(y_bar, 0, role="model", dashed=True, label="The mean, ȳ"))
            message = (
                f"The bottom of the bowl is at the mean, {short(y_bar)}, where the sum is "
                f"{short(_SLEEP(f.ss_total))}. Your guess gives {short(squares)}."
            )
        bowl = Panel(
            Axis("Your guess, c (hours)", 0, 12), Axis("Sum of squares (hours²)", 0, 270), score
        )
        return Scene(
            [Panel(_NIGHTS, _SLEPT, data, share=1.5), bowl],
            terms=Terms(
                "Σ (y_{i} − c)² =", [f"{bracketed(d)}²" for d in y - self.c], f"= {short(squares)}"
            ),
            case=self.case,
            message=message,
            description=f"A flat line at {short(self.c)} hours through five nights of sleep. "
            f"Its squared misses add up to {short(squares)}. {message if self.revealed else ''}",
        )


class Standardize(Figure):
    """Standardize a skewed variable in two steps."""

    step: str = choice("Step", ("the incomes", "subtract the mean", "then divide by the SD"))
    normal: bool = toggle("A normal curve, to compare")

    def scene(self) -> Scene:
        engel = bundled("engel", "income", "food")
        mean, sd = engel.x_bar, engel(f.standard_deviation)
        values, shift, scale, label = {
            "the incomes": (engel.x, 0, 1, "Income (francs a year)"),
            "subtract the mean": (engel(f.deviations), mean, 1, "Income minus the mean (francs)"),
            "then divide by the SD": (engel(f.standard_scores), mean, sd, "Standard score, z"),
        }[self.step]
        axis = Axis(label, (-700 - shift) / scale, (5100 - shift) / scale)
        centre, spread = (mean - shift) / scale, sd / scale
        marks: list[Mark] = [
            density(values, axis, 58, role="total", label="235 households"),
            Upright(centre, role="model", dashed=True, label="Mean"),
            *only_if(self.normal, bell(axis, centre, spread, label="Normal curve")),
        ]
        below = percent(float(np.mean(values < centre)))
        return Scene(
            [Panel(axis, unmarked("How common", 0, 0.0016 * scale), marks)],
            side=[
                Readout("Mean", fixed(centre, 1)),
                Readout("Standard deviation", fixed(spread, 1)),
                Readout("Largest", fixed(values.max(), 1)),
                Readout("Below the mean", below),
            ],
            message="Watch the numbers on the axis, and watch the shape. Which of them changes?",
            description=f"A histogram of income with a long tail to the right. The mean is "
            f"{fixed(centre, 1)} and the SD {fixed(spread, 1)}; {below} are below the mean.",
        )
