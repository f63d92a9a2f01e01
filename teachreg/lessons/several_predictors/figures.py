"""Lesson 11."""

from functools import cache

import numpy as np

from teachreg import formulas as f
from teachreg.present.numbers import p_text
from teachreg.scenes.kit import *

_SPECIES = {
    "Adelie": ("guess", "circle"),
    "Chinstrap": ("total", "triangle"),
    "Gentoo": ("truth", "square"),
}


@cache
def _penguins() -> dict[str, np.ndarray]:
    data = table("penguins")
    return {name: column[np.isfinite(data["bill_length_mm"])] for name, column in data.items()}


@cache
def _flipper_removed() -> tuple[Sample, Sample, Sample]:
    data = _penguins()
    bill, flipper, mass = data["bill_length_mm"], data["flipper_length_mm"], data["body_mass_g"]
    return Sample(flipper, bill), Sample(flipper, mass), Sample([bill, flipper], mass)


class RemoveTheOther(Figure):
    """Take flipper length out of both bill length and body mass. The slope that is left is b."""

    presets = {"all removed": {"removed": 100}}

    removed: int = slider("Flipper length removed, %", 0, 0, 100, 5)

    def scene(self) -> Scene:
        bill, mass, both = _flipper_removed()
        share = self.removed / 100
        data = Sample(
            *(
                (each.y - each.y_bar - share * (each.y_hat - each.y_bar)).round(4)
                for each in (bill, mass)
            )
        )
        long = bill.x > np.median(bill.x)
        marks = [
            Points(
                data.x[~long],
                data.y[~long],
                size=3,
                opacity=0.55,
                role="guess",
                label="Shorter flippers",
            ),
            Points(
                data.x[long],
                data.y[long],
                size=3,
                opacity=0.55,
                role="truth",
                shape="triangle",
                label="Longer flippers",
            ),
            fitted_line(data),
        ]
        b = fixed(both(f.coefficient, j=1), 1) if self.removed == 100 else "?"
        across, up = (each[long].mean() - each[~long].mean() for each in (data.x, data.y))
        message = (
            f"On average, the longer-flippered birds sit {fixed(across, 1)} mm further right and "
            f"{fixed(up, 0)} g higher. What will the slope be once flipper length is gone?"
        )
        if self.removed == 100:
            message = (
                "Both axes now hold residuals from flipper length. This slope is the one "
                "that the two-predictor model gives."
            )
        beyond = {0: "minus its mean", 100: "beyond what flippers predict"}.get(
            self.removed, "partly adjusted"
        )
        return Scene(
            [
                Panel(
                    Axis(f"Bill length, {beyond} (mm)", -15, 17),
                    Axis("Body mass, likewise (g)", -1700, 2300),
                    marks,
                )
            ],
            side=[
                Readout("Slope here", f"{fixed(data.b, 1)} g per mm", "model"),
                Readout(f"{sym('b')} with both predictors", b),
            ],
            message=message,
            description=f"With {self.removed}% of flipper length removed, the slope of mass on "
            f"bill length is {fixed(data.b, 1)} g per mm.",
        )


@cache
def _bills() -> tuple[Sample, Sample]:
    data = _penguins()
    length, depth = data["bill_length_mm"], data["bill_depth_mm"]
    dummies = [data["species"] == name for name in list(_SPECIES)[1:]]
    return Sample(length, depth), Sample([length, *dummies], depth)


class PenguinFlip(Figure):
    """Reveal the species, and the slope changes sign."""

    revealed: bool = reveal()

    def scene(self) -> Scene:
        alone, with_species = _bills()
        marks: list[Mark] = [Points(alone.x, alone.y, size=3, opacity=0.5, label="Penguins")]
        side = [Readout("Slope, ignoring species", fixed(alone.b, 3), "model")]
        message = (
            "Longer bills seem to be shallower. These birds are of "
            "three species. What is the slope within one?"
        )
        if self.revealed:
            marks = []
            for name, (role, shape) in _SPECIES.items():
                own = _penguins()["species"] == name
                marks.append(
                    Points(
                        alone.x[own],
                        alone.y[own],
                        size=3,
                        opacity=0.6,
                        role=role,
                        shape=shape,
                        label=name,
                    )
                )
                marks.append(
                    Curve(
                        np.sort(alone.x[own])[[0, -1]],
                        np.sort(with_species.y_hat[own])[[0, -1]],
                        role=role,
                        width=3,
                    )
                )
            side.append(
                Readout(
                    "Slope, species held fixed", fixed(with_species(f.coefficient, j=1), 3, True)
                )
            )
            message = (
                "Within every species, longer bills tend to be deeper. Both slopes are right: "
                "they answer different questions."
            )
        return Scene(
            [
                Panel(
                    Axis("Bill length (mm)", 30, 61),
                    Axis("Bill depth (mm)", 12, 22),
                    [*marks, fitted_line(alone, "Ignoring species")],
                )
            ],
            side=side,
            message=message,
            description="Bill depth against bill length. " + read_out(side),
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
