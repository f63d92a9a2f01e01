"""Questions that check their own answers: `engine` marks them, and each lesson has a file."""

from teachreg.exercises.engine.catalogue import exercise_names
from teachreg.exercises.forms.question import Exercise, exercise

__all__ = ["Exercise", "exercise", "exercise_names"]
