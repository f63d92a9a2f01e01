"""Questions and predictions: `engine` defines and marks them, and `forms` displays them."""

from teachreg.exercises.engine.catalogue import exercise_names
from teachreg.exercises.forms.question import Exercise, exercise

__all__ = ["Exercise", "exercise", "exercise_names"]
