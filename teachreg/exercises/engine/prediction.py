"""A prediction as data: a guess to commit to, and what is held back until then."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from teachreg.discovery import functions_returning
from teachreg.errors import DataError
from teachreg.formatting.phrases import unknown_name_message
from teachreg.formatting.symbols import course_notation
from teachreg.scenes.kit import Figure
from teachreg.working import Working


@dataclass(frozen=True)
class Pick:
    """A guess among options, in the order given."""

    options: Sequence[str]
    right: str

    def __post_init__(self) -> None:
        if self.right not in self.options:
            raise ValueError(f"The right answer, {self.right!r}, is not one of the options.")


@dataclass(frozen=True)
class Estimate:
    """A guess at a number, which is shown to so many decimal `places`."""

    result: float
    unit: str = ""
    places: int = 0


@dataclass(frozen=True)
class Drag:
    """A guess made by dragging the figure's handles. Each function puts that state into words."""

    guessed: Callable[[Any], str]
    result: Callable[[Any], str]


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """A question that takes a guess before it shows its result and explanation.

    `figure` is the opening state. `then` changes it, beyond Reveal, once the guess is in.
    """

    text: str
    guess: Pick | Estimate | Drag
    explanation: Sequence[str | Working]
    figure: Figure | None = None
    then: Callable[[Any], Figure] = lambda state: state

    def outcome(self, state: Figure) -> Figure:
        """Return the figure's state once the guess has been made."""
        return self.then(state.but(revealed=True) if "revealed" in state.settings() else state)


_PREDICTIONS = functions_returning(Prediction, "predictions")


def prediction_names() -> list[str]:
    """Return the name of every prediction in the course."""
    return list(_PREDICTIONS)


@course_notation()
def prediction_called(name: str) -> Prediction:
    """Return the named prediction, importing only its own lesson."""
    if name not in _PREDICTIONS:
        raise DataError(unknown_name_message("prediction", name, prediction_names()))
    return _PREDICTIONS[name]()
