"""Forward, backward and stepwise selection, with a log of every round."""

import math
from dataclasses import dataclass
from typing import Any

import pandas as pd

from teachreg.boundary.kinds import LEVEL
from teachreg.errors import DataError
from teachreg.markup import Sheet, figure, listed, p_text, suggestion
from teachreg.model.comparison import CHANGE, Comparison, numbered
from teachreg.model.design import Design
from teachreg.model.fitting import Model
from teachreg.model.inputs import Inputs
from teachreg.model.solution import Solution
from teachreg.model.terms import Term
from teachreg.tables import NotedTable
from teachreg.working import Working

METHODS = ("forward", "backward", "stepwise")


@dataclass(repr=False)
class Round(Sheet):
    """Every term that was tried for entry, or for removal, and which one was chosen."""

    action: str
    tried: dict[Term, Comparison]
    threshold: float
    barred: list[Term]

    def __post_init__(self) -> None:
        self.results = {term: comparison.numbers() for term, comparison in self.tried.items()}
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

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        rows = [
            [str(term), figure(r["r_squared_change"], 3), figure(r["f_change"]), p_text(r["p"])]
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
            sentences.append(
                f"Not tried: {listed(self.barred)}, being constant, an exact combination of the "
                "terms already in, or more than the cases can carry."
            )
        return [heading, *rows], sentences


class Selection(Sheet):
    """`.steps` lists each entry and removal, `.rounds` all that was tried, `.model` the result."""

    word_columns = (0, 1)

    def __init__(self, design: Design, method: str, p_enter: float, p_remove: float) -> None:
        self._design, self._p_enter, self._p_remove = design, p_enter, p_remove
        self._inside = list(design.blocks) if method == "backward" else []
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
        self.model = Model(design.with_terms([t for t in design.blocks if t in self._inside]))
        taken = {
            number: {"action": each.action, "term": str(each.chosen), **each.results[each.chosen]}
            for number, each in enumerate(self.rounds, start=1)
            if each.chosen
        }
        rounds = pd.Index(list(taken), name="round")
        self.steps = NotedTable(list(taken.values()), rounds, ["action", "term", *CHANGE])

    def _enter(self) -> bool:
        tried, barred = {}, []
        smaller = self._design.with_terms(self._inside)
        for term in (term for term in self._design.blocks if term not in self._inside):
            try:
                larger = Solution(self._design.with_terms([*self._inside, term]))
            except DataError:
                barred.append(term)
            else:
                tried[term] = Comparison(smaller, larger)
        if tried or barred:
            self.rounds.append(Round("enter", tried, self._p_enter, barred))
            if chosen := self.rounds[-1].chosen:
                self._inside.append(chosen)
                return True
        return False

    def _remove_all(self) -> None:
        while self._inside:
            larger = Solution(self._design.with_terms(self._inside))
            tried = {
                term: Comparison(
                    self._design.with_terms([t for t in self._inside if t != term]), larger
                )
                for term in self._inside
            }
            self.rounds.append(Round("remove", tried, self._p_remove, []))
            if not (chosen := self.rounds[-1].chosen):
                return
            self._inside.remove(chosen)

    def show(
        self, name: str | None = None, round: int | None = None, term: Any = None
    ) -> Round | Working:
        """With only `round`, its log. With `name`, the working for one number in that log."""
        log: Round = numbered(self.rounds, round, "round")
        if name is None:
            return log
        tried = {str(each): comparison for each, comparison in log.tried.items()}
        wanted = str(log.candidate if term is None else term)
        if wanted not in tried:
            raise DataError(f"{wanted} was not tried in that round. {suggestion(wanted, tried)}")
        return tried[wanted].show(name)

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        rows = [
            [str(number), f"{row.action} {row.term}", figure(row.r_squared_change, 3),
             figure(row.f_change), p_text(row.p)]
            for number, row in self.steps.iterrows()
        ]  # fmt: skip
        kept = listed(self.model.solution.design.blocks, most=20) or "no predictor"
        sentences = [
            f"Kept: {kept}. R² = {figure(self.model.r_squared, 3)}.",
            "The same data chose these terms and tested them, so R² is too high and the p values "
            "are too low. Judge the model on cases that took no part in choosing it.",
            *self.model.notes,
        ]
        return [["round", "step", "R² change", "F", "p"], *rows], sentences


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
        raise DataError(f"There is no method {method!r}. {suggestion(method, METHODS)}")
    enter, remove = float(LEVEL.read(p_enter, "p_enter")), float(LEVEL.read(p_remove, "p_remove"))
    if method.lower() == "stepwise" and enter > remove:
        raise DataError(
            "p_enter is above p_remove, so a term could enter and at once leave. Lower it."
        )
    design = Design.of(Inputs.of(data, y, x))
    with design.worksheet.opened(len(design.y)):
        return Selection(design, method.lower(), enter, remove)
