"""Lesson 0."""

from teachreg.exercises.engine import Pick, Prediction
from teachreg.lessons.start_here.figures import FirstFigure

_DOWNHILL = "It turns to run downhill"


def one_low_score() -> Prediction:
    return Prediction(
        text="Suppose that the student who studied longest, on the far right, had overslept and "
        "scored 0. The other five stay where they are. What happens to the line?",
        figure=FirstFigure.starting(),
        then=lambda state: state.but(y=(*state.y[:-1], 0)),
        guess=Pick(
            ["It hardly moves", "It still climbs, but less steeply", _DOWNHILL], right=_DOWNHILL
        ),
        explanation=[
            "One student in six has overruled the rest. A point at the far end pulls on the line "
            "as a child does at the end of a see-saw.",
            "The figure is yours again now. Drag that point back up, and try the same with a "
            "point in the middle.",
        ],
    )
