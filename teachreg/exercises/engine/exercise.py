"""An exercise as the student meets it in a notebook."""

from numbers import Integral

from teachreg.exercises.engine import page
from teachreg.exercises.engine.catalogue import draw
from teachreg.exercises.engine.feedback import Feedback


class Exercise:
    """One question. Display it to read it, and call `check` with your answer."""

    def __init__(self, name: str, seed: int | str) -> None:
        self.name = name
        self.seed = seed
        self.question, self.varies = draw(name, seed)

    def check(self, /, *answers: object, **named: object) -> Feedback:
        """Say whether the answer is right and, if it looks like a usual mistake, which one."""
        return self.question.check(*answers, **named)

    def __repr__(self) -> str:
        return page.as_text(self.question)

    def _repr_html_(self) -> str:
        return page.in_notebook(self.question, self._another_one())

    def _another_one(self) -> str:
        if not self.varies:
            return ""
        other = self.seed + 1 if isinstance(self.seed, int) else 2
        return f"For another one, change the seed above to `seed={other}` and run that cell again."


def exercise(name: str, seed: int | str = 1) -> Exercise:
    """The named exercise. The same seed always gives the same numbers."""
    if not isinstance(seed, Integral | str):
        raise ValueError(f"The seed should be a whole number, such as seed=2, not {seed!r}.")
    return Exercise(name, seed)
