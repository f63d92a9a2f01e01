"""The rules that choose the next step of a selection: p values, or a criterion such as AIC."""

import math
from dataclasses import dataclass
from typing import Any

from teachreg import formulas
from teachreg.errors import DataError
from teachreg.model.inference.f_tests import CRITERIA, ModelChange
from teachreg.model.reporting.notes import why_no_test
from teachreg.model.specification.design import Design

SELECTION_WARNING = (
    "The same data chose them and tested them, so R² tends to be too high, the p values too low "
    "and the intervals too narrow."
)
_ADJUSTED = "adjusted_r_squared"
_TITLES = {"aic": "AIC", "bic": "BIC", _ADJUSTED: "adjusted R²"}


@dataclass(frozen=True)
class SelectionRule:
    by: str
    p_enter: float
    p_remove: float

    def numbers(self, step: ModelChange) -> dict[str, Any]:
        if self.by == "p":
            return step.numbers
        return step.numbers | {self.by: step.after.calculate(CRITERIA[self.by])}

    def rank(self, step: ModelChange) -> tuple[float, float]:
        """Return a sort key, which is least for the step that should be taken first."""
        row, sign = step.numbers, -1 if step.removes else 1
        # Very small p values all round to 0, so the gain breaks ties.
        gain = -sign * row["r_squared_change"] / row["df1"]
        if self.by != "p":
            return self._score(step.after), gain
        if math.isnan(p := row["p"]):
            if step.larger.is_robust and step.larger.calculate(formulas.ss_residual):
                raise DataError(why_no_test(step.larger))
            # In a perfect fit F does not exist. A term is then needed if it adds anything.
            p = 0 if row["r_squared_change"] > 0 and row["df2"] else 1
        return sign * p, gain

    def _score(self, design: Design) -> float:
        """Score a model, so that lower is better.

        A perfect fit has no AIC. It scores best, unless it has no degrees of freedom left.
        """
        if not design.calculate(formulas.df_residual):
            return math.inf
        score = design.calculate(CRITERIA[self.by])
        return -math.inf if math.isnan(score) else -score if self.by == _ADJUSTED else score

    def allows(self, step: ModelChange) -> bool:
        """Say whether the step passes the rule."""
        score = self.rank(step)[0]
        if self.by == "p":
            return -score >= self.p_remove if step.removes else score < self.p_enter
        before = self._score(step.larger if step.removes else step.smaller)
        return score <= before if step.removes else score < before

    @property
    def headings(self) -> list[str]:
        return ["F", "p"] if self.by == "p" else [f"{_TITLES[self.by]} after"]

    def describe_step(self, action: str) -> str:
        if self.by != "p":
            best = "highest" if self.by == _ADJUSTED else "lowest"
            verb = "enters" if action == "enter" else "leaves"
            return f"The term that gives the {best} {_TITLES[self.by]} {verb} if that improves it"
        if action == "enter":
            return f"The smallest p enters if it is below {self.p_enter:g}"
        return f"The largest p leaves if it is {self.p_remove:g} or more"

    def describe_method(self, method: str) -> str:
        if self.by != "p":
            return f"{method} selection by {_TITLES[self.by]}"
        enter, remove = f"p < {self.p_enter:g} to enter", f"p ≥ {self.p_remove:g} to leave"
        rules = {"forward": enter, "backward": remove, "stepwise": f"{enter}, {remove}"}
        return f"{method} selection ({rules[method]})"
