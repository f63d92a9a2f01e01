"""Small real studies for questions to be asked about, drawn from the bundled data."""

from random import Random
from typing import NamedTuple

from teachreg.scenes.kit import Sample, Scene, fitted_line
from teachreg.scenes.kit.pieces import scatter
from teachreg.scenes.kit.sample import bundled_sample


class Study(NamedTuple):
    """Two columns of a data set, and the labels of their axes."""

    data_set: str
    x: str
    y: str
    x_label: str
    y_label: str

    def drawn(self, rng: Random, n: int) -> Sample:
        everyone = bundled_sample(self.data_set, self.x, self.y)
        rows = rng.sample(range(everyone.n), n)
        return Sample(everyone.x[rows], everyone.y[rows])

    def picture(self, data: Sample) -> Scene:
        panel = scatter("", (self.x_label, data.x), (self.y_label, data.y), fitted_line(data))
        about = f"{self.y_label} against {self.x_label}: {data.n} points and their fitted line."
        return Scene([panel], description=about, height=280)


PRESSURE = Study("health_survey", "age", "blood_pressure", "Age (years)", "Blood pressure (mmHg)")
WEIGHT = Study("health_survey", "height_cm", "weight_kg", "Height (cm)", "Weight (kg)")
TOWNS = Study(
    "countries", "urban", "life_expectancy", "Living in towns (%)", "Life expectancy (years)"
)
SHELLS = Study("abalone", "length_mm", "diameter_mm", "Length (mm)", "Diameter (mm)")
