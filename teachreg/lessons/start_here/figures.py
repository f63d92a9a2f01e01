"""Lesson 0."""

import math
from typing import Self

from teachreg.scenes.kit import Figure, Panel, Points, Readout, Sample, Scene, toggle
from teachreg.scenes.kit.pieces import (
    HOURS,
    NO_SLOPE,
    SCORE,
    equation,
    fitted_line,
    gaps,
    moved,
    only_if,
)


class FirstFigure(Figure):
    """Six points to drag, and the line that follows them."""

    x: tuple[float, ...] = (1, 2.5, 4, 6, 7.5, 9)
    y: tuple[float, ...] = (35, 52, 45, 68, 62, 84)
    misses: bool = toggle("Show how far the line misses")

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        return self.but(x=moved(self.x, index, x), y=moved(self.y, index, y))

    def scene(self) -> Scene:
        data = Sample(self.x, self.y)
        misses = only_if(self.misses, gaps(data.x, data.y, data.y_hat, "residual", label="Misses"))
        points = Points(data.x, data.y, drag="point", label="Students")
        line = equation(data.a, data.b)
        return Scene(
            [Panel(HOURS, SCORE, [*misses, fitted_line(data), points])],
            side=[Readout("The line", line, "model")],
            message=NO_SLOPE if math.isnan(data.b) else "Drag any point. The line follows.",
            description=f"A scatterplot of test score against study time for six students. "
            f"The fitted line is {line}.",
        )
