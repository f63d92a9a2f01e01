"""Forward, backward and stepwise selection, with a log of every round."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from teachreg.core.kinds import LEVEL
from teachreg.errors import DataError
from teachreg.model.comparison import CHANGE, Step, numbered
from teachreg.model.design import Design
from teachreg.model.fitting import Model
from teachreg.model.inputs import Inputs
from teachreg.model.terms import Term
from teachreg.present.numbers import p_text, rounded
from teachreg.present.tables import Display, Table, frame
from teachreg.present.words import listed, not_among, suggestion
from teachreg.progress import progress
from teachreg.working import Working

METHODS = ("forward", "backward", "stepwise")
_BARRED = {
    "enter": "constant, an exact combination of the terms already in, or too much for the cases",
    "remove": "included in an interaction that is still in the model",
}


@dataclass(repr=False)
class Trial:
    """Every term that was tried for entry, or for removal, and which one was chosen."""

    action: str
    tried: dict[Term, Step]
    threshold: float
    barred: list[Term]

    def __post_init__(self) -> None:
        steps = progress(self.tried.items(), f"Trying each term to {self.action}", "terms")
        self.results = {term: step.numbers for term, step in steps}
        ranked = sorted(self.results, key=self._rank)
        entering = self.action == "enter"
        self.candidate = ranked[0 if entering else -1] if ranked else None
        passes = self.candidate and (self._rank(self.candidate)[0] < self.threshold) == entering
        self.chosen = self.candidate if passes else None

    def _rank(self, term: Term) -> tuple[float, float]:
        row = self.results[term]
        p = row["p"]
        if math.isnan(p):
            # In a perfect fit F does not exist. A term is then needed if it adds anything.
            p = 0 if row["r_squared_change"] > 0 and row["df2"] else 1
        # Very small p values all round to 0, so the gain breaks ties.
        return p, -row["r_squared_change"] / row["df1"]

    def parts(self) -> list[Table | str]:
        rows = [
            [str(term), rounded(r["r_squared_change"], 3), rounded(r["f_change"]), p_text(r["p"])]
            for term, r in sorted(self.results.items(), key=lambda item: self._rank(item[0]))
        ]
        if self.action == "enter":
            heading = ["if entered", "R² gained", "F", "p"]
            rule = f"The smallest p enters if it is below {self.threshold:g}"
        else:
            heading = ["if removed", "R² lost", "F", "p"]
            rule = f"The largest p leaves if it is {self.threshold:g} or more"
        sentences = [f"{rule}: {self.chosen or 'no term'} does."]
        if self.barred:
            sentences.append(f"Not tried: {listed(self.barred)}, being {_BARRED[self.action]}.")
        return [Table([heading, *rows]), *sentences]


@dataclass(repr=False)
class Round(Display):
    """The trials that led to one step. In the last round, none of them leads anywhere."""

    trials: list[Trial]

    def parts(self) -> list[Table | str]:
        return [part for trial in self.trials for part in trial.parts()]


class Selection(Display):
    """`.steps` lists each entry and removal, `.rounds` all that was tried, `.model` the result."""

    def __init__(self, design: Design, method: str, p_enter: float, p_remove: float) -> None:
        self._design, self._p_enter, self._p_remove = design, p_enter, p_remove
        self._inside = list(design.terms) if method == "backward" else []
        self.rounds: list[Round] = []
        if method == "backward":
            self._remove_all()
        else:
            visited = set()
            # A set of terms met twice would repeat for ever.
            while frozenset(self._inside) not in visited:
                visited.add(frozenset(self._inside))
                if self._enter() and method == "stepwise":
                    self._remove_all()
        chosen = design.with_terms([term for term in design.terms if term in self._inside])
        self.model = Model(chosen.noting(self._how_chosen(method)))
        taken = [
            {"action": trial.action, "term": str(trial.chosen), **trial.results[trial.chosen]}
            for each in self.rounds
            for trial in each.trials
            if trial.chosen
        ]
        self.steps = frame(taken, range(1, len(taken) + 1), "round", ["action", "term", *CHANGE])

    def _how_chosen(self, method: str) -> str:
        enter, remove = f"p < {self._p_enter:g} to enter", f"p ≥ {self._p_remove:g} to leave"
        rules = {"forward": [enter], "backward": [remove], "stepwise": [enter, remove]}[method]
        return (
            f"The predictors were chosen from {listed(self._design.terms, most=60)} by {method} "
            f"selection ({', '.join(rules)}). The same data chose them and tested them, so R² "
            "tends to be too high, the p values too low and the intervals too narrow."
        )

    def _fitted(self, terms: list[Term]) -> Design:
        return self._design.with_terms(terms).fittable()

    def _enter(self) -> Term | None:
        smaller, tried = self._fitted(self._inside), {}
        outside = [term for term in self._design.terms if term not in self._inside]
        for term in outside:
            with suppress(DataError):
                tried[term] = Step(smaller, self._fitted([*self._inside, term]))
        if outside and (chosen := self._try("enter", outside, tried, self._p_enter)):
            self._inside.append(chosen)
            return chosen
        return None

    def _remove_all(self) -> None:
        while inside := self._inside:
            larger = self._fitted(inside)
            tried = {
                term: Step(self._fitted([t for t in inside if t != term]), larger, True)
                for term in inside
            }
            if not (chosen := self._try("remove", inside, tried, self._p_remove)):
                return
            inside.remove(chosen)

    def _try(
        self, action: str, terms: list[Term], tried: dict[Term, Step], threshold: float
    ) -> Term | None:
        tried = {term: each for term, each in tried.items() if each.adds_columns}
        trial = Trial(action, tried, threshold, [term for term in terms if term not in tried])
        if not self.rounds or self.rounds[-1].trials[-1].chosen:
            self.rounds.append(Round([]))
        self.rounds[-1].trials.append(trial)
        return trial.chosen

    def show(
        self, name: str | None = None, round: int | None = None, term: Any = None
    ) -> Round | Working:
        """With only `round`, its log. With `name`, the working for one number in that log."""
        log: Round = numbered(self.rounds, round, "round")
        if name is None:
            return log
        tried = {str(each): found for trial in log.trials for each, found in trial.tried.items()}
        wanted = str(log.trials[-1].candidate if term is None else term)
        if wanted not in tried:
            raise DataError(f"{wanted} was not tried in that round. {suggestion(wanted, tried)}")
        return tried[wanted].show(name)

    def parts(self) -> list[Table | str]:
        rows = [["round", "step", "R² after", "R² change", "F", "p"]]
        for number, row in self.steps.iterrows():
            change = row.r_squared_change if row.action == "enter" else -row.r_squared_change
            fit = [
                rounded(row.r_squared, 3),
                rounded(change, 3),
                rounded(row.f_change),
                p_text(row.p),
            ]
            rows.append([str(number), f"{row.action} {row.term}", *fit])
        kept = listed(self.model.design.terms, most=20) or "no predictor"
        return [
            Table(rows, words=(0, 1)),
            f"Kept: {kept}. R² = {rounded(self.model.r_squared, 3)}.",
            *self.model.notes,
            "Judge the model on cases that took no part in choosing it.",
        ]


def select(
    data: Any,
    y: Any,
    x: Any,
    method: str = "forward",
    p_enter: float = 0.05,
    p_remove: float = 0.10,
) -> Selection:
    """Let p values choose among the terms in `x`. A categorical term enters and leaves whole."""
    if str(method).lower() not in METHODS:
        raise DataError(not_among("method", method, METHODS))
    enter, remove = float(LEVEL.read(p_enter, "p_enter")), float(LEVEL.read(p_remove, "p_remove"))
    if method.lower() == "stepwise" and enter > remove:
        raise DataError(
            "p_enter is above p_remove, so a term could enter and at once leave. Lower it."
        )
    return Selection(Design.of(Inputs.of(data, y, x)), method.lower(), enter, remove)
